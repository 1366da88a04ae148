package mistake

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// A stage is one statement of a plain solution.
type stage int

const (
	read    stage = iota // the input
	place                // the apples on the board
	arrange              // the snake on the start cell
	begin                // a second
	move
	tick
	testWall
	testBody
	eat
	enqueue // the head
	mark    // the head's cell as body
	dequeue // the tail
	free    // the tail's cell
	turn    // if one is due
	steer   // to the side of that turn
	report  // the answer
	stages
)

// An action is what a program does at a stage.
type action func(*program)

// rules are how a program is written. They do not change while it runs.
type rules struct {
	do [stages]action

	moves   [4]sim.Cell // by heading
	next    turnTable
	walls   [4]int // how far the wall ahead of each heading has moved outward
	turnsAt int64  // how many seconds after its X a turn is due

	// These are right by themselves, and change what follows from a slip.
	tailFirst bool // the tail is dropped before the head is added
	keyed     bool // turns are looked up by second, so a missed one does not block the rest
	oneBoard  bool // apples and body are marks on the same board
	listed    bool // the body is looked for in the queue, not on the board

	sharedRows bool
	wraps      bool // a negative index counts from the end
	spareRows  int  // before the first, in a board that wraps
}

var (
	headings   = [4]sim.Heading{sim.Right, sim.Down, sim.Left, sim.Up}
	rightMoves = [4]sim.Cell{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}}
)

func rightRules() *rules {
	return &rules{moves: rightMoves, next: turningBy(3, 1), do: [stages]action{
		read: nothing, place: placeApples, arrange: arrangeSnake, begin: nothing, move: moveHead,
		tick: func(p *program) { p.clock++ }, testWall: testWalls, testBody: testBodyCell,
		eat:     func(p *program) { p.ate = p.takeApple(p.head) },
		enqueue: enqueueHead, mark: markHead, dequeue: dequeueTail, free: freeTail,
		turn: takeTurn, steer: steerHead, report: printsClock(0),
	}}
}

func nothing(*program) {}

func placeApples(p *program) {
	for i, apple := range p.apples {
		p.at(apple.Cell).apple = int32(i + 1)
	}
}

func arrangeSnake(p *program) {
	p.record()
	enqueueHead(p)
	markHead(p)
}

func moveHead(p *program) {
	p.second++
	p.previous = p.head
	p.head.Row += p.moves[p.heading].Row
	p.head.Col += p.moves[p.heading].Col
	p.ate = false
	p.record()
}

func testWalls(p *program) {
	row, col := p.head.Row, p.head.Col
	if col > p.size+p.walls[sim.Right] || row > p.size+p.walls[sim.Down] || col < 1-p.walls[sim.Left] || row < 1-p.walls[sim.Up] {
		p.collide(sim.Wall)
	}
}

func testBodyCell(p *program) {
	bitten := p.at(p.head).body != 0
	if p.listed {
		bitten = slices.ContainsFunc(p.body(), func(b part) bool { return b.cell == p.head })
	}
	if bitten {
		p.collide(sim.Body)
	}
}

func enqueueHead(p *program) { p.queue = append(p.queue, part{p.head, int(p.second)}) }

func markHead(p *program) {
	p.at(p.head).body = int32(p.second + 1)
	p.steps[p.second].Unmarked = false
	if p.oneBoard {
		p.takeApple(p.head)
	}
}

func dequeueTail(p *program) {
	if len(p.body()) == 0 {
		crashes(p)
		return
	}
	p.vacated = p.queue[p.front]
	p.front++
}

func freeTail(p *program) {
	cell, step := p.vacated.cell, p.vacated.step
	if step < 0 || p.steps[step].Cell != p.wrapped(cell) {
		// The wrong cell is cleared, so the picture loses whatever lay there.
		step = int(p.at(cell).body) - 1
	}
	if step >= 0 {
		p.steps[step].Until = min(p.steps[step].Until, p.second)
	}
	p.at(cell).body = 0
	if p.oneBoard {
		p.takeApple(cell)
	}
}

func takeTurn(p *program) {
	for p.keyed && len(p.turns) > 0 && p.turns[0].Second+p.turnsAt < p.clock {
		p.turns = p.turns[1:]
	}
	if len(p.turns) > 0 && p.turns[0].Second+p.turnsAt == p.clock {
		p.side = p.turns[0].Side
		p.turns = p.turns[1:]
		p.turnedAt = p.second
		p.perform(steer)
	}
}

func steerHead(p *program) {
	p.heading = *p.next.entry(p.side, p.heading)
	p.steps[p.second].Heading = p.facing()
}
