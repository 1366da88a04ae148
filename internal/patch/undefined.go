package patch

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// removeUndefined mends a program that passes by luck. Weaving would hide what is looked
// for, so each candidate has a build of its own, and only those near the finding are tried.
// An edit after which the finding is somewhere else is a step on the way.
func (s *search) removeUndefined(ctx context.Context) {
	s.budget = min(s.idioms.Switch.Builds, 24)
	at, line := s.origin, s.Undefined.Line
	for at != nil && !s.isOver() {
		at, line = s.moveFinding(ctx, at, line)
	}
}

// moveFinding returns a repair that no longer has the finding at a line, and the line of
// its next one. It returns nil if there is none, or nothing is left to mend.
func (s *search) moveFinding(ctx context.Context, at *repair, line int) (*repair, int) {
	mode := lang.Checked
	if s.Undefined.Test == nil {
		mode = lang.Ordinary // It was the compiler that saw it.
	}
	code := edit.Read(at.text, s.idioms)
	candidates := nearest(code, code.ForUndefined(ctx, s.idioms.Switch.Candidates), line)
	build := func(ctx context.Context, candidate edit.Candidate) (version, error) {
		m := move{{candidate, natural}}
		v, _, err := s.buildAlone(ctx, code.Version(candidate), mode)
		v.move = m
		return v, err
	}
	for v, err := range inorder.Map(ctx, s.judge.Jobs, slices.Values(candidates), build) {
		s.fail(err)
		if s.isOver() {
			break
		}
		s.count(v.move)
		if v.program == nil {
			continue
		}
		next := at.then(code, v.move)
		failure := s.firstFailure(ctx, v)
		nextLine := failure.Run.Crash.Line
		switch {
		case failure.grade == right && len(v.program.Suspicions) > 0:
			nextLine = v.program.Suspicions[0].Line
		case failure.grade == right && s.prove(ctx, next, mode):
			return nil, 0
		case !failure.Run.Crash.Undefined:
			continue
		}
		if nextLine > 0 && next.lineOf(nextLine, s.Program.File) != at.lineOf(line, s.Program.File) {
			return next, nextLine
		}
	}
	return nil, 0
}

// nearest puts first the candidates that edit a line, or a statement that names what the line does.
func nearest(code *edit.Code, candidates []edit.Candidate, line int) []edit.Candidate {
	wordsOf := func(text string) []string {
		var words []string
		for _, token := range source.Parse(text, code.Syntax).Tokens {
			if token.Kind == source.Word && !slices.Contains(strings.Fields(code.Idioms.Keywords), token.Text) {
				words = append(words, token.Text)
			}
		}
		return words
	}
	named := wordsOf(code.Line(line))
	isNamed := func(word string) bool { return slices.Contains(named, word) }
	distance := func(candidate edit.Candidate) int {
		const elsewhere, notDeclared = 10, 3
		change := candidate.Changes[0]
		edited := code.LineAt(change.Edits[0].From)
		switch {
		case line-1 <= edited && edited <= line:
			return 0
		case !slices.ContainsFunc(wordsOf(code.Head(change.At)), isNamed):
			return elsewhere
		case code.Declares(change.At):
			return 0
		}
		return notDeclared
	}
	slices.SortStableFunc(candidates, func(a, b edit.Candidate) int { return cmp.Compare(a.Cost+distance(a), b.Cost+distance(b)) })
	return candidates
}
