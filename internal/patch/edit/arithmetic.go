package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// widenLimit makes room in an array, or lifts a cap on the length of the game.
func widenLimit(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		token := c.Tokens[i]
		number, err := strconv.Atoi(token.Content())
		if err != nil || number < 10 {
			continue
		}
		larger := []string{pastLastSecond}
		if number <= 101 {
			larger = []string{strconv.Itoa(max(number, 100) + 1), "102", pastLastSecond}
		} else if number > 10100 {
			larger = []string{token.Content() + "0"}
		}
		why := msgTooSmall.With(c.around(s, i), quote(token.Text))
		for rank, text := range larger {
			var both []Change // the two sides of a board, or two lists
			for _, other := range c.values(s) {
				if c.At(other) == token.Text {
					both = append(both, within(s, c.Tokens[other].WithContent(text)))
				}
			}
			areLists := len(both) == 1 || c.Idioms.Typed && !strings.Contains(c.Head(s), "][")
			if text != pastLastSecond || areLists {
				offer(rank, why, both...)
			}
		}
	}
	for _, sum := range c.sums(s) {
		isProduct := len(c.Split(sum, "* **")) > 1
		isLimit := c.isLoop(s) && (is(c.At(sum.First-1), "< <=") || c.At(sum.End) == ")" && c.Syntax.Blocks == source.Indentation)
		// The last stretch may be played by a call, up to a second that is worked out from N.
		isLastSecond := len(c.callees(s)) > 0 && is(c.At(sum.First-1), "( ,") && slices.Contains(c.sizes, c.At(sum.First))
		if c.isNumeric(sum) && (isProduct || isLimit && c.inGame[s] || isLastSecond) {
			offer(unless(isProduct || isLastSecond, 3), msgTooSmall.With(c.around(s, sum.First), c.quote(sum)), c.replace(s, sum, pastLastSecond))
		}
	}
}

// isNumeric reports whether a span could be a number that is read, and not assigned to.
func (c *Code) isNumeric(sum Span) bool {
	isChanged := c.binds[sum.First] || is(c.At(sum.End), assignments) || c.At(sum.First-1) == ">>" || is(c.At(sum.End-1), "++ --")
	isDeclaration := sum.First+1 < sum.End && c.isDeclared(sum.End-1)
	if isChanged || isDeclaration {
		return false
	}
	first := c.Tokens[sum.First]
	n := c.names[first.Text]
	if n == nil {
		return first.Kind == source.Number || first.Text == "int" && c.At(sum.First+1) == "("
	}
	isWhole := c.Next(sum.First) == sum.End
	isStatement := first.StartsLine || is(c.At(sum.First-1), "; { }") && c.At(sum.End) == ";"
	return !n.isType && !isStatement && (n.isNumber() || !isWhole) && first.Text != "range"
}

// dropOne takes away a "+ 1" or a "- 1".
func dropOne(c *Code, s *source.Statement, offer offer) {
	var all []Change
	for _, i := range c.values(s) {
		if i > s.First && is(c.At(i), "+ -") && is(c.At(i+1), "0 1 2") && !is(c.At(i-1), loose+" ( [ {") {
			drop := within(s, source.Edit{From: c.Tokens[i-1].To, To: c.Tokens[i+1].To})
			drop.Reason = c.whyValue(s, i+1, msgOff.With(c.around(s, i)))
			offer(0, drop.Reason, drop)
			all = append(all, drop)
		}
	}
	if len(all) > 1 {
		for i := range all[1:] {
			all[i+1].Reason = msg.Message{}
		}
		offer(0, all[0].Reason, all...)
	}
}

// addOne moves a value by one, or both values of a pair.
func addOne(c *Code, s *source.Statement, offer offer) {
	for _, sign := range []string{"+", "-"} {
		shift := func(sum Span) Change { return within(s, at(c.Tokens[sum.End-1].To, c.spaced(sign)+"1")) }
		canShift := func(sum Span) bool {
			return c.isNumeric(sum) && c.Tokens[sum.End-1].Kind != source.Number && !c.isDeclarator(s, sum.First)
		}
		for _, sum := range c.sums(s) {
			if canShift(sum) {
				offer(unless(c.prints(s) || c.word(s) == "return", 1), msgOneOff.With(c.around(s, sum.First), c.quote(sum)), shift(sum))
			}
		}
		for _, p := range c.pairs(s) {
			if canShift(p[0]) && canShift(p[1]) {
				offer(0, msgBothOneOff.With(c.quote(p[0]), c.quote(p[1])), shift(p[0]), shift(p[1]))
			}
		}
	}
}

// widenBoard adds one to both sides of each board in a statement, as in "[[0] * n for _ in range(n)]".
func widenBoard(c *Code, s *source.Statement, offer offer) {
	for _, word := range c.mentioned(s) {
		var both []Change
		for _, i := range c.values(s) {
			sum := word + c.spaced("+") + "1"
			switch {
			case c.At(i) != word || !c.names[word].isNumber() || c.binds[i]:
			case c.At(i-1) == "*":
				both = append(both, within(s, c.Tokens[i].With("("+sum+")")))
			case is(c.At(i+1), ") ] } ,"):
				both = append(both, within(s, c.Tokens[i].With(sum)))
			}
		}
		if len(both) > 0 && len(both)%2 == 0 && s.Role == source.Simple {
			offer(unless(slices.Contains(c.sizes, word), 3), msgBoardSmall.With(c.quoteHead(s)), both...)
		}
	}
}

// initialise gives a first value to a local variable that has none.
func initialise(c *Code, s *source.Statement, offer offer) {
	for _, edit := range c.FirstValues(s) {
		last, _ := slices.BinarySearchFunc(c.Tokens, edit.From, func(t source.Token, end int) int { return t.To - end })
		offer(0, msgNoValue.With(quote(c.At(last))), within(s, edit))
	}
	if !c.Declares(s) || !c.Runs(s) || c.Idioms.ZeroArray == "" {
		return
	}
	for _, part := range c.Split(c.unterminated(s), ",") {
		if c.At(part.End-1) == "]" && len(c.Split(part, "=")) == 1 {
			// A board is read where nothing was written. A list seldom is.
			extraCost := unless(strings.Contains(c.Slice(part), "]["), 3) - 3
			offer(extraCost, msgNoValue.With(c.quote(c.declared(part))), within(s, at(c.Tokens[part.End-1].To, c.spaced("=")+c.Idioms.ZeroArray)))
		}
	}
}

// FirstValues returns an edit for each local variable that s declares with no value.
func (c *Code) FirstValues(s *source.Statement) []source.Edit {
	if !c.Declares(s) || !c.Runs(s) || c.word(s) == "final" {
		return nil
	}
	var edits []source.Edit
	for _, part := range c.Split(c.unterminated(s), ",") {
		zero, known := c.Idioms.Zeros[c.word(s)]
		if !known || c.At(s.First+1) == "[" || c.At(part.End-1) == "]" {
			zero = c.Idioms.Zeros[""]
		}
		if zero != "" && len(c.Split(part, "=")) == 1 && c.At(part.End-1) != ")" {
			edits = append(edits, at(c.Tokens[part.End-1].To, c.spaced("=")+zero))
		}
	}
	return edits
}
