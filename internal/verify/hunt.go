package verify

import (
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// What a program reads beyond its data is mostly zero, and harmless. It finds something
// there only once enough memory has been used and given back, which takes many turns or
// apples. The usual cases are mostly small, so few of them get that far.

const (
	huntedCases = 900
	// huntSeed is fixed, so that a verdict can be repeated, and is one that nobody types.
	huntSeed = 0x51ed270b0f4c3a27
)

// hunt judges a program that has passed on long games like the one in which it had
// undefined behaviour. A case that fails counts as one more of the plan's.
func (s *session) hunt(ctx context.Context, lead oracle.Test) error {
	tests, err := casesLike(lead.Case)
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

// casesLike returns games that play many turns. They keep what the lead may owe its
// finding to: the largest board, or running on past the last turn.
func casesLike(lead sim.Case) ([]oracle.Test, error) {
	const largest = sim.ContestMaxSize
	kinds := []gen.Options{
		{Size: &gen.Range{Min: 3, Max: 6}},
		{Size: &gen.Range{Min: 7, Max: 20}},
		{Size: &gen.Range{Min: 21, Max: largest}, Apples: &gen.Range{Min: 0, Max: sim.ContestMaxApples}},
	}
	if lead.Size == largest {
		kinds[2].Size.Min = largest
	}
	outlasts := len(turnsPlayed(lead)) == len(lead.Turns)
	var tests []oracle.Test
	for _, kind := range kinds {
		kind.Shape = "wander"
		kind.Seed = huntSeed
		kind.Turns = &gen.Range{Min: sim.ContestMaxTurns, Max: sim.ContestMaxTurns}
		generator, err := gen.New(kind)
		if err != nil {
			return nil, err
		}
		for i := range huntedCases / len(kinds) {
			c := generator.Case(i).Case
			if played := turnsPlayed(c); len(played) > 0 && (outlasts || i%2 == 0) {
				c.Turns = played
			}
			t, err := oracle.Confirm(c)
			if err != nil {
				return nil, err
			}
			tests = append(tests, t)
		}
	}
	return tests, nil
}

// turnsPlayed returns the turns that a valid case reaches.
func turnsPlayed(c sim.Case) []sim.Turn {
	end, _ := sim.Solve(c)
	return slices.DeleteFunc(slices.Clone(c.Turns), func(turn sim.Turn) bool { return turn.Second >= end.Second })
}
