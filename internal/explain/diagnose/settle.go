package diagnose

import (
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
)

// A finding comes from answers alone. This file holds it against what is shown beside
// it: the counterexample, and the patch.

// Settle makes a finding agree with the counterexample. Causes that do not account for
// that input are not named.
func (f *Finding) Settle(t Trial) {
	if f.OnlyClutter() {
		return
	}
	wasNamed := len(f.Named) > 0
	if mistake.Fits(t.Case) {
		f.Named = f.ledByCauseOf(f.Named, f.observe(t))
		f.suspected = f.ledByCauseOf(f.suspected, f.observe(t))
	} else {
		f.Named, f.suspected = nil, nil
	}
	if len(f.Named) > 0 {
		return
	}
	if wasNamed {
		f.Except = msg.Message{}
		f.word()
	}
	if t.Case.InContest() {
		f.count(factsOf(f.observe(t)))
	}
}

// ledByCauseOf puts first the cause that makes an observation fail. It returns nil if
// the causes do not foresee the observation.
func (f *Finding) ledByCauseOf(causes []Cause, o mistake.Observation) []Cause {
	ledBy := func(i int) []Cause { return slices.Concat(causes[i:i+1], causes[:i], causes[i+1:]) }
	for i, cause := range causes {
		// A fitted limit is unsure of the very edge, which is where shrinking ends.
		for _, m := range append([]mistake.Model{cause.Model}, cause.Model.Fit(nil, []mistake.Observation{o})...) {
			if f.allows(m.Predict(o.Case), o.Got) {
				led := ledBy(i)
				led[0].Model = m
				return led
			}
		}
	}
	all := hypothesis{Player: mistake.Together(modelsOf(causes)...), parts: modelsOf(causes)}
	for i := range causes {
		if f.allows(all.Predict(o.Case), o.Got) && disagree(all.Player, all.without(i), o.Case) {
			f.together = true
			return ledBy(i)
		}
	}
	return nil
}

// BorneOutBy returns what is left of a finding beside a patch with some kinds of edit.
// The causes were tested together, so they stand or fall together.
func (f Finding) BorneOutBy(tags []mistake.Tag, isWorkaround bool) Finding {
	isNotFixed := func(c Cause) bool { return !c.ID.FixedBy(tags) }
	// How a program plays has been seen. How it is written, only the patch can tell.
	isRefuted := func(c Cause) bool { return c.ID.OfCode() && !c.ID.MendedBy(tags) }
	switch {
	case len(f.suspected) > 0 && !slices.ContainsFunc(f.suspected, isNotFixed):
		f.Named = f.suspected
	case !isWorkaround && slices.ContainsFunc(f.Named, isRefuted):
		f.Named = nil
	}
	f.Named = slices.Clone(f.Named)
	for i, cause := range f.Named {
		f.Named[i].Usual = nil
		if !isWorkaround {
			f.Named[i].Usual = f.faultMendedBy(tags, cause.Model)
		}
		// Beside a workaround, the fix is the better thing to do.
		if isNotFixed(cause) && !isWorkaround {
			f.Named[i].Fix = msg.Message{}
		}
	}
	return f
}

// faultMendedBy returns the one usual fault that a patch bears out, or nothing.
func (f Finding) faultMendedBy(tags []mistake.Tag, m mistake.Model) []msg.Message {
	faults := slices.DeleteFunc(m.UsualFaults(f.clues), func(fault mistake.Fault) bool { return !slices.Contains(tags, fault.Edit) })
	if len(faults) != 1 {
		return nil
	}
	return []msg.Message{faults[0].Words}
}

// Refit returns the fewest mistakes that foresee the replies of another version of the
// program: some of those found, or else any single one. It runs nothing and proves
// nothing, and takes a few milliseconds for some dozens of small cases.
func (f Finding) Refit(trials []Trial) (ids []mistake.ID, fits bool) {
	var seen []mistake.Observation
	for _, t := range trials {
		if mistake.Fits(t.Case) {
			seen = append(seen, f.observe(t))
		}
	}
	choices := [][]mistake.Model{nil}
	for _, m := range modelsOf(slices.Concat(f.Named, f.suspected)) {
		for _, others := range choices {
			choices = append(choices, append(slices.Clip(others), m))
		}
	}
	slices.SortStableFunc(choices, func(a, b []mistake.Model) int { return len(a) - len(b) })
	for _, m := range mistake.All() {
		if !m.Vague && m.Allowed(f.clues) {
			choices = append(choices, []mistake.Model{m})
		}
	}
	for _, models := range choices {
		player := mistake.Together(models...)
		if slices.ContainsFunc(seen, func(o mistake.Observation) bool { return !f.allows(player.Predict(o.Case), o.Got) }) {
			continue
		}
		for _, m := range models {
			ids = append(ids, m.ID)
		}
		return ids, true
	}
	return nil, false
}
