package patch

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/baem-dev/baem/internal/lazy"
)

// A Line is one line of an excerpt.
type Line struct {
	Kind   Kind
	Number int    // in the user's file; for an added line, that of the line it replaces or goes above
	Text   string // as it is in the file, without its ending
	// Changed are the parts of Text that the other side of the change does not have.
	Changed []Range
}

// A Kind says what a patch does with a line. It is the line's mark in a diff.
type Kind string

// The kinds of line.
const (
	Kept    Kind = " "
	Removed Kind = "-"
	Added   Kind = "+"
	Gap     Kind = "..." // stands for lines that are not shown, and has no number or text
)

// A Range is the bytes from From up to To.
type Range struct{ From, To int }

// excerptOf returns the lines in which two texts differ, each change between its neighbours.
func excerptOf(before, after string) []Line {
	before, after = withLastLF(before), withLastLF(after)
	var excerpt []Line
	for i, hunk := range diff("", before, after, 1).Hunks {
		if i > 0 {
			excerpt = append(excerpt, Line{Kind: Gap})
		}
		var removed, added []Line
		endChange := func() {
			markChanges(removed, added)
			excerpt = slices.Concat(excerpt, removed, added)
			removed, added = nil, nil
		}
		number := hunk.FromLine
		for _, line := range hunk.Lines {
			text := strings.TrimSuffix(line.Content, "\n")
			switch line.Kind {
			case udiff.Insert:
				replaced := number - len(removed) + min(len(added), max(len(removed)-1, 0))
				added = append(added, Line{Kind: Added, Number: min(replaced, strings.Count(before, "\n")), Text: text})
				continue
			case udiff.Delete:
				removed = append(removed, Line{Kind: Removed, Number: number, Text: text})
			case udiff.Equal:
				endChange()
				if strings.TrimSpace(text) != "" {
					excerpt = append(excerpt, Line{Kind: Kept, Number: number, Text: text})
				}
			}
			number++
		}
		endChange()
	}
	return excerpt
}

func withLastLF(text string) string { return strings.TrimSuffix(withLF(text), "\n") + "\n" }

// changedLines returns the numbers of the lines that change, or that come after a new one.
func changedLines(excerpt []Line) []int {
	var numbers []int
	for _, line := range excerpt {
		if line.Kind == Removed || line.Kind == Added {
			numbers = append(numbers, line.Number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// linesChanged counts the lines on the longer side of a change. One that is only indented anew does not count.
func linesChanged(before, after string) int {
	count := map[Kind]int{}
	for _, line := range excerptOf(before, after) {
		if len(line.Changed) > 0 {
			count[line.Kind]++
		}
	}
	return max(count[Removed], count[Added])
}

// A word is a name, a number or one symbol on a line.
type word struct {
	line *Line
	Range
}

var wordPattern = lazy.Regexp(`[\pL\pN_]+|\S`)

// wordsOf returns the words of some lines, and a text that has one on each line.
func wordsOf(lines []Line) ([]word, string) {
	var words []word
	var listed strings.Builder
	for i := range lines {
		for _, at := range wordPattern().FindAllStringIndex(lines[i].Text, -1) {
			words = append(words, word{&lines[i], Range{at[0], at[1]}})
			listed.WriteString(lines[i].Text[at[0]:at[1]] + "\n")
		}
	}
	return words, listed.String()
}

// markChanges compares the two sides of a change word by word, since the letters that
// two names happen to share are of no interest.
func markChanges(removed, added []Line) {
	old, oldList := wordsOf(removed)
	fresh, freshList := wordsOf(added)
	for _, hunk := range diff("", oldList, freshList, len(old)+1).Hunks {
		for _, listed := range hunk.Lines {
			switch listed.Kind {
			case udiff.Delete:
				old[0].mark()
				old = old[1:]
			case udiff.Insert:
				fresh[0].mark()
				fresh = fresh[1:]
			case udiff.Equal:
				old, fresh = old[1:], fresh[1:]
			}
		}
	}
}

// mark adds a word to what has changed in its line, joined to a neighbour that has too.
func (w word) mark() {
	last := len(w.line.Changed) - 1
	if last >= 0 && strings.TrimSpace(w.line.Text[w.line.Changed[last].To:w.From]) == "" {
		w.line.Changed[last].To = w.To
		return
	}
	w.line.Changed = append(w.line.Changed, w.Range)
}
