package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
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

var timesAreDurations = entry{
	id: "times-are-durations", edits: []Tag{Delete, Name},
	cause: msg.New("X is read as the time since the previous turn.", "X를 직전 방향 전환부터 흐른 시간으로 읽습니다."),
	fix:   msg.New("X counts from the start of the game: turn when the clock equals X.", "X는 게임 시작부터 잰 시간입니다. 현재 시각이 X일 때 방향을 바꾸세요."),
	forms: func() forms {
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
	},
}

func turnsAt(offset int64) slip { return func(r *rules) { r.turnsAt += offset } }

// turnsEarly differ in a turn at second 1. It is made before the first move, or is
// never seen. In a queue, it then blocks all the others.
var turnsEarly = entry{
	id: "turns-before-moving", edits: []Tag{Order}, otherEdits: []Tag{Offset},
	cause: msg.New("the snake turns a second early, at the start of second X.", "X초가 시작할 때, 즉 1초 일찍 방향을 바꿉니다."),
	fix:   msg.New("move first: the turn comes at the end of second X.", "먼저 이동하세요. 방향은 X초가 끝난 뒤에 바뀝니다."),
	forms: func() forms {
		return plain(all(turnsAt(-1), after(arrange, takeTurn)), all(turnsAt(-1), keyed), turnsAt(-1))
	},
}

var turnsLate = entry{
	id: "turns-late", edits: []Tag{Order, Compare}, otherEdits: []Tag{Offset},
	cause: msg.New("the snake turns a second late.", "방향을 1초 늦게 바꿉니다."),
	fix:   msg.New("count the second, move, and then turn if the clock equals X.", "시각을 1 늘리고 이동한 다음, 현재 시각이 X이면 바로 방향을 바꾸세요."),
	forms: func() forms {
		turnBeforeTick := often(msg.New("the turn is looked for before the clock goes up", "시각을 늘리기 전에 방향 전환을 확인함")).mendedBy(Order)
		pastX := often(msg.New("> is written for ==, or 1 is added to X", "== 대신 > 연산자를 쓰거나 X에 1을 더함"))
		return plain(turnsAt(1)).hinting(turnBeforeTick, pastX)
	},
}

var clockOffByOne = entry{
	id: "clock-off-by-one", edits: []Tag{Constant, Order},
	cause: msg.New("the clock is off by one, and so are the turns and the answer.", "시각이 1 어긋나서 방향 전환과 답이 모두 어긋납니다."),
	fix:   msg.New("start the clock at 0, and add 1 before each move.", "시각을 0에서 시작하고, 이동하기 전마다 1씩 더하세요."),
	forms: func() forms {
		saysClockAhead := msg.New("the clock is a second ahead: turns come early, and the answer is 1 too high.", "시각이 1초 빨라서 방향을 일찍 바꾸고 답도 1 큽니다.")
		saysClockBehind := msg.New("the clock is a second behind: turns come late, and the answer is 1 too low.", "시각이 1초 느려서 방향을 늦게 바꾸고 답도 1 작습니다.")
		startsAt := func(second int64) slip { return after(arrange, func(p *program) { p.clock = second }) }
		return saying(saysClockAhead, all(startsAt(1), keyed), startsAt(1), all(startsAt(1), after(arrange, takeTurn))).
			and(saying(saysClockBehind, startsAt(-1)))
	},
}

var clockDrifts = entry{
	id: "clock-drifts", edits: []Tag{Delete, Order},
	cause: msg.New("the clock does not go up by one with each move.", "이동할 때마다 시각이 1씩 늘지 않습니다."),
	fix:   msg.New("add 1 to the clock in one place, at the top of the loop.", "시각은 반복문 맨 위의 한 곳에서만 1씩 더하세요."),
	forms: func() forms {
		saysClockSkipsMeals := msg.New("a second in which the snake eats is not counted.", "사과를 먹는 초를 세지 않습니다.")
		saysClockCountsTurns := msg.New("a turn is counted as a second of its own.", "방향 전환을 따로 1초로 셉니다.")
		saysClockCountsMeals := msg.New("a second in which the snake eats is counted twice.", "사과를 먹는 초를 두 번 셉니다.")
		saysClockTicksTwice := msg.New("every second is counted twice.", "매초를 두 번씩 셉니다.")
		paused := all(after(eat, when(eating, func(p *program) { p.clock-- })), skipped(turn, eating))
		extra := func(p *program) { p.clock++ }
		return saying(saysClockSkipsMeals, paused).and(
			saying(saysClockCountsTurns, withAndWithout(keyed, after(steer, extra))...),
			saying(saysClockCountsMeals, withAndWithout(keyed, after(eat, when(eating, extra)))...),
			saying(saysClockTicksTwice, withAndWithout(keyed, after(tick, extra), after(turn, extra))...),
		)
	},
}

func firstTurnOnly() slip {
	return withTurns(func(_ *program, turns []sim.Turn) []sim.Turn { return turns[:1] })
}

var onlyFirstTurn = entry{
	id: "only-first-turn", edits: []Tag{Advance, Name},
	cause: msg.New("only the first turn is made.", "첫 번째 방향 전환만 합니다."),
	fix:   msg.New("after each turn, move on to the next one, until all L are used.", "방향을 바꿀 때마다 다음 전환으로 넘어가서 L개를 모두 쓰세요."),
	forms: func() forms {
		indexStays := often(msg.New("the index is never raised, or the turn never removed", "인덱스를 늘리지 않거나 쓴 전환을 빼지 않음")).mendedBy(Advance)
		oneForL := often(msg.New("index < 1 is typed for index < l", "index < l 대신 index < 1로 씀"))
		saysFirstTurnRepeats := msg.New("the first turn is made again every second.", "첫 번째 방향 전환을 매초 되풀이합니다.")
		// The index stays at the first turn, whose second is tested with >=.
		spins := instead(turn, func(p *program) {
			if len(p.turns) > 0 && p.turns[0].Second <= p.clock {
				p.side = p.turns[0].Side
				p.perform(steer)
			}
		})
		return plain(firstTurnOnly()).hinting(indexStays, oneForL).and(saying(saysFirstTurnRepeats, spins))
	},
}

var lastTurnLost = entry{
	id: "last-turn-lost", edits: []Tag{Offset, Compare},
	cause: msg.New("the last turn of the list is never made.", "입력의 마지막 방향 전환을 하지 않습니다."),
	fix:   msg.New("read and use all L turns. Look for a bound of L - 1.", "방향 전환 L개를 모두 읽고 쓰세요. 범위가 L - 1로 된 곳을 찾아보세요."),
	forms: func() forms {
		return plain(withTurns(func(_ *program, turns []sim.Turn) []sim.Turn { return turns[:len(turns)-1] }))
	},
}

var laterTurnsLost = entry{
	id: "later-turns-lost", edits: []Tag{Convert, Bound, Name},
	cause: msg.New("turns are no longer made after a certain second.", "어느 시각이 지나면 방향을 바꾸지 않습니다."),
	fix:   msg.New("make sure that all L turns are found, for any X up to 10,000.", "X가 10,000까지 커져도 방향 전환 L개를 모두 찾는지 확인하세요."),
	forms: func() forms {
		integerEquals := given(InJava, msg.New("two Integer objects are compared with ==, which works only up to 127", "Integer 객체를 == 연산자로 비교함(127까지만 맞음)")).mendedBy(Convert)
		secondInByte := given(InC, msg.New("a second is kept in a char", "시각을 char 변수에 저장함"))
		turnTableShort := often(msg.New("the table of turns, or the search in it, stops short", "전환 배열이나 그 탐색 범위가 짧음"))
		turnBound := often(msg.New("the index is compared with K, N or a number in place of L", "인덱스를 L 대신 K, N 또는 상수와 비교함"))
		saysTurnsByCount := msg.New("only so many turns are made, and the rest are lost.", "방향 전환을 앞에서 몇 개만 하고 나머지는 놓칩니다.")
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
		return bySecond.at(nil, javaCachesIntegersTo).hinting(integerEquals, secondInByte).and(
			bySecond.fittedFrom(nil, 100).hinting(turnTableShort),
			byCount.fittedFrom(nil, 3).hinting(turnBound).saying(saysTurnsByCount),
		)
	},
}

var turnsLostWithMeals = entry{
	id: "turn-lost-when-eating", edits: []Tag{Branch, Delete, Order},
	cause: msg.New("a turn is lost if the snake eats in the same second.", "사과를 먹는 초에는 방향 전환을 놓칩니다."),
	fix:   msg.New("look for a turn at the end of every second, with or without an apple.", "사과가 있든 없든 매초 끝에 방향 전환을 확인하세요."),
	forms: func() forms {
		skipsAhead := often(msg.New("continue after eating", "사과를 먹은 뒤의 continue 문"))
		turnInBranch := often(msg.New("the turn is inside the if or else for the apple", "방향 전환이 사과 조건문의 한쪽 분기 안에 있음"))
		saysTurnsOnlyOnApple := msg.New("a turn is made only if the snake eats in the same second.", "사과를 먹는 초에만 방향을 바꿉니다.")
		return plain(all(skipped(turn, eating), keyed), skipped(turn, eating)).hinting(skipsAhead, turnInBranch).
			and(saying(saysTurnsOnlyOnApple, withAndWithout(keyed, skipped(turn, notEating))...).hinting(turnInBranch))
	},
}

var turnIndexWrong = entry{
	id: "turn-index-wrong", edits: []Tag{Advance, Order, Constant},
	cause: msg.New("the list of turns is not taken one by one, in order.", "방향 전환 목록을 하나씩 차례대로 쓰지 않습니다."),
	fix:   msg.New("start at the first turn. Use its X and its letter, and only then move on by one.", "첫 전환부터 시작해서, 그 전환의 X와 문자를 쓴 뒤에만 하나씩 넘어가세요."),
	forms: func() forms {
		saysFirstTurnLost := msg.New("the first turn of the list is never made.", "입력의 첫 방향 전환을 하지 않습니다.")
		saysEveryOtherTurn := msg.New("every other turn of the list is skipped.", "방향 전환을 하나씩 걸러서 합니다.")
		saysIndexEverySecond := msg.New("it moves on to the next turn every second, used or not.", "방향을 바꾸지 않은 초에도 다음 전환으로 넘어갑니다.")
		saysOnlyLastTurn := msg.New("only the last turn of the list is made.", "입력의 마지막 방향 전환만 합니다.")
		saysStuckAfterLeft := msg.New("no turn is made after the first L.", "첫 L 전환 뒤로는 방향을 바꾸지 않습니다.")
		saysLetterOfOtherTurn := msg.New("a turn is made with the letter of another turn.", "방향을 바꿀 때 다른 전환의 문자를 씁니다.")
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
		return saying(saysFirstTurnLost, kept(func(i int, _ []sim.Turn) bool { return i > 0 })).and(
			saying(saysEveryOtherTurn, kept(func(i int, _ []sim.Turn) bool { return i%2 == 0 })),
			saying(saysIndexEverySecond, kept(func(i int, turns []sim.Turn) bool { return turns[i].Second == int64(i+1) })),
			saying(saysOnlyLastTurn, kept(func(i int, turns []sim.Turn) bool { return i == len(turns)-1 })),
			saying(saysStuckAfterLeft, stuckAfterLeft),
			saying(saysLetterOfOtherTurn,
				letterFrom(following, crashes), letterFrom(following, doesAnything),
				letterFrom(func(i, count int) int { return (i + count - 1) % count }, nothing),
				letterFrom(func(_, count int) int { return count - 1 }, nothing)),
		)
	},
}

// firstTurnShortcuts answer at once if the first turn is L, and forget the right
// wall or the fatal move.
var firstTurnShortcuts = entry{
	id: "first-turn-shortcut", edits: []Tag{Delete},
	cause: msg.New("if the first turn is L, the answer is worked out from its X alone.", "첫 방향 전환이 L이면 그 X만 보고 답을 냅니다."),
	fix:   msg.New("play that game like any other. The snake dies at X + 1, or sooner at the right wall.", "이 경우도 똑같이 시뮬레이션하세요. X + 1초에 죽거나 그 전에 오른쪽 벽에 부딪힙니다."),
	forms: func() forms {
		shortcut := func(plus int64) slip {
			return after(arrange, func(p *program) {
				if len(p.turns) > 0 && p.turns[0].Side == sim.TurnLeft {
					p.stop(Prints(p.turns[0].Second + plus))
				}
			})
		}
		return plain(shortcut(1), shortcut(0))
	},
}

func mirrored(c sim.Case) sim.Case {
	c.Turns = slices.Clone(c.Turns)
	for i, t := range c.Turns {
		c.Turns[i].Side = t.Side.Opposite()
	}
	return c
}
