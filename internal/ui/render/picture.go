package render

import (
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Picture is a show on its way to a file.
type Picture struct {
	Show film.Show
	Lang msg.Lang
	At   *int64 // the second to draw, to stop at, or to open at
}

const (
	// maxSeconds is how much of a game a page or a path holds.
	maxSeconds = 2 * sim.ContestMaxSecond
	// windowCells is the side of the window on a board above the contest's size.
	windowCells = 41
	// mostApron is how many cells past the walls are drawn beside a whole board.
	mostApron = 2

	sideMargin, topMargin = 44.0, 66.0
)

// second returns At, or else the end.
func (p Picture) second() int64 {
	if p.At != nil {
		return *p.At
	}
	return p.Show.End()
}

// stages places the boards side by side, and returns the size that they take. A still
// picture follows a head that is far past a wall, but an animation has to stay with the board.
func (p Picture) stages(isStill bool) ([]stage, point) {
	var stages []stage
	size := point{}
	for _, f := range p.Show.Films {
		cells := f.Size + 2*min(p.Show.Overshoot(), mostApron)
		if f.Size > sim.ContestMaxSize {
			cells = windowCells
		}
		head := f.Step(min(p.second(), f.End)).Cell
		apron := min(p.Show.Overshoot(), mostApron)
		if isStill {
			apron = max(apron, min(film.PastWall(head, f.Size), f.Overshoot))
		}
		s := stage{window: around(head, f.Size, apron, cells, cells), cell: float64(min(max(440/cells, 6), 72))}
		if cells > 20 {
			s.cell = float64(max(600/cells, 6))
		}
		side := s.cell * float64(cells)
		width := max(side+2*sideMargin, 380)
		s.corner = point{size.x + float64(int((width-side)/2)), topMargin}
		stages, size = append(stages, s), point{size.x + width, topMargin + side + 30}
	}
	return stages, size
}

func (s stage) middle() float64 { return s.corner.x + s.cell*float64(s.cols)/2 }
