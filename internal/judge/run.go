package judge

import (
	"context"
	"time"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/proc"
)

// An Outcome is what a plan showed of a program.
type Outcome struct {
	Coverage // of the cases that ran
	Verdict  Verdict
	Passed   int
	Verdicts map[Verdict]int // how many cases got each
	NotRun   int             // cases left out of a full run, as they could tell nothing new
	FailedAt int             // the position of the first failing case, from 1; 0 if none failed
	Failure  *Attempt        // that case, in a fresh process
	Peak     proc.Usage      // the most that one fresh process used

	Varies     *oracle.Test // a case that fresh processes answered differently
	Unrepeated *oracle.Test // a case that failed warm, and in no fresh process
}

// Options say how far a plan is run.
type Options struct {
	All      bool // go on after a failure
	Progress func(done, total int)
}

const (
	// fewCases cost less to run in fresh processes than a warm runtime costs to start.
	fewCases = 5
	// A full run ends after so many cases in a row have run into a limit.
	hopelessFromStart = 5
	hopelessLater     = 20
)

// A round is one pass through a plan.
type round struct {
	*Judge
	Options
	Outcome
	plan Plan

	heaviest     heaviest
	seenFresh    map[Verdict]bool // failures that a fresh process has shown
	limitsInARow int
}

// Run judges the program on a plan. An error is the context's, baem's own, or an
// [*oracle.Disagreement].
func (j *Judge) Run(ctx context.Context, plan Plan, o Options) (Outcome, error) {
	r := &round{Judge: j, Options: o, Outcome: Outcome{Verdict: Accepted}, plan: plan, seenFresh: map[Verdict]bool{}}
	r.Verdicts = map[Verdict]int{}
	if err := r.runCases(ctx); err != nil || r.Failure != nil {
		return r.Outcome, err
	}
	if err := r.repeatHeaviest(ctx); err != nil {
		return r.Outcome, err
	}
	if r.Failure == nil {
		err := r.tryOtherSeeds(ctx)
		return r.Outcome, err
	}
	// Warm runs passed what a fresh process fails, so none of their passes counts.
	j.DistrustWarm()
	cold, err := j.Run(ctx, plan, o)
	if err == nil && cold.Failure == nil {
		r.Varies = &r.Failure.Test
		return r.Outcome, nil
	}
	return cold, err
}

func (r *round) runCases(ctx context.Context) error {
	began := time.Now()
	for a, err := range r.Sweep(ctx, r.plan, r.try) {
		if err == nil && a.Verdict != Accepted {
			a, err = r.prove(ctx, a)
		}
		if err != nil {
			return err
		}
		r.count(a)
		if r.Progress != nil {
			r.Progress(r.plan.progress(r.Cases, began))
		}
		if r.Failure != nil && !r.All {
			break
		}
		if r.hopeless() {
			if r.plan.Count != Unlimited {
				r.NotRun = r.plan.Count - r.Cases
			}
			break
		}
	}
	return nil
}

// try runs the first case fresh, which shows how long the program needs.
func (r *round) try(ctx context.Context, position int, t oracle.Test) (Attempt, error) {
	if position == 0 || r.plan.Count <= fewCases {
		return r.Fresh(ctx, t, r.hashSeed(position))
	}
	return r.Quick(ctx, t, r.hashSeed(position))
}

// hashSeed varies the seed repeatably. A warm runtime keeps the seed that it
// started with, so it changes only now and then, and only where it may matter.
func (r *round) hashSeed(position int) int {
	const casesPerSeed = 40
	switch {
	case r.OrderMayVary:
		return position / casesPerSeed
	case r.RunsWarm():
		return 0
	}
	return position
}

func (r *round) count(a Attempt) {
	r.Add(a.Test)
	r.Verdicts[a.Verdict]++
	r.notePeak(a)
	r.limitsInARow++
	if !a.HitLimit() {
		r.limitsInARow = 0
	}
	switch {
	case a.Verdict == Accepted:
		r.Passed++
		r.heaviest.consider(a, r.Cases)
	case r.Failure == nil:
		r.fail(a, r.Cases)
	}
}

func (r *round) fail(a Attempt, position int) {
	r.Verdict = a.Verdict
	r.Failure = &a
	r.FailedAt = position
}

func (r *round) notePeak(a Attempt) {
	if !a.Run.Warm {
		r.Peak.CPU = max(r.Peak.CPU, a.Run.CPU)
		r.Peak.Wall = max(r.Peak.Wall, a.Run.Wall)
		r.Peak.Memory = max(r.Peak.Memory, a.Run.Memory)
	}
}

// hopeless reports whether more cases could tell nothing new.
func (r *round) hopeless() bool {
	if r.Failure != nil && r.Failure.Run.Crash.MissingModule != "" {
		return true
	}
	return r.limitsInARow == hopelessLater || r.limitsInARow == hopelessFromStart && r.Cases == hopelessFromStart
}
