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

var wallsOffByOne = entry{
	id: "wall-off-by-one", edits: []Tag{Compare, Offset},
	cause: msg.New("the board is one cell too large or too small.", "보드가 한 칸 크거나 작습니다."),
	fix:   msg.New("the head is safe in rows and columns 1..N, or 0..N-1 if you count from 0. Check all four sides.", "행과 열이 1..N(0부터 세면 0..N-1)일 때만 안전합니다. 네 방향의 부등호를 모두 확인하세요."),
	forms: func() forms {
		saysWallOut := msg.New("the head can go one cell past {0}.", "머리가 {0} 너머로 한 칸 더 나갑니다.")
		saysWallIn := msg.New("the snake dies one cell short of {0}.", "{0}에 닿기 한 칸 전에 죽습니다.")
		saysFirstRowIsWall := msg.New("the first row counts as a wall, so every game ends at once.", "첫 행을 벽으로 봐서 게임이 항상 바로 끝납니다.")
		far, near := wallSet{sim.Down, sim.Right}, wallSet{sim.Up, sim.Left}
		var list forms
		for _, moved := range []struct{ out, in wallSet }{
			{out: far}, {in: far}, {out: near}, {out: slices.Concat(near, far)}, {near, far},
			{out: far[:1]}, {out: far[1:]}, {in: far[:1]}, {in: far[1:]}, {out: near[:1]}, {out: near[1:]}, {in: near[1:]},
		} {
			s := all(moved.out.movedBy(1), moved.in.movedBy(-1))
			var words msg.Message
			if len(moved.in) == 0 {
				words = saysWallOut.With(moved.out.words())
			} else if len(moved.out) == 0 {
				words = saysWallIn.With(moved.in.words())
			}
			list = list.and(saying(words, s))
			if slices.ContainsFunc(moved.out, func(wall sim.Heading) bool { return slices.Contains(far, wall) }) {
				list = list.and(
					saying(words, all(s, pastTheArray(0, crashes))).needing(TestsWallFirst),
					saying(words, all(s, pastTheArray(sim.ContestMaxSize, doesAnything))))
			}
		}
		for _, walls := range []wallSet{near, near[:1], near[1:]} {
			list = list.and(
				saying(saysWallOut.With(walls.words()), all(walls.movedBy(1), wrapping(0)), all(walls.movedBy(1), wrapping(0), listed)).needing(InPython))
		}
		return list.and(saying(saysFirstRowIsWall, near[:1].movedBy(-1)).constantGiven(ExcludesBothEnds))
	},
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

var wallsMissing = entry{
	id: "wall-missing", edits: []Tag{Wall, Compare},
	cause: msg.New("the game goes on when the head leaves the board.", "머리가 보드를 벗어나도 게임이 계속됩니다."),
	fix:   msg.New("end the game if the row or the column is outside the board. Test all four sides.", "행이나 열 중 하나라도 보드를 벗어나면 끝내세요. 네 방향을 모두 검사해야 합니다."),
	forms: func() forms {
		saysWallWraps := msg.New("the head passes through {0}, and comes back on the other side.", "머리가 {0}을 통과해 반대쪽으로 나옵니다.")
		saysWallUnseen := msg.New("the game does not end when the head hits {0}.", "머리가 {0}에 부딪혀도 게임이 끝나지 않습니다.")
		andForOr := often(msg.New("the tests are joined with \"and\" in place of \"or\"", "조건을 '또는' 대신 '그리고'로 이음"))
		negativeIndex := given(InPython, msg.New("a negative index counts from the end in Python, with no error at first", "파이썬의 음수 인덱스는 뒤에서부터 세므로 바로 오류가 나지 않음"))
		var list forms
		for _, walls := range []wallSet{{sim.Up, sim.Left}, {sim.Up}, {sim.Left}} {
			wraps := withAndWithout(listed, all(walls.removed(), wrapping(0)), all(walls.removed(), wrapping(1)))
			list = list.and(saying(saysWallWraps.With(walls.words()), wraps...))
		}
		// With "and" for "or", no wall is ever found.
		everyWall := wallSet(headings[:])
		for spareRows := range 2 {
			s := all(everyWall.removed(), wrapping(spareRows), pastTheArray(0, crashes))
			list = list.and(saying(saysWallUnseen.With(everyWall.words()), s, all(s, listed)))
		}
		for _, walls := range wallSets() {
			words := saysWallUnseen.With(walls.words())
			list = list.and(
				saying(words, all(walls.removed(), listed), all(walls.removed(), walls.passedBy(1, crashes))),
				saying(words, walls.passedBy(0, doesAnything)).needing(InC).vaguely(90, nil),
			)
		}
		return list.hinting(often(msgHintSideNotTested).mendedBy(Wall), andForOr, negativeIndex)
	},
}

var crashesAtWalls = entry{
	id: "crash-at-wall", edits: []Tag{Order, Compare, Wall},
	cause: msg.New("it crashes when the head leaves the board.", "머리가 보드를 벗어나면 런타임 에러가 납니다."),
	fix:   msg.New("test all four walls first, and read the board only for a cell inside them.", "네 벽을 먼저 검사하고, 보드 안의 칸일 때만 보드를 읽으세요."),
	forms: func() forms {
		saysCrashAtWall := msg.New("it crashes when the head hits {0}.", "머리가 {0}에 부딪히면 런타임 에러가 납니다.")
		readFirst := often(msg.New("the board is read before the wall test", "벽 검사보다 보드를 먼저 읽음")).mendedBy(Order)
		wallTestLoose := often(msg.New("the wall test is missing there, or one cell too wide", "그쪽 벽 검사가 없거나 한 칸 넓음"))
		var list forms
		for _, walls := range wallSets() {
			list = list.and(saying(saysCrashAtWall.With(walls.words()), walls.passedBy(0, crashes)))
		}
		return list.hinting(readFirst, wallTestLoose)
	},
}

var boardReadBeforeWall = entry{
	id: "board-read-before-wall", edits: []Tag{Order, Wall}, ofCode: true,
	cause: msg.New("the board is read before the wall is tested, so hitting a wall crashes.", "벽을 검사하기 전에 보드를 읽어서, 벽에 부딪히면 런타임 에러가 납니다."),
	fix:   msg.New("test the wall first, and read the board only for a cell inside it.", "벽을 먼저 검사하고, 보드 안의 칸일 때만 보드를 읽으세요."),
	forms: func() forms {
		return crashesAtWalls.forms().needing(ReadsBoardFirst).saying(msg.Message{}).hinting()
	},
}

var rowsShared = entry{
	id: "rows-shared", edits: []Tag{Alias}, ofCode: true,
	cause: msg.New("every row of the board is the same list, so a mark shows in its whole column.", "보드의 모든 행이 같은 리스트라서, 한 칸에 표시하면 그 열 전체가 바뀝니다."),
	fix:   msg.New("make a new list for each row, in a loop.", "반복문으로 행마다 새 리스트를 만드세요."),
	forms: func() forms {
		repeatedList := given(InPython, msg.New("[[0]*n]*n in place of [[0]*n for _ in range(n)]", "[[0]*n for _ in range(n)] 대신 [[0]*n]*n 사용")).mendedBy(Alias)
		filledWithArray := given(InJavaScript, msg.New("fill() puts the same array in every row", "fill() 메서드는 모든 행에 같은 배열을 넣음")).mendedBy(Alias)
		shared := func(r *rules) { r.sharedRows = true }
		return plain(shared, all(shared, listed), all(shared, listed, appleStays)).needing(RepeatsOneRow).
			hinting(repeatedList, filledWithArray)
	},
}

var arraysTooSmall = entry{
	id: "array-too-small", edits: []Tag{Bound, Constant}, otherEdits: []Tag{Offset}, ofCode: true,
	cause: msg.New("an array is too small for the input.", "배열이 입력에 비해 작습니다."),
	fix:   msg.New("an array needs one more entry than its highest index. N can be 100, and X 10,000.", "배열 크기는 가장 큰 인덱스보다 1 커야 합니다. N은 100, X는 10,000까지 나옵니다."),
	forms: func() forms {
		saysBoardTooSmall := msg.New("the board's array has no room for the last row and column.", "보드 배열에 마지막 행과 열이 들어갈 자리가 없습니다.")
		saysTurnTableTooSmall := msg.New("an array that is indexed by the second is too short.", "시각을 인덱스로 쓰는 배열이 너무 짧습니다.")
		// The last row and column are missing, in a board of N or of the contest's size.
		board := func(room func(*program) int, then action) slip {
			outside := func(p *program, c sim.Cell) {
				if max(c.Row, c.Col) > room(p) {
					then(p)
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
		oneShort := func(p *program) int { return p.size - 1 }
		hundred := func(*program) int { return sim.ContestMaxSize - 1 }
		checked := saying(saysBoardTooSmall, board(oneShort, crashes), board(hundred, crashes)).
			and(bySecond.fittedFrom(nil, 100).saying(saysTurnTableTooSmall)).needing(BadIndex)
		// Unchecked, a column too far is only the next row, so it often does no harm.
		unchecked := saying(saysBoardTooSmall, board(hundred, doesAnything)).needing(InC).vaguely(10, nil).shownBy(BoardOfHundred)
		return checked.and(unchecked)
	},
}
