package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// An entry is one mistake of the catalogue.
type entry struct {
	id ID
	// forms begin with the usual one. Users pick one by its position, so new ones go last.
	// They are made on demand, since every command lists the ids for its flags.
	forms      func() forms
	cause, fix msg.Message
	edits      []Tag // the kinds of edit that usually mend it, likeliest first
}

// A hint is one of the faults that behave like a mistake.
type hint struct {
	words msg.Message
	fits  clue // nil if it can be so in any program
}

func often(words msg.Message) hint            { return hint{words: words} }
func given(fits clue, words msg.Message) hint { return hint{words, fits} }

// A form is one variant of a mistake.
type form struct {
	slip  slip
	limit *limit // in place of the slip, if the mistake has a number to be fitted

	says  msg.Message // what this form does, if the entry's cause is less exact
	hints []hint      // the faults that behave like it
	needs clue        // without which the answers do not prove it

	// A vague form says only which cases may fail. At least share percent of those
	// must fail, and a failing one must pass after the cure, which keeps its answer.
	vague bool
	share int
	cure  func(sim.Case) sim.Case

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

func (list forms) needing(c clue) forms { return list.each(func(f *form) { f.needs = c }) }

func (list forms) hinting(hints ...hint) forms { return list.each(func(f *form) { f.hints = hints }) }

func (list forms) vaguely(share int, cure func(sim.Case) sim.Case) forms {
	return list.each(func(f *form) {
		f.vague = true
		f.share = share
		f.cure = cure
	})
}

func (list forms) constantGiven(c clue) forms {
	return list.needing(c).each(func(f *form) { f.constant = true })
}
