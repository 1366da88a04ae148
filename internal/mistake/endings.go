package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/sim"
)

// givingUp is the family of programs that play only so many seconds. If late, only
// the loop after the last turn has the limit.
func givingUp(late bool, then action) family {
	return family{
		least: 10, bases: boardBases[:len(boardBases)-1], edges: lastSeconds, seconds: !late,
		slip: func(most func(*program) int64) slip {
			return after(begin, func(p *program) {
				if p.second >= most(p) && (!late || noTurnsLeft(p)) {
					then(p)
				}
			})
		},
	}
}

func stepLimits() forms {
	usual := []action{printsNothing, crashes, printsClock(0), printsClock(1)}
	var list forms
	for _, l := range []limit{{base: area}, {base: area, extra: 1}, {extra: 100}, {extra: 5_000}} {
		for _, late := range []bool{false, true} {
			for _, then := range usual {
				list = list.and(givingUp(late, then).at(l.base, l.extra))
			}
		}
	}
	for _, late := range []bool{false, true} {
		for _, then := range append(usual, printsClock(2), prints(0), prints(-1)) {
			list = list.and(givingUp(late, then).fittedFrom(nil, 1000))
		}
	}
	// The answer's variable is still 0, and is printed with 1 added.
	list = list.and(givingUp(false, prints(1)).fittedFrom(nil, 1000))
	return list.needing(func(e Evidence) bool { return !stackOverflow(e) })
}

// stackDepths begin with Python's, and allow for more frames to a second. No stack
// is so small that a short game fills it, unless the recursion never ends.
func stackDepths() forms {
	depth := givingUp(false, crashes)
	depth.least = 100
	depth.bases = nil
	return depth.fittedFrom(nil, 1000).and(depth.at(nil, 900), depth.at(nil, 300), depth.at(nil, 100)).
		needing(stackOverflow).hinting(given(python, msgHintPythonDepth))
}

// stopsAfterLastTurn notice the end of the turns at once, or when they look for
// the next one after another move.
func stopsAfterLastTurn() forms {
	var list forms
	for moves := range int64(2) {
		runOut := func(p *program) bool { return noTurnsLeft(p) && p.second >= p.turnedAt+moves }
		stop := func(then action) slip { return after(begin, when(runOut, then)) }
		list = list.and(
			plain(stop(printsClock(0)), stop(printsClock(1))),
			saying(msgFormCrashWithoutTurns, stop(crashes)),
			plain(stop(printsNothing), stop(hangs), stop(prints(0)), stop(prints(-1))))
	}
	return list
}

// lastRunsCutShort count the moves after the last turn, or the seconds of the
// whole game, against N.
func lastRunsCutShort() forms {
	var list forms
	for _, then := range []action{printsClock(0), printsClock(1), printsNothing, prints(0)} {
		byMoves := family{
			least: 2, bases: []base{size},
			edges: func(o Observation, end int64) []int64 {
				edges := lastSeconds(o, end)
				for i := range edges {
					edges[i] -= LastSecond(o.Case.Turns)
				}
				return edges
			},
			slip: func(most func(*program) int64) slip {
				return after(begin, when(func(p *program) bool { return noTurnsLeft(p) && p.second-p.turnedAt >= most(p) }, then))
			},
		}
		bySeconds := givingUp(true, then)
		bySeconds.bases = []base{size}
		bySeconds.least = Never
		list = list.and(byMoves.fittedFrom(size, -2), bySeconds.fittedFrom(size, 1))
	}
	return list
}

func afterLastTurn(then action) slip { return after(begin, when(noTurnsLeft, then)) }

func lastRunsDiffer() forms {
	answerOff := func(by int64) slip { return before(report, when(noTurnsLeft, func(p *program) { p.clock += by })) }
	return saying(msgFormLastRunNoBody, skipped(testBody, noTurnsLeft)).and(
		saying(msgFormLastRunNoTail, skipped(free, noTurnsLeft)),
		saying(msgFormLastRunMiscounted, answerOff(-1), answerOff(1)),
		plain(afterLastTurn(doesAnything)).vaguely(0, withIdleTurn).hinting(often(msgHintSecondLoop), often(msgHintNoTurnLeft)),
	)
}

func readsPastLastTurn() forms {
	return plain(afterLastTurn(doesAnything)).needing(unguardedTurn).vaguely(0, withIdleTurn)
}

// withIdleTurn adds a turn that comes too late to be made.
func withIdleTurn(c sim.Case) sim.Case {
	c.Turns = append(slices.Clip(c.Turns), sim.Turn{Second: sim.ContestMaxSecond, Side: sim.TurnRight})
	return c
}

// withoutIdleTurns drops the turns that come too late to be made.
func withoutIdleTurns(c sim.Case) sim.Case {
	game := play(rightRules(), c)
	defer spare.Put(game)
	c.Turns = c.Turns[:len(c.Turns)-len(game.turns)]
	return c
}

func collisionsDoNotEnd() forms {
	hangsAt := func(cause sim.Cause) slip {
		return before(report, when(func(p *program) bool { return p.cause == cause }, hangs))
	}
	turnsLeft := func(p *program) bool { return len(p.turns) > 0 }
	return saying(msgFormHangsAt.With(situation.WordWall), hangsAt(sim.Wall)).hinting(often(msgHintNoBreak), often(msgHintSideNotTested)).and(
		saying(msgFormHangsAt.With(situation.WordBody), hangsAt(sim.Body)).hinting(often(msgHintNoBreak)),
		saying(msgFormContinuesAtWall, instead(report, hangs)).constantGiven(continuesAtWall),
		saying(msgFormLaterTurnsMatter, before(report, when(turnsLeft, doesAnything))).vaguely(60, withoutIdleTurns).
			hinting(often(msgHintInnerBreak)),
	)
}

// crashesAtOneStep have a statement that fails whenever it is reached.
func crashesAtOneStep() forms {
	noTurnIsDue := func(p *program) bool { return noTurnsLeft(p) || p.turns[0].Second != p.clock }
	atLetter := func(side sim.Side) forms {
		return saying(msgFormCrashAtLetter.With(string(side)), before(steer, when(func(p *program) bool { return p.side == side }, crashes)))
	}
	return saying(msgFormCrashAtTail, instead(dequeue, crashes)).hinting(often(msgHintTailLines), often(msgHintQueueNotPairs)).and(
		saying(msgFormCrashBetweenTurns, before(turn, when(noTurnIsDue, crashes))).hinting(often(msgHintLookupUnguarded)),
		saying(msgFormCrashAtTurn, instead(steer, crashes)).and(atLetter(sim.TurnLeft), atLetter(sim.TurnRight)).
			hinting(often(msgHintTurnLines), given(python, msgHintNotGlobal)),
	)
}

func answersOff() forms {
	off := func(by int64, cause sim.Cause) slip {
		return before(report, func(p *program) {
			if cause == "" || cause == p.cause {
				p.clock += by
			}
		})
	}
	return plain(off(-1, ""), off(1, "")).and(
		saying(msgFormAnswerOffAt.With(situation.WordWall), off(-1, sim.Wall), off(1, sim.Wall)).hinting(often(msgHintTwoExits), often(msgHintOldCellTested)),
		saying(msgFormAnswerOffAt.With(situation.WordBody), off(-1, sim.Body), off(1, sim.Body)).hinting(often(msgHintTwoExits)),
		saying(msgFormAnswerOffByTwo, off(-2, ""), off(2, "")),
	)
}

func extraOutput() forms {
	return plain(instead(report, func(p *program) { p.stop(Outcome{Cluttered, p.clock}) }))
}
