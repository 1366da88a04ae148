package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// substitute offers other texts for a token. A slip is often made for both the row
// and the column, so it also offers them for each like token of the statement at once.
func (c *Code) substitute(s *source.Statement, i int, offer offer, extraCost int, texts ...string) {
	for _, text := range texts {
		offer(extraCost, within(s, c.Tokens[i].With(text)))
		var everywhere []Change
		for _, other := range c.values(s) {
			if c.At(other) == c.At(i) && c.followsDot(other) == c.followsDot(i) && !c.isDeclared(other) {
				everywhere = append(everywhere, within(s, c.Tokens[other].With(text)))
			}
		}
		if len(everywhere) == 2 {
			offer(extraCost+1, everywhere...)
		}
	}
}

// substitutions lists, for a token, what may have been meant: the likeliest first.
type substitutions map[string]string

func (table substitutions) offer(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		for rank, text := range strings.Fields(table[c.At(i)]) {
			c.substitute(s, i, offer, min(2*rank, 4), text)
		}
	}
}

func otherComparison(c *Code, s *source.Statement, offer offer) {
	substitutions{
		"<": "<= > >= !=", "<=": "< >= == >", ">": ">= < <= ==", ">=": "> <= == <",
		"==": "!= >= <= > <", "!=": "== < >", "===": "!== == >= <=", "!==": "=== < >",
		"&&": "||", "||": "&&", "and": "or", "or": "and",
	}.offer(c, s, offer)
	for _, i := range c.values(s) {
		if c.At(i) == "=" && c.isBranch(s) && c.At(i+1) != "(" && c.At(i+2) != "(" {
			c.substitute(s, i, offer, 0, "==")
		}
		// A comparison that stands by itself does nothing.
		standsAlone := s.Role == source.Simple && c.word(s) != "return" && len(c.Split(c.unterminated(s), "== === =")) == 2
		if is(c.At(i), "== ===") && standsAlone && c.Split(c.unterminated(s), "== ===")[0].End == i {
			c.substitute(s, i, offer, 0, "=")
		}
	}
}

func otherOperator(c *Code, s *source.Statement, offer offer) {
	substitutions{"+": "-", "-": "+", "++": "--", "--": "++", "+=": "-= =", "-=": "+= =", "/": "%", "//": "%"}.offer(c, s, offer)
	for _, i := range c.values(s) {
		switch {
		case c.At(i) == "=" && i == s.First+1 && !c.Declares(s) && len(c.Split(c.unterminated(s), "=")) == 2:
			c.substitute(s, i, offer, 5, "+=")
		case is(c.At(i), "++ --") && c.names[c.At(i+1)] != nil && is(c.At(i+2), "] )") && c.word(s) != "for":
			offer(1, c.replace(s, Span{i, i + 2}, c.At(i+1)+c.At(i)))
		case is(c.At(i), "++ --") && c.names[c.At(i-1)] != nil && is(c.At(i+1), "] )") && c.word(s) != "for":
			offer(1, c.replace(s, Span{i - 1, i + 1}, c.At(i)+c.At(i-1)))
		}
	}
}

func siblingMethod(c *Code, s *source.Statement, offer offer) {
	for _, i := range c.values(s) {
		for _, siblings := range c.Idioms.Siblings {
			if c.followsDot(i) && slices.Contains(siblings, c.At(i)) {
				// Either end of a queue could be changed. It is more often taken from at the wrong one.
				c.substitute(s, i, offer, unless(!c.isPush(s), 1), siblings...)
			}
		}
	}
}

func otherConstant(c *Code, s *source.Statement, offer offer) {
	if c.word(s) == "while" && s.HeadEnd-s.First <= 4 {
		return // "while (true)" is no slip.
	}
	substitutions{"true": "false", "false": "true", "True": "False", "False": "True"}.offer(c, s, offer)
	for _, i := range c.values(s) {
		token := c.Tokens[i]
		if token.Kind == source.String && is(token.Content(), "L D R l d r") {
			offer(0, within(s, token.WithContent("D")))
			offer(0, within(s, token.WithContent("L")))
		}
		if isLetter(token) {
			for _, letter := range c.letters() {
				offer(2, within(s, token.WithContent(letter)))
			}
		}
		number, err := strconv.Atoi(token.Text)
		if err != nil || number > 9 || c.binds[i] {
			continue
		}
		span := Span{i, i + 1}
		if c.At(i-1) == "-" && is(c.At(i-2), loose+" ( [ {") {
			span.First--
			number = -number
		}
		for other := -1; other <= max(number+1, 4); other++ {
			if other <= 0 && is(c.At(span.First-1), "+ -") {
				continue // Nobody writes "- 0", and another row drops such a term.
			}
			extraCost := 3
			if other == number+1 || other == number-1 && other >= 0 || other == -number {
				extraCost = 0
			} else if other == 4 || other < 0 && is(c.At(span.First-1), "% * <") {
				extraCost = 6
			}
			offer(extraCost, c.replace(s, span, strconv.Itoa(other)))
			if span.First == i && extraCost == 0 && other >= 0 {
				c.substitute(s, i, offer, 0, strconv.Itoa(other))
			}
		}
	}
}

// isLetter reports whether a token is a text of one character, such as names a heading or marks a cell.
func isLetter(token source.Token) bool {
	return token.Kind == source.String && len(strings.TrimSpace(token.Content())) == 1
}

func (c *Code) letters() []string {
	var letters []string
	for _, token := range c.Tokens {
		if isLetter(token) {
			letters = append(letters, token.Content())
		}
	}
	return unique(letters)
}

// otherName offers each like variable in scope. One with a kindred name, or that is
// used between the same two tokens elsewhere, is likelier. So is one that is never used.
func otherName(c *Code, s *source.Statement, offer offer) {
	unused := c.unused(s)
	for _, i := range c.values(s) {
		old := c.names[c.At(i)]
		isIntroduced := c.isDeclared(i) || c.isDeclarator(s, i) || c.binds[i] && is(c.At(i+1), "=> : ) ;")
		if old == nil || isIntroduced || s.Role == source.Directive {
			continue
		}
		for _, word := range c.rivals(s, i) {
			other := c.names[word]
			// To read input into a constant draws pages of complaints from a compiler.
			isItsOwnValue := c.Declares(s) && c.target(s) == word
			isForgotten := slices.Contains(unused, word) && len(word) > 1 && areKin(word, c.At(i))
			// A table that is never indexed looks like a number.
			fits := old.isLike(other) || isForgotten && other.isNumber() && old.indices > 0
			if !fits || isItsOwnValue || looksConstant(word) && (c.binds[i] || c.At(i-1) == ">>") {
				continue
			}
			extraCost := 0
			if !areKin(word, c.At(i)) {
				extraCost += 2
			}
			if isForgotten {
				extraCost--
			} else if !other.settings[c.setting(i)] {
				extraCost += 3
			}
			c.substitute(s, i, offer, extraCost, word)
		}
	}
	// A name typed as a number that looks like it, or a count taken for a constant.
	for _, i := range c.values(s) {
		if c.Tokens[i].Kind == source.Number && is(c.At(i-1), "< <= > >= (") && !is(c.At(i), "0") {
			for _, word := range c.numbersAt(s) {
				offer(unless(is(word, "l L n N"), 4), within(s, c.Tokens[i].With(word)))
			}
		}
	}
}

// unless returns a cost that applies when a sign of a likely edit is missing.
func unless(likely bool, cost int) int {
	if likely {
		return 0
	}
	return cost
}

// isDeclarator reports whether a word is among those that a declaration introduces.
func (c *Code) isDeclarator(s *source.Statement, i int) bool {
	isIt := func(part Span) bool {
		sides := c.Split(part, "=")
		return len(sides) > 0 && part.First <= i && i < sides[0].End && !is(c.At(i-1), "[ (")
	}
	return c.Declares(s) && slices.ContainsFunc(c.Split(c.unterminated(s), ","), isIt)
}

// rivals returns the words that could be meant at an index: variables in scope,
// or what else the file has after a dot or before a bracket.
func (c *Code) rivals(s *source.Statement, i int) []string {
	if !c.followsDot(i) && c.At(i+1) != "(" {
		return c.visible(s)
	}
	var words []string
	for j, token := range c.Tokens {
		isUsedAlike := c.followsDot(j) == c.followsDot(i) && (c.At(j+1) == "(") == (c.At(i+1) == "(")
		if c.names[token.Text] != nil && isUsedAlike && c.areRivals(i, j) {
			words = append(words, token.Text)
		}
	}
	return unique(words)
}

// areRivals reports whether two fields are of one thing, or two functions are named
// alike, as turnLeft and turnRight are.
func (c *Code) areRivals(i, j int) bool {
	a, b := c.At(i), c.At(j)
	if c.At(i+1) != "(" {
		return c.At(i-2) == c.At(j-2) || areKin(a, b)
	}
	const part = 3
	if c.followsDot(i) || min(len(a), len(b)) <= part {
		return false
	}
	return a[:part] == b[:part] || a[len(a)-part:] == b[len(b)-part:] || is(a, "left right") && is(b, "left right")
}

// numbersAt returns the variables in scope that hold a plain value.
func (c *Code) numbersAt(s *source.Statement) []string {
	return slices.DeleteFunc(slices.Clone(c.visible(s)), func(word string) bool { return !c.names[word].isNumber() })
}
