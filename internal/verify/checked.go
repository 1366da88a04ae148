package verify

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/explain/shrink"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/program"
)

// A checkedBuild is the solution built with run-time checks, in the background.
type checkedBuild struct {
	start  func() // may be called again
	cancel context.CancelFunc
	work   sync.WaitGroup

	program *program.Program
	err     error
}

func (s *session) newCheckedBuild(ctx context.Context, content []byte) *checkedBuild {
	ctx, cancel := context.WithCancel(ctx)
	b := &checkedBuild{cancel: cancel}
	b.start = sync.OnceFunc(func() {
		b.work.Go(func() { b.program, b.err = s.buildCopy(ctx, content, lang.Checked) })
	})
	return b
}

// wait returns the program, or [program.ErrNoCheckedBuild].
func (b *checkedBuild) wait() (*program.Program, error) {
	b.start()
	b.work.Wait()
	return b.program, b.err
}

func (b *checkedBuild) close() {
	b.cancel()
	b.work.Wait()
	if b.program != nil {
		b.program.Close()
	}
}

// checkPass looks for undefined behaviour in a program that passes, and then for a case
// on which that gives a wrong answer.
func (s *session) checkPass(ctx context.Context) error {
	tests, err := s.Plan.First(min(judge.SuiteSize(), s.result.Cases)).All()
	if err != nil {
		return err
	}
	// The first finding is the one that is shown, so it should have a small input.
	slices.SortStableFunc(tests, func(a, b oracle.Test) int { return shrink.Compare(a.Case, b.Case) })
	err = s.check(ctx, tests)
	if err != nil || s.result.Undefined == nil || !s.Hunt {
		return err
	}
	return s.hunt(ctx, s.result.Undefined.Test)
}

// locate finds the line of a crash. The checked build is asked where the crash does
// not say, and where no mistake foresees the very answer.
func (s *session) locate(ctx context.Context, failure judge.Attempt) error {
	crashed := failure.Crashed()
	if crashed && failure.Run.Crash.Line > 0 {
		s.result.Crash = s.placeOf(failure)
		return nil
	}
	isForeseen := s.result.Finding.Drawing(failure.Test.Case) != nil || s.result.Finding.OnlyClutter()
	if !crashed && isForeseen || s.result.Symptom != nil && !s.result.Symptom.InGame {
		return nil
	}
	err := s.check(ctx, []oracle.Test{failure.Test})
	fault := s.result.Undefined
	if err != nil || fault == nil || !bytes.Equal(fault.Test.Input, failure.Test.Input) {
		return err
	}
	switch {
	case lang.LacksReturn(fault.Meaning):
		// An optimiser takes the end of such a function for unreachable, so whatever the
		// program does next is no mistake in the game.
		s.result.Finding = diagnose.Finding{}
		s.result.Symptom = nil
	case crashed && s.result.Crash == nil:
		if isFatal, err := s.neverSurvives(ctx, fault); !isFatal {
			return err
		}
	default:
		return nil
	}
	s.result.Crash = fault
	return nil
}

// neverSurvives reports whether a fault is absent from the first cases, which the program
// passed. If it is not, the crash may come of a later fault, which the checks never reach.
func (s *session) neverSurvives(ctx context.Context, fault *Place) (bool, error) {
	const mostTried = 10
	checked, err := s.checked.wait()
	if err != nil {
		return false, err
	}
	for a, err := range s.judgeOf(checked).FreshSweep(ctx, s.Plan.First(min(s.result.FailedAt-1, mostTried)), 0) {
		if err != nil || a.Run.Crash.Undefined && a.Run.Crash.Line == fault.Line {
			return false, err
		}
	}
	return true, nil
}

// check runs tests in the checked build, up to the first finding.
func (s *session) check(ctx context.Context, tests []oracle.Test) error {
	// An array that is long enough for the contest is no fault.
	tests = slices.DeleteFunc(tests, isBeyondLimits)
	if s.work.Command != nil || len(tests) == 0 {
		return nil
	}
	s.progress(msgStageCheck, 0, 1)
	checked, err := s.checked.wait()
	if errors.Is(err, program.ErrNoCheckedBuild) || ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		s.warn("not-checked", msgWarnNotChecked)
		return nil
	}
	j := s.judgeOf(checked)
	sweep := j.FreshSweep
	if s.result.Verdict == judge.TimeLimit {
		// The hang has been waited for once.
		sweep = j.QuickSweep
	}
	for a, err := range sweep(ctx, judge.Given(tests), 0) {
		switch {
		case err != nil:
			return err
		case a.Run.Crash.Undefined:
			if s.result.Verdict == judge.Accepted {
				a = explain.ShrinkUndefined(ctx, j, a)
			}
			s.result.Undefined = s.placeOf(a)
			s.warn("undefined-behaviour", msgWarnUndefined)
			return nil
		case s.result.Verdict == judge.RuntimeError && a.Run.Crash.Line > 0:
			s.result.Crash = s.placeOf(a)
		case s.result.Verdict == judge.Accepted && a.HitLimit():
			s.warn("not-checked", msgWarnNotChecked)
			return nil
		case s.result.Verdict == judge.Accepted && a.Verdict != judge.Accepted:
			// No check sees a variable that is read before it is set, but its value
			// depends on the build.
			s.result.Undefined = &Place{Test: a.Test}
			s.warn("undefined-behaviour", msgWarnUndefined)
			return nil
		}
	}
	return nil
}

func (s *session) placeOf(a judge.Attempt) *Place {
	place := &Place{Line: a.Run.Crash.Line, Summary: a.Run.Crash.Summary, Meaning: a.Run.Crash.Meaning(), Test: a.Test}
	if place.Line > 0 {
		place.Text = strings.TrimSpace(s.program.File.Line(place.Line))
	}
	return place
}
