package patch

import (
	"bytes"
	"context"
	"iter"
	"slices"

	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
)

// A round tries single edits on one text of the program.
type round struct {
	*search
	number      int // from 0
	from        *repair
	code        *edit.Code
	usedTargets []oracle.Test // of earlier rounds on the same text

	base     version
	mode     lang.Mode   // in which the program's failure shows
	target   oracle.Test // a candidate must do better on it than the program does
	toPass   grade       // which is this well
	baseline *baseline   // measured when it is first needed

	best     *repair // the text that helps most
	bestGain int
	measured int // how many versions have been held against the baseline
}

// maxMeasured bounds the runs that go into finding the version that helps most.
const maxMeasured = 150

// play returns the text for the next round, or nil if there is no way on.
func (r *round) play(ctx context.Context) *repair {
	r.best = r.from
	candidates := r.code.Candidates(ctx, r.Hints, r.budget())
	// A third of what is left is kept for a second mistake.
	candidates = candidates[:min(len(candidates), max((r.budget()-r.tried)*2/3, firstBatch))]
	size := min(len(candidates), firstBatch)
	prints := slices.IndexFunc(candidates, func(c edit.Candidate) bool { return !slices.Contains(c.Tags, edit.Debug) })
	if prints > 0 && r.tried == 0 && gradeOf(r.Failure) == noisy {
		size = prints
	}

	// The first batch stays open, since it holds the program itself as version 0.
	woven, waiting := wovenOrder(r.code, candidates[:size])
	first, err := r.fill(ctx, woven)
	r.err = err
	defer first.close()
	switch {
	case first.program == nil:
		r.playSingly(ctx, candidates)
		return nil
	case !r.aim(ctx, version{program: first.program}):
		// It fails only in the ordinary build, which takes undefined behaviour.
		r.playSingly(ctx, r.code.ForUndefined(ctx, r.budget()))
		return nil
	}
	r.try(ctx, first)
	// Debug prints hide every other mistake, and one edit seldom mends two.
	oneIsNotEnough := r.toPass == noisy || r.number+1 < r.Mistakes
	if !oneIsNotEnough || r.bestGain == 0 {
		r.tryAll(ctx, r.laterOrders(waiting, candidates[size:]))
	}
	return r.best
}

// playSingly gives each candidate an ordinary build of its own.
func (r *round) playSingly(ctx context.Context, candidates []edit.Candidate) {
	if r.isOver() {
		return
	}
	r.mode = lang.Ordinary
	base, _, err := r.buildAlone(ctx, r.from, r.mode)
	r.err = err
	if r.aim(ctx, base) {
		r.tryAll(ctx, slices.Values(singleOrders(candidates[:min(len(candidates), r.buildsLeft())])))
	}
}

// tryAll builds the next orders while it tries the last.
func (r *round) tryAll(ctx context.Context, orders iter.Seq[order]) {
	if r.isOver() {
		return
	}
	for b, err := range inorder.Map(ctx, r.Jobs, orders, r.fill) {
		r.err = err
		r.try(ctx, b)
		b.close()
		if r.isOver() {
			return
		}
	}
}

// aim finds a test that the program fails, and reports whether there is one.
func (r *round) aim(ctx context.Context, base version) bool {
	if base.program == nil || r.isOver() {
		return false
	}
	r.base = base
	r.putUsedTargetsLast()
	r.target, r.toPass = r.firstFailure(ctx, base)
	if r.toPass == right && r.code.Text != r.File.Text {
		r.prove(ctx, r.from)
		r.target, r.toPass = r.firstFailure(ctx, base)
	}
	return r.toPass != right
}

// putUsedTargetsLast lets a round that follows a fruitless one aim at another failure,
// since one test may need two mistakes mended.
func (r *round) putUsedTargetsLast() {
	wasUsed := func(t oracle.Test) bool {
		return slices.ContainsFunc(r.usedTargets, func(used oracle.Test) bool { return bytes.Equal(used.Input, t.Input) })
	}
	size := func(a, b oracle.Test) int { return len(a.Input) + int(a.Answer) - len(b.Input) - int(b.Answer) }
	if r.tried > 0 {
		slices.SortStableFunc(r.tests, size)
	}
	r.tests = append(slices.DeleteFunc(r.tests, wasUsed), r.usedTargets...)
}

// try runs a batch of candidates on the target, and looks further at those that do better.
func (r *round) try(ctx context.Context, b batch) {
	if b.alone {
		r.builds++
	}
	var trials []trial
	for _, v := range b.versions {
		trials = append(trials, trial{v, r.target})
	}
	var helpful []version
	for i, g := range r.grades(ctx, trials) {
		if r.examine(ctx, b.versions[i], g) {
			helpful = append(helpful, b.versions[i])
		}
		if r.isOver() {
			return
		}
	}
	for _, v := range helpful {
		r.measure(ctx, v)
	}
}

// examine takes a version's grade on the target. It has the version proved if that
// passes every test, and reports whether it may be a step on the way.
func (r *round) examine(ctx context.Context, v version, onTarget grade) bool {
	r.count(v.rule)
	if onTarget == right {
		r.proveIfPasses(ctx, v)
	}
	return onTarget > r.toPass
}

// measure keeps a version if it helps more than any before it.
func (r *round) measure(ctx context.Context, v version) {
	if r.measured >= maxMeasured || r.isOver() {
		return
	}
	r.measured++
	if r.baseline == nil {
		r.baseline = new(r.baselineOf(ctx, r.base, r.target))
	}
	if gain := r.gain(ctx, v, *r.baseline, r.bestGain); gain > r.bestGain {
		r.best, r.bestGain = v.repair(), gain
	}
}
