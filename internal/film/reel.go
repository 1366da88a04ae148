package film

import (
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Reel is the seconds of a film from some point to its end, with the older
// steps that are still body then.
type Reel struct {
	First  int64 // the second of Steps[0]
	Steps  []mistake.Step
	Apples []mistake.Apple // those near enough to the steps to be seen
}

// Reel returns the film from a second on. A body is cut at the given length,
// and apples are kept within the given number of cells from the steps' bounds.
func (f *Film) Reel(from int64, length, reach int) Reel {
	from = f.lastMove(from)
	reel := Reel{First: max(f.oldest(from), from-int64(length))}
	low, high := f.step(from).Cell, f.step(from).Cell
	for second := reel.First; second <= f.End; second++ {
		step := f.step(second)
		reel.Steps = append(reel.Steps, step)
		low = sim.Cell{Row: min(low.Row, step.Cell.Row), Col: min(low.Col, step.Cell.Col)}
		high = sim.Cell{Row: max(high.Row, step.Cell.Row), Col: max(high.Col, step.Cell.Col)}
	}
	for _, apple := range f.Apples {
		c := apple.Cell
		if apple.Until > from && c.Row >= low.Row-reach && c.Row <= high.Row+reach && c.Col >= low.Col-reach && c.Col <= high.Col+reach {
			reel.Apples = append(reel.Apples, apple)
		}
	}
	return reel
}
