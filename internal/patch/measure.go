package patch

import (
	"cmp"
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
)

const (
	// maxMeasured bounds the versions of one batch that are run on the sample.
	maxMeasured = 60
	// mostKept is how many of them become leads.
	mostKept = 3
	// wholeShare is the share of a version that mends all that its lead had wrong.
	wholeShare = 100
)

// keepBest makes leads of those that mend most, among versions that have done better on the target.
func (s *search) keepBest(ctx context.Context, l *lead, helpful []result) {
	if !l.sampled {
		s.chooseSample(ctx, l)
	}
	found := s.measureAll(ctx, l, helpful)
	byPromise := func(a, b *lead) int { return cmp.Compare(b.promise, a.promise) }
	slices.SortStableFunc(found, byPromise)
	for i, next := range found {
		// A runner-up is often a clumsier try at the same mistake, the more so if it answers
		// alike. It is kept since the next edit may fit only one way of writing the first.
		const perPlace, perTwin = 5, 20
		for _, earlier := range found[:i] {
			next.promise -= perPlace
			if slices.EqualFunc(earlier.onSample, next.onSample, func(a, b result) bool { return a.outcome == b.outcome }) {
				next.promise -= perTwin
			}
		}
	}
	slices.SortStableFunc(found, byPromise)
	for _, next := range found[:min(len(found), mostKept)] {
		s.followed[next.text] = true
		s.leads = append(s.leads, next)
	}
}

func (s *search) measureAll(ctx context.Context, l *lead, results []result) []*lead {
	var found []*lead
	for _, r := range results[:min(len(results), maxMeasured)] {
		if s.isOver() {
			break
		}
		next := s.measure(ctx, l, r)
		if next != nil && !s.followed[next.text] && s.isSmall(next.repair) && !next.redoesAStep() {
			found = append(found, next)
		}
	}
	return found
}

// otherFailures returns those in the sample that are not the target.
func (l *lead) otherFailures() []result {
	return slices.DeleteFunc(slices.Clone(l.onSample), func(r result) bool { return r.grade == right || r.isOf(l.target.Test) })
}

// chooseSample takes short games that a lead fails, in turn with some that it passes.
// The sample of the lead before it will do, if it fails enough of that.
func (s *search) chooseSample(ctx context.Context, l *lead) {
	const leastFailed, mostFailed, mostPassed = 10, 20, 12
	l.sampled = true
	stillFailed := slices.DeleteFunc(slices.Clone(l.onSample), func(r result) bool { return r.grade == right })
	if len(stillFailed) >= leastFailed {
		return
	}
	tests := slices.DeleteFunc(slices.Clone(s.tests), func(t oracle.Test) bool { return t.Answer >= longGame })
	slices.SortStableFunc(tests, func(a, b oracle.Test) int { return cmp.Compare(sizeOf(b), sizeOf(a)) })
	var failed, passed []result
	for r := range s.results(ctx, trialsOf(l.version, tests)) {
		if r.grade == right {
			passed = append(passed, r)
		} else {
			failed = append(failed, r)
		}
	}
	// Of the passes, the largest are the hardest to keep by luck.
	failed, passed = spread(failed, mostFailed), passed[:min(len(passed), mostPassed)]
	l.onSample = nil
	for i := range mostFailed {
		if i < len(passed) {
			l.onSample = append(l.onSample, passed[i])
		}
		if i < len(failed) {
			l.onSample = append(l.onSample, failed[i])
		}
	}
}

// spread picks from results that begin with the largest. Every other pick is among the
// smallest, where one mistake mended is enough, and the rest are from all over the list.
func spread(results []result, most int) []result {
	half := most / 2
	if len(results) <= most {
		slices.Reverse(results)
		return results
	}
	larger := results[:len(results)-half]
	var picked []result
	for i := range half {
		picked = append(picked, results[len(results)-1-i], larger[len(larger)-1-i*len(larger)/half])
	}
	return picked
}

// measure runs a version on the sample. It returns it as a lead, or nil as soon as it
// is clear that it is no step on the way.
func (s *search) measure(ctx context.Context, l *lead, onTarget result) *lead {
	m := onTarget.version.move
	next := &lead{version: onTarget.version}
	rival := l.rivalFor(onTarget)
	var t tally
	t.add(l.target.grade, onTarget.grade)
	var sample []oracle.Test
	for _, r := range l.onSample {
		sample = append(sample, r.Test)
	}
	for r := range s.results(ctx, trialsOf(onTarget.version, sample)) {
		if !r.isOf(l.target.Test) {
			t.add(l.onSample[len(next.onSample)].grade, r.grade)
		}
		next.onSample = append(next.onSample, r)
		if rival != nil && !allows(*rival, r) {
			rival = nil
		}
		if rival == nil && t.isHopeless(m.isHinted()) {
			return nil
		}
	}
	if s.err != nil {
		return nil
	}
	share := t.share()
	if rival != nil {
		share = wholeShare
	}
	// Most edits that mend a case or two are nonsense, unless a named mistake asks for them.
	const price, priceIfAsked, perWeight = 30, 10, 3
	profit := share - price - perWeight*(m.weight()-natural)
	if m.isHinted() {
		profit += price - priceIfAsked
	}
	// A step that pays goes before the rivals of its lead, and a dip after them.
	next.promise = l.promise + profit
	if profit <= 0 {
		next.promise = l.faded() + profit
	}
	next.repair = l.then(l.code, m)
	return next
}

// A tally compares the grades of a version with those of its lead.
type tally struct {
	room, gained, lost grade
}

func (t *tally) add(before, after grade) {
	t.room += right - before
	t.gained += max(after-before, 0)
	t.lost += max(before-after, 0)
}

// share returns how much of what was wrong has been mended, in percent, less what has been broken.
func (t *tally) share() int { return wholeShare * int(t.gained-t.lost) / int(t.room) }

// isHopeless allows for a dip: a program with two mistakes passes some tests by luck,
// and a true fix loses those.
func (t *tally) isHopeless(isAsked bool) bool {
	const oneTest = right - wrong
	if isAsked {
		return t.lost > t.gained+3*oneTest
	}
	return t.lost > t.gained+oneTest || t.room >= 8*oneTest && t.gained-t.lost <= oneTest
}

// rivalFor returns the player that makes all of a lead's named mistakes but one, and
// gives a version's new answer. If it gives the version's other answers too, that one
// mistake has been mended, however few tests pass.
func (l *lead) rivalFor(r result) *mistake.Player {
	named := l.finding.Named
	if len(named) < 2 || r.outcome == l.target.outcome || !mistake.Fits(r.Test.Case) {
		return nil
	}
	for mended := range named {
		var left []mistake.Model
		for _, cause := range slices.Concat(named[:mended], named[mended+1:]) {
			left = append(left, cause.Model)
		}
		if rival := mistake.Together(left...); rival.Predict(r.Test.Case) == r.outcome {
			return &rival
		}
	}
	return nil
}

func allows(p mistake.Player, r result) bool {
	if !mistake.Fits(r.Test.Case) {
		return true
	}
	predicted := p.Predict(r.Test.Case)
	return predicted == r.outcome || predicted.Kind == mistake.Anything
}
