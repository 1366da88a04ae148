package edit

import (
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
			offer(0, msgOpposite.With(c.quote(term)), c.replace(s, term, c.Slice(Span{term.First + 1, term.End})))
		case len(c.Split(term, "in")) == 2 && len(c.Split(term, "not")) == 1 && c.Syntax.Blocks == source.Indentation:
			offer(0, msgOpposite.With(c.quote(term)), within(s, at(c.Tokens[c.Split(term, "in")[0].End].From, "not ")))
		case len(c.Split(term, comparisons+" in")) == 1:
			offer(0, msgOpposite.With(c.quote(term)), c.replace(s, term, c.Idioms.Not+c.Slice(term)))
		}
	}
	var flipped []Change
	for _, term := range c.Split(test, connectives)[1:] {
		other := map[string]string{"&&": "||", "||": "&&", "and": "or", "or": "and"}[c.At(term.First-1)]
		flipped = append(flipped, within(s, c.Tokens[term.First-1].With(other)))
	}
	offer(1, msgAllJoinedWrongly.With(c.quote(test)), flipped...)
}

func deleteTest(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found {
		return
	}
	terms := c.Split(test, connectives)
	for i := 1; i < len(terms); i++ {
		offer(0, msgTestHarmful.With(c.quote(terms[i])), within(s, source.Edit{From: c.Tokens[terms[i-1].End-1].To, To: c.Tokens[terms[i].End-1].To}))
		offer(0, msgTestHarmful.With(c.quote(terms[i-1])), within(s, source.Edit{From: c.Tokens[terms[i-1].First].From, To: c.Tokens[terms[i].First].From}))
	}
	if c.word(s) == "while" && s.Role == source.Control {
		offer(0, msgStopsEarly.With(c.quoteHead(s)), c.replace(s, test, c.Idioms.True))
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
		offer(unless(strings.Contains(c.Slice(term), "["), 4), msgAskedTooEarly.With(c.quote(term)), c.rearranged(s, terms, append(slices.Clone(others), term))...)
		offer(unless(len(terms) == 2, 4), msgAskedTooLate.With(c.quote(term)), c.rearranged(s, terms, slices.Insert(others, 0, term))...)
	}
}

// otherBranch changes how control leaves a block, or how two tests hang together.
func otherBranch(c *Code, s *source.Statement, offer offer) {
	why := msgJumpWrong.With(c.quoteHead(s))
	if other := map[string]string{"break": "continue", "continue": "break"}[c.word(s)]; other != "" && c.loopRound(s) != nil {
		offer(0, why, within(s, c.Tokens[s.First].With(other)))
	}
	if c.word(s) == "break" {
		for _, jump := range c.returnsOf(s.Enclosing(source.Function)) {
			offer(2, why, c.replace(s, c.unterminated(s), jump))
		}
	}
	if c.word(s) == "return" && c.loopRound(s) != nil {
		offer(3, why, c.replace(s, c.unterminated(s), "break"))
	}
	if s.Role != source.Control {
		return
	}
	keyword := Span{s.First, s.First + 1}
	switch {
	case c.Matches(s.First, "else", "if"):
		keyword.End++
		offer(1, msgSkipped.With(c.quoteHead(s)), c.replace(s, keyword, "if"))
	case c.word(s) == "elif":
		offer(1, msgSkipped.With(c.quoteHead(s)), c.replace(s, keyword, "if"))
	case c.word(s) == "while" && c.loopRound(s.Parent) != nil:
		offer(2, msgRepeats.With(c.quoteHead(s)), c.replace(s, keyword, "if"))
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
		edit = at(first.From, "else:"+c.newline+c.indent(s)+c.unit)
	}
	why := msgRunsAfter.With(c.quoteHead(next), c.quoteHead(s))
	offer(unless(first.Text == "if" || c.drops(next), 2), why, Change{At: s, Through: next, Edits: []source.Edit{edit}})
}

// otherBrackets is for Python, where a tuple never equals a list.
func otherBrackets(c *Code, s *source.Statement, offer offer) {
	for _, p := range c.pairs(s) {
		opener, closer := p[0].First-1, p[1].End
		isValue := opener >= s.First && c.Tokens[opener].Partner == closer && c.operandTo(closer+1).First == opener
		if other := map[string]string{"(": "[]", "[": "()"}[c.At(opener)]; other != "" && isValue && c.Syntax.Blocks == source.Indentation {
			offer(0, msgBrackets.With(c.around(s, opener)), c.replace(s, Span{opener, closer + 1}, other[:1]+c.Slice(c.Inside(opener))+other[1:]))
		}
	}
}
