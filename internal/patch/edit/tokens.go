package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// substitute offers other texts for a token. A slip is often made for both the row
// and the column, so it also offers them for each like token of the statement at once.
func (c *Code) substitute(s *source.Statement, i int, offer offer, extraCost int, why msg.Message, texts ...string) {
	for _, text := range texts {
		offer(extraCost, why, within(s, c.Tokens[i].With(text)))
		var everywhere []Change
		for _, other := range c.values(s) {
			if c.At(other) == c.At(i) && c.followsDot(other) == c.followsDot(i) && !c.isDeclared(other) {
				everywhere = append(everywhere, within(s, c.Tokens[other].With(text)))
			}
		}
		if len(everywhere) == 2 {
			offer(extraCost+1, why, everywhere...)
		}
	}
}

// comparisonsMeant lists, for a comparison, what may have been meant: the likeliest first.
var comparisonsMeant = map[string]string{
	"<": "<= > >= !=", "<=": "< >= == >", ">": ">= < <= ==", ">=": "> <= == <",
	"==": "!= >= <= > <", "!=": "== < >", "===": "!== == >= <=", "!==": "=== < >",
	"&&": "||", "||": "&&", "and": "or", "or": "and",
}

func otherComparison(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		for rank, meant := range strings.Fields(comparisonsMeant[c.At(i)]) {
			c.substitute(s, i, offer, []int{0, 1, 4, 5, 5}[rank]+when(rank == 1 && !is(meant, "< >"), 2), c.whyComparison(s, i, meant), meant)
		}
	}
}

// otherEquals mends an = in a test, and an == that stands by itself. Each has the same
// result every time, so this goes before the edits that could only make up for it.
func otherEquals(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		if c.At(i) == "=" && c.isBranch(s) && c.At(i+1) != "(" && c.At(i+2) != "(" {
			c.substitute(s, i, offer, 0, msgAssignsInTest.With(c.around(s, i)), "==")
		}
	}
	sides := c.Split(c.unterminated(s), "== ===")
	if s.Role == source.Simple && len(sides) == 2 && c.isOperand(sides[0]) {
		offer(0, msgOnlyCompares.With(c.quoteHead(s)), within(s, c.Tokens[sides[0].End].With("=")))
	}
}

func (c *Code) whyComparison(s *source.Statement, i int, meant string) msg.Message {
	written, place := c.At(i), c.around(s, i)
	differsIfEqual := is(written, "< <= > >=") && written[0] == meant[0]
	switch {
	case is(written, connectives):
		return msgJoinedWrongly.With(quote(written), c.around(s, i+1))
	case differsIfEqual && c.isWall(s, i):
		return msgWallOneOff.With(place)
	case differsIfEqual:
		return msgWrongIfEqual.With(place)
	case is(written+meant, "==!= !=== ===!== !===== <>= >=< ><= <=>"):
		return msgOpposite.With(place)
	}
	return msgComparesWrongly.With(place)
}

var operatorsMeant = map[string]string{"+": "-", "-": "+", "++": "--", "--": "++", "+=": "-= =", "-=": "+= =", "/": "%", "//": "%"}

func otherOperator(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		if operatorsMeant[c.At(i)] == "" {
			continue
		}
		why := c.whyValue(s, i, msgOperatorWrong.With(c.around(s, i), quote(c.At(i))))
		isSign := is(c.At(i-1), loose+" ( [ {")
		for rank, meant := range strings.Fields(operatorsMeant[c.At(i)]) {
			if isSign && meant == "+" {
				meant = ""
			}
			c.substitute(s, i, offer, 2*rank, why, meant)
		}
	}
}

// otherMethod uses the other end of a list, or a method that is mistaken for this one.
func otherMethod(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		if !c.followsDot(i) {
			continue
		}
		// Either end of a queue could be changed. It is more often taken from at the wrong one.
		cost, place := when(fits(c.At(i), addMethods), 1), c.quote(c.operandTo(c.operandFrom(i).End))
		for _, ends := range c.Idioms.OtherEnds {
			if is(c.At(i), ends) {
				c.substitute(s, i, offer, cost, msgWrongEnd.With(place), strings.Fields(ends)...)
			}
		}
		for _, siblings := range c.Idioms.Siblings {
			if is(c.At(i), siblings) {
				c.substitute(s, i, offer, cost, msgMethodWrong.With(place, quote(c.At(i))), strings.Fields(siblings)...)
			}
		}
	}
}

var otherTruth = map[string]string{"true": "false", "false": "true", "True": "False", "False": "True"}

func otherConstant(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		token := c.Tokens[i]
		number, err := strconv.Atoi(token.Text)
		if err != nil && !isLetter(token) && otherTruth[token.Text] == "" {
			continue
		}
		why := c.whyValue(s, i, msgValueWrong.With(c.around(s, i), quote(token.Text)))
		switch {
		case c.word(s) == "while" && s.HeadEnd-s.First <= 4 && is(token.Text, "1 true True"):
			// "while (true)" is no slip.
		case otherTruth[token.Text] != "":
			c.substitute(s, i, offer, 0, why, otherTruth[token.Text])
		case isLetter(token):
			for _, letter := range unique(append([]string{"D", "L"}, c.letters()...)) {
				offer(unless(is(token.Content(), "L D R l d r") && is(letter, "D L"), 2), why, within(s, token.WithContent(letter)))
			}
		case number <= 9 && !c.binds[i]:
			c.otherNumber(s, i, why, offer)
		}
	}
}

func (c *Code) otherNumber(s *source.Statement, i int, why msg.Message, offer offer) {
	number, _ := strconv.Atoi(c.At(i))
	span := Span{i, i + 1}
	if c.At(i-1) == "-" && is(c.At(i-2), loose+" ( [ { + - * %") {
		span.First--
		number = -number
	}
	for other := min(number-1, -1); other <= max(number+1, 4); other++ {
		if other <= 0 && is(c.At(span.First-1), "+ - += -=") && number > 0 {
			continue // Nobody writes "- 0", and another rule drops such a term.
		}
		extraCost := 3
		if other == number+1 || other == number-1 && (other >= 0 || c.At(span.First-1) != "<") || other == -number {
			extraCost = when(other < 0 && other != -number, 1)
		} else if other == 4 || other < 0 && is(c.At(span.First-1), "% * <") {
			extraCost = 6
		}
		change := c.replace(s, span, strconv.Itoa(other))
		// To compare the second of a turn with a letter only switches the test off.
		picksLetter := c.Matches(i-2, "]", "[", "1", "]") && otherLetter(c.At(i+3)) != ""
		change.isWorkaround = picksLetter || c.startsOffBoard(s, i, other)
		offer(extraCost, why, change)
		if span.First == i && extraCost == 0 && other >= 0 && !change.isWorkaround {
			c.substitute(s, i, offer, 0, why, strconv.Itoa(other))
		}
	}
}

// startsOffBoard reports whether a number in a token's place would start the head or
// the clock where no game starts, which can only make up for another mistake.
func (c *Code) startsOffBoard(s *source.Statement, i, number int) bool {
	a, found := c.assignmentAt(s, i)
	if !found || c.inGame[s] || a.value.End-a.value.First > 2 {
		return false
	}
	if c.isCoordinate(a.target) {
		return strconv.Itoa(number) != c.starts()[0][0]
	}
	return len(c.clocks) > 0 && c.Slice(a.target) == c.clocks[0] && number != 0 && number != 1
}

// isLetter reports whether a token is a text of one character, such as names a heading or marks a cell.
func isLetter(token source.Token) bool {
	return token.Kind == source.String && len(strings.TrimSpace(token.Content())) == 1
}

func (c *Code) letters() []string {
	var letters []string
	for _, s := range c.editable {
		for _, token := range c.Tokens[s.First:s.HeadEnd] {
			if isLetter(token) {
				letters = append(letters, token.Content())
			}
		}
	}
	return unique(letters)
}

// otherName offers each like variable in scope. The twin is likeliest, then one that is
// never read, one with a kindred name, and one that stands between the same two tokens elsewhere.
func otherName(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		old := c.names[c.At(i)]
		isIntroduced := c.isDeclared(i) || c.isDeclarator(s, i) || c.binds[i] && is(c.At(i+1), "=> : ) ;")
		if twin := c.twins[c.At(i)]; twin != "" && (!isIntroduced || !c.Idioms.Typed) && (!c.Idioms.Typed || c.followsDot(i) || c.knows(gap{s, Inside}, []string{twin})) {
			c.substitute(s, i, offer, 0, c.whyName(s, i, twin), twin)
		}
		if old == nil || isIntroduced || s.Role == source.Directive || c.followsDot(i) || c.At(i+1) == "(" {
			continue
		}
		const most = 40
		for _, word := range c.visible(s)[:min(len(c.visible(s)), most)] {
			other := c.names[word]
			// To read input into a constant draws pages of complaints from a compiler.
			isItsOwnValue := c.Declares(s) && slices.Contains(c.effectOf(s).written, word)
			isForgotten := other.mentions <= len(other.sets) && len(word) > 1 && areKin(word, c.At(i))
			if !old.isLike(other) && !isForgotten || isItsOwnValue || looksConstant(word) && (c.binds[i] || c.At(i-1) == ">>") {
				continue
			}
			extraCost := 2 + unless(areKin(word, c.At(i)), 2) + unless(isForgotten || other.settings[c.setting(i)], 3) - when(isForgotten || !c.isSet(old.word), 1)
			c.substitute(s, i, offer, extraCost, c.whyName(s, i, word), word)
		}
	}
}

// countOrNumber is for a 1 that is typed for an l, and for any other number that stands for a count.
func countOrNumber(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		if c.Tokens[i].Kind == source.Number && is(c.At(i-1), "< <= > >= (") && c.At(i) != "0" {
			for _, count := range c.counts {
				offer(unless(c.At(i)+count == "1l", 1), msgValueWrong.With(c.around(s, i), quote(c.At(i))), within(s, c.Tokens[i].With(count)))
			}
		}
	}
}

// isDeclarator reports whether a word is among those that a declaration introduces.
func (c *Code) isDeclarator(s *source.Statement, i int) bool {
	isIt := func(part Span) bool {
		sides := c.Split(part, "=")
		return len(sides) > 0 && part.First <= i && i < sides[0].End && !is(c.At(i-1), "[ (")
	}
	return c.Declares(s) && slices.ContainsFunc(c.Split(c.unterminated(s), ","), isIt)
}

// numbersAt returns the variables in scope that hold a plain value.
func (c *Code) numbersAt(s *source.Statement) []string {
	return slices.DeleteFunc(slices.Clone(c.visible(s)), func(word string) bool { return !c.names[word].isNumber() })
}
