package render

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/pkg/sim"
)

type point struct{ x, y float64 }

// A canvas is what SVG and GIF have in common, so that both show the same scene.
type canvas interface {
	box(corner, size point, fill color.RGBA)
	// stroke draws a line with round ends and bends. One point gives a dot.
	stroke(width float64, ink color.RGBA, points ...point)
	// label centres a text on a point.
	label(at point, size float64, ink color.RGBA, text string)
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

var (
	paper, ink, pale       = rgb(0xffffff), rgb(0x1f2933), rgb(0x7b8794)
	field, gridLine, wall  = rgb(0xf5f7f2), rgb(0xe1e6dc), rgb(0x52606d)
	skin, brow, trail      = rgb(0x3f9d5b), rgb(0x1e6b38), rgb(0xa3d0b0)
	fruit, danger, unknown = rgb(0xe5533d), rgb(0xc81e1e), rgb(0xf0b429)
)

// A stage is where one board stands on a canvas.
type stage struct {
	canvas
	window
	corner point // of the window's first cell
	cell   float64
}

func (s stage) at(c sim.Cell) point {
	return point{s.corner.x + (float64(c.Col-s.left)+0.5)*s.cell, s.corner.y + (float64(c.Row-s.top)+0.5)*s.cell}
}

func (s stage) inside(c sim.Cell) bool {
	return c.Row >= s.top && c.Row <= s.bottom() && c.Col >= s.left && c.Col <= s.right()
}

func (s stage) drawBoard(size int) {
	const thick = 3
	board := s.onBoard(size)
	if board.rows == 0 || board.cols == 0 {
		return
	}
	x, y := s.corner.x+s.cell*float64(board.left-s.left), s.corner.y+s.cell*float64(board.top-s.top)
	width, height := s.cell*float64(board.cols), s.cell*float64(board.rows)
	s.box(point{x, y}, point{width, height}, field)
	// Numbers need room: they go on every line, or on every fifth or tenth.
	every := 1
	for _, wider := range []int{5, 10, 20} {
		if float64(every)*s.cell < float64(7*len(strconv.Itoa(min(size, 9999)))+8) {
			every = wider
		}
	}
	for i := range board.cols {
		left := x + float64(i)*s.cell
		s.box(point{left, y}, point{1, height}, gridLine)
		if col := board.left + i; col%every == 0 {
			s.label(point{left + s.cell/2, s.corner.y - 14}, 11, pale, strconv.Itoa(col%10_000))
		}
	}
	for i := range board.rows {
		top := y + float64(i)*s.cell
		s.box(point{x, top}, point{width, 1}, gridLine)
		if row := board.top + i; row%every == 0 {
			s.label(point{s.corner.x - 19, top + s.cell/2}, 11, pale, strconv.Itoa(row%10_000))
		}
	}
	across, along := point{width + 2*thick, thick}, point{thick, height + 2*thick}
	for _, edge := range []struct {
		real         bool
		corner, size point
	}{
		{board.top == 1, point{x - thick, y - thick}, across},
		{board.left == 1, point{x - thick, y - thick}, along},
		{board.bottom() == size, point{x - thick, y + height}, across},
		{board.right() == size, point{x + width, y - thick}, along},
	} {
		if edge.real {
			s.box(edge.corner, edge.size, wall)
		}
	}
}

// drawLine draws the stretches of a walk that lie in the window and hang together.
func (s stage) drawLine(steps []mistake.Step, width float64, ink color.RGBA) {
	var run []point
	for i, step := range steps {
		if s.inside(step.Cell) {
			p := s.at(step.Cell)
			if n := len(run); n >= 2 && (run[n-2].x == p.x || run[n-2].y == p.y) {
				run = run[:n-1]
			}
			run = append(run, p)
		}
		if len(run) > 0 && (i+1 == len(steps) || !s.inside(step.Cell) || !adjacent(step.Cell, steps[i+1].Cell)) {
			s.stroke(width, ink, run...)
			run = nil
		}
	}
}

func adjacent(a, b sim.Cell) bool {
	return max(a.Row-b.Row, b.Row-a.Row)+max(a.Col-b.Col, b.Col-a.Col) == 1
}

// drawTrail draws where the head has been, and rings where it ate.
func (s stage) drawTrail(f *film.Film, second int64) {
	var steps []mistake.Step
	for t := max(second-maxSeconds, 0); t <= min(second, f.End); t++ {
		if t < f.End || !f.Fatal {
			steps = append(steps, f.Step(t))
		}
	}
	s.drawLine(steps, max(s.cell*0.14, 1.5), trail)
	for _, apple := range f.Apples {
		if apple.Until <= second && s.inside(apple.Cell) {
			s.stroke(s.cell*0.36, fruit, s.at(apple.Cell))
			s.stroke(s.cell*0.24, field, s.at(apple.Cell))
		}
	}
}

func (s stage) drawFrame(frame film.Frame) {
	for _, apple := range frame.Apples {
		if p := s.at(apple); s.inside(apple) {
			s.stroke(max(s.cell*0.56, 6), fruit, point{p.x, p.y + s.cell*0.04})
			s.stroke(s.cell*0.1, brow, point{p.x, p.y - s.cell*0.2}, point{p.x + s.cell*0.09, p.y - s.cell*0.32})
		}
	}
	s.drawLine(frame.Snake, s.cell*0.62, skin)
	for behind, step := range slices.Backward(frame.Snake[1:]) {
		if p := s.at(step.Cell); s.inside(step.Cell) && step.Unmarked {
			s.stroke(s.cell*0.62, unknown, p)
			s.label(p, s.cell*0.36, ink, "?")
		} else if s.inside(step.Cell) && s.cell >= 28 {
			s.label(p, s.cell*0.28, paper, strconv.Itoa(behind+1))
		}
	}
	head := frame.Snake[0]
	if !s.shows(head.Cell) {
		return
	}
	centre, unit := s.at(head.Cell), sim.Cell{}.Move(head.Heading, 1)
	// ahead returns a point so many cells in front of the head, and to its side.
	ahead := func(front, side float64) point {
		dx, dy := float64(unit.Col)*s.cell, float64(unit.Row)*s.cell
		return point{centre.x + front*dx - side*dy, centre.y + front*dy + side*dx}
	}
	s.stroke(s.cell*0.8, brow, centre)
	for _, side := range []float64{-0.16, 0.16} {
		s.stroke(s.cell*0.22, paper, ahead(0.15, side))
		s.stroke(s.cell*0.11, ink, ahead(0.19, side))
	}
	if frame.Fatal != nil {
		p, size := ahead(1, 0), max(s.cell*0.6, 14)
		if !s.inside(*frame.Fatal) {
			p = ahead(0.55, 0)
		}
		arm := size * 0.17
		s.stroke(size*1.14, paper, p)
		s.stroke(size, danger, p)
		s.stroke(size*0.13, paper, point{p.x - arm, p.y - arm}, point{p.x + arm, p.y + arm})
		s.stroke(size*0.13, paper, point{p.x - arm, p.y + arm}, point{p.x + arm, p.y - arm})
	}
}
