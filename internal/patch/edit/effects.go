package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// An assignment gives a value to a variable or to an element. "a, b = 1, 2" is two.
type assignment struct {
	in            *source.Statement
	target, value Span
	operator      string // such as "=" or "++"; "" in a declaration that gives no value
}

// fromInput is the operator of what scanf and cin assign.
const fromInput = ">>"

// A listUse is a call of a method that changes a collection.
type listUse struct {
	in              *source.Statement
	list, arguments Span
	adds            bool // otherwise it takes away
}

const (
	addMethods  = `(push|add|append|offer|insert|unshift|emplace|put).*|set`
	dropMethods = `(pop|poll|shift|remove|erase|discard|delete|splice).*`
)

// assignmentsIn returns what the head of a statement assigns.
func (c *Code) assignmentsIn(s *source.Statement) []assignment {
	var found []assignment
	switch {
	case s.Role == source.Simple && c.Syntax.Blocks == source.Indentation:
		found = c.assignmentsOf(s, c.unterminated(s), false)
	case s.Role == source.Simple && !c.isPrototype(s):
		for _, part := range c.Split(c.unterminated(s), ",") {
			found = append(found, c.assignmentsOf(s, part, c.Declares(s))...)
		}
	case c.Matches(s.First, "for", "(") && c.Syntax.Blocks == source.Braces:
		for _, part := range c.Split(c.Inside(s.First+1), ", ;") {
			found = append(found, c.assignmentsOf(s, part, false)...)
		}
	}
	for _, i := range c.own(s) {
		switch {
		case is(c.At(i), "++ --") && c.names[c.At(i+1)] != nil && i+1 < s.HeadEnd:
			found = append(found, assignment{in: s, target: c.operandFrom(i + 1), operator: c.At(i)})
		case is(c.At(i), "++ --") && i > s.First:
			found = append(found, assignment{in: s, target: c.operandTo(i), operator: c.At(i)})
		case c.names[c.At(i+1)] == nil:
		case c.At(i) == ">>" && !c.inType[i] && c.has(s, "cin"), is(c.At(i), ", &") && c.has(s, "scanf|scanf_s"):
			found = append(found, assignment{in: s, target: c.operandFrom(i + 1), operator: fromInput})
		}
	}
	return found
}

// assignmentsOf takes apart "a = b = value", "a, b = values" or a declarator.
func (c *Code) assignmentsOf(s *source.Statement, part Span, declares bool) []assignment {
	sides := c.Split(part, assignments)
	if len(sides) == 1 && declares {
		return []assignment{{in: s, target: c.declared(part)}}
	}
	if len(sides) < 2 {
		return nil
	}
	var found []assignment
	value := sides[len(sides)-1]
	for _, side := range sides[:len(sides)-1] {
		targets, values := c.targets(side, declares || c.declaresAt(side.First)), c.items(value)
		for i, target := range targets {
			one := assignment{s, target, value, c.At(side.End)}
			if len(targets) > 1 && len(values) == len(targets) {
				one.value = values[i]
			}
			found = append(found, one)
		}
	}
	return found
}

// targets returns the places that the left side of an assignment names.
func (c *Code) targets(side Span, declares bool) []Span {
	opener := c.Tokens[side.End-1].Partner
	if unpacked := c.Split(c.Inside(opener), ","); opener < side.End-1 && len(unpacked) > 1 {
		return unpacked
	}
	if declares {
		return []Span{c.declared(side)}
	}
	return c.Split(c.Split(side, ":")[0], ",")
}

// declared returns the name in a declarator such as "int board[9][9]".
func (c *Code) declared(declarator Span) Span {
	last := declarator.End - 1
	for last > declarator.First && c.Tokens[last].Kind != source.Word {
		last = max(min(last, c.Tokens[last].Partner)-1, declarator.First)
	}
	return Span{last, last + 1}
}

// listUsesIn returns the calls in the head of a statement that change a collection.
func (c *Code) listUsesIn(s *source.Statement) []listUse {
	var found []listUse
	if match, deletes := c.find(c.unterminated(s), "^ del|delete $list [ $index... ] $"); deletes {
		found = append(found, listUse{s, Span(match.Hole("list")), Span(match.Hole("index")), false})
	}
	for _, i := range c.own(s) {
		if i < s.First+2 || !c.followsDot(i) || c.At(i+1) != "(" {
			continue
		}
		if adds := fits(c.At(i), addMethods); adds || fits(c.At(i), dropMethods) {
			found = append(found, listUse{s, c.operandTo(i - 1), c.Inside(i + 1), adds})
		}
	}
	return found
}

// holder returns the name of the variable or field that a target is, or is an element of.
func (c *Code) holder(target Span) string {
	i := target.First
	for i+2 < target.End && c.followsDot(i+2) {
		i += 2
	}
	return c.At(i)
}

// isWhole reports whether a target is a variable or a field, and not an element.
func (c *Code) isWhole(target Span) bool { return c.holder(target) == c.At(target.End-1) }

// An effect is what some statements touch. It tells whether their order matters.
type effect struct {
	words, written []string
	isBarrier      bool // it may jump, or it calls a function of the program
}

// streams stands for the input and the output among the words of an effect.
const streams = "<streams>"

// effectOf covers a statement with its body.
func (c *Code) effectOf(s *source.Statement) effect {
	if known, ok := c.effects[s]; ok {
		return known
	}
	e := effect{isBarrier: c.leaves(s) || len(c.callees(s)) > 0 || s.Role == source.Label}
	for _, i := range c.own(s) {
		if c.names[c.At(i)] != nil && (c.At(i+1) != "(" || c.functions[c.At(i)] != nil) {
			e.words = append(e.words, c.At(i))
		}
	}
	for _, a := range c.assignmentsIn(s) {
		e.written = append(e.written, c.holder(a.target))
	}
	for _, use := range c.listUsesIn(s) {
		e.written = append(e.written, c.holder(use.list))
	}
	if c.readsInput(s) || c.prints(s) {
		e = e.and(effect{words: []string{streams}, written: []string{streams}})
	}
	e = e.and(c.effectOfAll(s.Body))
	c.effects[s] = e
	return e
}

func (c *Code) effectOfAll(statements []*source.Statement) effect {
	var e effect
	for _, s := range statements[:min(len(statements), mostStatements)] {
		e = e.and(c.effectOf(s))
	}
	return e
}

func (e effect) and(other effect) effect {
	return effect{
		unique(slices.Concat(e.words, other.words)), unique(slices.Concat(e.written, other.written)),
		e.isBarrier || other.isBarrier,
	}
}

// dependsOn reports whether it matters which of two effects comes first.
func (e effect) dependsOn(other effect) bool {
	return e.isBarrier || other.isBarrier || share(e.words, other.written) || share(e.written, other.words)
}

func share[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(value T) bool { return slices.Contains(b, value) })
}
