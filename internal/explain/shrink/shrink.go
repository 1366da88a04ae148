// Package shrink finds the smallest case that keeps a predicate true.
package shrink

import (
	"cmp"
	"slices"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Size orders cases: by lines, then by N, then by how long the game lasts, then
// by the numbers in it.
type Size [4]int64

// SizeOf returns the size of a valid case.
func SizeOf(c sim.Case) Size {
	result, _ := sim.Solve(c)
	var digits int64
	for _, turn := range c.Turns {
		digits += min(turn.Second, sim.MaxSize)
	}
	for _, apple := range c.Apples {
		digits += int64(apple.Row + apple.Col)
	}
	return Size{int64(Lines(c)), int64(c.Size), result.Second, digits}
}

// Lines returns how many lines a case takes.
func Lines(c sim.Case) int { return 3 + len(c.Apples) + len(c.Turns) }

// Compare orders valid cases from small to large.
func Compare(a, b sim.Case) int {
	return cmp.Or(cmp.Compare(Lines(a), Lines(b)), SizeOf(a).compare(SizeOf(b)))
}

func (s Size) compare(other Size) int { return slices.Compare(s[:], other[:]) }

// A Search shrinks one case.
type Search struct {
	// Holds is the predicate. It sees only valid cases, each at most once, and
	// only cases that the judge could use if the first one was.
	Holds func(sim.Case) bool
	// Spent, if set, ends the search once it returns true.
	Spent func() bool
	// Seeds are small cases that are tried, smallest first, before any editing.
	Seeds []sim.Case

	best    sim.Case
	size    Size
	contest bool
	tried   map[string]bool
}

// From returns the smallest case found, given one for which Holds is true.
func (s Search) From(c sim.Case) sim.Case {
	s.best, s.size = c, SizeOf(c)
	s.contest = c.InContest()
	s.tried = map[string]bool{}
	s.improve(trimmed)
	s.improve(func(sim.Case) candidates { return slices.Values(slices.SortedFunc(slices.Values(s.Seeds), Compare)) })
	// Cheap edits that gain much come first, and are tried again after any success.
	passes := []func(sim.Case) candidates{
		trimmed, smallerBoards, laterStarts, withoutApples, withoutLines, alongTheWalls, withoutLegs, withoutTurns, retimed,
	}
	for i := 0; i < len(passes); i++ {
		for pass := passes[i]; s.improve(pass); {
			i = -1
		}
	}
	return s.best
}

// improve takes the first of a pass's candidates that gets through the gate.
func (s *Search) improve(pass func(sim.Case) candidates) bool {
	for c := range pass(s.best) {
		if s.Spent != nil && s.Spent() {
			return false
		}
		if s.accept(c) {
			return true
		}
	}
	return false
}

// accept is the one gate: valid, smaller, not yet tried, and the predicate holds.
func (s *Search) accept(c sim.Case) bool {
	if s.contest && len(c.Turns) == 0 {
		// The judge wants a turn, so give it one that changes nothing.
		c.Turns = []sim.Turn{{Second: int64(c.Size), Side: sim.TurnRight}}
	}
	if Lines(c) > Lines(s.best) || c.Validate() != nil || s.contest && !c.InContest() {
		return false
	}
	size, text := SizeOf(c), format.Text(c)
	if size.compare(s.size) >= 0 || s.tried[text] {
		return false
	}
	s.tried[text] = true
	if !s.Holds(c) {
		return false
	}
	s.best, s.size = c, size
	return true
}
