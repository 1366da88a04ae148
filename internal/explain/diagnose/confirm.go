package diagnose

import (
	"cmp"
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	rounds     = 5
	perPart    = 8 // fresh cases on which a part of the lead suspect matters
	perRival   = 2 // and on which a rival disagrees with it
	mostRivals = 12
	comparedOn = 250 // cases, after which two suspects count as alike
	recastable = 24  // cases that are run again in another form, if the suspect asks for it
	wellTried  = 50  // with fewer trials than this, hangs have cut the survey short
)

// investigate tests the explanations of the trials on fresh cases, until one is
// proven and no rival can be told from it.
func (d *diagnosis) investigate() (Finding, bool) {
	var suspects []hypothesis
	for range rounds {
		if len(suspects) == 0 {
			// The cases that refuted the last suspects may point to better ones.
			suspects = d.suspects()
		}
		if len(suspects) == 0 {
			break
		}
		lead := suspects[0]
		open, alike := d.rivals(suspects)
		d.ask(lead, open)
		if d.refutes(lead) || slices.ContainsFunc(open, func(h hypothesis) bool { return !d.refutes(h) }) {
			suspects = slices.DeleteFunc(suspects, d.refutes)
			continue
		}
		if d.proves(lead) {
			return d.conclude(d.sharpen(lead), alike)
		}
		suspects = slices.DeleteFunc(suspects, func(h hypothesis) bool { return h.readsLike(lead) || d.refutes(h) })
		if len(suspects) == 0 {
			break
		}
	}
	return Finding{}, false
}

// conclude names a proven hypothesis only as a whole, since what is said of each part
// rests on the others.
func (d *diagnosis) conclude(h hypothesis, alike []hypothesis) (Finding, bool) {
	if d.refutes(h) {
		return Finding{}, false
	}
	finding := d.named(h)
	alike = slices.DeleteFunc(alike, d.refutes)
	isDoubtful := func(part mistake.Model) bool { return part.NeedsPatch(d.clues) || d.isReplaceable(part, alike) }
	if !slices.ContainsFunc(h.parts, isDoubtful) {
		return finding, true
	}
	if d.suspected == nil {
		d.suspected = finding.Named
	}
	return Finding{}, false
}

// rivals returns the suspects that would be told in other words than the first:
// those that some case could still tell from it, and those that behave alike.
func (d *diagnosis) rivals(suspects []hypothesis) (open, alike []hypothesis) {
	lead := suspects[0]
	for _, h := range suspects {
		switch {
		case h.readsLike(lead) || slices.ContainsFunc(alike, h.readsLike):
		case len(open) >= mostRivals || d.canTell(lead.Player, h.Player):
			open = append(open, h)
		default:
			alike = append(alike, h)
		}
	}
	return open, alike
}

func (d *diagnosis) canTell(a, b mistake.Player) bool {
	return slices.ContainsFunc(d.unused[:min(comparedOn, len(d.unused))], func(c sim.Case) bool { return disagree(a, b, c) })
}

// isReplaceable reports whether another mistake could take the place of a part unnoticed,
// hidden by the rest. Mistakes that behave alike by themselves are one and the same.
func (d *diagnosis) isReplaceable(part mistake.Model, alike []hypothesis) bool {
	same := func(other mistake.Model) bool { return other.ID == part.ID || !d.canTell(part.Player, other.Player) }
	return slices.ContainsFunc(alike, func(rival hypothesis) bool { return !slices.ContainsFunc(rival.parts, same) })
}

// ask runs fresh cases on which the lead suspect could be found wrong.
func (d *diagnosis) ask(lead hypothesis, rivals []hypothesis) {
	var cases []sim.Case
	for _, rival := range rivals[:min(len(rivals), mostRivals)] {
		cases = append(cases, d.take(perRival, func(c sim.Case) bool { return disagree(lead.Player, rival.Player, c) })...)
	}
	for i, part := range lead.parts {
		rest := lead.without(i)
		cases = append(cases, d.take(perPart, func(c sim.Case) bool {
			return disagree(lead.Player, rest, c) || part.Vague && lead.Predict(c).Kind == mistake.Anything
		})...)
		cases = append(cases, d.experiments(lead, i)...)
	}
	hangs := func(c sim.Case) bool { return lead.Predict(c).Kind == mistake.Hang }
	cases = append(cases, d.take(wellTried-len(d.seen), func(c sim.Case) bool { return !hangs(c) })...)

	// The probe stops after a few hangs, so those go last.
	ending := slices.DeleteFunc(slices.Clone(cases), hangs)
	d.try(append(ending, cases...))
}

// experiments returns the cases that a part of a hypothesis has made for itself.
func (d *diagnosis) experiments(h hypothesis, part int) []sim.Case {
	var cases []sim.Case
	model := h.parts[part]
	for _, c := range candidates()[:recastable] {
		if recast, ok := model.Recast(c); ok {
			cases = append(cases, recast)
		}
	}
	telling, _ := d.telling(h, part)
	if _, hasLimit := model.Limit(sim.Case{}); hasLimit {
		cases = append(cases, apart(telling)...)
	}
	if !model.Vague {
		return cases
	}
	// Such failures can be too rare to meet again by chance, so some are made from
	// those that are known. Each is also tried with the cure.
	var failures []sim.Case
	for _, o := range telling {
		if cured, ok := model.Cure(o.Case); ok && cured.InContest() && len(failures) < minTelling {
			failures = append(failures, o.Case)
		}
	}
	for i := 0; i < len(failures) && i < minTelling; i++ {
		failures = append(failures, mistake.WithIdleApple(failures[i]))
		cured, _ := model.Cure(failures[i])
		cases = append(cases, cured)
	}
	return append(cases, failures...)
}

// apart returns cases that part a fitted number from what grows with it. Long games have
// many apples, many turns and a large board too, and any of those may be what fails.
func apart(failures []observation) []sim.Case {
	slices.SortStableFunc(failures, func(a, b observation) int { return cmp.Compare(a.Answer, b.Answer) })
	var cases []sim.Case
	for _, o := range failures[:min(len(failures), minFresh)] {
		withoutApples := sim.Case{Size: o.Case.Size, Turns: o.Case.Turns}
		cases = append(cases, withoutApples, circling(sim.ContestMaxSize, o.Answer), circling(smallestBoardFor(o.Answer), o.Answer))
	}
	return cases
}

// take removes the first unused cases that are wanted, up to a count, and returns them.
func (d *diagnosis) take(count int, wanted func(sim.Case) bool) []sim.Case {
	var taken []sim.Case
	d.unused = slices.DeleteFunc(d.unused, func(c sim.Case) bool {
		if len(taken) >= count || d.aside != nil && d.aside(c) || !wanted(c) {
			return false
		}
		taken = append(taken, c)
		return true
	})
	return taken
}

// sharpen finds the very second at which a program gives up, by bisection. Its
// replies alone only put that between the longest pass and the shortest failure.
func (d *diagnosis) sharpen(h hypothesis) hypothesis {
	if len(h.parts) > 1 || !h.parts[0].Timed() {
		return h
	}
	passes, fails := int64(1), int64(mistake.Never)
	for _, o := range d.seen {
		switch {
		case o.Right():
			passes = max(passes, o.Answer)
		case o.Got.Kind == mistake.Number && o.Got.Number > 0 && !d.finding.Cluttered:
			return h // It printed its limit.
		default:
			fails = min(fails, o.Answer)
		}
	}
	for passes+1 < fails {
		middle := passes + (fails-passes)/2
		c := circling(sim.ContestMaxSize, middle)
		d.try([]sim.Case{c})
		last := d.seen[len(d.seen)-1]
		if !sameAs(c)(last.Case) {
			return h
		}
		if last.Right() {
			passes = middle
		} else {
			fails = middle
		}
	}
	if sharp := d.suppose(h.parts[0].WithLimit(passes)); !d.refutes(sharp) {
		return sharp
	}
	return h
}
