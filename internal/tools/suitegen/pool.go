package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

const poolSize = 20_000

var samples = []string{
	"6/3/3 4/2 5/5 3/3/3 D/15 L/17 D",
	"10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L",
	"10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L",
}

// goals are what the suite must do: meet each situation, then expose each model.
// A goal's number is its position in that order.
type goals struct {
	situations []situation.ID
	models     []mistake.Model
}

func newGoals() goals { return goals{situation.All(), mistake.All()} }

func (g goals) count() int { return len(g.situations) + len(g.models) }

func (g goals) name(goal int) string {
	if goal < len(g.situations) {
		return string(g.situations[goal])
	}
	model := g.models[goal-len(g.situations)]
	return fmt.Sprintf("%s (variant %d)", model.ID, model.Variant)
}

// usual reports whether a goal is a situation or the usual form of a mistake.
func (g goals) usual(goal int) bool {
	return goal < len(g.situations) || g.models[goal-len(g.situations)].Variant == 1
}

func (g goals) reaches(goal int, c sim.Case) bool {
	if goal < len(g.situations) {
		return g.situations[goal].In(c)
	}
	result, err := sim.Solve(c)
	return err == nil && g.models[goal-len(g.situations)].Exposed(c, result.Second)
}

// A candidate is a case and the goals that it reaches.
type candidate struct {
	gen.Case
	goals []int
}

func (g goals) assess(c gen.Case) candidate {
	found := candidate{Case: c}
	for _, id := range situation.Of(c.Case) {
		found.goals = append(found.goals, slices.Index(g.situations, id))
	}
	// Trying every variant on every long game would take minutes, and small
	// games tell most variants apart as well.
	result, _ := sim.Solve(c.Case)
	if result.Second > 40 || c.Size > 12 {
		return found
	}
	for i, model := range g.models {
		if model.Exposed(c.Case, result.Second) {
			found.goals = append(found.goals, len(g.situations)+i)
		}
	}
	return found
}

// findLargeWitnesses tries on large games too the variants that no small game exposes.
func (g goals) findLargeWitnesses(pool []candidate) {
	reached := make([]bool, g.count())
	for _, c := range pool {
		for _, goal := range c.goals {
			reached[goal] = true
		}
	}
	for goal := len(g.situations); goal < g.count(); goal++ {
		for i, c := range pool[:poolSize/10] {
			if !reached[goal] && g.reaches(goal, c.Case.Case) {
				pool[i].goals = append(pool[i].goals, goal)
			}
		}
	}
}

// longRuns outlive their turns in ways that the mix all but never does. Some zigzag
// and then cross the largest board, and one goes round a small board many times.
func longRuns() []gen.Case {
	var cases []gen.Case
	var turns []sim.Turn
	for side := sim.TurnRight; len(turns) < 4; side = side.Opposite() {
		turns = append(slices.Clip(turns), sim.Turn{Second: int64(len(turns) + 1), Side: side})
		cases = append(cases, gen.Case{Case: sim.Case{Size: sim.ContestMaxSize, Turns: turns}, Shape: "after-last-turn"})
	}
	return append(cases, gen.Case{Case: lap(10, 90), Shape: "after-last-turn"})
}

// newPool returns the samples, then cases from the mix and the long runs.
func newPool(g goals) ([]candidate, error) {
	mix, err := gen.New(gen.Options{Seed: 3190})
	if err != nil {
		return nil, err
	}
	pool := make([]candidate, len(samples)+poolSize)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range pool {
		group.Go(func() error {
			c := mix.Case(i)
			if i < len(samples) {
				entry, err := format.NewReader(strings.NewReader(strings.ReplaceAll(samples[i], "/", "\n")), "sample").Read()
				if err != nil {
					return err
				}
				c = gen.Case{Case: entry.Case, Shape: gen.Sample}
			}
			pool[i] = g.assess(c)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, c := range longRuns() {
		pool = append(pool, g.assess(c))
	}
	g.findLargeWitnesses(pool)
	return pool, nil
}
