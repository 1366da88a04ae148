// Package verify takes each solution from its source to its result: it is built,
// judged, explained and patched, in that order.
package verify

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
)

// A Verifier judges solutions on one plan.
type Verifier struct {
	Builder *program.Builder
	Plan    judge.Plan
	Jobs    int

	All      bool // go on after a failure
	Warm     bool
	LastLine bool
	Fix      bool // search for a patch
	OnlyHint bool // keep its change out of the results
	Hunt     bool // the plan is not of particular cases, so more may be tried after a finding

	// Progress is told how far the work has come, and Update of each stage that the
	// result at an index reaches. They are never called at the same time.
	Progress func(stage msg.Message, done, total int)
	Update   func(index int, r Result)
}

// Run returns a result for each work. After an error, the stage of each result says
// how far it came. The error is the context's, or an [*oracle.Disagreement].
func (v Verifier) Run(ctx context.Context, works []class.Work) ([]Result, error) {
	results := make([]Result, len(works))
	// Compiling and shrinking use one core, so whole solutions run side by side.
	lanes := min(v.Jobs, len(works))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(lanes)
	var mutex sync.Mutex
	finished := 0
	for i, work := range works {
		s := &session{Verifier: v, work: work, jobs: v.Jobs / lanes, alone: len(works) == 1}
		s.progress = func(stage msg.Message, done, total int) {
			mutex.Lock()
			defer mutex.Unlock()
			if !s.alone {
				done, total = finished, len(works)
			}
			v.Progress(stage.With(work.Name), done, total)
		}
		s.reach = func(stage Stage) {
			mutex.Lock()
			defer mutex.Unlock()
			s.result.Stage = stage
			results[i] = s.result
			results[i].Warnings = slices.Clone(s.result.Warnings)
			if stage == Done {
				finished++
			}
			v.Update(i, results[i])
		}
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err() // Even to begin and give up would take minutes in a large class.
			}
			return s.run(ctx)
		})
	}
	return results, group.Wait()
}
