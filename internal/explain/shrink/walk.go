package shrink

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// The passes in this file edit the route of the head. Apples travel with the
// moves that eat them, and turns are timed anew.

// A move is one second of a game.
type move struct {
	heading sim.Heading
	to      sim.Cell
	eats    bool
}

// A walk is a game as its moves, the fatal one included.
type walk struct {
	size    int
	moves   []move
	uneaten []sim.Cell
	unused  []sim.Turn // with seconds counted from the end
}

const longestWalk = 100_000

var start = sim.Cell{Row: 1, Col: 1}

// walkOf returns no moves for a game that is too long to edit this way.
func walkOf(c sim.Case) walk {
	path, _ := sim.Trace(c)
	w, end := walk{size: c.Size}, path.Result().Second
	if end > longestWalk {
		return w
	}
	eaten := map[sim.Cell]bool{}
	for second := int64(1); second <= end; second++ {
		cell, heading := path.Head(second)
		eats := path.Length(second) > path.Length(second-1)
		w.moves = append(w.moves, move{heading, cell, eats})
		eaten[cell] = eaten[cell] || eats
	}
	w.uneaten = slices.DeleteFunc(slices.Clone(c.Apples), func(a sim.Cell) bool { return eaten[a] })
	for _, turn := range c.Turns {
		if turn.Second >= end {
			w.unused = append(w.unused, sim.Turn{Second: turn.Second - end, Side: turn.Side})
		}
	}
	return w
}

// offer yields the case that plays the moves, unless they double back. It
// reports whether to go on.
func (w walk) offer(yield func(sim.Case) bool, size int, moves []move) bool {
	c := sim.Case{Size: size}
	place := func(apple sim.Cell) {
		if apple.On(size) && apple != start && !slices.Contains(c.Apples, apple) {
			c.Apples = append(c.Apples, apple)
		}
	}
	head, heading := start, sim.Right
	for second, m := range moves {
		if m.heading != heading {
			side := sim.TurnRight
			if heading.Turn(side) != m.heading {
				side = sim.TurnLeft
			}
			if second == 0 || heading.Turn(side) != m.heading {
				return true
			}
			c.Turns = append(c.Turns, sim.Turn{Second: int64(second), Side: side})
			heading = m.heading
		}
		head = head.Move(heading, 1)
		if m.eats {
			place(head)
		}
	}
	for _, apple := range w.uneaten {
		place(apple)
	}
	for _, turn := range w.unused {
		c.Turns = append(c.Turns, sim.Turn{Second: turn.Second + int64(len(moves)), Side: turn.Side})
	}
	return yield(c)
}

// corners returns the positions of the moves that follow a turn, and both ends.
func (w walk) corners() []int {
	corners := []int{0}
	for i := 1; i <= len(w.moves); i++ {
		if i == len(w.moves) || w.moves[i].heading != w.moves[i-1].heading {
			corners = append(corners, i)
		}
	}
	return corners
}

// rotated returns the moves turned so that the first one has the given heading.
func rotated(moves []move, first sim.Heading, mirror bool) []move {
	turned := slices.Clone(moves)
	for i, m := range moves {
		offset := m.heading - moves[0].heading
		if mirror {
			offset = -offset
		}
		turned[i].heading = (first + offset) % 4
	}
	return turned
}

// laterStarts plays only the end of the game, from the start cell.
func laterStarts(c sim.Case) candidates {
	return func(yield func(sim.Case) bool) {
		w := walkOf(c)
		corners := w.corners()
		for _, from := range slices.Backward(corners[max(0, len(corners)-12) : len(corners)-1]) {
			for _, mirror := range []bool{false, true} {
				if !w.offer(yield, w.size, rotated(w.moves[from:], sim.Right, mirror)) {
					return
				}
			}
		}
	}
}

// withoutLines cuts a run of rows, of columns or of both out of the board, with
// the moves into them.
func withoutLines(c sim.Case) candidates {
	return func(yield func(sim.Case) bool) {
		w := walkOf(c)
		for width := range steps(min(w.size, longestWalk) - 1) {
			for first := 2; first+width-1 <= min(w.size, 1+64*width); first += width {
				for _, cut := range [][2]bool{{true, true}, {true, false}, {false, true}} {
					moves := slices.DeleteFunc(slices.Clone(w.moves), func(m move) bool {
						// A move is between a line and the next one.
						back := m.to.Move(m.heading, -1)
						line, cuts := max(m.to.Row, back.Row), cut[0]
						if m.to.Row == back.Row {
							line, cuts = max(m.to.Col, back.Col), cut[1]
						}
						return cuts && line >= first && line < first+width
					})
					if !w.offer(yield, w.size-width, moves) || !w.offer(yield, w.size, moves) {
						return
					}
				}
			}
		}
	}
}

// withoutLegs cuts a run of legs. What follows keeps its headings or its turns.
func withoutLegs(c sim.Case) candidates {
	return func(yield func(sim.Case) bool) {
		w := walkOf(c)
		corners := w.corners()
		for _, legs := range append(slices.Collect(steps(len(corners)/2)), 3, 4) {
			for i := 0; i+legs < len(corners); i += (legs + 3) / 4 {
				before, cut, after := w.moves[:corners[i]], w.moves[corners[i]], w.moves[corners[i+legs]:]
				if !w.offer(yield, w.size, slices.Concat(before, after)) ||
					!w.offer(yield, w.size, slices.Concat(before, rotated(after, cut.heading, false))) {
					return
				}
			}
		}
	}
}
