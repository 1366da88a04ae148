package edit

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// pastLastSecond is later than any game ends: the last turn is at second 10,000 at
// most, and the wall is at most 100 cells on.
const pastLastSecond = "10101"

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
		for rank, text := range larger {
			var both []Change // the two sides of a board, or two lists
			for _, other := range c.values(s) {
				if c.At(other) == token.Text {
					both = append(both, within(s, c.Tokens[other].WithContent(text)))
				}
			}
			areLists := len(both) == 1 || c.Idioms.Typed && !strings.Contains(c.Head(s), "][")
			if text != pastLastSecond || areLists {
				offer(rank, both...)
			} else {
				offer(rank+3, within(s, token.WithContent(text)))
			}
		}
	}
	for _, sum := range c.sums(s) {
		isProduct := len(c.Split(sum, "* **")) > 1
		isLimit := c.isLoop(s) && (is(c.At(sum.First-1), "< <=") || c.At(sum.End) == ")" && c.Syntax.Blocks == source.Indentation)
		if c.isNumeric(sum) && (isProduct || isLimit) {
			offer(unless(isProduct, 3), c.replace(s, sum, pastLastSecond))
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
		if i > s.First && is(c.At(i), "+ -") && is(c.At(i+1), "1 2") && !is(c.At(i-1), loose+" ( [ {") {
			drop := within(s, source.Edit{From: c.Tokens[i-1].To, To: c.Tokens[i+1].To})
			offer(0, drop)
			all = append(all, drop)
		}
	}
	offer(0, all...)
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
				offer(unless(c.prints(s) || c.word(s) == "return", 1), shift(sum))
			}
		}
		for _, p := range c.pairs(s) {
			if canShift(p[0]) && canShift(p[1]) {
				offer(0, shift(p[0]), shift(p[1]))
			}
		}
	}
}

// negate puts a minus before a variable that is assigned, as in "dr, dc = dc, dr".
func negate(c *Code, s *source.Statement, offer offer) {
	for _, value := range c.Split(c.unterminated(s), "= ,") {
		isLoneVariable := value.End == value.First+1 && c.isVariable(value.First)
		isRead := s.Role == source.Simple && value.First > s.First && !c.isDeclarator(s, value.First)
		if isLoneVariable && isRead && c.isNumeric(value) {
			offer(0, c.replace(s, value, "-"+c.Slice(value)))
		}
	}
}

// countFromClock starts a loop at the present second, for a program that takes the X of
// a turn for a number of moves.
func countFromClock(c *Code, s *source.Statement, offer offer) {
	if c.word(s) != "for" || c.loopRound(s.Parent) == nil {
		return
	}
	for _, clock := range c.numbersAt(s) {
		ticks := pattern(`\b` + regexp.QuoteMeta(clock) + `\s*(\+\+|\+=\s*1)|\+\+` + regexp.QuoteMeta(clock) + `\b`)
		if !ticks.MatchString(c.Slice(Span{s.HeadEnd, s.End})) {
			continue
		}
		for _, i := range c.own(s) {
			if c.Matches(i-1, "=", "0", ";") {
				offer(0, within(s, c.Tokens[i].With(clock)))
			} else if c.Matches(i-1, "range", "(") && len(c.Split(c.Inside(i), ",")) == 1 {
				offer(0, within(s, at(c.Tokens[i].To, clock+", ")))
			}
		}
	}
}

// widenBoard adds one to both sides of a board, as in "[[0] * n for _ in range(n)]".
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
		if len(both) == 2 && s.Role == source.Simple {
			offer(unless(is(word, "n N"), 3), both...)
		}
	}
}

// wrapHeading keeps a heading between 0 and 3.
func wrapHeading(c *Code, s *source.Statement, offer offer) {
	wrapped := func(variable, sign string) string {
		step := map[string]string{"+": "1", "-": "3"}[sign[:1]]
		return "(" + variable + c.spaced("+") + step + ")" + c.spaced("%") + "4"
	}
	whole := c.unterminated(s)
	step := pattern(`^([\w.>-]+?)\s*(\+\+|--|[-+]=\s*1)$|^(\+\+|--)([\w.>-]+)$`).FindStringSubmatch(c.Slice(whole))
	if step != nil {
		variable := step[1] + step[4]
		offer(1, c.replace(s, whole, variable+c.spaced("=")+wrapped(variable, step[2]+step[3])))
	}
	for _, sum := range c.sums(s) {
		parts := pattern(`^\(?([\w.>]+)\s*([-+])\s*([^%]*[^%)\s])\)?(\s*%\s*4)?$`).FindStringSubmatch(c.Slice(sum))
		switch {
		case parts == nil || !is(c.At(sum.First-1), "= return ? :"):
		case parts[3] == "1":
			offer(0, c.replace(s, sum, wrapped(parts[1], parts[2])))
		default:
			offer(unless(c.At(sum.First) == "(" || is(parts[3], "3"), 4), c.replace(s, sum, "("+parts[1]+c.spaced(parts[2])+parts[3]+")"+c.spaced("%")+"4"))
		}
	}
}

// initialise gives a first value to a local variable that has none.
func initialise(c *Code, s *source.Statement, offer offer) {
	for _, edit := range c.FirstValues(s) {
		offer(0, within(s, edit))
	}
	if !c.Declares(s) || !c.Runs(s) || c.Idioms.ZeroArray == "" {
		return
	}
	for _, part := range c.Split(c.unterminated(s), ",") {
		if c.At(part.End-1) == "]" && len(c.Split(part, "=")) == 1 {
			// A board is read where nothing was written. A list seldom is.
			extraCost := unless(strings.Contains(c.Slice(part), "]["), 3) - 3
			offer(extraCost, within(s, at(c.Tokens[part.End-1].To, c.spaced("=")+c.Idioms.ZeroArray)))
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
