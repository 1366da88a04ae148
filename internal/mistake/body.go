package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

func unmarkStart(p *program) {
	p.at(start).body = 0
	p.steps[0].Unmarked = true
}

var startUnmarked = entry{
	id: "start-cell-not-body", edits: []Tag{MarkStart},
	cause: msg.New("the start cell is never marked as part of the body.", "출발 칸을 뱀의 몸으로 표시하지 않습니다."),
	fix:   msg.New("mark row 1, column 1 before the first move.", "첫 이동 전에 1행 1열을 몸으로 표시하세요."),
	forms: func() forms { return plain(withAndWithout(tailFirst, after(arrange, unmarkStart))...) },
}

var appleCellUnmarked = entry{
	id: "apple-cell-not-body", edits: []Tag{SetCell, Constant},
	cause: msg.New("a cell where the snake eats is not marked as body.", "사과를 먹은 칸을 몸으로 표시하지 않습니다."),
	fix:   msg.New("mark the head's new cell on every move, with or without an apple.", "사과가 있든 없든 머리가 들어간 칸은 항상 몸으로 표시하세요."),
	forms: func() forms {
		// The order matters once the head enters a tail's cell that was never marked.
		unmarked := skipped(mark, eating)
		return plain(withAndWithout(appleStaysUnderBody(), unmarked, all(unmarked, tailFirst))...)
	},
}

var plainCellUnmarked = entry{
	id: "empty-cell-not-body", edits: []Tag{SetCell, Order},
	cause: msg.New("a cell without an apple is not marked as body.", "사과가 없는 칸은 몸으로 표시하지 않습니다."),
	fix:   appleCellUnmarked.fix,
	forms: func() forms { return plain(skipped(mark, notEating)) },
}

// appleCellNotQueued leaves a mark that the tail never comes to clear.
var appleCellNotQueued = entry{
	id: "apple-cell-not-queued", edits: []Tag{Order, Branch},
	cause: msg.New("the snake does not grow, and a cell where it ate stays deadly.", "뱀이 자라지 않고, 사과를 먹은 칸은 계속 몸으로 남습니다."),
	fix:   msg.New("add the head to the body's queue on every move, with or without an apple.", "사과가 있든 없든 이동할 때마다 머리를 몸 큐에 넣으세요."),
	forms: func() forms { return plain(skipped(enqueue, eating)) },
}

var tailMovesFirst = entry{
	id: "tail-moves-first", edits: []Tag{Order}, otherEdits: []Tag{Compare, Bound, MarkStart},
	cause: msg.New("the tail's cell counts as free when the head arrives.", "머리가 꼬리 칸에 들어가도 충돌로 보지 않습니다."),
	fix:   msg.New("test the head against the whole body, tail included, before the tail moves.", "꼬리를 옮기기 전에, 꼬리까지 포함한 몸 전체와 충돌을 검사하세요."),
	forms: func() forms {
		tailDroppedFirst := often(msg.New("the tail is dropped before the test", "충돌 검사 전에 꼬리를 지움")).mendedBy(Order)
		bodyOneShort := often(msg.New("the queue starts empty, or the test leaves out its last cell", "큐가 빈 채로 시작하거나 검사에서 끝 칸을 빠뜨림")).mendedBy(MarkStart)
		onTail := func(p *program) bool { return len(p.body()) > 0 && p.body()[0].cell == p.head }
		// Where an eaten apple stays, the tail does not make way on that cell.
		onMovingTail := func(p *program) bool { return onTail(p) && p.at(p.head).apple == 0 }
		return plain(all(tailFirst, skipped(testBody, onTail)), all(tailFirst, skipped(testBody, onMovingTail))).
			hinting(tailDroppedFirst, bodyOneShort)
	},
}

// noSelfCollision is also how a snake plays that never grows, since one cell cannot hit itself.
var noSelfCollision = entry{
	id: "no-self-collision", edits: []Tag{Wall, Stop, SetCell, Branch},
	cause: msg.New("the snake dies only at walls, never on its own body.", "벽에 부딪힐 때만 끝나고 자기 몸에 부딪혀도 계속 갑니다."),
	fix:   msg.New("make the snake grow on an apple, and end the game when the head enters its body.", "사과를 먹으면 몸을 늘리고, 머리가 몸이 있는 칸에 들어가면 게임을 끝내세요."),
	forms: func() forms {
		bodyNotTested := often(msg.New("the body is never marked, or never tested", "몸을 표시하지 않거나 검사하지 않음"))
		neverGrows := often(msg.New("no apple is ever found, so the snake never grows", "사과를 찾지 못해 뱀이 자라지 않음"))
		noEquals := given(InJava, msg.New("contains() on a class without equals()", "equals() 메서드가 없는 클래스에 contains() 사용"))
		listAndTuple := given(InPython, msg.New("a list is compared with a tuple", "리스트와 튜플을 비교함"))
		includesArray := given(InJavaScript, msg.New("includes() or a Set on arrays", "배열을 includes() 메서드나 Set 객체로 찾음"))
		return plain(instead(testBody, nothing)).hinting(bodyNotTested, neverGrows, noEquals, listAndTuple, includesArray)
	},
}

var tailNeverFreed = entry{
	id: "tail-never-freed", edits: []Tag{SetCell, Method},
	cause: msg.New("cells that the tail has left are still deadly.", "꼬리가 떠난 칸에 들어가도 죽습니다."),
	fix:   msg.New("on a move without an apple, clear the tail's cell, and move the tail on to the next cell of the body.", "사과가 없으면 꼬리 칸을 비우고, 꼬리를 몸의 다음 칸으로 옮기세요."),
	forms: func() forms {
		cellNotCleared := often(msg.New("the tail leaves the queue, but its cell is not cleared", "꼬리를 큐에서만 빼고 그 칸은 비우지 않음"))
		alwaysGrows := often(msg.New("the snake grows on every move", "이동할 때마다 몸이 늘어남"))
		saysOnlyStartFreed := msg.New("the start cell is the only one that the tail ever frees.", "꼬리가 떠나도 출발 칸 말고는 비우지 않습니다.")
		tailNotPopped := often(msg.New("the tail is read, but not taken from the queue", "꼬리를 읽기만 하고 큐에서 빼지 않음"))
		startAgain := before(free, func(p *program) { p.vacated = part{start, 0} })
		return plain(instead(free, nothing)).hinting(cellNotCleared, alwaysGrows).and(
			saying(saysOnlyStartFreed, startAgain).hinting(tailNotPopped))
	},
}

var wrongEndOfBody = entry{
	id: "wrong-end-of-body", edits: []Tag{Method, Name},
	cause: msg.New("the two ends of the body are mixed up.", "몸의 머리 쪽과 꼬리 쪽을 혼동합니다."),
	fix:   msg.New("add and read the head at one end of the queue, and take the tail from the other.", "머리는 큐의 한쪽 끝에서 넣고 읽고, 꼬리는 반대쪽 끝에서 빼세요."),
	forms: func() forms {
		saysHeadDropped := msg.New("on a move without an apple, the body loses its newest cell and keeps its tail.", "사과 없이 이동할 때 꼬리가 아니라 가장 최근 칸을 지웁니다.")
		popForPopleft := given(InPython, msg.New("pop() in place of popleft()", "popleft() 대신 pop() 사용"))
		popForShift := given(InJavaScript, msg.New("pop() in place of shift()", "shift() 대신 pop() 사용"))
		sameEnd := often(msg.New("the head is added at the end where the tail is taken", "머리를 넣는 쪽에서 꼬리를 뺌"))
		headCellCleared := often(msg.New("the head's cell is cleared in place of the tail's", "꼬리 칸 대신 머리 칸을 비움"))
		saysHeadFromTail := msg.New("each move starts from the tail's end of the body.", "머리가 아니라 꼬리 쪽 끝에서 이동합니다.")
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
		return saying(saysHeadDropped, all(newest, tailFirst), newest).hinting(popForPopleft, popForShift, sameEnd, headCellCleared).
			and(saying(saysHeadFromTail, fromTail))
	},
}

var wrongCellFreed = entry{
	id: "wrong-cell-freed", edits: []Tag{Swap, Name},
	cause: msg.New("the tail's move does not clear the cell that it leaves.", "꼬리가 움직일 때 떠난 칸을 제대로 비우지 않습니다."),
	fix:   msg.New("take the oldest cell from the body's queue, and set exactly that cell to empty.", "몸 큐에서 가장 오래된 칸을 빼고 바로 그 칸을 빈칸으로 만드세요."),
	forms: func() forms {
		saysTailTransposed := msg.New("the tail's cell is cleared with row and column swapped.", "꼬리 칸을 비울 때 행과 열을 바꿔 씁니다.")
		saysNewTailFreed := msg.New("the cell after the tail is cleared in place of the tail's.", "꼬리 칸이 아니라 그다음 칸을 비웁니다.")
		saysTailMovesAsHead := msg.New("the tail moves the way that the head faces, not along the body.", "꼬리가 몸을 따라가지 않고 머리와 같은 방향으로 움직입니다.")
		saysTailLeavesApple := msg.New("the cell that the tail leaves becomes an apple.", "꼬리가 떠난 칸이 사과가 됩니다.")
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
		return saying(saysTailTransposed, styles(swapped)...).and(
			saying(saysNewTailFreed, all(newTail, tailFirst)),
			saying(saysTailMovesAsHead, styles(asHead)...),
			saying(saysTailLeavesApple, all(toApple, unseen)),
		)
	},
}

var wrongCellForHead = entry{
	id: "wrong-cell-for-head", edits: []Tag{Swap, Name},
	cause: msg.New("the body is marked or tested on another cell than the head's new one.", "머리가 새로 들어간 칸이 아닌 곳에서 몸을 표시하거나 검사합니다."),
	fix:   msg.New("test, mark and queue the same cell: the new row, then the new column.", "검사하는 칸, 표시하는 칸, 큐에 넣는 칸을 모두 (새 행, 새 열)로 맞추세요."),
	forms: func() forms {
		saysMarkTransposed := msg.New("the head's cell is marked with row and column swapped.", "머리 칸을 표시할 때 행과 열을 바꿔 씁니다.")
		saysTestTransposed := msg.New("the head is compared with the body with row and column swapped.", "머리와 몸을 비교할 때 행과 열이 서로 바뀌어 있습니다.")
		saysOldHeadMarked := msg.New("the cell that the head leaves is marked in place of the one that it enters.", "머리가 들어간 칸이 아니라 떠난 칸을 몸으로 표시합니다.")
		styles := func(s slip) []slip { return withAndWithout(tailFirst, s, all(s, oneBoard)) }
		return saying(saysMarkTransposed, styles(onCell(mark, headTransposed))...).and(
			saying(saysTestTransposed, onCell(testBody, headTransposed), all(onCell(enqueue, headTransposed), listed)),
			saying(saysOldHeadMarked, withAndWithout(oneBoard, all(onCell(mark, previousHead), tailFirst))...),
		)
	},
}

var bodyStartsWrong = entry{
	id: "body-starts-wrong", edits: []Tag{MarkStart, Constant},
	cause: msg.New("the body is not just the start cell when the game begins.", "게임을 시작할 때 몸이 출발 칸 하나가 아닙니다."),
	fix:   msg.New("begin with the start cell alone, in the queue and on the board, then add each new head.", "출발 칸 하나만 큐와 보드에 넣고 시작한 뒤, 새 머리 칸을 차례로 넣으세요."),
	forms: func() forms {
		saysOneTooLong := msg.New("the snake is one cell too long.", "뱀이 한 칸 더 깁니다.")
		lengthTwo := often(msg.New("the length starts at 2, or the start cell is queued twice", "길이가 2에서 시작하거나 출발 칸을 두 번 넣음"))
		oldHeadQueued := often(msg.New("the old head is queued in place of the new one", "새 머리 대신 이전 머리를 큐에 넣음"))
		saysStartStaysBody := msg.New("the start cell is still deadly after the tail has left it.", "꼬리가 떠난 뒤에도 출발 칸에 들어가면 죽습니다.")
		otherCellQueued := often(msg.New("the queue starts with another cell, or without the start cell", "큐에 출발 칸 대신 다른 칸을 넣거나 아무것도 넣지 않음"))
		tailReadLate := often(msg.New("the tail is read after it has left the queue", "꼬리를 큐에서 뺀 다음에 읽음"))
		saysQueueEmpty := msg.New("it plays as if the body's queue began empty.", "몸 큐가 빈 채로 시작한 것처럼 움직입니다.")
		saysWrongCellStarts := msg.New("the body begins on row 2, column 2 in place of the start cell.", "출발 칸 대신 2행 2열을 몸으로 두고 시작합니다.")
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
		return saying(saysOneTooLong, all(twice, listed), twice).hinting(lengthTwo, oldHeadQueued).and(
			saying(saysStartStaysBody, queued(sim.Cell{}), queued(diagonal), all(queued(diagonal), oneBoard), all(queued(diagonal), oneBoard, tailFirst)).
				hinting(otherCellQueued, tailReadLate),
			saying(saysQueueEmpty, empty, all(empty, tailFirst)),
			saying(saysWrongCellStarts, marked, all(marked, appleWins), all(queued(diagonal), listed)),
		)
	},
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

var tailGuesses = entry{
	id: "tail-guessed", edits: []Tag{Queue},
	cause: msg.New("the next tail cell is guessed from the cells beside it.", "다음 꼬리 칸을 주변 칸만 보고 짐작합니다."),
	fix:   msg.New("keep the body in a queue and drop its oldest cell. Neighbours mislead when the body touches itself.", "몸을 큐에 넣고 가장 오래된 칸을 빼세요. 몸끼리 맞닿으면 주변 칸으로는 꼬리를 알 수 없습니다."),
	forms: func() forms {
		var slips []slip
		for _, unchecked := range []bool{false, true} {
			for _, order := range permutations([]sim.Heading{sim.Up, sim.Right, sim.Down, sim.Left}) {
				slips = append(slips, withAndWithout(tailFirst, guessedTail(order, false, unchecked), guessedTail(order, true, unchecked))...)
			}
		}
		return plain(slips...)
	},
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
