package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// A hint is one of the faults that behave like a mistake. Its words fit in a list.
type hint struct {
	words msg.Message
	fits  Clue
	edit  Tag // if set, a patch of this kind bears it out
}

func often(words msg.Message) hint            { return hint{words: words} }
func given(fits Clue, words msg.Message) hint { return hint{words: words, fits: fits} }

func (h hint) mendedBy(edit Tag) hint {
	h.edit = edit
	return h
}

// A form is one variant of a mistake.
type form struct {
	slip  slip
	limit *limit // in place of the slip, if the mistake has a number to be fitted

	says  msg.Message // what this form does, if the entry's cause is less exact
	hints []hint      // the faults that behave like it
	needs Clue        // without which the answers do not prove it

	// A vague form says only which cases may fail. At least share percent of those
	// must fail. That fits almost any program, so it needs more: a failing case passes
	// after the cure, which keeps its answer, or the source has a clue, or a patch bears it out.
	vague   bool
	share   int
	cure    func(sim.Case) sim.Case
	shownBy Clue

	// recast makes a case into one that the form survives. Without it, the game ends
	// so soon that a second mistake would stay hidden.
	recast func(sim.Case) sim.Case

	// constant marks a form that does the same with every case, as a program may for
	// any reason. It rests on its clue.
	constant bool
}

type forms []form

func plain(slips ...slip) forms {
	list := make(forms, len(slips))
	for i, s := range slips {
		list[i].slip = s
	}
	return list
}

func saying(words msg.Message, slips ...slip) forms { return plain(slips...).saying(words) }

func (list forms) saying(words msg.Message) forms {
	return list.each(func(f *form) { f.says = words })
}

func (list forms) each(change func(*form)) forms {
	for i := range list {
		change(&list[i])
	}
	return list
}

func (list forms) and(more ...forms) forms { return append(list, slices.Concat(more...)...) }

func (list forms) needing(c Clue) forms { return list.each(func(f *form) { f.needs = c }) }

func (list forms) hinting(hints ...hint) forms { return list.each(func(f *form) { f.hints = hints }) }

func (list forms) vaguely(share int, cure func(sim.Case) sim.Case) forms {
	return list.each(func(f *form) {
		f.vague = true
		f.share = share
		f.cure = cure
	})
}

func (list forms) shownBy(c Clue) forms { return list.each(func(f *form) { f.shownBy = c }) }

func (list forms) constantGiven(c Clue) forms {
	return list.needing(c).each(func(f *form) { f.constant = true })
}
