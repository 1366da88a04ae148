package verify

import (
	"context"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// What a program reads beyond its data is mostly zero, and harmless. It finds something
// there only once enough memory has been used and given back, which takes many turns or
// apples. The usual cases are mostly small, so few of them get that far.

const (
	huntedCases = 800
	mostDrawn   = 10 * huntedCases
	// huntSeed is fixed, so that a verdict can be repeated, and is one that nobody types.
	huntSeed = 0x51ed270b0f4c3a27
)

// hunt judges a program that has passed on long games like the one in which it had
// undefined behaviour. A case that fails counts as one more of the plan's.
func (s *session) hunt(ctx context.Context, lead oracle.Test) error {
	tests, err := casesLike(lead)
	if err != nil {
		return err
	}
	hunted, err := s.judge.Run(ctx, judge.Given(tests), judge.Options{
		Progress: func(done, total int) { s.progress(msgStageHunt, done, total) },
	})
	if err != nil || hunted.Failure == nil {
		return err
	}
	s.result.Add(hunted.Failure.Test)
	s.result.Verdict = hunted.Verdict
	s.result.Failure = hunted.Failure
	s.result.FailedAt = s.result.Cases
	return nil
}

// casesLike returns games of many turns that go as far as the lead does: onto the
// largest board, or past their last turn.
func casesLike(lead oracle.Test) ([]oracle.Test, error) {
	options := gen.Options{Seed: huntSeed, Turns: &gen.Range{Min: sim.ContestMaxTurns / 4, Max: sim.ContestMaxTurns}}
	if lead.Case.Size == sim.ContestMaxSize {
		options.Size = &gen.Range{Min: sim.ContestMaxSize, Max: sim.ContestMaxSize}
	}
	generator, err := gen.New(options)
	if err != nil {
		return nil, err
	}
	var tests []oracle.Test
	for i := 0; i < mostDrawn && len(tests) < huntedCases; i++ {
		c := generator.Case(i).Case
		if outlastsTurns(lead.Case) && !outlastsTurns(c) {
			continue
		}
		t, err := oracle.Confirm(c)
		if err != nil {
			return nil, err
		}
		tests = append(tests, t)
	}
	return tests, nil
}

func outlastsTurns(c sim.Case) bool {
	end, err := sim.Solve(c)
	return err == nil && len(c.Turns) > 0 && end.Second > c.Turns[len(c.Turns)-1].Second
}
