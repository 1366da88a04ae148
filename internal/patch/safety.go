package patch

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/patch/harmless"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/internal/text"
)

// A guard decides which texts of a program may be run. Its zero value allows all.
type guard struct {
	isNeeded   bool
	language   lang.Language
	path       string
	neighbours []harmless.File
}

// newGuard returns one that allows everything where the sandbox keeps the user's files safe.
func newGuard(t Task) (guard, error) {
	if proc.SandboxAvailable() && !slices.Contains(proc.SandboxGaps(), proc.GapTruncate) {
		return guard{}, nil
	}
	g := guard{isNeeded: true, path: t.Source.Path + t.Source.Ending}
	g.language, _ = t.Builder.LanguageOf(t.Source)
	for _, path := range t.Builder.Inspect(t.Source).Loads {
		content, err := os.ReadFile(path)
		if err != nil {
			return g, files.CannotRead.With(path, err)
		}
		g.neighbours = append(g.neighbours, g.redirected(path, text.Decode(content)))
	}
	return g, nil
}

// doubt returns a name through which a text might reach the user's files, or "". Each
// candidate is asked too, since one edit turns apples.remove(x) into os.remove(x).
func (g guard) doubt(code string) string {
	if !g.isNeeded {
		return ""
	}
	return harmless.Doubt(g.language.Name, append([]harmless.File{g.redirected(g.path, code)}, g.neighbours...))
}

// redirected returns a file with the strings that its copies get, which name their data
// files. What else baem adds to a copy is not the user's to answer for.
func (g guard) redirected(path, code string) harmless.File {
	file := g.language.Parse(code)
	inString := func(e source.Edit) bool {
		return slices.ContainsFunc(file.Tokens, func(t source.Token) bool {
			return t.Kind == source.String && t.From < e.From && e.To < t.To
		})
	}
	edits := g.language.Adapt(path, file, nil, lang.Ordinary).Edits
	edits = slices.DeleteFunc(edits, func(e source.Edit) bool { return !inString(e) })
	return harmless.File{File: g.language.Parse(file.Apply(edits...)), Name: filepath.Base(path)}
}

var denial = lazy.Regexp(`PermissionError|Permission denied|AccessDeniedException|EACCES`)

// wasDenied reports whether a run crashed on a file that the sandbox keeps from it. The
// search cannot go on, since a patch would blame that statement and take it out.
func (r result) wasDenied() bool {
	return proc.SandboxAvailable() && r.Crashed() && denial().Match(r.Run.Stderr)
}

// checkSandboxFits is for the same crash where it has no such words, as in C or for a module.
func (s *search) checkSandboxFits(ctx context.Context, unchanged version) error {
	sample := s.prover.sample
	if quick, err := s.runTrial(ctx, trial{version: unchanged, test: sample}); err != nil || !quick.Crashed() {
		return err
	}
	// A quick build may crash for reasons of its own, so two ordinary ones are compared.
	copied, _, err := s.compile(ctx, s.origin.text, lang.Ordinary)
	if copied == nil {
		return err
	}
	inside, errInside := s.Judge(copied).Fresh(ctx, sample, 0)
	outside, errOutside := s.judge.Fresh(ctx, sample, 0)
	if err := cmp.Or(errInside, errOutside); err != nil {
		return err
	}
	if inside.Crashed() && (!outside.Crashed() || inside.Run.Crash.Line != outside.Run.Crash.Line) {
		return msgNotInSandbox
	}
	return nil
}
