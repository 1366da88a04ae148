package explain

import (
	"context"

	"github.com/baem-dev/baem/internal/explain/shrink"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/sim"
)

// ShrinkUndefined returns an attempt on a small case in which a checked build stops at
// the same line. It is only a convenience, so any error leaves the smallest so far.
func ShrinkUndefined(ctx context.Context, j *judge.Judge, found judge.Attempt) judge.Attempt {
	const shortEnough, mostRuns = 12, 100
	smallest := found
	runs := 0
	search := shrink.Search{
		Spent: func() bool { return runs >= mostRuns || shrink.Lines(smallest.Test.Case) <= shortEnough },
		Holds: func(c sim.Case) bool {
			runs++
			t, err := oracle.Confirm(c)
			if err != nil {
				return false
			}
			a, err := j.Quick(ctx, t, 0)
			stopsAlike := err == nil && a.Run.Crash.Undefined && a.Run.Crash.Line == found.Run.Crash.Line
			if stopsAlike {
				smallest = a
			}
			return stopsAlike
		},
	}
	if mistake.Fits(found.Test.Case) {
		search.From(found.Test.Case)
	}
	return smallest
}
