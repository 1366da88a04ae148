package verify

import (
	"context"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/step"
)

// climb fills in the steps. Where there is no patch, the counterexample is then taken
// from the first step that fails, since that is the one to work on.
func (s *session) climb(ctx context.Context) (err error) {
	isPatched := s.result.Patching.Patch != nil
	if isPatched && !s.All || s.result.Verdict == judge.Skipped {
		return nil
	}
	if s.result.Problem != nil {
		s.result.Steps = step.Untried()
		return nil //nolint:nilerr // The problem is the result's, and no fault of this stage.
	}
	climb := explain.Climb{Judge: s.judge, Verdict: s.result.Verdict, Finding: s.result.Finding}
	if s.result.Verdict == judge.Accepted {
		climb.Passed, err = s.Plan.First(min(s.result.Cases, patch.UsualCases)).All()
	}
	if err != nil {
		return err
	}
	if err := climb.Run(ctx); err != nil {
		return err
	}
	s.result.Steps = climb.Results
	if isPatched || climb.Stumble == nil || s.result.Counterexample == nil {
		return nil
	}
	explanation, isNew, err := s.explanation.From(ctx, *climb.Stumble)
	if !isNew {
		return err
	}
	s.result.Crash = nil
	return s.adopt(ctx, explanation)
}
