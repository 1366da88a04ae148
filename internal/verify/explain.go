package verify

import (
	"context"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/diagnose"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/shrink"
	"github.com/baem-dev/baem/internal/solution"
	"github.com/baem-dev/baem/pkg/sim"
)

// Budgets are counted in runs, so that a result does not depend on the machine.
const (
	shrinkRuns     = 600
	costlyRuns     = 10 // for a program that runs into a limit
	shrinkBackstop = time.Minute
	shortGame      = 200 // seconds, which no finite program needs long for
	probeOutput    = 2 << 20
	keptOutput     = 2 << 10
)

// explain finds the cause of a failure, and the smallest case that shows it.
func (s *session) explain(ctx context.Context, failed Test, first attempt) (err error) {
	r := s.result
	limits := s.probeLimits(failed, first)
	if !first.hitLimit() {
		again, err := s.attempt(ctx, s.runners[0], failed, limits, true)
		if err != nil {
			return err
		}
		s.cold.CompareAndSwap(false, again.reply() != first.reply())
	}
	trial := diagnose.Trial{Case: failed.Case, Reply: first.reply()}
	if r.Finding, err = diagnose.Run(s.probe(ctx, limits, failed, first), trial, s.program.Language, s.program.Code); err != nil {
		return err
	}

	// Under debug prints every case fails, but the one to show fails without them too.
	if known := r.Finding.Failures; len(known) > 0 && r.Finding.Answer(first.reply()) == mistake.Prints(failed.Answer) {
		t, err := Confirm(slices.MinFunc(known, shrink.Compare))
		if err != nil {
			return err
		}
		if a, err := s.alone(ctx, s.runners[0], t); err != nil {
			return err
		} else if a.verdict != Accepted {
			failed, first = t, a
		}
	}

	smallest, last, shrunk, err := s.shrinkAndConfirm(ctx, failed, first, limits)
	if err == nil && !shrunk && s.Warm && s.program.CanRunWarm() && !first.hitLimit() && !s.cold.Swap(true) {
		// Shrinking ends on the very edge of a failure, where a warm run may differ
		// from a fresh one by a stack frame.
		smallest, last, shrunk, err = s.shrinkAndConfirm(ctx, failed, first, limits)
	}
	if err != nil {
		return err
	}
	r.Finding.Add(diagnose.Trial{Case: smallest.Case, Reply: last.reply()})
	if causes := r.Finding.Causes; len(causes) == 2 && !exposes(causes[0], smallest.Case, smallest.Answer) {
		slices.Reverse(causes)
	}
	r.Counterexample = &Counterexample{
		Test: smallest, Verdict: last.verdict, Run: last.Result, Shrunk: shrunk,
		Got: solution.Decode(lastLines(last.Stdout)), Stderr: s.program.Restore(last.Stderr),
	}
	r.Counterexample.Run.Stdout, r.Counterexample.Run.Stderr = nil, nil
	return nil
}

// shrinkAndConfirm falls back on the first failure if a fresh process does not
// repeat the shrunk one.
func (s *session) shrinkAndConfirm(ctx context.Context, failed Test, first attempt, limits proc.Limits) (Test, attempt, bool, error) {
	c, err := s.shrink(ctx, failed, first, limits)
	if err != nil || c == nil {
		return failed, first, false, err
	}
	smallest, err := Confirm(*c)
	if err != nil {
		return failed, first, false, err
	}
	last, err := s.alone(ctx, s.runners[0], smallest)
	if err != nil || last.verdict != first.verdict {
		return failed, first, false, err
	}
	return smallest, last, true, nil
}

// lastLines returns the end of an output, cut where no character is split.
func lastLines(output []byte) []byte {
	if len(output) <= keptOutput {
		return output
	}
	end := output[len(output)-keptOutput:]
	return end[slices.IndexFunc(end, func(b byte) bool { return b <= ' ' })+1:]
}

// shrink returns the smallest case that fails in the same way, or nil if the
// case is too large to shrink.
func (s *session) shrink(ctx context.Context, failed Test, first attempt, limits proc.Limits) (*sim.Case, error) {
	finding, budget := s.result.Finding, shrinkRuns
	if first.hitLimit() {
		budget = costlyRuns - 1 // The last run confirms.
	}
	wantWrong := len(finding.Failures) > 0
	var failure error
	runs, began := 0, time.Now()
	holds := func(c sim.Case) bool {
		t, err := Confirm(c)
		unexposed := func(m mistake.Model) bool { return !exposes(m, c, t.Answer) }
		if failure = err; err != nil || len(finding.Causes) == 1 && unexposed(finding.Causes[0]) {
			return false
		}
		// A long game counts as several runs.
		if runs++; !first.hitLimit() {
			runs += int(min(t.Answer/1000, shrinkRuns))
		}
		s.progress(msg.New("stage.shrink", s.result.Name), runs, budget)
		a, err := s.attempt(ctx, s.runners[0], t, limits, !first.hitLimit())
		failure = err
		return err == nil && a.verdict == first.verdict && (!wantWrong || finding.Answer(a.reply()) != mistake.Prints(t.Answer))
	}
	search := shrink.Search{
		Holds: holds, Seeds: slices.Concat(shrink.Seeds(), finding.Failures),
		Spent: func() bool {
			return failure != nil || ctx.Err() != nil || runs >= budget || time.Since(began) > shrinkBackstop
		},
	}
	if first.hitLimit() {
		// The few runs go to the very smallest case, and to those known to fail.
		search.Seeds = slices.Concat(shrink.Seeds()[:2], finding.Failures)
	}

	from := failed.Case
	if wantWrong && !from.InContest() {
		if known := slices.MinFunc(finding.Failures, shrink.Compare); holds(known) {
			from = known
		}
	}
	if !mistake.Fits(from) {
		return nil, failure
	}
	return new(search.From(from)), failure
}
