package edit

import (
	"slices"
)

// A board is an array with two indices.
type board struct {
	name   string
	field  string   // of a cell, with its dot, or ""
	values []string // that the program writes to its cells or compares them with
}

func (b board) cell(at [2]string) string { return b.name + "[" + at[0] + "][" + at[1] + "]" + b.field }

// afterCell matches the value that a cell is given or compared with.
const afterCell = `^(?:=|[=!]==?)\s*(-?\w+|'.'|".")\s*([;):&|\r\n]|and|or|$)`

func (c *Code) findBoards() {
	for i, token := range c.Tokens {
		if c.names[token.Text] == nil || c.isDeclared(i) || c.At(i+1) != "[" || c.At(c.Next(i+1)) != "[" {
			continue
		}
		second := c.Next(i + 1)
		indices := [2]string{c.Slice(c.Inside(i + 1)), c.Slice(c.Inside(second))}
		if is(indices[0], "0 1") != is(indices[1], "0 1") {
			continue // An entry of a table, such as turns[i][0].
		}
		c.cells = append(c.cells, indices)
		found := board{name: token.Text}
		if is(c.At(i-2), "self this") && c.followsDot(i) {
			found.name = c.Slice(Span{i - 2, i + 1})
		}
		after := c.Next(second)
		if c.At(after) == "." {
			found.field = "." + c.At(after+1)
			after += 2
		}
		c.addBoard(found, c.valuesOfCell(after))
	}
}

// valuesOfCell returns what the tokens after a cell show that it can hold.
func (c *Code) valuesOfCell(after int) []string {
	value := pattern(afterCell).FindStringSubmatch(c.Slice(Span{after, min(after+4, len(c.Tokens))}))
	switch {
	case value != nil && is(value[1], "true false True False"):
		return []string{c.Idioms.True, c.Idioms.False}
	case value != nil:
		return []string{value[1], "0"}
	case is(c.At(after), ") : "+connectives):
		return []string{"0", "1", c.Idioms.False, c.Idioms.True}
	}
	return nil
}

func (c *Code) addBoard(found board, values []string) {
	i := slices.IndexFunc(c.boards, func(b board) bool { return b.name == found.name && b.field == found.field })
	if i < 0 {
		i = len(c.boards)
		c.boards = append(c.boards, found)
	}
	c.boards[i].values = unique(append(c.boards[i].values, values...))
}
