package mistake

import (
	"slices"
	"sync"

	"github.com/baem-dev/baem/pkg/sim"
)

// A program is a solution as people write it, in the middle of a game: marks on a
// board, and a queue of the body. It shares no rule with the core.
type program struct {
	*rules

	input  sim.Case
	size   int
	apples []Apple
	turns  []sim.Turn // those still to come
	board  []square
	void   square // stands for every cell beyond the margin
	queue  []part // queue[front:] is the body, tail first
	front  int
	steps  []Step

	head     sim.Cell
	previous sim.Cell // where the head was a second ago
	vacated  part     // what was last taken from the queue
	heading  sim.Heading
	side     sim.Side // of the turn that is being made
	ate      bool
	second   int64
	clock    int64 // what the program takes the second to be

	// Only some slips use these.
	index    int // in a table of directions
	owed     int // cells of growth
	turnedAt int64
	tail     sim.Cell // where a program without a queue takes the tail to be
	tailWay  sim.Heading

	cause   sim.Cause
	outcome Outcome
	over    bool
}

// A square holds positions in steps and in apples, counted from 1; 0 is none.
type square struct{ body, apple int32 }

// A part is a cell of the body, and the position in steps of the move that entered it.
type part struct {
	cell sim.Cell
	step int
}

// margin leaves room for slips that move a wall or look past one.
const margin = 2

var start = sim.Cell{Row: 1, Col: 1}

// Diagnosis plays thousands of games, and fresh boards would be most of the cost.
var spare = sync.Pool{New: func() any { return new(program) }}

// play returns the program after its game. The caller may give it back to spare.
func play(r *rules, c sim.Case) *program {
	p, _ := spare.Get().(*program)
	side := c.Size + 2*margin + 1
	*p = program{
		rules: r, input: c, size: c.Size, turns: c.Turns, head: start, tail: start,
		apples: p.apples[:0], steps: p.steps[:0], queue: p.queue[:0],
		board: slices.Grow(p.board[:0], side*side)[:side*side],
	}
	clear(p.board)
	for _, apple := range c.Apples {
		p.apples = append(p.apples, Apple{apple, Never})
	}
	p.perform(read, place, arrange)
	if len(p.steps) == 0 {
		p.record()
	}
	// No game is longer than this, unless the snake goes round in circles.
	longest := int64((len(p.turns)+3)*(p.size+2*margin) + len(p.apples))
	for !p.over {
		switch {
		case p.farAway() && len(p.turns) > 0:
			doesAnything(p) // It may yet come back, but that would take long to find out.
		case p.farAway() || p.second > longest:
			hangs(p)
		default:
			p.playSecond()
		}
	}
	return p
}

// farAway reports whether the snake has passed a missing wall, and gone on.
func (p *program) farAway() bool {
	far := 2*p.size + 20
	return max(p.head.Row, p.head.Col, -p.head.Row, -p.head.Col) > far
}

func (p *program) playSecond() {
	p.perform(begin, move, tick, testWall, testBody, eat)
	switch {
	case p.ate:
		p.perform(enqueue, mark)
	case p.tailFirst:
		p.perform(dequeue, free, enqueue, mark)
	default:
		p.perform(enqueue, mark, dequeue, free)
	}
	p.perform(turn)
}

func (p *program) perform(stages ...stage) {
	for _, s := range stages {
		if !p.over {
			p.do[s](p)
		}
	}
}

// stop ends the program. Only the first call counts.
func (p *program) stop(outcome Outcome) {
	if !p.over {
		p.outcome = outcome
		p.over = true
	}
}

func (p *program) collide(cause sim.Cause) {
	p.cause = cause
	p.perform(report)
}

// wrapped returns the cell that a negative index reaches in Python.
func (p *program) wrapped(c sim.Cell) sim.Cell {
	if p.wraps && c.Row < 1-p.spareRows {
		c.Row += p.size + p.spareRows
	}
	if p.wraps && c.Col < 1-p.spareRows {
		c.Col += p.size + p.spareRows
	}
	return c
}

func (p *program) at(c sim.Cell) *square {
	c = p.wrapped(c)
	if p.sharedRows {
		c.Row = 1
	}
	if min(c.Row, c.Col) < -margin || max(c.Row, c.Col) > p.size+margin {
		p.void = square{}
		return &p.void
	}
	return &p.board[(c.Row+margin)*(p.size+2*margin+1)+c.Col+margin]
}

// beyond returns how many cells the head is outside a wall, or 0 or less if inside.
func (p *program) beyond(wall sim.Heading) int { return -p.head.Room(wall, p.size) }

func (p *program) body() []part { return p.queue[p.front:] }

func (p *program) record() {
	p.steps = append(p.steps, Step{Cell: p.wrapped(p.head), Heading: p.facing(), Until: Never, Unmarked: true})
}

// facing returns the way that the next move really goes, if it is one of the four.
func (p *program) facing() sim.Heading {
	if way := slices.Index(rightMoves[:], p.moves[p.heading]); way >= 0 {
		return sim.Heading(way)
	}
	return p.heading
}

func (p *program) takeApple(c sim.Cell) bool {
	cell := p.at(c)
	if cell.apple == 0 {
		return false
	}
	p.apples[cell.apple-1].Until = p.second
	cell.apple = 0
	return true
}

// LastSecond returns the X of the last turn, or 0 if there is none.
func LastSecond(turns []sim.Turn) int64 {
	if len(turns) == 0 {
		return 0
	}
	return turns[len(turns)-1].Second
}
