package judge

import (
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/judge/oracle"
)

// Quick runs are a guess at what the real judge would see. This file holds the
// fresh runs that keep the guess honest.

// otherSeeds is how many more hash seeds a program is tried with, where its answers
// may depend on the seed or have been seen to change.
const otherSeeds = 4

// prove returns the attempt that counts for a case whose quick run failed.
func (r *round) prove(ctx context.Context, quick Attempt) (Attempt, error) {
	cutShort := quick.Verdict == TimeLimit && quick.Limits != r.Limits
	if r.seenFresh[quick.Verdict] || !quick.Run.Warm && !cutShort {
		r.seenFresh[quick.Verdict] = true
		return quick, nil
	}
	fresh, err := r.Fresh(ctx, quick.Test, quick.HashSeed)
	if err == nil && fresh.Verdict == Accepted && !quick.HitLimit() {
		fresh, err = r.insist(ctx, fresh)
	}
	r.seenFresh[fresh.Verdict] = true
	return fresh, err
}

// insist runs a case that failed warm and passed fresh a few more times. Either the
// program's answers change, or warm runs do not suit it.
func (r *round) insist(ctx context.Context, passed Attempt) (Attempt, error) {
	if !r.RunsWarm() {
		return passed, nil
	}
	other, err := r.FindOtherAnswer(ctx, passed)
	if err != nil {
		return passed, err
	}
	if other != nil {
		r.Varies = &passed.Test
		return *other, nil
	}
	r.Unrepeated = &passed.Test
	r.DistrustWarm()
	return passed, nil
}

// FindOtherAnswer repeats an attempt in fresh processes with other hash seeds, and
// returns the first that ends differently, or nil.
func (j *Judge) FindOtherAnswer(ctx context.Context, a Attempt) (*Attempt, error) {
	for i := range otherSeeds {
		again, err := j.Fresh(ctx, a.Test, a.HashSeed+i+1)
		if err != nil {
			return nil, err
		}
		if !again.Agrees(a) {
			return &again, nil
		}
	}
	return nil, nil
}

// A heavyCase passed warm, and is the heaviest by some measure.
type heavyCase struct {
	test     oracle.Test
	position int // from 1; 0 if no case ran warm
	weight   int64
}

// heaviest holds a case for each of: the longest game, the longest input, the
// longest game on the largest board, the most time and the most memory.
type heaviest [5]heavyCase

func (h *heaviest) consider(a Attempt, position int) {
	if !a.Run.Warm {
		return
	}
	t := a.Test
	weights := [len(h)]int64{t.Answer, int64(len(t.Input)), t.Answer * int64(t.Case.Size), int64(a.Run.CPU), a.Run.Memory}
	for i, weight := range weights {
		if h[i].position == 0 || weight > h[i].weight {
			h[i] = heavyCase{t, position, weight}
		}
	}
}

// repeatHeaviest shows that warm and fresh runs agree, and gives the true figures
// of time and memory.
func (r *round) repeatHeaviest(ctx context.Context) error {
	cases := slices.SortedFunc(slices.Values(r.heaviest[:]), func(a, b heavyCase) int { return a.position - b.position })
	cases = slices.CompactFunc(cases, func(a, b heavyCase) bool { return a.position == b.position })
	for _, heavy := range cases {
		if heavy.position == 0 {
			continue
		}
		a, err := r.Fresh(ctx, heavy.test, heavy.position)
		if err != nil {
			return err
		}
		r.notePeak(a)
		if a.Verdict != Accepted {
			r.Passed--
			r.fail(a, heavy.position)
			break
		}
	}
	return nil
}

// tryOtherSeeds repeats the suite for a program that may depend on the order of a set.
func (r *round) tryOtherSeeds(ctx context.Context) error {
	if !r.OrderMayVary {
		return nil
	}
	suite := r.plan.First(min(SuiteSize(), r.Cases))
	for seed := 1; seed <= otherSeeds; seed++ {
		position := 0
		for a, err := range r.QuickSweep(ctx, suite, seed) {
			position++
			if err == nil && a.Verdict != Accepted {
				a, err = r.prove(ctx, a)
			}
			if err != nil {
				return err
			}
			if a.Verdict != Accepted {
				r.Passed--
				r.Varies = &a.Test
				r.fail(a, position)
				return nil
			}
		}
	}
	return nil
}
