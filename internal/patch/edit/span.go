package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// A Span is the tokens from First up to End.
type Span struct{ First, End int }

// Slice returns the text of a span.
func (c *Code) Slice(s Span) string { return c.File.Slice(source.Span(s)) }

// Inside returns what stands in the bracket that opens at an index.
func (c *Code) Inside(open int) Span { return Span{open + 1, c.Tokens[open].Partner} }

// Split cuts a span at the given tokens, outside brackets. It leaves out empty parts.
func (c *Code) Split(s Span, separators string) []Span {
	var parts []Span
	first := s.First
	for i := s.First; i < s.End; i = c.Next(i) {
		if is(c.At(i), separators) && !c.inType[i] {
			parts = append(parts, Span{first, i})
			first = i + 1
		}
	}
	parts = append(parts, Span{first, s.End})
	return slices.DeleteFunc(parts, func(part Span) bool { return part.First >= part.End })
}

// Condition returns the test of a branch or a loop, or what a loop goes through.
func (c *Code) Condition(s *source.Statement) (Span, bool) {
	if s.Role != source.Control || !is(c.word(s), "if elif else while for switch") {
		return Span{}, false
	}
	test := Span{s.First + 1, s.HeadEnd - 1}
	if c.Syntax.Blocks == source.Braces {
		test.First = c.Tokens[test.End].Partner + 1
	}
	if c.word(s) == "for" && c.Syntax.Blocks == source.Braces {
		parts := c.Split(test, ";")
		middle := slices.IndexFunc(parts, func(part Span) bool { return c.At(part.First-1) == ";" && c.At(part.End) == ";" })
		if middle < 0 {
			return Span{}, false
		}
		test = parts[middle]
	} else if c.word(s) == "for" {
		for test.First < test.End && c.At(test.First-1) != "in" {
			test.First++
		}
	}
	return test, test.First < test.End
}

// test returns the span that a statement takes to be true or false.
func (c *Code) test(s *source.Statement) (Span, bool) {
	if c.word(s) == "return" {
		value := c.unterminated(s)
		value.First++
		if choice := c.Split(value, "if else"); len(choice) == 3 {
			value = choice[1]
		} else if choice := c.Split(value, "?"); len(choice) > 1 {
			value = choice[0]
		}
		value = c.unbracketed(value)
		return value, len(c.Split(value, comparisons+" in "+connectives)) > 1
	}
	if sides := c.Split(c.unterminated(s), "="); s.Role == source.Simple && len(sides) == 2 {
		value := c.unbracketed(sides[1])
		return value, len(c.Split(value, comparisons+" "+connectives)) > 1 && len(c.Split(value, "? if , =>")) == 1
	}
	test, found := c.Condition(s)
	goesThrough := c.word(s) == "switch" || c.word(s) == "for" && c.Syntax.Blocks == source.Indentation
	if !found || goesThrough || is(c.Slice(test), "1 true True") {
		return Span{}, false
	}
	test = c.unbracketed(test)
	return test, len(c.Split(test, connectives)) > 0
}

func (c *Code) unbracketed(s Span) Span {
	for c.At(s.First) == "(" && c.Next(s.First) == s.End && s.End-s.First > 2 {
		s = c.Inside(s.First)
	}
	return s
}

// unterminated returns the head of a statement without its semicolon.
func (c *Code) unterminated(s *source.Statement) Span {
	if c.At(s.HeadEnd-1) == ";" {
		return Span{s.First, s.HeadEnd - 1}
	}
	return Span{s.First, s.HeadEnd}
}

const (
	comparisons = "< <= > >= == != === !=="
	connectives = "&& || and or"
	assignments = "= += -= *= %="
	// loose are the tokens that bind less tightly than arithmetic.
	loose = comparisons + " " + connectives + " " + assignments + " , ; : ? << >> & | => if elif else while for in not return case"
)

// sums returns each stretch of arithmetic in a statement, at any depth of brackets.
func (c *Code) sums(s *source.Statement) []Span {
	values := c.values(s)
	if len(values) == 0 || s.Role == source.Directive {
		return nil
	}
	sums := c.Split(Span{s.First, s.HeadEnd}, loose)
	for _, i := range values {
		if c.Tokens[i].Partner > i {
			sums = append(sums, c.Split(c.Inside(i), loose)...)
		}
	}
	return sums
}

// A pair is two values that stand together, as a row and a column do.
type pair [2]Span

// pairs returns each [a][b], and each two neighbours of a list, in a statement.
func (c *Code) pairs(s *source.Statement) []pair {
	var pairs []pair
	for _, i := range c.values(s) {
		if c.At(i) == "[" && c.Tokens[i].Partner > i+1 && c.At(c.Next(i)) == "[" && c.Next(c.Next(i)) > c.Next(i)+2 {
			pairs = append(pairs, pair{c.Inside(i), c.Inside(c.Next(i))})
		}
	}
	sums := c.sums(s)
	for i := 1; i < len(sums); i++ {
		a, b := sums[i-1], sums[i]
		areNeighbours := a.End+1 == b.First && is(c.At(a.End), ", >>") && (a.First == s.First || c.At(a.First-1) != ":") && !is(c.At(b.End), "=> ?")
		isKey := c.At(b.End) == ":" && c.binds[b.First]
		if areNeighbours && !isKey && c.Tokens[a.First].Kind != source.String && c.At(a.End-1) != "cin" && c.At(a.First-1) != "=>" {
			pairs = append(pairs, pair{a, b})
		}
	}
	return pairs
}

// termsIn returns the simplest questions that a statement asks, at any depth of brackets.
func (c *Code) termsIn(s *source.Statement) []Span {
	var terms []Span
	var add func(test Span)
	add = func(test Span) {
		for _, term := range c.Split(test, connectives) {
			if is(c.At(term.First), "! not") && term.End > term.First+1 {
				term.First++
			}
			if inner := c.unbracketed(term); inner != term {
				add(inner)
			} else {
				terms = append(terms, term)
			}
		}
	}
	if test, found := c.test(s); found {
		add(test)
	}
	// The test of a search, as in "body.some((p) => p.x === x)".
	if match, found := c.find(c.head(s), "=> $test... )"); found && (len(s.Body) == 0 || s.Role == source.Control) {
		add(Span(match.Hole("test")))
	}
	return terms
}

// items returns the values of a list, with or without its brackets.
func (c *Code) items(list Span) []Span {
	if c.Tokens[list.First].Partner == list.End-1 && list.End > list.First+1 {
		list = c.Inside(list.First)
	}
	return c.Split(list, ",")
}

// operandFrom returns the name at a token, with the fields, indices and calls after it.
func (c *Code) operandFrom(first int) Span {
	end := c.Next(first)
	for end < len(c.Tokens) && !c.Tokens[end].StartsLine {
		switch {
		case is(c.At(end), "[ ("):
			end = c.Next(end)
		case c.followsDot(end+1) && end+1 < len(c.Tokens):
			end += 2
		default:
			return Span{first, end}
		}
	}
	return Span{first, end}
}

// operandTo returns the operand that ends before a token.
func (c *Code) operandTo(end int) Span {
	first := min(end-1, c.Tokens[end-1].Partner)
	for !c.Tokens[first].StartsLine {
		switch {
		case first > 1 && c.followsDot(first):
			first = min(first-2, c.Tokens[first-2].Partner)
		case is(c.At(first), "[ (") && (c.names[c.At(first-1)] != nil || c.At(first-1) == "]"):
			first = min(first-1, c.Tokens[first-1].Partner)
		default:
			return Span{first, end}
		}
	}
	return Span{first, end}
}

func (c *Code) isOperand(span Span) bool {
	return c.Tokens[span.First].Kind == source.Word && c.operandFrom(span.First).End == span.End
}
