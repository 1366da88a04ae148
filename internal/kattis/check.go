package kattis

import (
	"cmp"
	"context"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/verify"
)

// A Result says whether one submission did what is expected of it.
type Result struct {
	Submission
	Verdict judge.Verdict // a forbidden one, or else a required one, or else its first failure
	Problem error         // why it did not run

	Forbidden string    // a case on which it got a verdict that it may not get
	Missing   []Verdict // it had to get one of these, and got none

	// Catch is what baem's own cases showed of a wrong submission that passed all the data.
	Catch *verify.Result
}

// AsExpected reports whether the submission ran, and kept to its rules.
func (r Result) AsExpected() bool {
	return r.Problem == nil && r.Forbidden == "" && len(r.Missing) == 0
}

// A Check is one run of a package's submissions on its data.
type Check struct {
	*Package
	Tests []oracle.Test

	// Verifier has the builder, whose limits win over the package's, and the plan on
	// which a case is sought for a wrong submission that passes.
	Verifier verify.Verifier

	TimeLimit time.Duration // Run sets it to the one that the wrong submissions were held to

	slowest time.Duration // of the runs that ended in time
}

// Run returns a result for each submission, in their order.
func (c *Check) Run(ctx context.Context) ([]Result, error) {
	builder := c.Verifier.Builder
	builder.Memory = cmp.Or(builder.Memory, c.memory)
	builder.Time = cmp.Or(builder.Time, c.timeLimit)
	results := make([]Result, len(c.Submissions))
	// Those that may not be too slow go first, since the time limit may follow from them.
	for _, mayBeSlow := range []bool{false, true} {
		for i, s := range c.Submissions {
			if s.mayBeSlow() == mayBeSlow {
				results[i] = c.judge(ctx, s)
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		builder.Time = cmp.Or(builder.Time, c.inferredLimit())
	}
	c.TimeLimit = builder.Time
	return results, c.catchAll(ctx, results)
}

func (s Submission) mayBeSlow() bool {
	return !slices.ContainsFunc(s.rules, func(r rule) bool { return r.cases == "" && !r.permits(tooSlow) })
}

func (c *Check) inferredLimit() time.Duration {
	steps := math.Ceil(float64(c.slowest) * c.multiplier / float64(c.resolution))
	return time.Duration(max(steps, 1)) * c.resolution
}

func (s Submission) work() class.Work {
	return class.Work{Source: program.Source{Name: s.Name, Path: s.Path}}
}

func (c *Check) judge(ctx context.Context, s Submission) Result {
	r := Result{Submission: s, Verdict: judge.Accepted}
	r.Problem = c.runCases(ctx, &r)
	if errors.As(r.Problem, new(*lang.CompileError)) {
		r.Verdict = judge.CompileError
	} else if r.Problem != nil {
		r.Verdict = judge.Skipped
	}
	return r
}

// runCases goes on after a failure, since a later case may get a verdict that is not permitted.
func (c *Check) runCases(ctx context.Context, r *Result) error {
	if r.Path == "" {
		return msgNoSource
	}
	built, err := c.Verifier.Builder.Build(ctx, r.work().Source)
	if built != nil {
		defer built.Close()
	}
	if err != nil {
		return err
	}
	j := &judge.Judge{Program: built, Limits: built.Limits, Jobs: c.Verifier.Jobs}
	unmet := slices.DeleteFunc(slices.Clone(r.rules), func(each rule) bool { return len(each.required) == 0 })
	done := 0
	for attempt, err := range j.FreshSweep(ctx, judge.Given(c.Tests), 0) {
		if err != nil {
			return err
		}
		done++
		c.Verifier.Progress(judge.StageRun.With(r.Name), done, len(c.Tests))
		name, verdict := c.caseName(attempt.Test), verdictOf(attempt.Verdict)
		if verdict != tooSlow {
			c.slowest = max(c.slowest, attempt.Run.CPU)
		}
		if slices.ContainsFunc(r.rules, func(each rule) bool { return each.covers(name) && !each.permits(verdict) }) {
			r.Verdict, r.Forbidden = attempt.Verdict, attempt.Test.Name
			return nil
		}
		isMet := func(each rule) bool { return each.covers(name) && slices.Contains(each.required, verdict) }
		if r.Verdict == judge.Accepted || verdict != accepted && slices.ContainsFunc(unmet, isMet) {
			r.Verdict = attempt.Verdict
		}
		unmet = slices.DeleteFunc(unmet, isMet)
	}
	if len(unmet) > 0 {
		r.Missing = unmet[0].required
	}
	return nil
}

// caseName is a case's name in submissions.yaml, such as secret/1.
func (c *Check) caseName(test oracle.Test) string {
	name, _ := filepath.Rel(c.Data, test.Name)
	return strings.TrimSuffix(filepath.ToSlash(name), ".in")
}

// catchAll seeks a case for each wrong submission that has passed.
func (c *Check) catchAll(ctx context.Context, results []Result) error {
	verifier := c.Verifier
	verifier.Update = func(int, verify.Result) {}
	for i, r := range results {
		if r.Verdict != judge.Accepted || r.AsExpected() {
			continue
		}
		found, err := verifier.Run(ctx, []class.Work{r.work()})
		if err != nil {
			return err
		}
		results[i].Catch = &found[0]
	}
	return nil
}

// Why says how a submission that ran has broken its rules.
func (r Result) Why() msg.Message {
	var missing []string
	for _, verdict := range r.Missing {
		missing = append(missing, string(verdict))
	}
	switch {
	case r.Forbidden != "":
		return msgForbidden.With(r.Verdict, r.Forbidden)
	case r.Verdict == judge.Accepted:
		return msgPasses.With(strings.Join(missing, ", "))
	}
	return msgMissing.With(strings.Join(missing, ", "))
}
