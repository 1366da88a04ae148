package testset

import (
	"context"
	"iter"
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// searchBudget ends the search for the next case within a second or so. It counts
// work and not time, so that a seed gives the same result on any computer.
const searchBudget = 20_000_000

// mostTooLarge is how many cases in a row show that the ranges are too large for the models.
const mostTooLarge = 50

// exposing yields the generator's cases that the usual form of a mistake fails.
func exposing(ctx context.Context, generator *gen.Generator, id mistake.ID) iter.Seq2[gen.Case, error] {
	models := mistake.Usual()
	model := models[slices.IndexFunc(models, func(m mistake.Model) bool { return m.ID == id })]
	return func(yield func(gen.Case, error) bool) {
		var tried, spent, tooLarge int64
		for i := 0; spent < searchBudget && ctx.Err() == nil; i++ {
			c := generator.Case(i)
			tried++
			spent += 200 + 4*int64(len(c.Apples)+len(c.Turns))
			if !mistake.Fits(c.Case) {
				tooLarge++
				if tooLarge == tried && tried >= mostTooLarge {
					break
				}
				continue
			}
			result, _ := sim.Solve(c.Case) // A generator makes only valid cases.
			spent += result.Second
			if model.Exposed(c.Case, result.Second) {
				if !yield(c, nil) {
					return
				}
				tried, spent, tooLarge = 0, 0, 0
			}
		}
		why := msgGenerateNoneExposes
		if tooLarge == tried {
			why = msgGenerateTooLargeToPlay
		}
		yield(gen.Case{}, why.Refuse(id, tried))
	}
}
