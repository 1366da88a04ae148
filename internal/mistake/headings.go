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
var lettersMisread = entry{
	id: "turns-ignored", edits: []Tag{Convert, Constant},
	cause: msg.New("the turns, or their letters, are not recognised.", "방향 전환이나 그 문자를 알아보지 못합니다."),
	fix:   msg.New("check that each turn is read and applied: X is a number, and the letter is L or D.", "방향 전환을 제대로 읽고 적용하는지 보세요. X는 정수이고 문자는 L 또는 D입니다."),
	forms: func() forms {
		stringEquals := given(ComparesStrings, msg.New("strings are compared with == in place of equals()", "문자열을 equals() 대신 == 연산자로 비교함")).mendedBy(Convert)
		scansSpace := given(ScansSpace, msg.New("%c reads the space before the letter", "%c 서식이 문자 앞의 공백을 읽음")).mendedBy(Convert)
		lineEndKept := given(KeepsLineEnd, msg.New("the letter still has its line end", "문자 뒤에 줄바꿈이 남아 있음"))
		wrongLetter := often(msg.New("it waits for another letter, such as R", "R 같은 다른 문자와 비교함"))
		saysNeverTurns := msg.New("the snake never turns.", "뱀이 방향을 전혀 바꾸지 않습니다.")
		secondIsText := given(Untyped, msg.New("X is kept as text", "X를 문자열로 저장함"))
		turnNotStored := often(msg.New("the turns, or the new direction, are not stored", "방향 전환이나 바뀐 방향을 저장하지 않음"))
		saysLetterIgnored := msg.New("the turn {0} has no effect.", "{0} 전환을 해도 방향이 바뀌지 않습니다.")
		turnUndone := often(msg.New("that turn's branch is missing, or is undone by the next", "그 전환의 분기가 없거나 다음 문장이 되돌림"))
		saysAlwaysTurns := msg.New("every turn goes {0}, whatever its letter.", "문자와 상관없이 항상 {0}으로 돕니다.")
		sameStep := often(msg.New("both branches turn the same way", "두 분기가 같은 쪽으로 돎"))
		letters := []hint{
			stringEquals, scansSpace,
			lineEndKept, wrongLetter,
		}
		with := func(more ...hint) []hint { return slices.Concat(letters, more) }
		return saying(saysNeverTurns, turningBy(0, 0).slip).hinting(
			append([]hint{secondIsText}, with(turnNotStored)...)...,
		).and(
			saying(saysLetterIgnored.With("D"), turningBy(3, 0).slip).hinting(with(turnUndone)...),
			// Many other faults make the first turn fatal too.
			saying(saysAlwaysTurns.With(situation.WordLeft), turningBy(3, 3).slip).hinting(letters...).needing(DoubtfulLetters),
			saying(saysAlwaysTurns.With(situation.WordRight), turningBy(1, 1).slip).hinting(with(sameStep)...),
			saying(saysLetterIgnored.With("L"), turningBy(0, 1).slip).hinting(with(turnUndone)...),
			// scanf reads the space for the letter, and then fails for good at the letter.
			plain(all(turningBy(1, 1).slip, firstTurnOnly())).hinting(scansSpace).needing(ScansSpace),
		)
	},
}

var turnsMirrored = entry{
	id: "turns-mirrored", edits: []Tag{Constant, Swap},
	cause: msg.New("left and right are swapped.", "왼쪽과 오른쪽이 바뀌었습니다."),
	fix:   msg.New("D turns clockwise: right, down, left, up. Rows grow downward.", "D는 시계 방향(오른쪽, 아래, 왼쪽, 위)입니다. 행은 아래로 갈수록 커집니다."),
	forms: func() forms {
		lettersSwapped := often(msg.New("L and D are swapped", "L, D 문자를 반대로 처리함"))
		tableBackward := often(msg.New("the table of directions runs the other way", "방향 배열의 순서나 부호가 반대임"))
		return plain(turningBy(1, 3).slip).hinting(lettersSwapped, tableBackward).
			each(func(f *form) { f.recast = mirrored })
	},
}

var firstTurnFatal = entry{
	id: "first-turn-fatal", otherEdits: []Tag{Constant},
	cause: msg.New("the snake dies right after its first turn, whichever way that goes.", "어느 쪽으로 돌든 첫 방향 전환 직후에 죽습니다."),
	fix:   msg.New("print the head's next cell after a first D. It must be in the second row, and free.", "첫 D 전환 뒤에 머리가 갈 칸을 출력해 보세요. 둘째 행의 빈칸이어야 합니다."),
	forms: func() forms {
		downEntry := often(msg.New("the step for \"down\" is wrong, or the table is out of order", "아래쪽 이동값이나 방향 배열의 순서가 틀림"))
		alwaysLeft := often(msg.New("D is taken for L", "D 전환을 L 전환처럼 처리함"))
		wallTestRow := often(msg.New("the wall test refuses the second row or the first column", "벽 검사가 둘째 행이나 첫 열을 막음"))
		return plain(turningBy(3, 3).slip).hinting(downEntry, alwaysLeft, wallTestRow)
	},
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
var negativeDirections = entry{
	id: "negative-direction", edits: []Tag{Wrap}, otherEdits: []Tag{Constant}, ofCode: true,
	cause: msg.New("the direction index becomes negative after a turn.", "방향을 바꾸다가 방향 인덱스가 음수가 됩니다."),
	fix:   msg.New("write (d + 3) % 4. In this language (d - 1) % 4 can be -1.", "(d + 3) % 4로 쓰세요. 이 언어에서 (d - 1) % 4는 -1이 될 수 있습니다."),
	forms: func() forms {
		return indexesLeaving(0, wrapped, crashes).and(
			indexesLeaving(0, wrapped, doesAnything).vaguely(33, nil).shownBy(GoesNegative),
			indexesLeaving(0, wrapped, printsClock(1)),
			indexesLeaving(0, wrapped, hangs),
		).needing(GoesNegative)
	},
}

var directionsNotWrapped = entry{
	id: "direction-not-wrapped", edits: []Tag{Wrap}, otherEdits: []Tag{Constant}, ofCode: true,
	cause: msg.New("it fails when turns take the direction index past an end of its table.", "방향을 바꾸다가 방향 인덱스가 배열 범위를 벗어나면 틀립니다."),
	fix:   msg.New("wrap the index after both turns: (d + 1) % 4 and (d + 3) % 4.", "양쪽 전환 모두 (d + 1) % 4, (d + 3) % 4처럼 나머지를 구하세요."),
	forms: func() forms {
		noRemainder := often(msg.New("% 4 is missing from a turn, or lacks its brackets", "방향을 바꿀 때 % 4 연산이나 그 괄호가 빠짐")).mendedBy(Wrap)
		const pythonLowest = -4
		return indexesLeaving(wrapped, 3, crashes).and(
			indexesLeaving(pythonLowest, wrapped, crashes),
			indexesLeaving(pythonLowest, 3, crashes),
			indexesLeaving(0, 3, crashes),
			indexesLeaving(wrapped, 3, doesAnything).and(indexesLeaving(0, 3, doesAnything)).
				needing(InC).vaguely(80, nil).shownBy(NeverWraps),
		).hinting(noRemainder)
	},
}

var turnRulesWrong = entry{
	id: "turn-rule-wrong", edits: []Tag{Constant, Wrap},
	cause: msg.New("some turns lead to the wrong direction.", "일부 방향 전환에서 엉뚱한 방향으로 돕니다."),
	fix:   msg.New("D goes round right, down, left, up, and L the other way. If those are 0 to 3, D is (d + 1) % 4 and L is (d + 3) % 4.", "D는 오른쪽, 아래, 왼쪽, 위 순서로 돌고 L은 그 반대입니다. 이 방향들이 0~3이면 D는 (d + 1) % 4, L은 (d + 3) % 4입니다."),
	forms: func() forms {
		saysOneTurnWrong := msg.New("after {0} while going {1}, the snake goes {2}.", "{1}으로 가다 {0} 전환을 하면 {2}으로 갑니다.")
		saysTurnReverses := msg.New("{0} sends the snake back the way it came.", "{0} 전환에서 뒤로 돕니다.")
		saysTurnsAbsolute := msg.New("whichever way the snake was going, L sends it {0} and D sends it {1}.", "가던 방향과 상관없이 L 전환은 {0}, D 전환은 {1}으로 갑니다.")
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
					add(t, saysOneTurnWrong.With(string(side), situation.Way(from), situation.Way(to)))
				}
			}
		}
		add(turningBy(2, 1), saysTurnReverses.With("L"))
		add(turningBy(3, 2), saysTurnReverses.With("D"))
		add(turningBy(2, 2), saysTurnReverses.With("L, D"))
		for _, left := range headings {
			for _, right := range []sim.Heading{sim.Right, sim.Down} {
				fixed := turnTable{[4]sim.Heading{left, left, left, left}, [4]sim.Heading{right, right, right, right}}
				add(fixed, saysTurnsAbsolute.With(situation.Way(left), situation.Way(right)))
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
	},
}

// headingsOutOfOrder are the tables in which the next index is not a turn.
var headingsOutOfOrder = entry{
	id: "headings-out-of-order", edits: []Tag{Constant, Swap}, ofCode: true,
	cause: msg.New("the table of directions is not in turning order.", "방향 배열이 회전 순서대로 되어 있지 않습니다."),
	fix:   msg.New("list them clockwise from the start: right, down, left, up.", "처음 방향부터 시계 방향으로 오른쪽, 아래, 왼쪽, 위 순서로 적으세요."),
	forms: func() forms {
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
	},
}

var headingEntriesWrong = entry{
	id: "heading-entry-wrong", edits: []Tag{Constant},
	cause: msg.New("one direction moves the head the wrong way.", "한 방향에서 머리가 엉뚱한 쪽으로 움직입니다."),
	fix:   msg.New("as (row, column), right is (0, 1), down (1, 0), left (0, -1) and up (-1, 0).", "(행, 열)로 오른쪽은 (0, 1), 아래는 (1, 0), 왼쪽은 (0, -1), 위는 (-1, 0)입니다."),
	forms: func() forms {
		saysOneMoveWrong := msg.New("a move {0} changes the row by {1} and the column by {2}.", "{0}으로 갈 때 행이 {1}, 열이 {2}만큼 바뀝니다.")
		var list forms
		for _, h := range slices.Backward(headings[:]) {
			for i := range 9 {
				step := sim.Cell{Row: 1 - i/3, Col: 1 - i%3}
				if step == rightMoves[h] || h == sim.Right && (min(step.Row, step.Col) < 0 || step == sim.Cell{}) {
					continue
				}
				words := saysOneMoveWrong.With(situation.Way(h), fmt.Sprintf("%+d", step.Row), fmt.Sprintf("%+d", step.Col))
				list = list.and(saying(words, func(r *rules) { r.moves[h] = step }))
			}
		}
		return list
	},
}

var startsWrong = entry{
	id: "start-wrong", edits: []Tag{Constant},
	cause: msg.New("the snake starts on the wrong cell, or facing the wrong way.", "뱀의 출발 칸이나 처음 방향이 틀렸습니다."),
	fix:   msg.New("start in the top left corner, facing right. That is 0 0 if you count from 0.", "왼쪽 위 칸에서 오른쪽을 보고 출발하세요. 0부터 세면 (0, 0)입니다."),
	forms: func() forms {
		saysStartsAt := msg.New("the snake starts at row {0}, column {1}, counted from 1.", "뱀이 1부터 세어 {0}행 {1}열에서 출발합니다.")
		saysStartsDown := msg.New("the snake starts by going down.", "뱀이 아래쪽을 보고 출발합니다.")
		from := func(c sim.Cell) forms {
			return saying(saysStartsAt.With(c.Row, c.Col), before(arrange, func(p *program) { p.head = c }))
		}
		down := before(arrange, func(p *program) { p.heading = sim.Down })
		// Only the head is set wrongly, and the body is laid on the true start.
		headAlone := after(arrange, func(p *program) { p.head = sim.Cell{Row: 2, Col: 2} })
		return saying(saysStartsDown, down).and(
			from(sim.Cell{Row: 2, Col: 2}), from(sim.Cell{Row: 1, Col: 2}), from(sim.Cell{Row: 2, Col: 1}),
			saying(saysStartsAt.With(2, 2), headAlone),
		)
	},
}
