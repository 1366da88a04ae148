package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/sim"
)

// Text draws in ASCII, because Korean consoles give arrows and blocks two columns.
type Text struct {
	Lang       msg.Lang
	Palette    tty.Palette
	Cols, Rows int  // the room for all that Show draws
	Crop       bool // draw little more of the board than the snake needs
}

const cellWidth = 3

// Show draws one second of a show: its boards, and a line on what happens.
func (t Text) Show(show film.Show, second int64) []string {
	pair := len(show.Films) > 1
	if pair {
		t.Cols, t.Rows = (t.Cols-4)/2, t.Rows-3
	}
	var boards [][]string
	var notes []string
	for i, f := range show.Films {
		frame := f.At(second)
		board := t.board(frame)
		note := t.Lang.Say(status(f, frame))
		if pair {
			title := t.Lang.Say(show.Title(i))
			board = slices.Insert(board, 0, t.Palette.Paint(tty.Bold, title))
			note = "[" + title + "] " + note
		}
		boards, notes = append(boards, board), append(notes, note)
	}
	if !pair {
		return append(boards[0], notes...)
	}
	if second == show.Split {
		notes = append(notes, t.Palette.Paint(tty.Red, ">> "+t.Lang.Say(show.Verdict())))
	}
	return append(tty.SideBySide(boards[0], boards[1]), notes...)
}

// Legend says what the signs on the boards of one second mean.
func (t Text) Legend(show film.Show, second int64) string {
	legend := t.Lang.T(msgGameLegend)
	unmarked := func(step mistake.Step) bool { return step.Unmarked }
	if len(show.Films) > 1 && slices.ContainsFunc(show.Films[1].At(second).Snake[1:], unmarked) {
		legend += "   " + t.Lang.T(msgGameLegendUnmarked)
	}
	return t.Palette.Paint(tty.Faint, legend)
}

// twoDigits keeps the end of a longer number, so that 100 follows 99 as 00.
func twoDigits(n int) string {
	if n < 100 {
		return fmt.Sprintf("%2d ", n)
	}
	return fmt.Sprintf("%02d ", n%100)
}

func status(f *film.Film, frame film.Frame) msg.Message {
	if frame.Second == f.End {
		return f.Ending
	}
	head := frame.Snake[0]
	return msgGameState.With(frame.Second, head.Cell.Row, head.Cell.Col, situation.Way(head.Heading), len(frame.Snake))
}

func (t Text) board(frame film.Frame) []string {
	margin := len(strconv.Itoa(frame.Size))
	rows, cols := t.Rows-5, (t.Cols-margin-1)/cellWidth-2
	if t.Crop {
		rowsNeeded, colsNeeded := extent(frame.Snake)
		rows, cols = min(rows, rowsNeeded), min(cols, colsNeeded)
	}
	// The rim has room for a head that is on the wall.
	head := frame.Snake[0].Cell
	apron := max(0, film.PastWall(head, frame.Size)-1)
	w := around(head, frame.Size, apron, rows, cols)
	signs := t.signs(frame, w)

	// The rim around the window is wall, or else more of the board.
	first, last := max(w.left-1, 1), min(w.right()+1, frame.Size)
	ruler := strings.Repeat(" ", margin+cellWidth*(first-w.left+1))
	for col := first; col <= last; col++ {
		ruler += twoDigits(col)
	}
	lines := []string{t.Palette.Paint(tty.Faint, strings.TrimRight(ruler, " "))}
	for row := w.top - 1; row <= w.bottom()+1; row++ {
		label := ""
		if row >= 1 && row <= frame.Size {
			label = strconv.Itoa(row)
		}
		var line strings.Builder
		line.WriteString(t.Palette.Paint(tty.Faint, fmt.Sprintf("%*s", margin, label)))
		for col := w.left - 1; col <= w.right()+1; col++ {
			cell := sim.Cell{Row: row, Col: col}
			sign, ok := signs[cell]
			if !ok {
				sign = t.Palette.Paint(tty.Faint, ground(cell, frame.Size))
			}
			line.WriteString(sign)
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	if !w.whole(frame.Size) && first <= last {
		lines = append(lines, t.Palette.Paint(tty.Faint, t.Lang.T(msgGameColumns, first, last)))
	}
	return lines
}

// extent returns the size of a window around the head that holds the snake.
func extent(snake []mistake.Step) (rows, cols int) {
	const smallest = 5
	rows, cols = smallest, smallest
	span := func(distance int) int { return 2*max(distance, -distance) + 1 }
	for _, step := range snake {
		rows = max(rows, span(step.Cell.Row-snake[0].Cell.Row))
		cols = max(cols, span(step.Cell.Col-snake[0].Cell.Col))
	}
	return rows, cols
}

// signs returns what stands on the cells that a window shows. Later signs hide
// earlier ones.
func (t Text) signs(frame film.Frame, w window) map[sim.Cell]string {
	signs := map[sim.Cell]string{}
	for _, apple := range frame.Apples {
		if w.shows(apple) {
			signs[apple] = t.Palette.Paint(tty.Red, " * ")
		}
	}
	for behind, step := range slices.Backward(frame.Snake) {
		switch {
		case !w.shows(step.Cell):
		case behind == 0:
			signs[step.Cell] = t.Palette.Paint(tty.Head, [4]string{" > ", " v ", " < ", " ^ "}[step.Heading])
		case step.Unmarked:
			signs[step.Cell] = t.Palette.Paint(tty.Yellow, " ? ")
		default:
			signs[step.Cell] = t.Palette.Paint(tty.Green, twoDigits(behind))
		}
	}
	if frame.Fatal != nil {
		signs[*frame.Fatal] = t.Palette.Paint(tty.Fatal, " X ")
	}
	return signs
}

func ground(c sim.Cell, size int) string {
	if c.On(size) {
		return " . "
	}
	return " # "
}
