package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file finds the boards, and the pairs of names that stand for cells.

// isCoordinate reports whether a span is the row or the column of a cell that the game names.
func (c *Code) isCoordinate(span Span) bool {
	return slices.ContainsFunc(c.cells, func(at cell) bool { return slices.Contains(at[:], c.Slice(span)) })
}

// findCells notes the boards, and the pairs that stand for cells. Those that the game
// tests are the head's.
func (c *Code) findCells() {
	c.rows = map[string]bool{}
	tested := map[cell]int{}
	isTransposed := false
	for _, s := range c.editable {
		for _, p := range c.pairs(s) {
			at := cell{c.Slice(p[0]), c.Slice(p[1])}
			isIndex := c.At(p[1].First-1) == "[" && c.noteBoard(p)
			isTransposed = isTransposed || isIndex && !c.inGame[s] && c.isReadLater(p[0].First, p[1].First)
			areTwins := slices.Contains(c.mirrors(p[0]), at[1])
			if !c.inGame[s] || !isIndex && !areTwins || !c.isOperand(p[0]) || !c.isVariable(p[0].First) && !c.followsDot(p[0].First+2) {
				continue
			}
			c.cells = append(c.cells, at)
			tested[at] += when(s.Role == source.Control && areTwins, 2)
			if areTwins && (isIndex || c.At(p[1].End+1) == "in") {
				c.rows[c.At(p[0].End-1)] = true
			}
		}
	}
	for _, s := range c.editable {
		for _, at := range c.cellsComparedIn(s) {
			c.cells = append(c.cells, at)
			tested[at]++
		}
	}
	const most = 8
	c.cells = unique(c.cells)
	slices.SortStableFunc(c.cells, func(a, b cell) int { return cmp.Compare(tested[b], tested[a]) })
	c.cells = c.cells[:min(len(c.cells), most)]
	c.heads = slices.DeleteFunc(slices.Clone(c.cells), func(at cell) bool { return tested[at] == 0 && at != c.cells[0] })
	if isTransposed {
		clear(c.rows)
	}
}

// cellsComparedIn returns the cells of which a test of the game compares a coordinate by size.
func (c *Code) cellsComparedIn(s *source.Statement) []cell {
	if !c.inGame[s] || c.word(s) == "for" {
		return nil
	}
	var cells []cell
	for _, term := range c.termsIn(s) {
		sides := c.Split(term, "< <= > >=")
		for _, side := range sides {
			isMark := c.nameOf(side).indices == 2 && len(c.nameOf(side).stores) > 0
			if mirrors := c.mirrors(side); len(sides) > 1 && c.isOperand(side) && !isMark && len(mirrors) > 0 {
				cells = append(cells, c.rowFirst(cell{c.Slice(side), mirrors[0]}))
			}
		}
	}
	return unique(cells)
}

// rowFirst puts two coordinates in the order that the game has for them, or else for
// another cell whose row is spelt with the same last letter.
func (c *Code) rowFirst(at cell) cell {
	reversed := cell{at[1], at[0]}
	endsAlike := func(known cell) bool {
		return strings.EqualFold(known[0][len(known[0])-1:], at[1][len(at[1])-1:]) && !strings.HasSuffix(at[1], "]")
	}
	if slices.Contains(c.cells, at) || !slices.Contains(c.cells, reversed) && !slices.ContainsFunc(c.cells, endsAlike) {
		return at
	}
	return reversed
}

// isReadLater reports whether one variable is first read from the input after another.
func (c *Code) isReadLater(i, j int) bool {
	readAt := func(i int) int {
		if n := c.names[c.At(i)]; n != nil {
			if k := slices.IndexFunc(n.sets, func(a assignment) bool { return c.readsInput(a.in) }); k >= 0 {
				return n.sets[k].target.First
			}
		}
		return 0
	}
	return readAt(i) > readAt(j)
}

// noteBoard takes two indices, and reports whether they are a board's.
func (c *Code) noteBoard(p pair) bool {
	owner := p[0].First - 2
	if !c.isVariable(owner) || c.isDeclared(owner) || is(c.Slice(p[0]), "0 1 -1") != is(c.Slice(p[1]), "0 1") {
		return false // Such as an entry of a table: turns[i][0].
	}
	if n := c.names[c.At(owner)]; len(n.drops) > 0 || n.isTable || is(c.Slice(p[1]), "0 1") && len(n.stores) == 0 {
		return false
	}
	found := board{name: c.names[c.At(owner)], path: c.Slice(c.operandTo(owner + 1))}
	after := p[1].End + 1
	if c.At(after) == "." {
		found.field = "." + c.At(after+1)
		after += 2
	}
	found.marks = unique(append(found.marks, c.valuesOfCell(after)...))
	if !slices.ContainsFunc(c.boards, func(b board) bool { return b.path == found.path && b.field == found.field }) {
		c.boards = append(c.boards, found)
	}
	return true
}

// valuesOfCell returns what the tokens after a cell show that it can hold.
func (c *Code) valuesOfCell(after int) []string {
	match, found := c.find(Span{after, min(after+4, len(c.Tokens))}, "^ =|==|===|!=|!== $sign/-/? $value")
	value := match.Expand("$sign$value")
	switch {
	case is(value, "true false True False"), !found && is(c.At(after), ") : "+connectives):
		return []string{c.Idioms.True, c.Idioms.False}
	case !found || strings.ContainsAny(value, "[(.") && !fits(value, `["'].["']`):
		return nil
	}
	return []string{value}
}
