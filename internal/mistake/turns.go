package mistake

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// withTurns changes a copy of the list of turns, if it has any.
func withTurns(change func(p *program, turns []sim.Turn) []sim.Turn) slip {
	return after(read, func(p *program) {
		if len(p.turns) > 0 {
			p.turns = change(p, slices.Clone(p.turns))
		}
	})
}

func timesAreDurations() forms {
	summed := withTurns(func(_ *program, turns []sim.Turn) []sim.Turn {
		for i := 1; i < len(turns); i++ {
			turns[i].Second = min(turns[i].Second+turns[i-1].Second, sim.MaxSecond)
		}
		return turns
	})
	lastAgain := after(turn, func(p *program) {
		if len(p.turns) == 0 && p.turnedAt == p.second {
			p.turns = []sim.Turn{{Second: p.clock + LastSecond(p.input.Turns), Side: p.side}}
		}
	})
	return plain(summed, all(summed, lastAgain))
}

func turnsAt(offset int64) slip { return func(r *rules) { r.turnsAt += offset } }

// turnsEarly differ in a turn at second 1. It is made before the first move, or is
// never seen. In a queue, it then blocks all the others.
func turnsEarly() forms {
	return plain(all(turnsAt(-1), after(arrange, takeTurn)), all(turnsAt(-1), keyed), turnsAt(-1))
}

func turnsLate() forms {
	return plain(turnsAt(1)).hinting(often(msgHintTurnBeforeTick), often(msgHintPastX))
}

func clockOffByOne() forms {
	startsAt := func(second int64) slip { return after(arrange, func(p *program) { p.clock = second }) }
	return saying(msgFormClockAhead, all(startsAt(1), keyed), startsAt(1), all(startsAt(1), after(arrange, takeTurn))).
		and(saying(msgFormClockBehind, startsAt(-1)))
}

func clockDrifts() forms {
	paused := all(after(eat, when(eating, func(p *program) { p.clock-- })), skipped(turn, eating))
	extra := func(p *program) { p.clock++ }
	return saying(msgFormClockSkipsMeals, paused).and(
		saying(msgFormClockCountsTurns, withAndWithout(keyed, after(steer, extra))...),
		saying(msgFormClockCountsMeals, withAndWithout(keyed, after(eat, when(eating, extra)))...),
		saying(msgFormClockTicksTwice, withAndWithout(keyed, after(tick, extra), after(turn, extra))...),
	)
}

func firstTurnOnly() slip {
	return withTurns(func(_ *program, turns []sim.Turn) []sim.Turn { return turns[:1] })
}

func onlyFirstTurn() forms {
	// The index stays at the first turn, whose second is tested with >=.
	spins := instead(turn, func(p *program) {
		if len(p.turns) > 0 && p.turns[0].Second <= p.clock {
			p.side = p.turns[0].Side
			p.perform(steer)
		}
	})
	return plain(firstTurnOnly()).hinting(often(msgHintIndexStays), often(msgHintOneForL)).and(saying(msgFormFirstTurnRepeats, spins))
}

func lastTurnLost() forms {
	return plain(withTurns(func(_ *program, turns []sim.Turn) []sim.Turn { return turns[:len(turns)-1] }))
}

func laterTurnsLost() forms {
	bySecond := family{
		least: 9, bases: boardBases,
		edges: func(o Observation, end int64) []int64 {
			var edges []int64
			for _, t := range slices.Backward(o.Case.Turns) {
				if t.Second < end {
					edges = append(edges, t.Second-1)
				}
			}
			return edges
		},
		slip: func(most func(*program) int64) slip {
			return skipped(turn, func(p *program) bool { return p.clock > most(p) })
		},
	}
	byCount := family{
		least: 2, bases: []base{size, appleCount},
		edges: func(o Observation, _ int64) []int64 { return countDown(len(o.Case.Turns) - 1) },
		slip: func(most func(*program) int64) slip {
			return skipped(turn, func(p *program) bool { return int64(len(p.input.Turns)-len(p.turns)) >= most(p) })
		},
	}
	const javaCachesIntegersTo = 127
	return bySecond.at(nil, javaCachesIntegersTo).hinting(given(java, msgHintIntegerEquals), given(cFamily, msgHintSecondInByte)).and(
		bySecond.fittedFrom(nil, 100).hinting(often(msgHintTurnTableShort)),
		byCount.fittedFrom(nil, 3).hinting(often(msgHintTurnBound)).saying(msgFormTurnsByCount),
	)
}

func turnsLostWithMeals() forms {
	return plain(all(skipped(turn, eating), keyed), skipped(turn, eating)).hinting(often(msgHintContinue), often(msgHintTurnInBranch)).
		and(saying(msgFormTurnsOnlyOnApple, withAndWithout(keyed, skipped(turn, notEating))...).hinting(often(msgHintTurnInBranch)))
}

func turnIndexWrong() forms {
	kept := func(keep func(i int, turns []sim.Turn) bool) slip {
		return withTurns(func(_ *program, turns []sim.Turn) []sim.Turn {
			var list []sim.Turn
			for i, t := range turns {
				if keep(i, turns) {
					list = append(list, t)
				}
			}
			return list
		})
	}
	stuckAfterLeft := after(steer, func(p *program) {
		if p.side == sim.TurnLeft {
			p.turns = nil
		}
	})
	// letterFrom takes each turn's letter from another line, which may not exist.
	letterFrom := func(line func(i, count int) int, missing action) slip {
		return around(steer, func(p *program, usual action) {
			listed := p.input.Turns
			if other := line(len(listed)-len(p.turns)-1, len(listed)); other >= 0 && other < len(listed) {
				p.side = listed[other].Side
				usual(p)
			} else {
				missing(p)
			}
		})
	}
	following := func(i, _ int) int { return i + 1 }
	return saying(msgFormFirstTurnLost, kept(func(i int, _ []sim.Turn) bool { return i > 0 })).and(
		saying(msgFormEveryOtherTurn, kept(func(i int, _ []sim.Turn) bool { return i%2 == 0 })),
		saying(msgFormIndexEverySecond, kept(func(i int, turns []sim.Turn) bool { return turns[i].Second == int64(i+1) })),
		saying(msgFormOnlyLastTurn, kept(func(i int, turns []sim.Turn) bool { return i == len(turns)-1 })),
		saying(msgFormStuckAfterLeft, stuckAfterLeft),
		saying(msgFormLetterOfOtherTurn,
			letterFrom(following, crashes), letterFrom(following, doesAnything),
			letterFrom(func(i, count int) int { return (i + count - 1) % count }, nothing),
			letterFrom(func(_, count int) int { return count - 1 }, nothing)),
	)
}

// firstTurnShortcuts answer at once if the first turn is L, and forget the right
// wall or the fatal move.
func firstTurnShortcuts() forms {
	shortcut := func(plus int64) slip {
		return after(arrange, func(p *program) {
			if len(p.turns) > 0 && p.turns[0].Side == sim.TurnLeft {
				p.stop(Prints(p.turns[0].Second + plus))
			}
		})
	}
	return plain(shortcut(1), shortcut(0))
}

func mirrored(c sim.Case) sim.Case {
	c.Turns = slices.Clone(c.Turns)
	for i, t := range c.Turns {
		c.Turns[i].Side = t.Side.Opposite()
	}
	return c
}
