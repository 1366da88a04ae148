package sim

import (
	"math"

	"github.com/baem-dev/baem/internal/hugepage"
)

const (
	// leafLegs is the longest stretch whose legs are compared pair by pair.
	leafLegs = 8
	// flatLegs is the longest route that is not worth splitting.
	flatLegs = 128
)

// A biteSearch looks for the first second at which the head enters the body.
//
// It splits the route in halves by time, again and again, and compares two
// stretches only if their outlines overlap and the earlier one is still part of
// the body when the later one begins.
type biteSearch struct {
	legs     []leg
	meals    []int64
	outlines []outline // of the stretches, in heap order
	best     int64
}

// A stretch is the legs from..to-1, and the place of their outline.
type stretch struct{ node, from, to int }

func (s stretch) isLeaf() bool { return s.to-s.from <= leafLegs }

func (s stretch) halves() (stretch, stretch) {
	middle := (s.from + s.to) / 2
	return stretch{2 * s.node, s.from, middle}, stretch{2*s.node + 1, middle, s.to}
}

// An outline bounds the legs of each heading apart. One box for all would not
// do: the rings of a spiral lie inside each other, but their sides do not.
type outline struct {
	whole box
	sides [4]box
}

// nowhere overlaps no box, and is small enough for overlaps not to overflow.
var nowhere = box{math.MaxInt32 / 2, math.MaxInt32 / 2, -1, -1}

func (a *outline) overlaps(b *outline) bool {
	return a.whole.overlaps(b.whole) &&
		(b.touches(a.sides[0]) || b.touches(a.sides[1]) || b.touches(a.sides[2]) || b.touches(a.sides[3]))
}

func (a *outline) touches(b box) bool {
	return a.whole.overlaps(b) &&
		(a.sides[0].overlaps(b) || a.sides[1].overlaps(b) || a.sides[2].overlaps(b) || a.sides[3].overlaps(b))
}

// firstBite returns the first second before end at which the head enters the
// body, or end if there is none.
func firstBite(legs []leg, meals []int64, end int64) int64 {
	// The tightest loop has four cells.
	if len(meals) < 3 {
		return end
	}
	s := biteSearch{legs: legs, meals: meals, best: end}
	if len(legs) <= flatLegs {
		s.withinLeaf(0, len(legs))
		return s.best
	}
	nodes := 2
	for span := len(legs); span > leafLegs; span = (span + 1) / 2 {
		nodes *= 2
	}
	s.outlines = hugepage.Make[outline](nodes)
	s.within(stretch{1, 0, len(legs)})
	return s.best
}

// within searches one stretch and leaves its outline behind. A stretch that
// begins after the best second so far is left out.
func (s *biteSearch) within(whole stretch) {
	o := outline{nowhere, [4]box{nowhere, nowhere, nowhere, nowhere}}
	switch {
	case s.legs[whole.from].first >= s.best:
	case whole.isLeaf():
		s.withinLeaf(whole.from, whole.to)
		for i := whole.from; i < whole.to; i++ {
			l := &s.legs[i]
			o.sides[l.heading%4] = o.sides[l.heading%4].union(l.box)
		}
	default:
		early, late := whole.halves()
		s.within(early)
		s.within(late)
		s.between(early, late)
		for h := range o.sides {
			o.sides[h] = s.outlines[early.node].sides[h].union(s.outlines[late.node].sides[h])
		}
	}
	o.whole = o.sides[0].union(o.sides[1]).union(o.sides[2]).union(o.sides[3])
	s.outlines[whole.node] = o
}

func (s *biteSearch) withinLeaf(from, to int) {
	// A leg cannot meet the two before it.
	for i := from + 3; i < to; i++ {
		s.against(&s.legs[i], from, i-2)
	}
}

// between searches for a leg of late that runs into a leg of early.
func (s *biteSearch) between(early, late stretch) {
	first := &s.legs[late.from]
	if first.first >= s.best || s.legs[early.to-1].last() < first.tail() ||
		!s.outlines[early.node].overlaps(&s.outlines[late.node]) {
		return
	}
	switch {
	case early.isLeaf() && late.isLeaf():
		for i := late.from; i < late.to; i++ {
			if s.outlines[early.node].touches(s.legs[i].box) {
				s.against(&s.legs[i], early.from, early.to)
			}
		}
	case early.to-early.from > late.to-late.from:
		a, b := early.halves()
		s.between(a, late)
		s.between(b, late)
	default:
		a, b := late.halves()
		s.between(early, a)
		s.between(early, b)
	}
}

// tail returns the second at which the head entered the cell that holds the
// tail when the leg begins.
func (l *leg) tail() int64 { return l.first - 1 - int64(l.eaten) }

// against tests one leg against the earlier legs from..to-1.
func (s *biteSearch) against(l *leg, from, to int) {
	for i := to - 1; i >= from && s.legs[i+1].first > l.tail(); i-- {
		old := &s.legs[i]
		if !l.overlaps(old.box) {
			continue
		}
		// Only the first shared cell can be fatal. Old ground has no apples, so
		// the snake does not grow there, and the next cells are no younger.
		cell := l.intersection(old.box).corner(l.heading)
		now := l.secondAt(cell)
		later := s.meals[l.eaten:]
		length := 1 + int(l.eaten) + countBefore(later[:min(int64(len(later)), now-l.first)], now)
		if now-old.secondAt(cell) <= int64(length) {
			s.best = min(s.best, now)
		}
	}
}
