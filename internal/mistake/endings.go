package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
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

var stepLimits = entry{
	id: "step-limit", edits: []Tag{Bound},
	cause: msg.New("the program gives up after a fixed number of seconds.", "정해진 시간까지만 시뮬레이션하고 멈춥니다."),
	fix:   msg.New("loop until the snake dies, and make any path array large enough. A game can last 10,000 seconds, and longer than N×N.", "뱀이 죽을 때까지 반복하고 경로 배열도 넉넉히 잡으세요. 게임은 N×N초를 넘길 수 있고 최대 10,000초까지 갑니다."),
	forms: func() forms {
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
		return list.needing(NoStackOverflow)
	},
}

// stackDepths begin with Python's, and allow for more frames to a second. No stack
// is so small that a short game fills it, unless the recursion never ends.
var stackDepths = entry{
	id: "recursion-depth", edits: []Tag{Bound},
	cause: msg.New("one recursive call per second overflows the stack in a long game.", "1초마다 재귀 호출을 해서 긴 게임에서 스택이 넘칩니다."),
	fix:   msg.New("use a loop, or allow a depth well above 10,000.", "반복문으로 바꾸거나 재귀 한도를 10,000보다 넉넉히 늘리세요."),
	forms: func() forms {
		pythonDepth := given(InPython, msg.New("Python allows a depth of 1,000 without sys.setrecursionlimit(10**6)", "파이썬은 sys.setrecursionlimit(10**6) 호출이 없으면 깊이 1,000까지만 허용함")).mendedBy(Bound)
		depth := givingUp(false, crashes)
		depth.least = 100
		depth.bases = nil
		return depth.fittedFrom(nil, 1000).and(depth.at(nil, 900), depth.at(nil, 300), depth.at(nil, 100)).
			needing(StackOverflow).hinting(pythonDepth)
	},
}

// stopsAfterLastTurn notice the end of the turns at once, or when they look for
// the next one after another move.
var stopsAfterLastTurn = entry{
	id: "stops-after-last-turn", edits: []Tag{Guard, Bound},
	cause: msg.New("the game ends when the turns run out.", "방향 전환이 다 떨어지면 게임을 끝냅니다."),
	fix:   msg.New("keep going straight after the last turn, and check that a turn is left before you read it.", "마지막 방향 전환 뒤에도 계속 직진하고, 남은 방향 전환이 있는지 확인한 다음에 읽으세요."),
	forms: func() forms {
		saysCrashWithoutTurns := msg.New("it crashes when the turns run out.", "방향 전환이 다 떨어지면 런타임 에러가 납니다.")
		var list forms
		for moves := range int64(2) {
			runOut := func(p *program) bool { return noTurnsLeft(p) && p.second >= p.turnedAt+moves }
			stop := func(then action) slip { return after(begin, when(runOut, then)) }
			list = list.and(
				plain(stop(printsClock(0)), stop(printsClock(1))),
				saying(saysCrashWithoutTurns, stop(crashes)),
				plain(stop(printsNothing), stop(hangs), stop(prints(0)), stop(prints(-1))))
		}
		return list
	},
}

// lastRunsCutShort count the moves after the last turn, or the seconds of the
// whole game, against N.
var lastRunsCutShort = entry{
	id: "last-run-cut-short", edits: []Tag{Bound, Compare},
	cause: msg.New("the run after the last turn is cut short.", "마지막 방향 전환 뒤의 직진을 도중에 멈춥니다."),
	fix:   msg.New("go on until the snake dies. That can take N more moves after the last turn.", "뱀이 죽을 때까지 계속하세요. 마지막 전환 뒤로 N번까지 더 움직일 수 있습니다."),
	forms: func() forms {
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
	},
}

func afterLastTurn(then action) slip { return after(begin, when(noTurnsLeft, then)) }

var lastRunsDiffer = entry{
	id: "last-run-differs", otherEdits: []Tag{Name, Offset},
	cause: msg.New("it goes wrong once the turns run out, and is right if an unused turn is added.", "방향 전환이 다 떨어지면 틀리고, 쓰이지 않는 전환을 하나 덧붙이면 맞습니다."),
	fix:   msg.New("play the last stretch by the same rules as the rest, and read a turn only while one is left.", "마지막 직진 구간도 같은 규칙으로 처리하고, 방향 전환은 남아 있을 때만 읽으세요."),
	forms: func() forms {
		saysLastRunNoBody := msg.New("after the last turn, the head passes through the body.", "마지막 방향 전환 뒤에는 머리가 몸을 통과합니다.")
		saysLastRunNoTail := msg.New("after the last turn, the tail no longer moves.", "마지막 방향 전환 뒤에는 꼬리가 움직이지 않습니다.")
		saysLastRunMiscounted := msg.New("the answer is off by one if the snake dies after its last turn.", "마지막 방향 전환 뒤에 죽으면 답이 1 차이 납니다.")
		secondLoop := often(msg.New("the loop after the last turn differs from the main one", "마지막 전환 뒤의 반복문이 앞의 반복문과 다름"))
		noTurnLeft := often(msg.New("a turn is read when none is left", "남은 전환이 없는데 읽음")).mendedBy(Guard)
		answerOff := func(by int64) slip { return before(report, when(noTurnsLeft, func(p *program) { p.clock += by })) }
		return saying(saysLastRunNoBody, skipped(testBody, noTurnsLeft)).and(
			saying(saysLastRunNoTail, skipped(free, noTurnsLeft)),
			saying(saysLastRunMiscounted, answerOff(-1), answerOff(1)),
			plain(afterLastTurn(doesAnything)).vaguely(0, withIdleTurn).hinting(secondLoop, noTurnLeft),
		)
	},
}

var readsPastLastTurn = entry{
	id: "reads-past-last-turn", edits: []Tag{Guard}, ofCode: true,
	cause: msg.New("after the last turn it reads one more, which does not exist.", "마지막 방향 전환 뒤에, 있지도 않은 다음 전환을 읽습니다."),
	fix:   msg.New("check that a turn is left before you read it: the index is below L, or the queue is not empty.", "인덱스가 L보다 작은지, 또는 큐가 비지 않았는지 확인한 다음에 읽으세요."),
	forms: func() forms {
		return plain(afterLastTurn(doesAnything)).needing(ReadsTurnUnguarded).vaguely(0, withIdleTurn)
	},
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

var collisionsDoNotEnd = entry{
	id: "collision-does-not-end", edits: []Tag{Stop, Branch},
	cause: msg.New("a collision does not end the game.", "부딪혀도 게임이 끝나지 않습니다."),
	fix:   msg.New("at a collision, print the answer and leave every loop.", "부딪히면 답을 출력하고 모든 반복문에서 빠져나오세요."),
	forms: func() forms {
		saysHangsAt := msg.New("it never ends when the head hits {0}.", "머리가 {0}에 부딪히면 프로그램이 끝나지 않습니다.")
		noBreak := often(msg.New("continue in place of break, or no break at all", "break 문이 없거나 그 대신 continue 문을 씀")).mendedBy(Stop)
		saysContinuesAtWall := msg.New("it never ends, and the wall test is followed by continue.", "프로그램이 끝나지 않습니다. 벽 검사 뒤에 continue 문이 있습니다.")
		saysLaterTurnsMatter := msg.New("turns that come after the collision still change the answer.", "부딪힌 뒤에 남은 방향 전환 때문에 답이 달라집니다.")
		innerBreak := often(msg.New("break leaves only the inner loop", "break 문이 안쪽 반복문만 빠져나옴"))
		hangsAt := func(cause sim.Cause) slip {
			return before(report, when(func(p *program) bool { return p.cause == cause }, hangs))
		}
		turnsLeft := func(p *program) bool { return len(p.turns) > 0 }
		return saying(saysHangsAt.With(situation.WordWall), hangsAt(sim.Wall)).hinting(noBreak, often(msgHintSideNotTested).mendedBy(Wall)).and(
			saying(saysHangsAt.With(situation.WordBody), hangsAt(sim.Body)).hinting(noBreak),
			saying(saysContinuesAtWall, instead(report, hangs)).constantGiven(ContinuesAtWall),
			saying(saysLaterTurnsMatter, before(report, when(turnsLeft, doesAnything))).vaguely(60, withoutIdleTurns).
				hinting(innerBreak),
		)
	},
}

// crashesAtOneStep have a statement that fails whenever it is reached.
var crashesAtOneStep = entry{
	id: "crash-at-one-step", otherEdits: []Tag{Method, Convert, Name},
	cause: msg.New("it crashes whenever it gets to one step of the game.", "게임의 어느 한 단계에 이르면 항상 런타임 에러가 납니다."),
	fix:   msg.New("read the error's message, and check the names and values on the line that crashes.", "에러 메시지를 읽고, 에러가 난 줄의 이름과 값을 확인하세요."),
	forms: func() forms {
		saysCrashAtLetter := msg.New("it crashes at the first turn {0}.", "처음 {0} 전환을 할 때 런타임 에러가 납니다.")
		saysCrashAtTail := msg.New("it crashes on the first move without an apple.", "사과 없이 처음 이동할 때 런타임 에러가 납니다.")
		tailLines := often(msg.New("a fault in the lines that move the tail", "꼬리를 옮기는 줄의 오류"))
		queueNotPairs := often(msg.New("the queue begins empty, or with two numbers in place of one cell", "큐가 비어 있거나, 칸 하나가 아니라 숫자 두 개로 시작함"))
		saysCrashBetweenTurns := msg.New("it crashes in the first second that has no turn.", "방향 전환이 없는 초가 처음 나오면 런타임 에러가 납니다.")
		lookupUnguarded := often(msg.New("the second is looked up among the turns without asking whether it is there", "그 초에 방향 전환이 있는지 확인하지 않고 꺼냄")).mendedBy(Guard)
		saysCrashAtTurn := msg.New("it crashes when the snake first turns.", "처음 방향을 바꿀 때 런타임 에러가 납니다.")
		turnLines := often(msg.New("a fault in the lines that make the turn", "방향을 바꾸는 줄의 오류"))
		notGlobal := given(InPython, msg.New("a function changes the direction without declaring it global", "함수에서 global 선언 없이 방향을 바꿈"))
		noTurnIsDue := func(p *program) bool { return noTurnsLeft(p) || p.turns[0].Second != p.clock }
		atLetter := func(side sim.Side) forms {
			return saying(saysCrashAtLetter.With(string(side)), before(steer, when(func(p *program) bool { return p.side == side }, crashes)))
		}
		return saying(saysCrashAtTail, instead(dequeue, crashes)).hinting(tailLines, queueNotPairs).and(
			saying(saysCrashBetweenTurns, before(turn, when(noTurnIsDue, crashes))).hinting(lookupUnguarded),
			saying(saysCrashAtTurn, instead(steer, crashes)).and(atLetter(sim.TurnLeft), atLetter(sim.TurnRight)).
				hinting(turnLines, notGlobal),
		)
	},
}

var answersOff = entry{
	id: "answer-off-by-one", edits: []Tag{Offset, Constant},
	cause: msg.New("the answer is off by one from the second at which the snake dies.", "뱀이 죽는 시각과 출력한 답이 1 차이 납니다."),
	fix:   msg.New("print the second of the fatal move itself. The first move is second 1.", "부딪히는 이동을 한 바로 그 초를 출력하세요. 첫 이동이 1초입니다."),
	forms: func() forms {
		saysAnswerOffAt := msg.New("the answer is off by one when the head hits {0}.", "머리가 {0}에 부딪히면 답이 1 차이 납니다.")
		twoExits := often(msg.New("the two ways to die count the last second differently", "벽과 몸에서 마지막 초를 다르게 셈"))
		saysAnswerOffByTwo := msg.New("the answer is off by two from the second at which the snake dies.", "뱀이 죽는 시각과 출력한 답이 2 차이 납니다.")
		off := func(by int64, cause sim.Cause) slip {
			return before(report, func(p *program) {
				if cause == "" || cause == p.cause {
					p.clock += by
				}
			})
		}
		return plain(off(-1, ""), off(1, "")).and(
			saying(saysAnswerOffAt.With(situation.WordWall), off(-1, sim.Wall), off(1, sim.Wall)).hinting(twoExits, often(msgHintOldCellTested)),
			saying(saysAnswerOffAt.With(situation.WordBody), off(-1, sim.Body), off(1, sim.Body)).hinting(twoExits),
			saying(saysAnswerOffByTwo, off(-2, ""), off(2, "")),
		)
	},
}

var extraOutput = entry{
	id: ExtraOutput, edits: []Tag{Debug},
	cause: msg.New("the answer is right, but other text is printed with it.", "답은 맞지만 다른 내용도 함께 출력합니다."),
	fix:   msg.New("print the number alone, with no label and no prompt.", "안내 문구 없이 숫자 하나만 출력하세요."),
	forms: func() forms {
		return plain(instead(report, func(p *program) { p.stop(Outcome{Cluttered, p.clock}) }))
	},
}
