package patch

import (
	"context"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
)

// getPastCompiler makes s.origin a text that compiles, and reports whether it could.
func (s *search) getPastCompiler(ctx context.Context) bool {
	const mostSteps = 5
	refusal := s.Refusal
	for range mostSteps {
		var isAnswered bool
		refusal, isAnswered = s.answer(ctx, refusal)
		if !isAnswered || refusal == nil {
			return isAnswered
		}
	}
	return false
}

// answer takes the first edit that the compiler has less to say against, and returns what it still says.
func (s *search) answer(ctx context.Context, refusal *lang.CompileError) (still *lang.CompileError, isAnswered bool) {
	code := edit.Read(s.origin.text, s.idioms)
	for _, candidate := range code.ForRefusal(refusal) {
		if s.isOver() {
			break
		}
		m := move{{candidate, natural}}
		s.count(m)
		next := s.origin.then(code, m)
		v, still, err := s.buildAlone(ctx, next.text, lang.Ordinary)
		s.fail(err)
		if v.program == nil && (still == nil || !isProgress(refusal.Lines, still.Lines)) {
			continue
		}
		s.origin = next
		if s.passes(ctx, v) {
			s.prove(ctx, next, lang.Ordinary)
		}
		return still, true
	}
	return nil, false
}

// isProgress reports whether a compiler blames fewer lines than before, or has read further.
func isProgress(before, after []int) bool {
	return len(before) > 0 && len(after) > 0 && (len(after) < len(before) || after[0] > before[0]+1)
}
