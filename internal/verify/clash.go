package verify

import (
	"context"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch"
)

// lookPastClash names the mistakes of a program that is refused only because the
// library has taken a global's name, such as time. Older compilers let that pass, so
// its author may well be here about a wrong answer. If this fails, the compile error
// is all there is to say.
func (s *session) lookPastClash(ctx context.Context, refusal *lang.CompileError) {
	if len(refusal.Taken) == 0 {
		return
	}
	built, err := s.buildCopy(ctx, patch.WithoutClash(s.program.File, refusal), lang.Ordinary)
	if err != nil {
		return
	}
	defer built.Close()
	j := s.judgeOf(built)
	outcome, err := j.Run(ctx, s.Plan, judge.Options{})
	if err != nil || outcome.Failure == nil {
		return
	}
	if explanation, err := s.explainerOf(built, j).Explain(ctx, *outcome.Failure); err == nil {
		s.result.Finding = explanation.Finding
	}
}
