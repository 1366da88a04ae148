package oracle

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// padded plays on a board with a fence around it, so that coordinates are used
// as given. The head is at the front of the body.
func padded(c sim.Case) sim.Result {
	const apple, fence = 1, 2
	board := make([][]byte, c.Size+2)
	for row := range board {
		board[row] = make([]byte, c.Size+2)
	}
	for i := range board {
		board[0][i], board[c.Size+1][i], board[i][0], board[i][c.Size+1] = fence, fence, fence, fence
	}
	for _, a := range c.Apples {
		board[a.Row][a.Col] = apple
	}

	// Up, right, down, left.
	rowStep, colStep := [4]int{-1, 0, 1, 0}, [4]int{0, 1, 0, -1}
	heading := 1
	body := []sim.Cell{{Row: 1, Col: 1}}
	turns := c.Turns

	for second := int64(1); ; second++ {
		head := sim.Cell{Row: body[0].Row + rowStep[heading], Col: body[0].Col + colStep[heading]}
		body = slices.Insert(body, 0, head)
		if board[head.Row][head.Col] == fence {
			return sim.Result{Second: second, Cause: sim.Wall, Cell: head, Length: len(body) - 1}
		}
		if slices.Contains(body[2:], head) {
			return sim.Result{Second: second, Cause: sim.Body, Cell: head, Length: len(body) - 1}
		}
		if board[head.Row][head.Col] == apple {
			board[head.Row][head.Col] = 0
		} else {
			body = body[:len(body)-1]
		}
		if len(turns) > 0 && turns[0].Second == second {
			if turns[0].Side == 'L' {
				heading = (heading + 3) % 4
			} else {
				heading = (heading + 1) % 4
			}
			turns = turns[1:]
		}
	}
}
