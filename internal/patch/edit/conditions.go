package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

func negateTest(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found {
		return
	}
	for _, term := range c.Split(test, connectives) {
		switch {
		case is(c.At(term.First), "! not"):
			offer(0, c.replace(s, term, c.Slice(Span{term.First + 1, term.End})))
		case len(c.Split(term, comparisons+" in")) == 1:
			offer(0, c.replace(s, term, c.Idioms.Not+c.Slice(term)))
		}
	}
	var flipped []Change
	for _, term := range c.Split(test, connectives)[1:] {
		other := map[string]string{"&&": "||", "||": "&&", "and": "or", "or": "and"}[c.At(term.First-1)]
		flipped = append(flipped, within(s, c.Tokens[term.First-1].With(other)))
	}
	offer(1, flipped...)
}

func deleteTest(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found {
		return
	}
	terms := c.Split(test, connectives)
	for i := 1; i < len(terms); i++ {
		offer(0, within(s, source.Edit{From: c.Tokens[terms[i-1].End-1].To, To: c.Tokens[terms[i].End-1].To}))
		offer(0, within(s, source.Edit{From: c.Tokens[terms[i-1].First].From, To: c.Tokens[terms[i].First].From}))
	}
	if c.word(s) == "while" && s.Role == source.Control {
		offer(0, c.replace(s, test, c.Idioms.True))
	}
}

// reorderTests makes a test the last, as the board is to be read after the walls, or the first.
func reorderTests(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found {
		return
	}
	terms := c.Split(test, connectives)
	for i, term := range terms {
		others := slices.Delete(slices.Clone(terms), i, i+1)
		offer(unless(strings.Contains(c.Slice(term), "["), 4), c.rearranged(s, terms, append(slices.Clone(others), term))...)
		offer(unless(len(terms) == 2, 4), c.rearranged(s, terms, slices.Insert(others, 0, term))...)
	}
}

// guardRead makes sure that there is a turn left before a test reads it.
func guardRead(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found {
		return
	}
	var guards []string
	for i := test.First; i < test.End; i++ {
		list, index := c.At(i), ""
		switch {
		case c.At(i+1) == "[":
			index = c.At(i + 2)
		case c.Matches(i+1, ".", "get", "(") || c.Matches(i+1, ".", "at", "("):
			index = c.At(i + 4)
		case c.At(i+1) != "." || c.At(i+3) != "(":
			continue
		}
		isBoard := slices.ContainsFunc(c.boards, func(b board) bool { return b.name == list })
		if c.names[list] == nil || c.followsDot(i) || isBoard && c.Idioms.Typed {
			continue
		}
		if c.names[index] == nil || !c.names[index].isNumber() {
			guards = append(guards, phrases(c.Idioms.NotEmpty, list)...)
			continue
		}
		counts := slices.DeleteFunc(c.numbersAt(s), func(word string) bool { return c.names[word].changes > 1 })
		if !c.names[list].isArray {
			counts = append(phrases(c.Idioms.Lengths, list), counts...)
		}
		for _, count := range counts {
			guards = append(guards, index+c.spaced("<")+count)
		}
	}
	for rank, guard := range unique(guards) {
		offer(min(rank, 4), within(s, at(c.Tokens[test.First].From, guard+c.spaced(c.Idioms.And))))
	}
}

// phrases fills a list into each of a language's forms.
func phrases(forms []string, list string) []string {
	var filled []string
	for _, form := range forms {
		filled = append(filled, fmt.Sprintf(form, list))
	}
	return filled
}

// listsAt returns the variables in scope that are added to or taken from.
func (c *Code) listsAt(s *source.Statement) []string {
	return slices.DeleteFunc(slices.Clone(c.visible(s)), func(word string) bool { return !c.names[word].isList })
}

// otherBranch changes how control leaves a block, or how two tests hang together.
func otherBranch(c *Code, s *source.Statement, offer offer) {
	if c.loopRound(s) != nil {
		substitutions{"break": "continue", "continue": "break"}.offer(c, s, offer)
	}
	if c.word(s) == "break" {
		for _, jump := range c.returnsOf(s.Enclosing(source.Function)) {
			offer(1, c.replace(s, c.unterminated(s), jump))
		}
	}
	if c.word(s) == "return" && c.loopRound(s) != nil {
		offer(2, c.replace(s, c.unterminated(s), "break"))
	}
	if s.Role != source.Control {
		return
	}
	keyword := Span{s.First, s.First + 1}
	switch {
	case c.Matches(s.First, "else", "if"):
		keyword.End++
		offer(0, c.replace(s, keyword, "if"))
	case c.word(s) == "elif" || c.word(s) == "while" && c.loopRound(s.Parent) != nil:
		offer(0, c.replace(s, keyword, "if"))
	case c.word(s) == "if" && len(c.Chain(s)) == 1:
		offer(4, c.replace(s, keyword, "while"))
	}
}

// addElse makes the statement after an if its alternative.
func addElse(c *Code, s *source.Statement, offer offer) {
	next := c.following(s)
	_, tests := c.Condition(s)
	if !tests || !c.isBranch(s) || len(s.Body) == 0 || next == s || !c.isAction(next) {
		return
	}
	first := c.Tokens[next.First]
	var edit source.Edit
	switch {
	case first.Text == "if":
		edit = first.With(c.Idioms.ElseIf)
	case next.Role != source.Simple:
		return
	case c.Syntax.Blocks == source.Braces:
		edit = at(first.From, "else ")
	default:
		edit = at(first.From, "else:"+c.newline+c.indent(s)+cmp.Or(strings.TrimPrefix(c.indent(s.Body[0]), c.indent(s)), "    "))
	}
	offer(unless(first.Text == "if" || c.takes(next), 2), Change{At: s, Through: next, Edits: []source.Edit{edit}})
}
