package oracle

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

type point struct{ row, col int }

type steering struct {
	step   point
	letter byte
}

var nextStep = map[steering]point{
	{point{0, 1}, 'L'}: {-1, 0}, {point{0, 1}, 'D'}: {1, 0},
	{point{1, 0}, 'L'}: {0, 1}, {point{1, 0}, 'D'}: {0, -1},
	{point{0, -1}, 'L'}: {1, 0}, {point{0, -1}, 'D'}: {-1, 0},
	{point{-1, 0}, 'L'}: {0, -1}, {point{-1, 0}, 'D'}: {0, 1},
}

const (
	emptyMark byte = iota
	appleMark
	bodyMark
)

// A lookupGame counts rows and columns from 0. The head is at the back of the body.
type lookupGame struct {
	board [][]byte
	body  []point
}

// lookup keeps the heading as a step, and looks each turn up in a table.
func lookup(c sim.Case) sim.Result {
	game := lookupGame{board: make([][]byte, c.Size), body: []point{{0, 0}}}
	for row := range game.board {
		game.board[row] = make([]byte, c.Size)
	}
	for _, a := range c.Apples {
		game.board[a.Row-1][a.Col-1] = appleMark
	}
	game.board[0][0] = bodyMark

	step, due := point{0, 1}, 0
	for second := int64(1); ; second++ {
		if next, cause := game.move(step); cause != "" {
			cell := sim.Cell{Row: next.row + 1, Col: next.col + 1}
			return sim.Result{Second: second, Cause: cause, Cell: cell, Length: len(game.body)}
		}
		if due < len(c.Turns) && c.Turns[due].Second == second {
			step = nextStep[steering{step, byte(c.Turns[due].Side)}]
			due++
		}
	}
}

// move returns the next cell and, if the head cannot enter it, the cause.
func (g *lookupGame) move(step point) (point, sim.Cause) {
	head := g.body[len(g.body)-1]
	next := point{head.row + step.row, head.col + step.col}
	if next.row < 0 || next.row >= len(g.board) || next.col < 0 || next.col >= len(g.board) {
		return next, sim.Wall
	}
	if slices.Contains(g.body[:len(g.body)-1], next) {
		return next, sim.Body
	}
	ate := g.board[next.row][next.col] == appleMark
	g.body = append(g.body, next)
	g.board[next.row][next.col] = bodyMark
	if !ate {
		g.board[g.body[0].row][g.body[0].col] = emptyMark
		g.body = g.body[1:]
	}
	return next, ""
}
