package explain

import (
	"context"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/explain/shrink"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Counterexample is a case, and how a fresh process failed on it. Its verdict
// differs from the program's if that was only for debug prints.
type Counterexample struct {
	judge.Attempt
	Search Search
	Got    mistake.Outcome // its answer, among whatever else it printed; known with the cause
}

// A Search says how far the search for a smaller input went.
type Search int

// The ways in which a search ends.
const (
	NotShrunk Search = iota // it is simply a case that failed
	CutShort                // the budget ran out
	Finished                // no edit that was tried kept the failure
)

// The budget is counted in runs, so that a result does not depend on the machine.
const (
	shrinkRuns = 600
	costlyRuns = 10 // those that run into a limit
	// shrinkBackstop ends the search for a program that is slow on every case. It counts
	// the program's own time, so that other work on the computer has no say.
	shrinkBackstop = time.Minute
)

func (q *inquiry) shrink(ctx context.Context) error {
	start, err := q.startOfShrinking(ctx)
	if err != nil {
		return err
	}
	q.Counterexample, err = q.shrinkFrom(ctx, start)
	if err == nil && q.Counterexample.Search == NotShrunk && q.Judge.RunsWarm() && !start.HitLimit() {
		// Shrinking ends on the very edge of a failure, where a warm run may differ
		// from a fresh one by a stack frame.
		q.Judge.DistrustWarm()
		q.Counterexample, err = q.shrinkFrom(ctx, start)
	}
	if err == nil && q.Found != nil {
		q.Found(q.Counterexample)
	}
	return err
}

// startOfShrinking returns the first failure, unless debug prints are all that is
// wrong with it and the diagnosis has met a worse one.
func (q *inquiry) startOfShrinking(ctx context.Context) (judge.Attempt, error) {
	if q.showsTheFault(q.first) {
		return q.first, nil
	}
	t, err := oracle.Confirm(slices.MinFunc(q.Finding.Failures, shrink.Compare))
	if err != nil {
		return q.first, err
	}
	a, err := q.Judge.Confirm(ctx, t, q.first.HashSeed)
	if err != nil || a.Verdict == judge.Accepted {
		return q.first, err
	}
	return a, nil
}

// showsTheFault reports whether a failed attempt has a wrong answer, where the
// program is known to give some.
func (q *inquiry) showsTheFault(a judge.Attempt) bool {
	return len(q.Finding.Failures) == 0 || !q.Finding.HasTheAnswer(a)
}

// shrinkFrom falls back on its start if a fresh process does not repeat what it finds.
func (q *inquiry) shrinkFrom(ctx context.Context, start judge.Attempt) (Counterexample, error) {
	unshrunk := Counterexample{Attempt: start}
	s := &shrinking{inquiry: q, start: start}
	search := shrink.Search{
		Holds: func(c sim.Case) bool { return s.fails(ctx, c) },
		Spent: s.spent,
		Seeds: slices.Concat(shrink.Seeds(), q.Finding.Failures),
	}
	from := start.Test.Case
	if !mistake.Fits(from) {
		// A case this large cannot be edited in good time, but a small one may fail too.
		suite := gen.Suite()
		i := slices.IndexFunc(suite, func(c gen.Case) bool { return !s.spent() && search.Holds(c.Case) })
		if i < 0 {
			return unshrunk, s.err
		}
		from = suite[i].Case
	}
	smallest, err := oracle.Confirm(search.From(from))
	if s.err != nil {
		return unshrunk, s.err
	}
	if err != nil {
		return unshrunk, err
	}

	found := Counterexample{Attempt: start, Search: Finished}
	if s.cutShort {
		found.Search = CutShort
	}
	if !slices.Equal(smallest.Input, start.Test.Input) {
		found.Attempt, err = q.Judge.Confirm(ctx, smallest, start.HashSeed)
	}
	if err != nil || found.Verdict != start.Verdict {
		return unshrunk, err
	}
	return found, nil
}

// A shrinking is the predicate and the budget of one search.
type shrinking struct {
	*inquiry
	start judge.Attempt

	runs, costly int
	used         time.Duration
	cutShort     bool
	err          error
}

// fails reports whether the program fails on a case as it did at the start.
func (s *shrinking) fails(ctx context.Context, c sim.Case) bool {
	// An array that is one too short fails on the largest board, in very few lines.
	// That would put a second fault in place of the one that was met first. Only a
	// failure in a long game may need that board, to be long in few lines.
	first := s.start.Test
	if c.Size == sim.ContestMaxSize && first.Case.Size < c.Size && first.Answer <= 2*sim.ContestMaxSize {
		return false
	}
	if s.lastStep != step.LongGame && step.Of(c).After(s.lastStep) {
		return false
	}
	t, err := oracle.Confirm(c)
	if err != nil {
		s.err = err
		return false
	}
	a, err := s.Judge.Quick(ctx, t, s.start.HashSeed)
	if err != nil {
		s.err = err
		return false
	}
	const secondsPerRun = 1000 // A long game counts as several runs.
	s.runs += 1 + int(min(t.Answer/secondsPerRun, shrinkRuns))
	s.used += a.Run.CPU + a.Run.Idle
	if a.HitLimit() {
		s.costly++
	}
	s.progress(msgStageShrink, s.runs, shrinkRuns)
	return a.Verdict == s.start.Verdict && s.showsTheFault(a)
}

func (s *shrinking) spent() bool {
	s.cutShort = s.runs >= shrinkRuns || s.costly >= costlyRuns || s.used > shrinkBackstop
	return s.cutShort || s.err != nil
}
