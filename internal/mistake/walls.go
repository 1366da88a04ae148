package mistake

import (
	"math"
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/sim"
)

// A wallSet is some of the walls, each named by the heading that runs into it.
type wallSet []sim.Heading

func wallSets() []wallSet {
	return []wallSet{
		{sim.Down, sim.Right}, {sim.Up, sim.Left}, {sim.Down}, {sim.Right}, {sim.Up}, {sim.Left},
		{sim.Up, sim.Down}, {sim.Left, sim.Right}, {sim.Up, sim.Down, sim.Left, sim.Right},
	}
}

func (walls wallSet) words() msg.Message {
	names := [4]msg.Message{msgWallSideRight, msgWallSideBottom, msgWallSideLeft, msgWallSideTop}
	switch len(walls) {
	case 1:
		return msgWallsOne.With(names[walls[0]])
	case 2:
		return msgWallsTwo.With(names[walls[0]], names[walls[1]])
	}
	return situation.WordWall
}

func (walls wallSet) movedBy(cells int) slip {
	return func(r *rules) {
		for _, wall := range walls {
			r.walls[wall] += cells
		}
	}
}

func (walls wallSet) removed() slip { return walls.movedBy(math.MaxInt32 / 4) }

// passedBy acts when the head is more than so many cells outside one of the walls.
func (walls wallSet) passedBy(cells int, then action) slip {
	return before(testWall, func(p *program) {
		if slices.ContainsFunc(walls, func(wall sim.Heading) bool { return p.beyond(wall) > cells }) {
			then(p)
		}
	})
}

func wallsOffByOne() forms {
	far, near := wallSet{sim.Down, sim.Right}, wallSet{sim.Up, sim.Left}
	var list forms
	for _, moved := range []struct{ out, in wallSet }{
		{out: far}, {in: far}, {out: near}, {out: slices.Concat(near, far)}, {near, far},
		{out: far[:1]}, {out: far[1:]}, {in: far[:1]}, {in: far[1:]}, {out: near[:1]}, {out: near[1:]}, {in: near[1:]},
	} {
		s := all(moved.out.movedBy(1), moved.in.movedBy(-1))
		var words msg.Message
		if len(moved.in) == 0 {
			words = msgFormWallOut.With(moved.out.words())
		} else if len(moved.out) == 0 {
			words = msgFormWallIn.With(moved.in.words())
		}
		list = list.and(saying(words, s))
		if slices.ContainsFunc(moved.out, func(wall sim.Heading) bool { return slices.Contains(far, wall) }) {
			list = list.and(
				saying(words, all(s, pastTheArray(0, crashes))).needing(wallTestedFirst),
				saying(words, all(s, pastTheArray(sim.ContestMaxSize, doesAnything))))
		}
	}
	for _, walls := range []wallSet{near, near[:1], near[1:]} {
		list = list.and(
			saying(msgFormWallOut.With(walls.words()), all(walls.movedBy(1), wrapping(0)), all(walls.movedBy(1), wrapping(0), listed)).needing(python))
	}
	return list.and(saying(msgFormFirstRowIsWall, near[:1].movedBy(-1)).constantGiven(bothEndsExcluded))
}

// pastTheArray gives the board at least the given size, and no spare row or column.
func pastTheArray(size int, then action) slip {
	return before(testBody, when(func(p *program) bool { return max(p.head.Row, p.head.Col) > max(size, p.size) }, then))
}

// wrapping lets a negative index count from the end, until it is past the start.
func wrapping(spareRows int) slip {
	tooFar := func(p *program) bool {
		c := p.wrapped(p.head)
		return min(c.Row, c.Col) < 1-spareRows
	}
	return all(before(testBody, when(tooFar, crashes)), func(r *rules) {
		r.wraps = true
		r.spareRows = spareRows
	})
}

func wallsMissing() forms {
	var list forms
	for _, walls := range []wallSet{{sim.Up, sim.Left}, {sim.Up}, {sim.Left}} {
		wraps := withAndWithout(listed, all(walls.removed(), wrapping(0)), all(walls.removed(), wrapping(1)))
		list = list.and(saying(msgFormWallWraps.With(walls.words()), wraps...))
	}
	// With "and" for "or", no wall is ever found.
	everyWall := wallSet(headings[:])
	for spareRows := range 2 {
		s := all(everyWall.removed(), wrapping(spareRows), pastTheArray(0, crashes))
		list = list.and(saying(msgFormWallUnseen.With(everyWall.words()), s, all(s, listed)))
	}
	for _, walls := range wallSets() {
		words := msgFormWallUnseen.With(walls.words())
		list = list.and(
			saying(words, all(walls.removed(), listed), all(walls.removed(), walls.passedBy(1, crashes))),
			saying(words, walls.passedBy(0, doesAnything)).needing(cFamily).vaguely(90, nil),
		)
	}
	return list.hinting(often(msgHintSideNotTested), often(msgHintAndForOr), given(python, msgHintNegativeIndex))
}

func crashesAtWalls() forms {
	var list forms
	for _, walls := range wallSets() {
		list = list.and(saying(msgFormCrashAtWall.With(walls.words()), walls.passedBy(0, crashes)))
	}
	return list.hinting(often(msgHintReadFirst), often(msgHintWallTestLoose))
}

func boardReadBeforeWall() forms {
	return crashesAtWalls().needing(boardReadFirst).saying(msg.Message{}).hinting()
}

func rowsShared() forms {
	shared := func(r *rules) { r.sharedRows = true }
	return plain(shared, all(shared, listed), all(shared, listed, appleStays)).needing(repeatsOneRow).
		hinting(given(python, msgHintRepeatedList), given(javascript, msgHintFilledWithArray))
}

func arraysTooSmall() forms {
	// The last row and column are missing, in a board of N or of the contest's size.
	board := func(room func(*program) int) slip {
		outside := func(p *program, c sim.Cell) {
			if max(c.Row, c.Col) > room(p) {
				crashes(p)
			}
		}
		apples := eachApple(func(p *program, c sim.Cell) sim.Cell {
			outside(p, c)
			return c
		})
		return all(apples, before(testBody, func(p *program) { outside(p, p.head) }))
	}
	bySecond := family{
		least: 9, bases: boardBases,
		edges: func(o Observation, end int64) []int64 {
			return []int64{max(end-1, LastSecond(o.Case.Turns)) - 1}
		},
		slip: func(most func(*program) int64) slip {
			return all(
				after(read, when(func(p *program) bool { return LastSecond(p.turns) > most(p) }, crashes)),
				before(turn, when(func(p *program) bool { return p.clock > most(p) }, crashes)))
		},
	}
	return saying(msgFormBoardTooSmall, board(func(p *program) int { return p.size - 1 }), board(func(*program) int { return sim.ContestMaxSize - 1 })).
		and(bySecond.fittedFrom(nil, 100).saying(msgFormTurnTableTooSmall)).needing(badIndex)
}
