package verify

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/internal/text"
)

// Patching is what came of the search for a patch. It is zero if there was no search.
type Patching struct {
	Patch   *patch.Patch
	Cases   int         // of the plan, which the patched file has passed
	WhyNone msg.Message // if there is no patch
}

// patch fills in s.result.Patching. An error is the context's, or baem's own.
func (s *session) patch(ctx context.Context) error {
	if s.program == nil || s.program.File == nil || edit.IdiomsOf(s.program.Language) == nil {
		s.result.Patching.WhyNone = msgPatchUnsupported
		return nil
	}
	if s.result.Problem != nil && s.result.Verdict != judge.CompileError {
		return nil // Such as a missing module. That has been said, and no edit mends it.
	}
	patching, err := s.searchPatch(ctx)
	if _, baemsFault := errors.AsType[*oracle.Disagreement](err); baemsFault || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		patching = Patching{WhyNone: msgPatchFailed.With(err)}
	}
	s.result.Patching = patching
	return nil
}

func (s *session) searchPatch(ctx context.Context) (Patching, error) {
	file := s.program.File
	if s.mayDoHarm() {
		return Patching{WhyNone: msgPatchUnsafe}, nil
	}
	p, err := s.newProver()
	if err != nil {
		return Patching{}, err
	}
	var failure judge.Attempt
	if s.result.Failure != nil {
		failure = *s.result.Failure
	}
	refusal, _ := errors.AsType[*lang.CompileError](s.result.Problem)
	outcome, err := patch.Search(ctx, patch.Task{
		File: file, Idioms: edit.IdiomsOf(s.program.Language), Failure: failure, Refusal: refusal, Tests: p.known,
		Mistakes: len(s.result.Finding.Named), Hints: s.result.Finding.Edits(),
		Build: func(ctx context.Context, code string, mode lang.Mode) (patch.Program, error) {
			built, err := s.buildCopy(ctx, []byte(code), mode)
			if err != nil {
				return nil, err
			}
			return built, nil
		},
		Prove:  p.prove,
		Limits: s.program.Limits, Jobs: s.jobs, LastLine: s.LastLine,
		Deadline: time.Now().Add(s.patchTime()),
		Progress: func(done, total int) { s.progress(msgStagePatch, done, total) },
	})
	switch {
	case outcome.Text != "":
		return Patching{Patch: p.patchTo(outcome.Text), Cases: p.own.Count}, err
	case outcome.TimedOut:
		return Patching{WhyNone: msgPatchTimedOut}, err
	}
	return Patching{WhyNone: msgPatchNone}, err
}

// patchTime is the backstop of a search, whose budget is counted in candidates.
func (s *session) patchTime() time.Duration {
	if set, err := time.ParseDuration(os.Getenv("BAEM_PATCH_TIME")); err == nil {
		return set
	}
	// The whole command should end within half a minute, the last proof included. A slow
	// verdict shortens the search, but only so far.
	const least, most, whole = 11 * time.Second, 22 * time.Second, 26 * time.Second
	allowed := min(max(whole-time.Since(s.began), least), most)
	if s.jobs == 1 {
		return 2 * allowed
	}
	return allowed
}

// mayDoHarm looks at the solution, and at the user's other files that it loads.
func (s *session) mayDoHarm() bool {
	file := s.program.File
	idioms := edit.IdiomsOf(s.program.Language)
	isDangerous := func(path string) bool {
		content, err := os.ReadFile(path)
		return err != nil || edit.IsDangerous(source.Parse(text.Decode(content), file.Syntax), idioms)
	}
	return edit.IsDangerous(file, idioms) || slices.ContainsFunc(s.Builder.Inspect(s.work.Source).Loads, isDangerous)
}

// buildCopy builds other content in the solution's place.
func (s *session) buildCopy(ctx context.Context, content []byte, mode lang.Mode) (*program.Program, error) {
	copied := s.work.Source
	copied.Content = content
	copied.Mode = mode
	if mode == lang.Quick {
		copied.Known = s.program.Warnings
	}
	return s.Builder.Build(ctx, copied)
}

// patchTo returns the patch that turns the solution into a text.
func (p *prover) patchTo(code string) *patch.Patch {
	name := filepath.Base(p.work.Path)
	if p.work.Content != nil {
		name += p.work.Ending // A notebook's patch is for its joined code, and must not be applied to it.
	}
	return new(patch.NewPatch(name, p.original, code))
}
