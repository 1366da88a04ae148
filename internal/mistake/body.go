package mistake

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

func unmarkStart(p *program) {
	p.at(start).body = 0
	p.steps[0].Unmarked = true
}

func startUnmarked() forms { return plain(withAndWithout(tailFirst, after(arrange, unmarkStart))...) }

func appleCellUnmarked() forms {
	return plain(withAndWithout(appleStaysUnderBody(), skipped(mark, eating))...)
}

func plainCellUnmarked() forms { return plain(skipped(mark, notEating)) }

// appleCellNotQueued leaves a mark that the tail never comes to clear.
func appleCellNotQueued() forms { return plain(skipped(enqueue, eating)) }

func tailMovesFirst() forms {
	onTail := func(p *program) bool { return len(p.body()) > 0 && p.body()[0].cell == p.head }
	return plain(all(tailFirst, skipped(testBody, onTail))).hinting(often(msgHintTailDroppedFirst), often(msgHintBodyOneShort))
}

// noSelfCollision is also how a snake plays that never grows, since one cell cannot hit itself.
func noSelfCollision() forms {
	return plain(instead(testBody, nothing)).hinting(
		often(msgHintBodyNotTested), often(msgHintNeverGrows),
		given(java, msgHintNoEquals), given(python, msgHintListAndTuple), given(javascript, msgHintIncludesArray))
}

func tailNeverFreed() forms {
	startAgain := before(free, func(p *program) { p.vacated = part{start, 0} })
	return plain(instead(free, nothing)).hinting(often(msgHintCellNotCleared), often(msgHintAlwaysGrows)).and(
		saying(msgFormOnlyStartFreed, startAgain).hinting(often(msgHintTailNotPopped)))
}

func wrongEndOfBody() forms {
	newest := instead(dequeue, func(p *program) {
		if len(p.body()) == 0 {
			crashes(p)
			return
		}
		p.vacated = p.queue[len(p.queue)-1]
		p.queue = p.queue[:len(p.queue)-1]
	})
	fromTail := before(move, func(p *program) {
		if len(p.body()) > 0 {
			p.head = p.body()[0].cell
		}
	})
	return saying(msgFormHeadDropped, all(newest, tailFirst), newest).hinting(
		given(python, msgHintPopForPopleft), given(javascript, msgHintPopForShift),
		often(msgHintSameEnd), often(msgHintHeadCellCleared),
	).and(saying(msgFormHeadFromTail, fromTail))
}

func wrongCellFreed() forms {
	swapped := before(free, func(p *program) { p.vacated.cell = transposed(p.vacated.cell) })
	newTail := before(free, func(p *program) {
		if len(p.body()) > 0 {
			p.vacated = p.body()[0]
		}
	})
	asHead := before(free, func(p *program) {
		p.vacated = part{p.tail, -1}
		p.tail = p.tail.Move(p.heading, 1)
	})
	toApple := after(free, func(p *program) {
		p.apples = append(p.apples, Apple{p.vacated.cell, Never})
		p.at(p.vacated.cell).apple = int32(len(p.apples))
	})
	// The picture has no way to show an apple that appears during the game.
	unseen := before(report, func(p *program) { p.apples = p.apples[:min(len(p.apples), len(p.input.Apples))] })
	styles := func(s slip) []slip { return withAndWithout(tailFirst, s, all(s, oneBoard)) }
	return saying(msgFormTailTransposed, styles(swapped)...).and(
		saying(msgFormNewTailFreed, all(newTail, tailFirst)),
		saying(msgFormTailMovesAsHead, styles(asHead)...),
		saying(msgFormTailLeavesApple, all(toApple, unseen)),
	)
}

func wrongCellForHead() forms {
	styles := func(s slip) []slip { return withAndWithout(tailFirst, s, all(s, oneBoard)) }
	return saying(msgFormMarkTransposed, styles(onCell(mark, headTransposed))...).and(
		saying(msgFormTestTransposed, onCell(testBody, headTransposed), all(onCell(enqueue, headTransposed), listed)),
		saying(msgFormOldHeadMarked, withAndWithout(oneBoard, all(onCell(mark, previousHead), tailFirst))...),
	)
}

func bodyStartsWrong() forms {
	twice := after(arrange, enqueueHead)
	empty := after(arrange, func(p *program) { p.queue = p.queue[:0] })
	queued := func(c sim.Cell) slip { return after(arrange, func(p *program) { p.queue[0].cell = c }) }
	diagonal := sim.Cell{Row: 2, Col: 2}
	marked := after(arrange, func(p *program) {
		unmarkStart(p)
		p.at(diagonal).body = 1
	})
	appleWins := after(arrange, func(p *program) {
		if p.at(diagonal).apple != 0 {
			p.at(diagonal).body = 0
		}
	})
	return saying(msgFormOneTooLong, all(twice, listed), twice).hinting(often(msgHintLengthTwo), often(msgHintOldHeadQueued)).and(
		saying(msgFormStartStaysBody, queued(sim.Cell{}), queued(diagonal), all(queued(diagonal), oneBoard), all(queued(diagonal), oneBoard, tailFirst)).
			hinting(often(msgHintOtherCellQueued), often(msgHintTailReadLate)),
		saying(msgFormQueueEmpty, empty, all(empty, tailFirst)),
		saying(msgFormWrongCellStarts, marked, all(marked, appleWins), all(queued(diagonal), listed)),
	)
}

// guessedTail finds the next tail cell among the old one's neighbours. If straight,
// the way that the tail went last is tried first. If unchecked, looking past the
// edge is undefined.
func guessedTail(order []sim.Heading, straight, unchecked bool) slip {
	look := func(p *program, way sim.Heading) bool {
		next := p.tail.Move(way, 1)
		if unchecked && max(next.Row, next.Col) > p.size {
			doesAnything(p)
		}
		if p.at(next).body == 0 {
			return false
		}
		p.tail = next
		p.tailWay = way
		return true
	}
	return all(
		instead(dequeue, func(p *program) { p.vacated = part{p.tail, -1} }),
		after(free, func(p *program) {
			if straight && look(p, p.tailWay) {
				return
			}
			for _, way := range order {
				if look(p, way) {
					return
				}
			}
			p.tail = p.head
			p.tailWay = p.heading
		}),
	)
}

func tailGuesses() forms {
	var slips []slip
	for _, unchecked := range []bool{false, true} {
		for _, order := range permutations([]sim.Heading{sim.Up, sim.Right, sim.Down, sim.Left}) {
			slips = append(slips, withAndWithout(tailFirst, guessedTail(order, false, unchecked), guessedTail(order, true, unchecked))...)
		}
	}
	return plain(slips...)
}

func permutations(ways []sim.Heading) [][]sim.Heading {
	if len(ways) == 0 {
		return [][]sim.Heading{nil}
	}
	var orders [][]sim.Heading
	for i, first := range ways {
		for _, rest := range permutations(slices.Concat(ways[:i], ways[i+1:])) {
			orders = append(orders, append([]sim.Heading{first}, rest...))
		}
	}
	return orders
}
