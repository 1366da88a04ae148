package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// A split counts the failures among the cases that have a feature, and among the others.
type split struct{ failing, having, failingOthers, others int }

func splitBy(f feature, seen []facts) split {
	var s split
	for _, o := range seen {
		failed := 1
		if o.Right() {
			failed = 0
		}
		if f.has(o) {
			s.having++
			s.failing += failed
		} else {
			s.others++
			s.failingOthers += failed
		}
	}
	return s
}

// gain is how much the feature tells about failing, in nats.
func (s split) gain() float64 {
	entropy := func(some, all int) float64 {
		if some == 0 || some == all {
			return 0
		}
		share := float64(some) / float64(all)
		return -float64(all) * (share*math.Log(share) + (1-share)*math.Log(1-share))
	}
	return entropy(s.failing+s.failingOthers, s.having+s.others) - entropy(s.failing, s.having) - entropy(s.failingOthers, s.others)
}

// separates reports whether nearly all the failures have the feature, and not by
// the chance that one among some hundred features has.
func (s split) separates() bool {
	const leastGain = 9
	return s.gain() >= leastGain && 10*s.failingOthers <= s.failing && 10*s.failingOthers*s.having <= s.failing*s.others
}

// separating returns the features that separate, the best first.
func separating(list []feature, seen []facts) []feature {
	gains := map[string]float64{}
	var kept []feature
	for _, f := range list {
		if s := splitBy(f, seen); s.separates() {
			gains[f.words.Error()] = s.gain()
			kept = append(kept, f)
		}
	}
	slices.SortStableFunc(kept, func(a, b feature) int { return cmp.Compare(gains[b.words.Error()], gains[a.words.Error()]) })
	return kept
}

// findCondition returns the feature that best parts the failures from the passes,
// if it goes on doing so on fresh cases.
func (d *diagnosis) findCondition() *feature {
	var seen []facts
	rank := func() []feature {
		for _, o := range d.seen[len(seen):] {
			seen = append(seen, factsOf(o.Observation))
		}
		return separating(features(seen), seen)
	}
	ranked := rank()
	for range 2 {
		if len(ranked) == 0 {
			break
		}
		lead, known := ranked[0], len(seen)
		d.challenge(ranked)
		ranked = rank()
		fresh := splitBy(lead, seen[known:])
		if len(ranked) > 0 && ranked[0].kind == lead.kind && fresh.failing >= minFresh && fresh.failingOthers*3 < fresh.failing {
			return &ranked[0]
		}
	}
	return nil
}

// challenge runs fresh cases with and without the best feature. Those without it
// have one of the next best, since that is where a coincidence would show.
func (d *diagnosis) challenge(ranked []feature) {
	const perGroup, looks = 6, 250
	lead := ranked[0]
	var with, without, rival []sim.Case
	runnersUp := slices.DeleteFunc(slices.Clone(ranked), func(f feature) bool { return f.kind == lead.kind })
	for _, c := range d.unused[:min(looks, len(d.unused))] {
		f := factsOf(mistake.Observation{Case: c})
		switch {
		case lead.has(f):
			with = append(with, c)
		case slices.ContainsFunc(runnersUp[:min(3, len(runnersUp))], func(r feature) bool { return r.has(f) }):
			rival = append(rival, c)
		default:
			without = append(without, c)
		}
		if min(len(with)/2, len(without), len(rival)) >= perGroup {
			break
		}
	}
	first := func(count int, cases []sim.Case) []sim.Case { return cases[:min(count, len(cases))] }
	d.try(slices.Concat(first(perGroup, without), first(perGroup, rival), first(2*perGroup, with)))
}

// count adds the counterexample to the observations. A condition that it does not
// meet is widened if it is a threshold, and dropped if that does not help.
func (f *Finding) count(o facts) {
	if !slices.ContainsFunc(f.seen, func(old facts) bool { return sameAs(o.Case)(old.Case) }) {
		f.seen = append(f.seen, o)
	}
	if f.feature != nil {
		kind := f.feature.kind
		met := slices.DeleteFunc(features(f.seen), func(other feature) bool { return other.kind != kind || !other.has(o) })
		f.feature = nil
		if ranked := separating(met, f.seen); len(ranked) > 0 {
			f.feature = &ranked[0]
		}
	}
	f.word()
}

// word fills in what is said of a failure that has no name.
func (f *Finding) word() {
	f.Condition = msg.Message{}
	if f.feature != nil {
		s := splitBy(*f.feature, f.seen)
		switch {
		case s.failingOthers > 0:
			f.Condition = msgEvidenceMostly.With(s.failing, f.feature.words, s.others, s.having, s.failingOthers)
		case s.failing < s.having:
			f.Condition = msgEvidenceOnly.With(s.failing, f.feature.words, s.others, s.having)
		default:
			f.Condition = msgEvidenceExactly.With(s.failing, f.feature.words, s.others)
		}
		f.Evidence = f.Condition
		return
	}
	switch failing := len(slices.DeleteFunc(slices.Clone(f.seen), facts.Right)); failing {
	case 0:
		f.Evidence = msgEvidenceElsewhere.With(len(f.seen))
	case len(f.seen):
		f.Evidence = msgEvidenceAlways.With(failing)
	default:
		f.Evidence = msgEvidenceSome.With(failing, len(f.seen))
	}
}
