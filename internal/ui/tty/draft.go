package tty

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// ClearScreen empties a terminal, and puts the cursor at its top.
const ClearScreen = ansi.CursorHomePosition + ansi.EraseEntireScreen

// A Draft is the last lines on a terminal, which may still be revised.
type Draft struct{ lines []string }

// Revise returns what to write so that other lines stand in the draft's place. The
// first lines stay if they are the same, so a draft that only grows needs no escapes.
func (d *Draft) Revise(lines []string, cols int) string {
	same := 0
	for same < min(len(lines), len(d.lines)) && lines[same] == d.lines[same] {
		same++
	}
	erase := ""
	if same < len(d.lines) {
		erase = "\r" + ansi.CursorUp(Height(d.lines[same:], cols)) + ansi.EraseScreenBelow
	}
	d.lines = lines
	return erase + Text(lines[same:])
}

// Height returns the rows that lines take on a terminal, which breaks the long ones.
func Height(lines []string, cols int) int {
	const tabStop = 8
	rows := 0
	for _, line := range lines {
		width := 0
		for i, part := range strings.Split(line, "\t") {
			if i > 0 {
				width += tabStop - width%tabStop
			}
			width += Width(part)
		}
		rows += max(1, (width+cols-1)/cols)
	}
	return rows
}
