// Package render draws games as text, SVG, HTML and GIF, and timings as a plot.
package render

import "github.com/baem-dev/baem/pkg/sim"

// A window is the part of a board that is drawn.
type window struct{ top, left, rows, cols int }

// around returns a window of at most the given size, as near to centred on a cell as the
// walls allow. It may reach so many cells past them, where a mistake takes the snake.
func around(centre sim.Cell, size, apron, rows, cols int) window {
	side := size + 2*apron
	rows, cols = min(max(rows, 3), side), min(max(cols, 3), side)
	return window{
		top:  min(max(centre.Row-rows/2, 1-apron), size+apron-rows+1),
		left: min(max(centre.Col-cols/2, 1-apron), size+apron-cols+1),
		rows: rows, cols: cols,
	}
}

func (w window) bottom() int { return w.top + w.rows - 1 }
func (w window) right() int  { return w.left + w.cols - 1 }

func (w window) whole(size int) bool { return w.onBoard(size) == window{1, 1, size, size} }

// onBoard returns the part of the window that is inside the walls.
func (w window) onBoard(size int) window {
	top, left := max(w.top, 1), max(w.left, 1)
	return window{top, left, max(min(w.bottom(), size)-top+1, 0), max(min(w.right(), size)-left+1, 0)}
}

// shows reports whether a cell is inside the window or on the rim around it.
func (w window) shows(c sim.Cell) bool {
	return c.Row >= w.top-1 && c.Row <= w.bottom()+1 && c.Col >= w.left-1 && c.Col <= w.right()+1
}
