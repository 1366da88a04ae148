package patch

import (
	"bytes"
	"context"
	"iter"
	"math/bits"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
)

// A version is a text of the program, ready to run.
type version struct {
	program *program.Program // nil if the text does not compile
	number  int              // among those that the program holds
	move    move             // that made it of its lead
}

// A trial is a version and a test to run it on.
type trial struct {
	version version
	test    oracle.Test
	cpu     time.Duration // if not 0, a shorter limit
}

func trialsOf(v version, tests []oracle.Test) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		for _, t := range tests {
			if !yield(trial{version: v, test: t}) {
				return
			}
		}
	}
}

// A result is how a trial went.
type result struct {
	judge.Attempt
	version version
	outcome mistake.Outcome
	grade   grade
	wasSlow bool // it ran into a limit before it ran out of fuel
}

func (r result) isOf(t oracle.Test) bool { return bytes.Equal(r.Test.Input, t.Input) }

func (r result) hasAnswer() bool { return r.outcome.Kind == mistake.Number }

// A grade is how near a run came to the answer.
type grade int

const (
	noisy grade = -8 // it printed more than an answer
	wrong grade = 0
	near  grade = 1 // one second off, which a second mistake may do to every answer
	right grade = 4
)

// longGame is the number of seconds from which a run gets its full time.
const longGame = 300

// results runs trials side by side, and yields the results in their order. An error
// ends it, and is kept in s.err.
func (s *search) results(ctx context.Context, trials iter.Seq[trial]) iter.Seq[result] {
	return func(yield func(result) bool) {
		for r, err := range inorder.Map(ctx, s.judge.Jobs, trials, s.runTrial) {
			s.fail(err)
			s.runs++
			if err != nil || !yield(r) {
				return
			}
		}
	}
}

func (s *search) runTrial(ctx context.Context, t trial) (result, error) {
	// Fuel stops nearly every hang. The clock is for the rest.
	limits := t.version.program.Limits
	if t.test.Answer < longGame {
		limits.CPU /= 5
		limits.Idle /= 5
	}
	if t.cpu != 0 {
		limits.CPU = min(limits.CPU, t.cpu)
	}
	if !s.judge.LastLine {
		limits.Output = 1 << 16
	}
	request := program.Request{Input: t.test.Input, Limits: limits, Variant: variant(s.idioms, t.version.number, t.test.Answer)}
	run, err := t.version.program.Run(ctx, request)
	wasSlow := run.Broke != ""
	if s.idioms.Switch.RanOutOfFuel(run.Exit, run.Stderr) {
		run.Broke = proc.CPU
	}
	a := judge.Assess(t.test, run, s.judge.LastLine)
	r := result{Attempt: a, version: t.version, wasSlow: wasSlow, outcome: diagnose.TrialOf(a).Reply.Last}
	switch {
	case a.Verdict == judge.Accepted:
		r.grade = right
	case judge.Read(a.Output).Cluttered:
		r.grade = noisy
	case r.outcome == mistake.Prints(t.test.Answer-1) || r.outcome == mistake.Prints(t.test.Answer+1):
		r.grade = near
	}
	return r, err
}

// clockFor returns how long versions may take on a test, given their lead's run of it. It
// is for a hang that fuel stops too late, since it searches an ever longer body.
func (s *search) clockFor(target result) time.Duration {
	const shortGame = 50
	if s.idioms.Switch.LeastTime == 0 || target.Test.Answer > shortGame {
		return 0
	}
	return max(s.idioms.Switch.LeastTime, 10*target.Run.CPU)
}

// variant returns the number that chooses a version and gives it fuel for a game of so many seconds.
func variant(idioms *edit.Idioms, number int, seconds int64) int {
	const secondsToStart = 20
	fuel := idioms.Switch.FuelPerSecond * (min(seconds, 1<<30) + secondsToStart)
	return number*32 + min(bits.Len64(uint64(fuel)), 31)
}

// firstFailure returns the result of the first test that a version fails, or one that is
// right. That test then goes first, as it is likely to fail the next version too.
func (s *search) firstFailure(ctx context.Context, v version) result {
	position := 0
	for r := range s.results(ctx, trialsOf(v, s.tests)) {
		if r.grade != right {
			s.tests = slices.Insert(slices.Delete(s.tests, position, position+1), 0, r.Test)
			return r
		}
		position++
	}
	return result{grade: right}
}
