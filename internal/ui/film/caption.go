package film

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// obstacle words what the head hits when it fails to enter a cell.
func obstacle(c sim.Cell, size int) msg.Message {
	switch {
	case c.Row < 1:
		return msgGameTopWall.With(c.Col)
	case c.Row > size:
		return msgGameBottomWall.With(c.Col)
	case c.Col < 1:
		return msgGameLeftWall.With(c.Row)
	case c.Col > size:
		return msgGameRightWall.With(c.Row)
	}
	return msgGameOwnBody.With(c.Row, c.Col)
}

// Parting returns the second at which a program that gave an outcome and the true
// game part, and what is true then. It says nothing about the program's own snake,
// which its answer does not show.
func (f *Film) Parting(got mistake.Outcome) (int64, []msg.Message) {
	theEnd := msgPartingTrueEnd.With(f.End, obstacle(f.step(f.End).Cell, f.Size))
	switch {
	case got.Kind != mistake.Number || got.Number < 1 || got.Number == f.End:
		return f.End, []msg.Message{theEnd}
	case got.Number > f.End:
		return f.End, []msg.Message{msgPartingLate.With(got.Number), theEnd}
	}
	return got.Number, []msg.Message{msgPartingEarly.With(got.Number), f.safeMove(got.Number)}
}

// safeMove says why the move of a second before the end is not fatal.
func (f *Film) safeMove(second int64) msg.Message {
	cell := f.step(second).Cell
	if slices.Contains(f.Meals, second) {
		return msgPartingApple.With(cell.Row, cell.Col)
	}
	const secondsSearched = 100_000
	for earlier := second - 1; earlier >= max(second-secondsSearched, 0); earlier-- {
		if step := f.step(earlier); step.Cell == cell {
			return msgPartingVacated.With(cell.Row, cell.Col, step.Until)
		}
	}
	return msgPartingFree.With(cell.Row, cell.Col)
}

// Log returns the snake in each of at most count seconds around the given one, and the
// first of those.
func (f *Film) Log(around int64, count int) (first int64, lines []msg.Message) {
	const secondsAfter = 2
	last := min(max(around+secondsAfter, int64(count)), f.End)
	first = max(last-int64(count)+1, 1)
	for second := first; second <= last; second++ {
		if second == f.End {
			return first, append(lines, msgLogFatal.With(second))
		}
		var cells []string
		for _, step := range f.At(second).Snake {
			cells = append(cells, fmt.Sprintf("(%d,%d)", step.Cell.Row, step.Cell.Col))
		}
		const mostCells = 4
		if len(cells) > mostCells {
			cells = slices.Replace(cells, mostCells-2, len(cells)-1, "...")
		}
		lines = append(lines, msgLogSecond.With(second, strings.Join(cells, " ")))
	}
	return first, lines
}
