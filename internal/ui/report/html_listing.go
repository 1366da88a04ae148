package report

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/internal/verify"
)

// A listing is a student's source on a page.
type listing struct {
	Lines     []listedLine
	Footnotes []string
}

type listedLine struct {
	Number  int
	Text    string
	Marked  bool
	Heading string // of the notebook's cell that begins here
}

// listing returns nil for work that is no source.
func (r Report) listing(result verify.Result) *listing {
	const mostLines, mostWidth = 2000, 1000
	if result.Language == "" || len(result.Content) == 0 {
		return nil
	}
	marked := linesInQuestion(result)
	l := &listing{}
	lines := msg.CleanLines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Decode(result.Content)))
	for i, line := range lines[:min(len(lines), mostLines)] {
		listed := listedLine{Number: i + 1, Text: ansi.Truncate(line, mostWidth, "..."), Marked: slices.Contains(marked, i+1)}
		cell, isInCell := cellAt(result.Cells, listed.Number)
		if isInCell && cell.Line == listed.Number {
			listed.Heading = r.Lang.T(msgPageCell, cell.Number)
		}
		if isInCell && listed.Marked {
			l.Footnotes = append(l.Footnotes, r.Lang.T(msgPageLineInCell, listed.Number, listed.Number-cell.Line+1, cell.Number))
		}
		l.Lines = append(l.Lines, listed)
	}
	if len(lines) > mostLines {
		l.Footnotes = append(l.Footnotes, r.Lang.T(msgPageCut, len(lines)-mostLines))
	}
	return l
}

// linesInQuestion returns those that the account of a result names.
func linesInQuestion(result verify.Result) []int {
	var lines []int
	if found := result.Patching.Patch; found != nil {
		for _, reason := range found.Reasons {
			lines = append(lines, reason.Line)
		}
	}
	for _, place := range []*verify.Place{result.Crash, result.Undefined} {
		if place != nil && place.Line > 0 {
			lines = append(lines, place.Line)
		}
	}
	for _, suspicion := range result.Suspicions {
		lines = append(lines, suspicion.Line)
	}
	if refusal, ok := errors.AsType[*lang.CompileError](result.Problem); ok && len(refusal.Lines) > 0 {
		lines = append(lines, refusal.Lines[0])
	}
	return lines
}

func cellAt(cells []class.Cell, line int) (class.Cell, bool) {
	for _, cell := range slices.Backward(cells) {
		if cell.Line <= line {
			return cell, true
		}
	}
	return class.Cell{}, false
}

// notebookNamer returns a function that makes a text speak of a notebook and its cell,
// where it spoke of the program that the cells were joined into.
func (r Report) notebookNamer(result verify.Result) func(string) string {
	if len(result.Cells) == 0 {
		return func(said string) string { return said }
	}
	name := msg.Clean(filepath.Base(result.Path))
	mention := regexp.MustCompile(regexp.QuoteMeta(name) + `(?:\.\w+)?((?:"?, line |:)(\d+))?`)
	return func(said string) string {
		return mention.ReplaceAllStringFunc(said, func(found string) string {
			parts := mention.FindStringSubmatch(found)
			line, _ := strconv.Atoi(parts[2])
			if cell, ok := cellAt(result.Cells, line); ok {
				return name + parts[1] + " (" + r.Lang.T(msgPageCell, cell.Number) + ")"
			}
			return name + parts[1]
		})
	}
}
