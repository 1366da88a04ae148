package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

func appleStays(r *rules) { r.do[eat] = func(p *program) { p.ate = p.at(p.head).apple != 0 } }

// appleStaysUnderBody is what one board for apples and body does when eating
// writes nothing to it: the apple lasts until the tail clears the cell.
func appleStaysUnderBody() slip {
	return all(appleStays, after(free, func(p *program) { p.takeApple(p.vacated.cell) }))
}

var applesNotRemoved = entry{
	id: "apple-not-removed", edits: []Tag{SetCell},
	cause: msg.New("an eaten apple stays, and is eaten again.", "먹은 사과를 지우지 않아 다시 먹습니다."),
	fix:   msg.New("remove the apple when the snake eats it.", "사과를 먹으면 그 칸의 사과를 지우세요."),
	forms: func() forms {
		return plain(appleStays, all(appleStays, after(eat, when(eating, func(p *program) { p.takeApple(transposed(p.head)) }))))
	},
}

var noApplesAfterLastTurn = entry{
	id:    "no-apples-after-last-turn",
	cause: msg.New("apples are ignored after the last turn.", "마지막 방향 전환 뒤에는 사과를 먹지 않습니다."),
	fix:   msg.New("use one loop for the whole game, so that the last stretch follows the same rules.", "마지막 직진 구간도 같은 규칙을 따르도록 게임 전체를 반복문 하나로 처리하세요."),
	forms: func() forms { return plain(skipped(eat, noTurnsLeft)) },
}

func eachApple(change func(p *program, c sim.Cell) sim.Cell) slip {
	return after(read, func(p *program) {
		for i, apple := range p.apples {
			p.apples[i].Cell = change(p, apple.Cell)
		}
	})
}

var applesTransposed = entry{
	id: "apples-transposed", edits: []Tag{Swap},
	cause: msg.New("it plays as if the row and the column of each apple were swapped.", "사과의 행과 열이 서로 바뀐 것처럼 움직입니다."),
	fix:   msg.New("the first number is the row, counted downward, and the second is the column.", "첫 번째 수가 행(세로), 두 번째 수가 열(가로)입니다."),
	forms: func() forms {
		appleIndexes := often(msg.New("the apples are stored as [column][row]", "사과를 [열][행] 순서로 저장함"))
		axesSwapped := often(msg.New("dx and dy are swapped", "dx, dy 배열이 서로 바뀜"))
		return plain(eachApple(func(_ *program, c sim.Cell) sim.Cell { return transposed(c) })).
			hinting(appleIndexes, axesSwapped)
	},
}

// applesShifted differ in what an apple in the last row or column does: it is
// lost, it is out of range, or it overruns an array of the contest's size.
var applesShifted = entry{
	id: "apples-zero-based", edits: []Tag{Offset},
	cause: msg.New("the apples and the board are not both counted from 0, or both from 1.", "사과 좌표와 보드 중 한쪽은 0부터, 다른 쪽은 1부터 셉니다."),
	fix:   msg.New("the input counts from 1. Subtract 1 from each apple if the snake starts at 0 0, and not if it starts at 1 1.", "입력은 1부터 셉니다. 뱀이 (0, 0)에서 출발하면 사과의 행과 열에서 1씩 빼고, (1, 1)에서 출발하면 빼지 마세요."),
	forms: func() forms {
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
	},
}

var applesLost = entry{
	id: "apples-lost", edits: []Tag{Offset, Bound},
	cause: msg.New("some apples are never eaten.", "일부 사과를 먹지 못합니다."),
	fix:   msg.New("keep all K apples, and look through all of them for the head's cell.", "사과 K개를 모두 저장하고, 머리가 있는 칸을 그 전부와 비교하세요."),
	forms: func() forms {
		saysLastAppleLost := msg.New("the last apple of the list is never eaten.", "입력의 마지막 사과를 먹지 못합니다.")
		saysFirstAppleLost := msg.New("the first apple of the list is never eaten.", "입력의 첫 사과를 먹지 못합니다.")
		saysOneApplePerRow := msg.New("only one apple of each row is kept.", "한 행에 사과를 하나만 기억합니다.")
		saysApplesInOrder := msg.New("apples are eaten only in the order of the list.", "사과를 입력된 순서로만 먹습니다.")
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
		return saying(saysLastAppleLost, keeping(func(a []Apple) []Apple { return a[:len(a)-1] })).and(
			saying(saysFirstAppleLost, keeping(func(a []Apple) []Apple { return a[1:] })),
			saying(saysOneApplePerRow, keeping(lastOfEachRow)),
			saying(saysApplesInOrder, skipped(eat, outOfOrder)),
		)
	},
}

var applesDeadly = entry{
	id: "apples-deadly", otherEdits: []Tag{Constant, Compare},
	cause: msg.New("the snake dies on an apple.", "사과가 있는 칸에 들어가면 죽습니다."),
	fix:   msg.New("follow one move onto an apple: the head enters, the apple goes, and the tail stays.", "사과 칸으로 가는 이동을 따라가 보세요. 머리는 들어가고 사과는 없어지고 꼬리는 그대로입니다."),
	forms: func() forms {
		sameMark := often(msg.New("apples and body have the same mark", "사과와 몸을 같은 값으로 표시함"))
		anyMark := often(msg.New("any cell that is not empty counts as a collision", "빈칸이 아니면 모두 충돌로 봄"))
		saysHeadStaysOnApple := msg.New("the snake dies in the second after it eats, as if the head had not moved.", "사과를 먹을 때 머리가 움직이지 않은 것처럼 다음 초에 죽습니다.")
		saysCrashOnApple := msg.New("it crashes when the snake first eats.", "처음 사과를 먹을 때 런타임 에러가 납니다.")
		appleBranch := often(msg.New("a fault in the lines that run only for an apple", "사과를 먹을 때만 실행되는 줄의 오류"))
		onApple := func(p *program) bool { return p.at(p.head).apple != 0 }
		stuck := after(turn, when(eating, func(p *program) { p.head = p.previous }))
		return plain(after(testBody, when(onApple, func(p *program) { p.collide(sim.Body) }))).hinting(sameMark, anyMark).and(
			saying(saysHeadStaysOnApple, stuck),
			saying(saysCrashOnApple, after(eat, when(eating, crashes))).hinting(appleBranch),
		)
	},
}

var growthWrong = entry{
	id: "growth-wrong", edits: []Tag{Compare, Name},
	cause: msg.New("the snake does not grow by one cell with each apple.", "사과 하나에 몸이 한 칸씩 늘지 않습니다."),
	fix:   msg.New("keep the tail if the head's new cell has an apple, and drop one cell if not.", "머리가 새로 들어간 칸에 사과가 있으면 꼬리를 두고, 없으면 한 칸 줄이세요."),
	forms: func() forms {
		saysGrowthInverted := msg.New("the snake grows where there is no apple, and not where there is one.", "사과가 없을 때 자라고 있을 때는 자라지 않습니다.")
		saysGrowsTwice := msg.New("the snake grows by two cells with each apple.", "사과 하나에 몸이 두 칸씩 늡니다.")
		saysGrowsLate := msg.New("the snake grows a second late, as it leaves the apple's cell.", "사과 칸을 떠날 때, 즉 1초 늦게 자랍니다.")
		newTailUnmarked := often(msg.New("the new tail's cell is not marked until the next move", "새로 늘어난 꼬리 칸을 다음 이동 때에야 표시함"))
		saysLengthCapped := msg.New("the snake stops growing at a certain length.", "어느 길이부터는 더 자라지 않습니다.")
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
		return saying(saysGrowthInverted, inverted, all(appleStays, inverted)).and(
			saying(saysGrowsTwice, twice),
			saying(saysGrowsLate, onCell(eat, previousHead)).hinting(often(msgHintOldCellTested), newTailUnmarked),
			capped.fittedFrom(nil, 10).saying(saysLengthCapped),
		)
	},
}

var inputMisread = entry{
	id: "input-misread", edits: []Tag{Order}, otherEdits: []Tag{Offset},
	cause: msg.New("the input is not read in its order.", "입력을 순서대로 읽지 않습니다."),
	fix:   msg.New("read N, K, exactly K pairs of numbers, L, and then L turns.", "N, K, 정수 쌍 K개, L, 방향 전환 L개 순서로 읽으세요."),
	forms: func() forms {
		saysTurnCountFirst := msg.New("L is read before the apples.", "사과 위치보다 L을 먼저 읽습니다.")
		saysCrashWithApples := msg.New("it crashes on every input that has an apple.", "사과가 있는 입력에서는 항상 런타임 에러가 납니다.")
		appleLoop := often(msg.New("the loop over the apples runs once too few or too many", "사과를 읽는 반복 횟수가 하나 적거나 많음"))
		countFirstHint := often(msg.New("L is read before the apples", "사과 위치보다 L을 먼저 읽음"))
		appleNotStored := often(msg.New("storing an apple fails, as when its row is still text", "행 번호가 문자열인 경우처럼 사과를 저장하다 실패함"))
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
		return saying(saysTurnCountFirst, countFirst).and(
			saying(saysCrashWithApples, after(read, when(hasApples, crashes))).hinting(
				appleLoop, countFirstHint, appleNotStored),
		)
	},
}

var noApplesMishandled = entry{
	id: "no-apples-mishandled", edits: []Tag{Constant},
	cause: msg.New("it goes wrong when K is 0.", "K가 0이면 틀립니다."),
	fix:   msg.New("with no apples, L comes right after K, and the game is played as usual.", "사과가 없으면 K 바로 다음에 L이 오고, 게임은 똑같이 진행됩니다."),
	forms: func() forms {
		zeroForUnread := often(msg.New("K = 0 is taken for \"not read yet\"", "K = 0을 아직 읽지 않았다는 뜻으로 씀"))
		emptyApples := often(msg.New("the list of apples is used though it is empty", "비어 있는 사과 목록을 읽음"))
		noApples := func(p *program) bool { return len(p.apples) == 0 }
		return plain(after(read, when(noApples, crashes))).and(
			plain(after(read, when(noApples, doesAnything))).vaguely(50, WithIdleApple),
		).hinting(zeroForUnread, emptyApples)
	},
}

// noMealMishandled rely on something that only the first meal sets up.
var noMealMishandled = entry{
	id: "no-meal-mishandled", edits: []Tag{Initialise, Guard},
	cause: msg.New("it goes wrong when the game ends before the snake has eaten.", "사과를 하나도 먹지 못하고 게임이 끝나면 틀립니다."),
	fix:   msg.New("give every variable and pointer a value before the game starts.", "모든 변수와 포인터는 게임을 시작하기 전에 초기화하세요."),
	forms: func() forms {
		setAtFirstMeal := often(msg.New("something gets its value only when the snake eats, and is used or freed anyway", "사과를 먹을 때만 값을 넣는 변수를 그대로 쓰거나 해제함"))
		hungry := func(p *program) bool { return len(p.body()) == 1 }
		hungryBesideApples := func(p *program) bool { return hungry(p) && len(p.apples) > 0 }
		withoutApples := func(c sim.Case) sim.Case { return sim.Case{Size: c.Size, Turns: c.Turns} }
		return plain(before(report, when(hungry, crashes)), before(report, when(hungryBesideApples, crashes))).and(
			plain(before(report, when(hungryBesideApples, doesAnything))).needing(InC).vaguely(50, withoutApples),
		).hinting(setAtFirstMeal)
	},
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
