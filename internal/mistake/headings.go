package mistake

import (
	"fmt"
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/sim"
)

// A turnTable holds the heading after L and after D, by the heading before.
type turnTable struct{ left, right [4]sim.Heading }

func (t *turnTable) entry(side sim.Side, from sim.Heading) *sim.Heading {
	if side == sim.TurnLeft {
		return &t.left[from]
	}
	return &t.right[from]
}

func (t turnTable) slip(r *rules) { r.next = t }

// turningBy turns L and D by so many quarters, clockwise.
func turningBy(left, right sim.Heading) turnTable {
	var t turnTable
	for _, h := range headings {
		t.left[h] = (h + left) % 4
		t.right[h] = (h + right) % 4
	}
	return t
}

var sides = [2]sim.Side{sim.TurnLeft, sim.TurnRight}

// lettersMisread are comparisons with a letter that never comes, without and with
// an else branch.
func lettersMisread() forms {
	letters := []hint{
		given(comparesStrings, msgHintStringEquals), given(scansSpace, msgHintScansSpace),
		given(keepsLineEnd, msgHintLineEndKept), often(msgHintWrongLetter),
	}
	with := func(more ...hint) []hint { return slices.Concat(letters, more) }
	return saying(msgFormNeverTurns, turningBy(0, 0).slip).hinting(
		append([]hint{given(anyOf(python, javascript), msgHintSecondIsText)}, with(often(msgHintTurnNotStored))...)...,
	).and(
		saying(msgFormLetterIgnored.With("D"), turningBy(3, 0).slip).hinting(with(often(msgHintTurnUndone))...),
		// Many other faults make the first turn fatal too.
		saying(msgFormAlwaysTurns.With(situation.WordLeft), turningBy(3, 3).slip).hinting(letters...).needing(doubtfulLetters),
		saying(msgFormAlwaysTurns.With(situation.WordRight), turningBy(1, 1).slip).hinting(with(often(msgHintSameStep))...),
		saying(msgFormLetterIgnored.With("L"), turningBy(0, 1).slip).hinting(with(often(msgHintTurnUndone))...),
		// scanf reads the space for the letter, and then fails for good at the letter.
		plain(all(turningBy(1, 1).slip, firstTurnOnly())).hinting(often(msgHintScansSpace)).needing(scansSpace),
	)
}

func turnsMirrored() forms {
	return plain(turningBy(1, 3).slip).hinting(often(msgHintLettersSwapped), often(msgHintTableBackward)).
		each(func(f *form) { f.recast = mirrored })
}

func firstTurnFatal() forms {
	return plain(turningBy(3, 3).slip).hinting(often(msgHintDownEntry), often(msgHintAlwaysLeft), often(msgHintWallTestRow))
}

// An indexing is how a program numbers the headings: which is "right", and which
// side counts down.
type indexing struct {
	first int
	down  sim.Side
}

func indexings() []indexing {
	var list []indexing
	for _, down := range sides {
		for first := range 4 {
			list = append(list, indexing{first, down})
		}
	}
	return list
}

// leaving ends a program whose index goes below lowest or above highest. An end
// that is wrapped never does.
func (x indexing) leaving(lowest, highest int, then action) slip {
	return all(
		after(read, func(p *program) { p.index = x.first }),
		before(steer, func(p *program) {
			bound, step := highest, 1
			if p.side == x.down {
				bound, step = lowest, -1
			}
			switch bound {
			case wrapped:
				p.index = (p.index + step + 8) % 4
			case p.index:
				then(p)
			default:
				p.index += step
			}
		}),
	)
}

const wrapped = 99

func indexesLeaving(lowest, highest int, then action) forms {
	var list forms
	for _, x := range indexings() {
		list = list.and(plain(x.leaving(lowest, highest, then)))
	}
	return list
}

// negativeDirections differ in what index -1 does. Other slips in turning give the
// same answers, so they all need the remainder in the source.
func negativeDirections() forms {
	return indexesLeaving(0, wrapped, crashes).and(
		indexesLeaving(0, wrapped, doesAnything).vaguely(33, nil),
		indexesLeaving(0, wrapped, printsClock(1)),
		indexesLeaving(0, wrapped, hangs),
	).needing(goesNegative)
}

func directionsNotWrapped() forms {
	const pythonLowest = -4
	return indexesLeaving(wrapped, 3, crashes).and(
		indexesLeaving(pythonLowest, wrapped, crashes),
		indexesLeaving(pythonLowest, 3, crashes),
		indexesLeaving(0, 3, crashes),
		indexesLeaving(wrapped, 3, doesAnything).and(indexesLeaving(0, 3, doesAnything)).
			needing(indexesUnwrapped).vaguely(80, nil),
	).hinting(often(msgHintNoRemainder))
}

func turnRulesWrong() forms {
	var list forms
	known := []turnTable{turningBy(3, 1)}
	add := func(t turnTable, words msg.Message) {
		if !slices.Contains(known, t) {
			known = append(known, t)
			list = list.and(saying(words, t.slip))
		}
	}
	for _, side := range slices.Backward(sides[:]) {
		for _, from := range slices.Backward(headings[:]) {
			for _, to := range headings {
				t := turningBy(3, 1)
				*t.entry(side, from) = to
				add(t, msgFormOneTurnWrong.With(string(side), situation.Way(from), situation.Way(to)))
			}
		}
	}
	add(turningBy(2, 1), msgFormTurnReverses.With("L"))
	add(turningBy(3, 2), msgFormTurnReverses.With("D"))
	add(turningBy(2, 2), msgFormTurnReverses.With("L, D"))
	for _, left := range headings {
		for _, right := range []sim.Heading{sim.Right, sim.Down} {
			fixed := turnTable{[4]sim.Heading{left, left, left, left}, [4]sim.Heading{right, right, right, right}}
			add(fixed, msgFormTurnsAbsolute.With(situation.Way(left), situation.Way(right)))
		}
	}
	ups := []func(int) int{func(d int) int { return (d + 1) % 4 }, func(d int) int { return (d + 1) % 3 }}
	downs := []func(int) int{
		func(d int) int { return (d + 3) % 4 }, func(d int) int { return (d + 2) % 3 },
		func(d int) int { return d % 3 }, func(d int) int { return 3 - d },
	}
	for first := range 4 {
		for _, up := range ups {
			for _, down := range downs {
				var t turnTable
				for _, h := range headings {
					t.left[h] = sim.Heading(down((int(h)+first)%4)+4-first) % 4
					t.right[h] = sim.Heading(up((int(h)+first)%4)+4-first) % 4
				}
				add(t, msg.Message{})
			}
		}
	}
	return list
}

// headingsOutOfOrder are the tables in which the next index is not a turn.
func headingsOutOfOrder() forms {
	var list forms
	for _, order := range permutations(headings[:]) {
		// A table that begins with left or up ends every game at second 1.
		if order[0] > sim.Down || order[2] == order[0]+2 {
			continue
		}
		list = list.and(plain(func(r *rules) {
			for i, h := range order {
				r.moves[i] = rightMoves[h]
			}
		}))
	}
	return list
}

func headingEntriesWrong() forms {
	var list forms
	for _, h := range slices.Backward(headings[:]) {
		for i := range 9 {
			step := sim.Cell{Row: 1 - i/3, Col: 1 - i%3}
			if step == rightMoves[h] || h == sim.Right && (min(step.Row, step.Col) < 0 || step == sim.Cell{}) {
				continue
			}
			words := msgFormOneMoveWrong.With(situation.Way(h), fmt.Sprintf("%+d", step.Row), fmt.Sprintf("%+d", step.Col))
			list = list.and(saying(words, func(r *rules) { r.moves[h] = step }))
		}
	}
	return list
}

func startsWrong() forms {
	from := func(c sim.Cell) forms {
		return saying(msgFormStartsAt.With(c.Row, c.Col), before(arrange, func(p *program) { p.head = c }))
	}
	down := before(arrange, func(p *program) { p.heading = sim.Down })
	// Only the head is set wrongly, and the body is laid on the true start.
	headAlone := after(arrange, func(p *program) { p.head = sim.Cell{Row: 2, Col: 2} })
	return saying(msgFormStartsDown, down).and(
		from(sim.Cell{Row: 2, Col: 2}), from(sim.Cell{Row: 1, Col: 2}), from(sim.Cell{Row: 2, Col: 1}),
		saying(msgFormStartsAt.With(2, 2), headAlone),
	)
}
