package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// findTwins notes the names that stand together, as in board[row][col] and (head.r, head.c).
func (c *Code) findTwins() {
	c.twins = map[string][]string{}
	for _, s := range c.editable {
		for _, p := range c.pairs(s) {
			a, b := c.At(p[0].End-1), c.At(p[1].End-1)
			isCell := c.At(p[1].First-1) == "["
			if a != b && c.names[a] != nil && c.names[b] != nil && (isCell || areKin(a, b)) {
				c.twins[a] = unique(append(c.twins[a], b))
				c.twins[b] = unique(append(c.twins[b], a))
			}
		}
	}
}

// mirrorTest asks of the column what a test asks only of the row, or the other way round.
func mirrorTest(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found || c.word(s) == "for" {
		return
	}
	for _, term := range c.orderings(test) {
		for _, mirrored := range c.mirrors(term) {
			if strings.Contains(c.Slice(test), mirrored) || !c.knows(gap{s, After}, mirrored) {
				continue
			}
			for _, join := range c.joinsFor(term) {
				offer(0, within(s, at(c.Tokens[term.End-1].To, c.spaced(join)+mirrored)))
			}
		}
	}
}

// orderings returns the parts of a test that compare sizes, at any depth of brackets.
func (c *Code) orderings(test Span) []Span {
	var found []Span
	for _, term := range c.Split(test, connectives) {
		if is(c.At(term.First), "! not") {
			term.First++
		}
		if inner := c.unbracketed(term); inner != term {
			found = append(found, c.orderings(inner)...)
		} else if len(c.Split(term, "< <= > >=")) > 1 {
			found = append(found, term)
		}
	}
	return found
}

// mirrors returns the text of a span with one name replaced by its twin, in each way.
func (c *Code) mirrors(span Span) []string {
	var texts []string
	for i := span.First; i < span.End; i++ {
		before := c.Text[c.Tokens[span.First].From:c.Tokens[i].From]
		after := c.Text[c.Tokens[i].To:c.Tokens[span.End-1].To]
		for _, twin := range c.twins[c.At(i)] {
			texts = append(texts, before+twin+after)
		}
	}
	return texts
}

// joinsFor returns the word that joins a term to its neighbour, or both if it has none.
func (c *Code) joinsFor(term Span) []string {
	for _, beside := range []string{c.At(term.End), c.At(term.First - 1)} {
		if is(beside, connectives) {
			return []string{beside}
		}
	}
	return []string{c.Idioms.And, c.Idioms.Or}
}

// addWallTest adds a side of the board, or the body, to a test that has some of them.
func addWallTest(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found || c.word(s) == "for" {
		return
	}
	if is(c.At(test.First), "! not") && c.Next(test.First+1) == test.End && test.End-test.First > 3 {
		test = c.Inside(test.First + 1)
	}
	cell, sizes, found := c.comparedCell(s, test)
	if !found || !c.knows(gap{s, Inside}, cell[0]+" "+cell[1]) {
		return
	}
	// The test is for a crash if its terms are joined by "or", and for a free cell otherwise.
	join, low, high, hit, member := c.Idioms.Or, "<", ">= >", "==", " in "
	if len(c.Split(test, "&& and")) > 1 || len(c.Split(test, "|| or")) == 1 && c.At(test.First+1) == "<=" {
		join, low, high, hit, member = c.Idioms.And, ">=", "< <=", "!=", " not in "
	}
	join = c.spaced(join)
	walls := []string{c.spaced(low) + "0", c.spaced(low) + "1"}
	for _, size := range sizes {
		for operator := range strings.FieldsSeq(high) {
			walls = append(walls, c.spaced(operator)+size)
		}
	}
	start, end := c.Tokens[test.First].From, c.Tokens[test.End-1].To
	for _, wall := range walls {
		offer(0, within(s, at(start, cell[0]+wall+join)))
		offer(0, within(s, at(start, cell[1]+wall+join)))
		offer(1, within(s, at(start, cell[0]+wall+join+cell[1]+wall+join)))
	}
	var bodyTests []string
	for _, b := range c.boards {
		for _, value := range b.values {
			bodyTests = append(bodyTests, b.cell(cell)+c.spaced(hit)+value)
		}
	}
	if c.Idioms.Or == "or" {
		for _, list := range c.listsAt(s) {
			both := cell[0] + ", " + cell[1]
			bodyTests = append(bodyTests, "("+both+")"+member+list, "["+both+"]"+member+list)
		}
	}
	for _, bodyTest := range bodyTests {
		offer(1, within(s, at(end, join+bodyTest)))
	}
}

// comparedCell returns a row and a column of which a test compares at least one, and what
// may be the side of the board.
func (c *Code) comparedCell(s *source.Statement, test Span) (cell [2]string, sizes []string, found bool) {
	sizes = slices.DeleteFunc([]string{"n", "N"}, func(word string) bool { return !slices.Contains(c.visible(s), word) })
	var compared []string
	for _, side := range c.Split(test, connectives+" "+comparisons) {
		text := c.Slice(side)
		if pattern(`(?i)size|len|\bn\b`).MatchString(text) {
			sizes = append(sizes, text)
		} else if c.Tokens[side.First].Kind == source.Word {
			compared = append(compared, text)
		}
	}
	if len(sizes) == 0 || len(c.Split(test, "< <= > >= ==")) == 1 {
		return cell, nil, false
	}
	compared = slices.DeleteFunc(unique(compared), func(text string) bool { return strings.Contains(text, "][") })
	// A board's indices tell which is the row, and what goes with a coordinate that is alone.
	for _, indices := range c.cells {
		hasRow, hasColumn := slices.Contains(compared, indices[0]), slices.Contains(compared, indices[1])
		if hasRow && hasColumn || (hasRow || hasColumn) && len(compared) == 1 && len(sizes) > 1 {
			return indices, unique(sizes), true
		}
	}
	if len(compared) < 2 || !areKin(compared[0], compared[1]) {
		return cell, nil, false
	}
	return [2]string(compared), unique(sizes), true
}
