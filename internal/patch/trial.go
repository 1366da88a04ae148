package patch

import (
	"bytes"
	"context"
	"iter"
	"slices"

	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/program"
)

// A grade is how near a run came to the answer.
type grade int

const (
	noisy grade = iota // it printed more than an answer
	wrong
	right
)

// A trial is a version and a test to run it on.
type trial struct {
	version version
	test    oracle.Test
}

// grades runs trials side by side, and yields the grades in their order. An error
// ends it, and is kept in s.err.
func (s *search) grades(ctx context.Context, trials []trial) iter.Seq2[int, grade] {
	return func(yield func(int, grade) bool) {
		position := 0
		for a, err := range inorder.Map(ctx, s.Jobs, slices.Values(trials), s.run) {
			if err != nil {
				s.err = err
				return
			}
			if !yield(position, gradeOf(a)) {
				return
			}
			position++
		}
	}
}

func (s *search) run(ctx context.Context, t trial) (judge.Attempt, error) {
	// Fuel stops nearly every hang. The clock is for the rest.
	limits := s.Limits
	if t.test.Answer < longGame {
		limits.CPU /= 5
		limits.Idle /= 5
	}
	if !s.LastLine {
		limits.Output = 1 << 16
	}
	request := program.Request{Input: t.test.Input, Limits: limits, Variant: variant(s.Idioms, t.version.number, t.test.Answer)}
	result, err := t.version.program.Run(ctx, request)
	return judge.Assess(t.test, result, s.LastLine), err
}

// longGame is the number of seconds from which a run gets its full time.
const longGame = 300

func gradeOf(a judge.Attempt) grade {
	switch {
	case a.Verdict == judge.Accepted:
		return right
	case len(bytes.Trim(a.Output, "-0123456789")) > 0:
		return noisy
	}
	return wrong
}

func trialsOf(v version, tests []oracle.Test) []trial {
	trials := make([]trial, len(tests))
	for i, t := range tests {
		trials[i] = trial{v, t}
	}
	return trials
}

// firstFailure returns the first test that a version fails, with its grade. That test
// then goes first, as it is likely to fail the next version too.
func (s *search) firstFailure(ctx context.Context, v version) (oracle.Test, grade) {
	for i, g := range s.grades(ctx, trialsOf(v, s.tests)) {
		if g != right {
			failed := s.tests[i]
			s.tests = slices.Insert(slices.Delete(s.tests, i, i+1), 0, failed)
			return failed, g
		}
	}
	return oracle.Test{}, right
}

// A baseline is how the program at hand does on a few small tests. It shows whether
// a version that still fails is a step on the way.
type baseline struct {
	tests  []oracle.Test // those that it passes come first
	grades []grade
}

const baselineSize = 32

func (s *search) baselineOf(ctx context.Context, v version, target oracle.Test) baseline {
	tests := append([]oracle.Test{target}, s.sample...)
	var b baseline
	for i, g := range s.grades(ctx, trialsOf(v, tests)) {
		place := len(b.tests)
		if g == right {
			place = 0
		}
		b.tests = slices.Insert(b.tests, place, tests[i])
		b.grades = slices.Insert(b.grades, place, g)
	}
	return b
}

// gain returns how much better than the baseline a version does, or 0 once it is clear
// that this is no more than a gain to beat.
func (s *search) gain(ctx context.Context, v version, b baseline, toBeat int) int {
	// A program with two mistakes may pass a test by luck, so one loss is forgiven. It
	// counts heavily, since most edits that gain one test and lose another are nonsense.
	const forgivenLosses, costOfLoss = 1, 3
	gain, losses, room := 0, 0, 0
	for _, g := range b.grades {
		room += int(right - g)
	}
	for i, g := range s.grades(ctx, trialsOf(v, b.tests)) {
		gain += int(g - b.grades[i])
		room -= int(right - b.grades[i])
		if g < b.grades[i] {
			losses++
			gain -= costOfLoss
		}
		if losses > forgivenLosses || gain+room <= toBeat {
			return 0
		}
	}
	return gain
}
