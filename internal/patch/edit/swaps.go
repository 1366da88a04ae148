package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// swapNeighbours exchanges two values that stand together, such as a row and a column.
func swapNeighbours(c *Code, s *source.Statement, offer offer) {
	for _, p := range c.pairs(s) {
		if !c.Idioms.Typed || !c.isDeclarator(s, p[1].First) {
			offer(when(c.Tokens[p[0].First].Kind == source.Number && !c.inGame[s], 2), c.whySwapped(s, p), c.rearranged(s, p[:], []Span{p[1], p[0]})...)
		}
	}
}

// rearranged puts the texts of some spans in the places of others. It goes into
// lists, since a choice between two lists in braces cannot be written.
func (c *Code) rearranged(s *source.Statement, places, values []Span) []Change {
	var changes []Change
	for i, place := range places {
		inPlace, inValue := c.elements(place), c.elements(values[i])
		switch {
		case c.Slice(place) == c.Slice(values[i]):
		case len(inPlace) > 0 && len(inPlace) == len(inValue):
			changes = append(changes, c.rearranged(s, inPlace, inValue)...)
		default:
			changes = append(changes, c.replace(s, place, c.Slice(values[i])))
		}
	}
	return changes
}

func (c *Code) elements(list Span) []Span {
	if c.Tokens[list.First].Partner != list.End-1 || list.End-list.First < 3 {
		return nil
	}
	return c.Split(c.Inside(list.First), ",")
}

// reorderTable puts the four headings of a table in another order, and those of the
// table after it in the same one.
func reorderTable(c *Code, s *source.Statement, offer offer) {
	type table struct {
		in      *source.Statement
		entries []Span
	}
	var tables []table
	for _, holder := range []*source.Statement{s, c.following(s)} {
		for _, sum := range c.sums(holder) {
			entries := c.elements(sum)
			if len(entries) == 4 && strings.Contains(c.Slice(sum), "-") && (holder == s || len(tables) == 1) {
				tables = append(tables, table{holder, entries})
			}
		}
	}
	// Each order of four but the first, those with one exchange leading.
	const orders = "0213 0132 0321 1023 2103 3120 0231 0312 1230 3012 2301 1032 3210 1203 1302 1320 2013 2031 2130 2310 3021 3102 3201"
	for order := range strings.FieldsSeq(orders) {
		var changes []Change
		for _, t := range tables {
			entries := slices.Clone(t.entries)
			for i, digit := range order {
				entries[i] = t.entries[digit-'0']
			}
			changes = append(changes, c.rearranged(t.in, t.entries, entries)...)
		}
		offer(len(changes)/3, msgTableOrder.With(c.quoteHead(s)), changes...)
	}
}

func (c *Code) whySwapped(s *source.Statement, p pair) msg.Message {
	if c.At(p[1].First-1) == "[" && slices.ContainsFunc(c.boards, func(b board) bool { return b.word == c.At(p[0].First-2) }) {
		return msgRowAndColumn.With(c.quote(c.operandTo(p[1].End + 1)))
	}
	return msgExchanged.With(c.quote(p[0]), c.quote(p[1]), c.around(s, p[0].First))
}
