package diagnose

import (
	"slices"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	minTelling = 4 // failures that speak for each part of a hypothesis
	minFresh   = 2 // of them, run after it was formed
	minCured   = 3 // of them, tried again with the cure of a vague part
	minTried   = 10
)

// A hypothesis is the mistakes that a program may be making. With none, it is right.
type hypothesis struct {
	mistake.Player
	parts []mistake.Model
	since int // how many trials had been made when it was formed
}

func (d *diagnosis) suppose(parts ...mistake.Model) hypothesis {
	return hypothesis{mistake.Together(parts...), parts, len(d.trials)}
}

func (h hypothesis) without(part int) mistake.Player {
	return mistake.Together(slices.Concat(h.parts[:part], h.parts[part+1:])...)
}

// says reports whether some part would be told in the same words as a model.
func (h hypothesis) says(m mistake.Model) bool {
	return slices.ContainsFunc(h.parts, func(part mistake.Model) bool {
		return part.ID == m.ID && part.Cause().Error() == m.Cause().Error()
	})
}

func (h hypothesis) readsLike(other hypothesis) bool {
	return !slices.ContainsFunc(other.parts, func(m mistake.Model) bool { return !h.says(m) })
}

// foresees allows that where no answer is printed, a debug line was taken for one.
func (f Finding) foresees(predicted, got mistake.Outcome) bool {
	return predicted == got || f.Cluttered && predicted.Kind == mistake.Nothing && got.Kind == mistake.Number
}

// allows reports whether a prediction is not shown to be wrong.
func (f Finding) allows(predicted, got mistake.Outcome) bool {
	return predicted.Kind == mistake.Anything || f.foresees(predicted, got)
}

func (d *diagnosis) refutes(h hypothesis) bool {
	return slices.ContainsFunc(d.seen, func(o observation) bool { return !d.finding.allows(h.Predict(o.Case), o.Got) })
}

// telling returns the observations that a hypothesis foresaw, and that it would not
// have without one of its parts. For a vague part, any such failure will do; open
// counts the observations where one could have come.
func (d *diagnosis) telling(h hypothesis, part int) (telling []observation, open int) {
	rest := h.without(part)
	for _, o := range d.seen {
		predicted := h.Predict(o.Case)
		vague := h.parts[part].Vague && predicted.Kind == mistake.Anything
		if vague {
			open++
		}
		if (vague || d.finding.foresees(predicted, o.Got)) && !d.finding.allows(rest.Predict(o.Case), o.Got) {
			telling = append(telling, o)
		}
	}
	return telling, open
}

// failsOftenEnough allows that where behaviour is undefined a program may get
// lucky, but only as often as the model says.
func (d *diagnosis) failsOftenEnough(h hypothesis, part int) bool {
	telling, open := d.telling(h, part)
	return 100*len(telling) >= h.parts[part].Share()*open
}

// leavesMuchOpen finds a combination that fits only because it so often cannot tell.
func (d *diagnosis) leavesMuchOpen(h hypothesis) bool {
	exact := slices.DeleteFunc(slices.Clone(h.parts), func(m mistake.Model) bool { return m.Vague })
	player := mistake.Together(exact...)
	open := 0
	for _, o := range d.seen {
		if player.Predict(o.Case).Kind == mistake.Anything {
			open++
		}
	}
	return len(h.parts) > 1 && 10*open > len(d.seen)
}

// crashesInOnePlace reports whether every failure is a crash on one line. That shows one
// fault, however well several mistakes together would foresee it.
func (d *diagnosis) crashesInOnePlace() bool {
	crashes := d.crashes
	isElsewhere := func(crash lang.Crash) bool { return crash.Line != crashes[0].Line }
	return len(crashes) == len(d.finding.Failures) && !slices.ContainsFunc(crashes, isElsewhere)
}

// proves reports whether enough failures speak for each part of a hypothesis.
func (d *diagnosis) proves(h hypothesis) bool {
	if d.outcomes() < minOutcomes || len(d.seen) < minTried*len(h.parts) || d.leavesMuchOpen(h) {
		return false
	}
	for i, part := range h.parts {
		telling, _ := d.telling(h, i)
		fresh, cured := 0, 0
		for _, o := range telling {
			if o.trial >= h.since {
				fresh++
			}
			c, hasCure := part.Cure(o.Case)
			if !hasCure || d.tried(c) && h.Predict(c).Kind != mistake.Anything {
				cured++
			}
		}
		if len(telling) < minTelling || fresh < minFresh || cured < minCured || !d.failsOftenEnough(h, i) {
			return false
		}
	}
	return true
}

// disagree reports whether two players are sure to do different things with a case.
func disagree(a, b mistake.Player, c sim.Case) bool {
	first, second := a.Predict(c), b.Predict(c)
	return first != second && first.Kind != mistake.Anything && second.Kind != mistake.Anything
}
