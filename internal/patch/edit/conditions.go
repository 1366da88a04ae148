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

// reorderTests makes a test the last, as the board is to be read after the walls.
func reorderTests(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	if !found {
		return
	}
	terms := c.Split(test, connectives)
	for i, term := range terms {
		reordered := append(slices.Delete(slices.Clone(terms), i, i+1), term)
		offer(unless(strings.Contains(c.Slice(term), "["), 4), msgAskedTooEarly.With(c.quote(term)), c.rearranged(s, terms, reordered)...)
	}
}

// otherBranch changes how control leaves a loop, or parts a test from the one above it.
func otherBranch(c *Code, s *source.Statement, offer offer) {
	first := Span{s.First, s.First + 1}
	switch {
	case c.word(s) == "break" && c.loopRound(s) != nil:
		offer(0, msgJumpWrong.With(c.quoteHead(s)), c.replace(s, first, "continue"))
	case c.word(s) == "continue":
		offer(0, msgJumpWrong.With(c.quoteHead(s)), c.replace(s, first, "break"))
		for _, ending := range c.endings(functionOf(s)) {
			offer(1, msgJumpWrong.With(c.quoteHead(s)), c.replaceWith(s, ending...))
		}
	case c.word(s) == "elif":
		offer(1, msgSkipped.With(c.quoteHead(s)), c.replace(s, first, "if"))
	case c.Matches(s.First, "else", "if"):
		offer(1, msgSkipped.With(c.quoteHead(s)), c.replace(s, Span{s.First, s.First + 2}, "if"))
	}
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
