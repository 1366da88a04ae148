package explain

import (
	"bytes"
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/step"
)

// A Climb takes a program that has its verdict through the steps.
type Climb struct {
	Judge   *judge.Judge
	Verdict judge.Verdict
	Finding diagnose.Finding // knows where the program puts its answer
	Passed  []oracle.Test    // these need no second run

	Results []step.Result
	Stumble *oracle.Test // the first case whose game it gets wrong

	proven []judge.Verdict // those that a fresh process has given
}

// Run fills in the results and the stumble.
func (c *Climb) Run(ctx context.Context) error {
	c.Results = step.Untried()
	c.proven = []judge.Verdict{judge.Accepted, c.Verdict}
	if !c.Judge.HasEnded() {
		return nil
	}
	for i := range c.Results {
		if err := c.try(ctx, &c.Results[i]); err != nil {
			return err
		}
	}
	return nil
}

// try ends a step at a case that runs into a limit, since each of those is slow.
func (c *Climb) try(ctx context.Context, result *step.Result) error {
	var tests []oracle.Test
	for _, game := range result.ID.Cases() {
		t, err := oracle.Confirm(game)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(c.Passed, func(passed oracle.Test) bool { return bytes.Equal(passed.Input, t.Input) }) {
			result.Passed++
		} else {
			tests = append(tests, t)
		}
	}
	for a, err := range c.Judge.QuickSweep(ctx, judge.Given(tests), 0) {
		if err == nil && !slices.Contains(c.proven, a.Verdict) {
			a, err = c.Judge.Confirm(ctx, a.Test, 0)
			c.proven = append(c.proven, a.Verdict)
		}
		if err != nil {
			return err
		}
		switch {
		case result.ID == step.Output:
			if printsOneNumber(a) {
				result.Passed++
			}
		case c.playsRight(a):
			result.Passed++
			if a.Verdict != judge.Accepted && result.ID != step.Wall {
				// A print in a branch that only this step reaches is still a fault of the output.
				c.Results[0].Passed = max(c.Results[0].Passed-1, 0)
			}
		case c.Stumble == nil:
			c.Stumble = &a.Test
		}
		if a.HitLimit() {
			break
		}
	}
	return nil
}

func printsOneNumber(a judge.Attempt) bool {
	reply := diagnose.TrialOf(a).Reply
	return reply.Last.Kind == mistake.Number && !reply.Cluttered
}

// playsRight reports whether the program worked out the answer, however it gave it.
func (c *Climb) playsRight(a judge.Attempt) bool {
	if a.HitLimit() {
		return false
	}
	return c.Finding.HasTheAnswer(a) || answersOnStderr(a, a) || printsTheAnswer(a) || failsOnlyBySpelling(a, a)
}

// From returns the explanation with a counterexample that draws on no later step than
// a case that the program fails. It reports whether that is a new one.
func (e Explanation) From(ctx context.Context, stumble oracle.Test) (Explanation, bool, error) {
	q := e.inquiry
	q.lastStep = step.Of(stumble.Case)
	if !step.Of(e.Counterexample.Test.Case).After(q.lastStep) {
		return e, false, nil
	}
	start, err := q.Judge.Confirm(ctx, stumble, 0)
	if err != nil || start.Verdict == judge.Accepted {
		return e, false, err
	}
	q.first = start
	q.Found = nil
	if err := q.shrink(ctx); err != nil {
		return e, false, err
	}
	return q.conclude(), true, nil
}
