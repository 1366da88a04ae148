package program

import (
	"context"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
)

// buildRoom is more than any build of a solution writes.
const buildRoom = 16 << 20

// blame returns a refusal if it is the source's fault, and otherwise what is at fault.
func (p *Program) blame(ctx context.Context, refused *lang.CompileError) error {
	if refused.Shortage != "" {
		return msgBuildNotSource.With(refused.Shortage)
	}
	// Candidate patches are refused too often to ask, and none of them gets a verdict.
	if !refused.MayBeTheToolchains() || p.origin.Mode != lang.Ordinary {
		return refused
	}
	// On a full disk, even the compiler's complaint is lost.
	if err := files.CheckRoom(p.builder.Scratch(), buildRoom); err != nil {
		return err
	}
	switch p.language.Sample {
	case "":
		return refused
	case p.File.Text:
		return msgBuildNotSource.With(refused.Reason())
	}
	// A source that cannot be at fault shows whether the tools work.
	sample := p.origin
	sample.Content = []byte(p.language.Sample)
	built, err := p.builder.Build(ctx, sample)
	if err != nil {
		return err
	}
	built.Close()
	return refused
}
