// Package situation tells what happens in a game, in terms of what a program can
// get wrong. A situation counts only where it bears on the answer: a turn or an
// apple counts if the answer changes without it.
package situation

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// An ID is a kind of situation and its details, joined by slashes.
type ID string

// Describe words a situation.
func (id ID) Describe() msg.Message {
	for _, r := range rules() {
		if r.id == id {
			return r.words
		}
	}
	return msg.Message{}
}

// Way words a heading.
func Way(h sim.Heading) msg.Message {
	return [...]msg.Message{sim.Right: WordRight, sim.Down: WordDown, sim.Left: WordLeft, sim.Up: WordUp}[h]
}

// A rule recognises one situation.
type rule struct {
	id    ID
	words msg.Message
	holds func(*game) bool
}

var rules = sync.OnceValue(func() []rule {
	return slices.Concat(endingRules(), turnRules(), appleRules(), boundRules())
})

// A detail is a part of an id that is a word, and so has a translation.
type detail struct {
	id    string
	words msg.Message
}

// named makes a rule. Its details are part of its id, and the arguments of its words.
func named(holds func(*game) bool, kind string, words msg.Message, details ...any) rule {
	parts := []string{kind}
	var args []any
	for _, d := range details {
		switch d := d.(type) {
		case detail:
			parts = append(parts, d.id)
			args = append(args, d.words)
		case sim.Heading:
			parts = append(parts, d.String())
			args = append(args, Way(d))
		default:
			parts = append(parts, fmt.Sprint(d))
			args = append(args, d)
		}
	}
	return rule{ID(strings.Join(parts, "/")), words.With(args...), holds}
}

// All returns every situation.
func All() []ID {
	var ids []ID
	for _, r := range rules() {
		ids = append(ids, r.id)
	}
	return ids
}

// Of returns the situations that a case meets. A case above the contest's limits
// meets none, since it is nothing that the judge asks.
func Of(c sim.Case) []ID { return those(c, func(ID) bool { return true }) }

// In reports whether a case meets the situation.
func (id ID) In(c sim.Case) bool {
	return len(those(c, func(other ID) bool { return other == id })) > 0
}

// A Set collects the situations that some cases meet.
type Set map[ID]bool

// Add notes what a case meets.
func (s Set) Add(c sim.Case) {
	if len(s) < len(rules()) {
		for _, id := range those(c, func(id ID) bool { return !s[id] }) {
			s[id] = true
		}
	}
}

// Missing returns the situations that no case met.
func (s Set) Missing() []ID { return slices.DeleteFunc(All(), func(id ID) bool { return s[id] }) }

func those(c sim.Case, wanted func(ID) bool) []ID {
	g := newGame(c)
	if g == nil {
		return nil
	}
	var ids []ID
	for _, r := range rules() {
		if wanted(r.id) && r.holds(g) {
			ids = append(ids, r.id)
		}
	}
	return ids
}
