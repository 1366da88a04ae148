package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// twinSpellings are the starts and the ends by which a row's name differs from its column's.
var twinSpellings = [][2]string{
	{"x", "y"}, {"X", "Y"}, {"row", "col"}, {"Row", "Col"}, {"row", "column"}, {"r", "c"}, {"R", "C"}, {"i", "j"}, {"first", "second"},
}

// findTwins pairs each name for a row with the one for its column: by their spelling, by
// standing together as a board's indices, or by their places in two like statements.
func (c *Code) findTwins() {
	c.twins = map[string]string{}
	for _, spelling := range twinSpellings {
		for _, word := range slices.Sorted(maps.Keys(c.names)) {
			if stem, found := strings.CutSuffix(word, spelling[0]); found && word != "i" {
				c.pairUp(word, stem+spelling[1])
			}
			if stem, found := strings.CutPrefix(word, spelling[0]); found && word != "i" {
				c.pairUp(word, spelling[1]+stem)
			}
		}
	}
	for _, s := range c.editable {
		for _, p := range c.pairs(s) {
			if c.inGame[s] && (c.At(p[1].First-1) == "[" || c.Slice(p[0])+c.Slice(p[1]) == "ij") && c.isOperand(p[0]) && c.isOperand(p[1]) && !c.nameNamed(c.At(p[0].First-2)).isTable {
				c.pairUp(c.At(p[0].End-1), c.At(p[1].End-1))
			}
		}
	}
	for _, s := range c.editable {
		sets := c.assignmentsIn(s)
		if len(sets) == 1 && c.following(s) != s {
			sets = append(sets, c.assignmentsIn(c.following(s))...)
		}
		setsTwins := len(sets) == 2 && c.twins[c.holder(sets[0].target)] == c.holder(sets[1].target)
		if setsTwins && c.inGame[s] && c.areAlike(sets[0].value, sets[1].value) {
			for i := range sets[0].value.End - sets[0].value.First {
				c.pairUp(c.At(sets[0].value.First+i), c.At(sets[1].value.First+i))
			}
		}
	}
}

func (c *Code) pairUp(a, b string) {
	if a != b && c.names[a] != nil && c.names[b] != nil && c.twins[a] == "" && c.twins[b] == "" {
		c.twins[a], c.twins[b] = b, a
	}
}

// areAlike reports whether two spans differ in nothing but their names, numbers and strings.
func (c *Code) areAlike(a, b Span) bool {
	return slices.EqualFunc(c.Tokens[a.First:a.End], c.Tokens[b.First:b.End], func(x, y source.Token) bool {
		return x.Kind == y.Kind && (x.Kind != source.Symbol || x.Text == y.Text)
	})
}

// rewritten returns the text of a span with other texts for some tokens. The function
// returns "" for a token that stays.
func (c *Code) rewritten(span Span, other func(i int) string) string {
	var text strings.Builder
	for i := span.First; i < span.End; i++ {
		if i > span.First {
			text.WriteString(c.Text[c.Tokens[i-1].To:c.Tokens[i].From])
		}
		if changed := other(i); changed != "" {
			text.WriteString(changed)
		} else {
			text.WriteString(c.At(i))
		}
	}
	return text.String()
}

// mirrors returns what a span about the row may be for the column, or the other way round.
func (c *Code) mirrors(span Span) []string {
	name := func(i int) string { return c.twins[c.At(i)] }
	nameOrHalf := func(i int) string {
		if c.At(i-1) == "[" && c.At(i+1) == "]" && !is(c.At(i+2), "[ .") && is(c.At(i), "0 1") {
			return map[string]string{"0": "1", "1": "0"}[c.At(i)]
		}
		return name(i)
	}
	texts := unique([]string{c.rewritten(span, nameOrHalf), c.rewritten(span, name)})
	return slices.DeleteFunc(texts, func(text string) bool { return text == c.Slice(span) })
}
