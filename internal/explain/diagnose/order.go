package diagnose

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// A program that reads the board before it tests the wall crashes on the same
// cases as one whose wall test is too loose. The order of the two in the source
// tells them apart.

func (c code) readsBoardFirst(line int) bool {
	return slices.ContainsFunc(c.indexesOn(line), func(i int) bool { return !c.tested(i, -1) && c.tested(i, +1) })
}

func (c code) testsWallFirst(line int) bool {
	indexes := c.indexesOn(line)
	return len(indexes) > 0 && !slices.ContainsFunc(indexes, func(i int) bool { return !c.tested(i, -1) })
}

// indexesOn returns the places of the names x and y in each board[x][y] on a line.
func (c code) indexesOn(line int) []int {
	var places []int
	for i, token := range c.Tokens {
		if token.Line == line && token.Text == "]" && c.At(i+1) == "[" {
			places = append(places, c.namesIn(token.Partner, i)...)
			places = append(places, c.namesIn(i+1, c.Tokens[i+1].Partner)...)
		}
	}
	return places
}

// namesIn returns the place of the last name between two brackets, if there is one.
func (c code) namesIn(opening, closing int) []int {
	for i := closing - 1; i > opening; i-- {
		if c.Tokens[i].Kind == source.Word {
			return []int{i}
		}
	}
	return nil
}

// tested walks backward or forward from a name, and reports whether the name is
// compared, or handed to a function in a condition, before it is assigned.
func (c code) tested(place, step int) bool {
	comparisons := []string{"<", "<=", ">", ">=", "==", "===", "!="}
	for i := place + step; i >= 0 && i < len(c.Tokens); i += step {
		if c.At(i) != c.At(place) {
			continue
		}
		previous, next := c.At(i-1), c.At(i+1)
		switch {
		case slices.Contains(comparisons, previous) || slices.Contains(comparisons, next):
			return true
		case next == "=" || next == "+=" || next == "," && c.At(i+3) == "=":
			return false
		case c.inCheck(i):
			return true
		}
	}
	return false
}

// inCheck reports whether a name is one of the first arguments of a call in a
// condition, as in "if inside(x, y)".
func (c code) inCheck(place int) bool {
	opening := place - 1
	if c.At(opening) == "," {
		opening -= 2
	}
	leads := []string{"if", "(", "!", "not", "&&", "||", "and", "or", "while"}
	return c.At(opening) == "(" && slices.Contains(leads, c.At(opening-2))
}
