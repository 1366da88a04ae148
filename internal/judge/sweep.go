package judge

import (
	"context"
	"iter"

	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/judge/oracle"
)

// A Try runs the test at a position of a sweep, counted from 0.
type Try func(ctx context.Context, position int, t oracle.Test) (Attempt, error)

// Sweep runs tests side by side, and yields the attempts in the order of the tests.
// It ends after an error.
func (j *Judge) Sweep(ctx context.Context, plan Plan, try Try) iter.Seq2[Attempt, error] {
	return inorder.Map(ctx, j.Jobs, plan.positions(), func(ctx context.Context, position int) (Attempt, error) {
		t, err := plan.test(position)
		if err != nil {
			return Attempt{}, err
		}
		return try(ctx, position, t)
	})
}

// FreshSweep is a sweep of [Judge.Fresh] runs.
func (j *Judge) FreshSweep(ctx context.Context, plan Plan, hashSeed int) iter.Seq2[Attempt, error] {
	return j.Sweep(ctx, plan, func(ctx context.Context, _ int, t oracle.Test) (Attempt, error) {
		return j.Fresh(ctx, t, hashSeed)
	})
}

// QuickSweep is a sweep of [Judge.Quick] runs.
func (j *Judge) QuickSweep(ctx context.Context, plan Plan, hashSeed int) iter.Seq2[Attempt, error] {
	return j.Sweep(ctx, plan, func(ctx context.Context, _ int, t oracle.Test) (Attempt, error) {
		return j.Quick(ctx, t, hashSeed)
	})
}
