package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// A program that reads the board before it tests the wall crashes on the same
// cases as one whose wall test is too loose. The order of the two in the source
// tells them apart.

func boardReadFirst(e Evidence) bool {
	return slices.ContainsFunc(e.crashingIndexes(), func(i int) bool { return !e.tested(i, -1) && e.tested(i, +1) })
}

func wallTestedFirst(e Evidence) bool {
	indexes := e.crashingIndexes()
	return len(indexes) > 0 && !slices.ContainsFunc(indexes, func(i int) bool { return !e.tested(i, -1) })
}

// crashingIndexes returns the places of the names x and y in each board[x][y] on
// the line of the crash.
func (e Evidence) crashingIndexes() []int {
	line := 0
	for _, crash := range e.Crashes {
		if crash.Line > 0 {
			line = crash.Line
			break
		}
	}
	var places []int
	for i, token := range e.tokens {
		if token.Line == line && token.Text == "]" && e.text(i+1) == "[" {
			places = append(places, e.namesIn(token.Partner, i)...)
			places = append(places, e.namesIn(i+1, e.tokens[i+1].Partner)...)
		}
	}
	return places
}

// namesIn returns the place of the last name between two brackets, if there is one.
func (e Evidence) namesIn(opening, closing int) []int {
	for i := closing - 1; i > opening; i-- {
		if e.tokens[i].Kind == source.Word {
			return []int{i}
		}
	}
	return nil
}

// tested walks backward or forward from a name, and reports whether the name is
// compared, or handed to a function in a condition, before it is assigned.
func (e Evidence) tested(place, step int) bool {
	comparisons := []string{"<", "<=", ">", ">=", "==", "===", "!="}
	for i := place + step; i >= 0 && i < len(e.tokens); i += step {
		if e.text(i) != e.text(place) {
			continue
		}
		previous, next := e.text(i-1), e.text(i+1)
		switch {
		case slices.Contains(comparisons, previous) || slices.Contains(comparisons, next):
			return true
		case next == "=" || next == "+=" || next == "," && e.text(i+3) == "=":
			return false
		case e.inCheck(i):
			return true
		}
	}
	return false
}

// inCheck reports whether a name is one of the first arguments of a call in a
// condition, as in "if inside(x, y)".
func (e Evidence) inCheck(place int) bool {
	opening := place - 1
	if e.text(opening) == "," {
		opening -= 2
	}
	leads := []string{"if", "(", "!", "not", "&&", "||", "and", "or", "while"}
	return e.text(opening) == "(" && slices.Contains(leads, e.text(opening-2))
}

func (e Evidence) text(i int) string {
	if i < 0 || i >= len(e.tokens) {
		return ""
	}
	return e.tokens[i].Text
}
