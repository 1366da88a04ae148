// Package tty is what output needs from a terminal: its size, colour, columns
// that line up with Hangul, and a progress bar.
package tty

import (
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// Is reports whether a stream is a terminal.
func Is(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Size returns a terminal's columns and rows, or 100 by 30 for any other stream.
func Size(stream any) (cols, rows int) {
	if file, ok := stream.(*os.File); ok {
		if cols, rows, err := term.GetSize(int(file.Fd())); err == nil && cols > 0 && rows > 0 {
			return cols, rows
		}
	}
	return 100, 30
}

// Wrap breaks a text at its spaces. A flag or a path stays whole, so that it can be copied.
func Wrap(text string, width int) string {
	const unbreakableHyphen = "\u2011"
	wrapped := ansi.Wordwrap(strings.ReplaceAll(text, "-", unbreakableHyphen), width, "")
	return strings.ReplaceAll(wrapped, unbreakableHyphen, "-")
}

// A Style is the parameter of an ANSI escape.
type Style string

// The styles.
const (
	Bold    Style = "1"
	Faint   Style = "2"
	Red     Style = "1;31"
	Removed Style = "31"
	Green   Style = "32"
	Yellow  Style = "33"
	Cyan    Style = "36"
	Head    Style = "1;30;42"
	Fatal   Style = "1;97;41"
)

// Reversed returns the style with its colour behind the text.
func (s Style) Reversed() Style { return s + ";7" }

// A Palette colours text if it is true.
type Palette bool

// PaletteOf returns the palette that suits a stream.
func PaletteOf(stream any) Palette {
	return Palette(os.Getenv("NO_COLOR") == "" && Interactive(stream))
}

// Paint returns text in a style.
func (p Palette) Paint(style Style, text string) string {
	if !p || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Interactive reports whether a stream is a terminal that understands escapes.
func Interactive(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && Is(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// Keyboard opens the terminal, if a person would see a question on out and could
// answer it. Stdin would not do, as it may hold a case. The file may be closed in any event.
func Keyboard(out any) (keyboard *os.File, canAsk bool) {
	if !Is(out) || os.Getenv("CI") == "true" {
		return nil, false
	}
	keyboard, err := os.Open(keyboardPath)
	return keyboard, err == nil && inForeground(keyboard)
}
