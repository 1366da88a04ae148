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

// Reel returns the film from a second on. A body is cut at the given length, and
// apples are kept if they may be within the given number of cells from a step.
func (f *Film) Reel(from int64, length, reach int) Reel {
	from = f.lastMove(from)
	reel := Reel{First: max(f.oldest(from), from-int64(length))}
	near := map[sim.Cell]bool{}
	block := func(c sim.Cell) sim.Cell { return sim.Cell{Row: c.Row / reach, Col: c.Col / reach} }
	for second := reel.First; second <= f.End; second++ {
		step := f.step(second)
		reel.Steps = append(reel.Steps, step)
		for i, centre := 0, block(step.Cell); i < 9; i++ {
			near[sim.Cell{Row: centre.Row + i/3 - 1, Col: centre.Col + i%3 - 1}] = true
		}
	}
	for _, apple := range f.Apples {
		if apple.Until > from && near[block(apple.Cell)] {
			reel.Apples = append(reel.Apples, apple)
		}
	}
	return reel
}
