package mistake

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

func appleStays(r *rules) { r.do[eat] = func(p *program) { p.ate = p.at(p.head).apple != 0 } }

// appleStaysUnderBody is what one board for apples and body does when eating
// writes nothing to it: the apple lasts until the tail clears the cell.
func appleStaysUnderBody() slip {
	return all(appleStays, after(free, func(p *program) { p.takeApple(p.vacated.cell) }))
}

func applesNotRemoved() forms {
	return plain(appleStays, all(appleStays, after(eat, when(eating, func(p *program) { p.takeApple(transposed(p.head)) }))))
}

func noApplesAfterLastTurn() forms { return plain(skipped(eat, noTurnsLeft)) }

func eachApple(change func(p *program, c sim.Cell) sim.Cell) slip {
	return after(read, func(p *program) {
		for i, apple := range p.apples {
			p.apples[i].Cell = change(p, apple.Cell)
		}
	})
}

func applesTransposed() forms {
	return plain(eachApple(func(_ *program, c sim.Cell) sim.Cell { return transposed(c) })).
		hinting(often(msgHintAppleIndexes), often(msgHintAxesSwapped))
}

// applesShifted differ in what an apple in the last row or column does: it is
// lost, it is out of range, or it overruns an array of the contest's size.
func applesShifted() forms {
	shifted := func(rows, cols int, room func(size int) int, beyond action) slip {
		return eachApple(func(p *program, c sim.Cell) sim.Cell {
			c = sim.Cell{Row: c.Row + rows, Col: c.Col + cols}
			if max(c.Row, c.Col) > room(p.size) {
				beyond(p)
			}
			return c
		})
	}
	exact := func(size int) int { return size }
	contest := func(int) int { return sim.ContestMaxSize }
	var list forms
	for _, by := range []sim.Cell{{Row: 1, Col: 1}, {Row: 1}, {Col: 1}} {
		list = list.and(plain(
			shifted(by.Row, by.Col, exact, nothing),
			shifted(by.Row, by.Col, exact, crashes),
			shifted(by.Row, by.Col, contest, doesAnything),
			// The other way round: 1 is taken off for a board that is counted from 1.
			shifted(-by.Row, -by.Col, exact, nothing),
		))
	}
	// On one board, an apple that lands on the start cell wipes out its mark.
	wipesStart := after(arrange, when(func(p *program) bool { return p.at(start).apple != 0 }, unmarkStart))
	return list.and(plain(all(shifted(-1, -1, exact, nothing), wipesStart), all(shifted(-1, -1, exact, nothing), oneBoard)))
}

func applesLost() forms {
	keeping := func(kept func(apples []Apple) []Apple) slip {
		return after(read, func(p *program) {
			if len(p.apples) > 0 {
				p.apples = kept(p.apples)
			}
		})
	}
	lastOfEachRow := func(apples []Apple) []Apple {
		var kept []Apple
		for _, apple := range apples {
			kept = slices.DeleteFunc(kept, func(old Apple) bool { return old.Cell.Row == apple.Cell.Row })
			kept = append(kept, apple)
		}
		return kept
	}
	outOfOrder := func(p *program) bool {
		apple := p.at(p.head).apple
		return apple > 1 && p.apples[apple-2].Until == Never
	}
	return saying(msgFormLastAppleLost, keeping(func(a []Apple) []Apple { return a[:len(a)-1] })).and(
		saying(msgFormFirstAppleLost, keeping(func(a []Apple) []Apple { return a[1:] })),
		saying(msgFormOneApplePerRow, keeping(lastOfEachRow)),
		saying(msgFormApplesInOrder, skipped(eat, outOfOrder)),
	)
}

func applesDeadly() forms {
	onApple := func(p *program) bool { return p.at(p.head).apple != 0 }
	stuck := after(turn, when(eating, func(p *program) { p.head = p.previous }))
	return plain(after(testBody, when(onApple, func(p *program) { p.collide(sim.Body) }))).hinting(often(msgHintSameMark), often(msgHintAnyMark)).and(
		saying(msgFormHeadStaysOnApple, stuck),
		saying(msgFormCrashOnApple, after(eat, when(eating, crashes))).hinting(often(msgHintAppleBranch)),
	)
}

func growthWrong() forms {
	inverted := after(eat, func(p *program) { p.ate = !p.ate })
	twice := after(eat, func(p *program) {
		if p.ate {
			p.owed += 2
		}
		p.ate = p.owed > 0
		p.owed = max(p.owed-1, 0)
	})
	capped := family{
		least: 4, bases: []base{size},
		edges: func(o Observation, _ int64) []int64 { return countDown(len(o.Case.Apples)) },
		slip: func(most func(*program) int64) slip {
			return after(eat, func(p *program) { p.ate = p.ate && int64(len(p.body())) < most(p) })
		},
	}
	return saying(msgFormGrowthInverted, inverted, all(appleStays, inverted)).and(
		saying(msgFormGrowsTwice, twice),
		saying(msgFormGrowsLate, onCell(eat, previousHead)).hinting(often(msgHintOldCellTested), often(msgHintNewTailUnmarked)),
		capped.fittedFrom(nil, 10).saying(msgFormLengthCapped),
	)
}

func inputMisread() forms {
	hasApples := func(p *program) bool { return len(p.apples) > 0 }
	// The first apple's row is taken for L, and every later number moves up by one.
	countFirst := after(read, when(hasApples, func(p *program) {
		listed := p.input.Apples
		p.apples = p.apples[:0]
		for i, apple := range listed {
			cell := sim.Cell{Row: apple.Col, Col: len(p.input.Turns)}
			if i+1 < len(listed) {
				cell.Col = listed[i+1].Row
			}
			p.apples = append(p.apples, Apple{cell, Never})
		}
		p.turns = p.turns[:min(listed[0].Row, len(p.turns))]
	}))
	return saying(msgFormTurnCountFirst, countFirst).and(
		saying(msgFormCrashWithApples, after(read, when(hasApples, crashes))).hinting(
			often(msgHintAppleLoop), often(msgHintCountFirst), often(msgHintAppleNotStored)),
	)
}

func noApplesMishandled() forms {
	noApples := func(p *program) bool { return len(p.apples) == 0 }
	return plain(after(read, when(noApples, crashes))).and(
		plain(after(read, when(noApples, doesAnything))).vaguely(50, WithIdleApple),
	).hinting(often(msgHintZeroForUnread), often(msgHintEmptyApples))
}

// noMealMishandled rely on something that only the first meal sets up.
func noMealMishandled() forms {
	hungry := func(p *program) bool { return len(p.body()) == 1 }
	hungryBesideApples := func(p *program) bool { return hungry(p) && len(p.apples) > 0 }
	withoutApples := func(c sim.Case) sim.Case { return sim.Case{Size: c.Size, Turns: c.Turns} }
	return plain(before(report, when(hungry, crashes)), before(report, when(hungryBesideApples, crashes))).and(
		plain(before(report, when(hungryBesideApples, doesAnything))).needing(cFamily).vaguely(50, withoutApples),
	).hinting(often(msgHintSetAtFirstMeal))
}

// WithIdleApple returns the case with one more apple, on a cell that the head
// never enters. If there is no such cell, it returns the case as it is.
func WithIdleApple(c sim.Case) sim.Case {
	game := play(rightRules(), c)
	defer spare.Put(game)
	for _, step := range game.steps {
		game.at(step.Cell).body = 1
	}
	for i := c.Size*c.Size - 1; i > 0; i-- {
		cell := sim.Cell{Row: 1 + i/c.Size, Col: 1 + i%c.Size}
		if *game.at(cell) == (square{}) {
			c.Apples = append(slices.Clip(c.Apples), cell)
			break
		}
	}
	return c
}
