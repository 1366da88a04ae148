package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules that find a missing statement by analogy, or from a name that
// is left idle. They need not know what the statement is for.

// addTwin writes for the column a statement that is there only for the row, or the other way round.
func addTwin(c *Code, s *source.Statement, offer offer) {
	mayDeclare := c.Declares(s) && c.Runs(s) && !c.Idioms.Typed
	if !c.isAction(s) && !mayDeclare || c.isLoop(s) || len(c.Chain(s)) > 1 || len(c.lines(s)) > 3 {
		return
	}
	written := c.effectOf(s).written
	const near = 8
	neighbours := c.Siblings(s)[max(c.indexOf(s)-near, 0):min(c.indexOf(s)+near, len(c.Siblings(s)))]
	for _, mirrored := range c.mirrors(Span{s.First, s.End}) {
		code := strings.Join(c.unindented(s, mirrored), "\n")
		isThere := slices.ContainsFunc(neighbours, func(other *source.Statement) bool {
			return other != s && sameCode(c.Slice(Span{other.First, other.End}), mirrored)
		})
		itsOwn := c.effectOfCode(code).written
		isSetElsewhere := slices.ContainsFunc(neighbours, func(other *source.Statement) bool {
			return other != s && other.Role == source.Simple && share(c.effectOf(other).written, itsOwn)
		})
		isNew := !slices.Equal(written, itsOwn) || s.Role == source.Control || c.has(s, "[ 0|1 ] =|+=")
		if isNew && !isThere {
			why := msgNoTwin.With(c.quoteHead(s))
			c.supply(offer, c.gapsBeside(s), lack{why: why, cost: when(isSetElsewhere, 3) + unless(c.inGame[s], 1), code: code})
		}
	}
}

// copyStatement repeats what one branch or loop does in a like one that forgot it.
func copyStatement(c *Code, s *source.Statement, offer offer) {
	if !c.isAction(s) || c.isLoop(s) || len(c.lines(s)) > 5 {
		return
	}
	l := lack{why: msgDoneElsewhere, code: strings.Join(c.lines(s), "\n")}
	if written := c.effectOf(s).written; len(written) == 1 && written[0] != streams {
		l.why = msgChangedElsewhere.With(quote(written[0]))
	}
	if c.readsInput(s) && s.Role == source.Simple {
		l.cost = 2
		c.supply(offer, c.readingGaps(), l)
	}
	for _, other := range c.editable {
		if s.Parent == nil || other == s.Parent || !c.areLikeBlocks(other, s.Parent) {
			continue
		}
		l.cost = unless(!share(c.effectOfAll(other.Body).written, c.effectOf(s).written), 3)
		c.supply(offer, c.gapsIn(other), l)
	}
}

// areLikeBlocks reports whether two blocks are branches of one choice, or stand under like heads.
func (c *Code) areLikeBlocks(a, b *source.Statement) bool {
	if a.Role != source.Control || b.Role != source.Control || !c.inGame[a] || !c.inGame[b] {
		return false
	}
	first, second := c.Chain(a)[0], c.Chain(b)[0]
	isOuter := func(s *source.Statement) bool { return s.Parent == nil || c.loopRound(s.Parent) == nil }
	playBoth := c.isLoop(a) && c.isLoop(b) && (a.End <= b.First && isOuter(b) || b.End <= a.First && isOuter(a)) && functionOf(a) == functionOf(b)
	return first == second || playBoth || c.word(a) == c.word(b) && c.areAlike(c.head(first), c.head(second))
}

// fillHollow writes into an empty branch or case what the others have, with one thing changed.
func fillHollow(c *Code, offer offer) {
	for _, g := range c.gapsWhere(c.isHollow) {
		others := []*source.Statement{g.owner()}
		if g.place == Inside {
			others = c.Siblings(g.at)
		}
		for _, other := range others {
			for _, s := range other.Body {
				if s.Role != source.Simple || !c.isAction(s) || c.leaves(s) || !c.inGame[s] {
					continue
				}
				for _, code := range c.variations(c.unterminated(s)) {
					c.supply(offer, []gap{g}, lack{why: msgHollow.With(c.quoteHead(g.at)), code: code})
				}
			}
		}
	}
}

// opposites are what stands in one of two like statements for what the other has.
var opposites = map[string]string{"+": "-", "-": "+", "++": "--", "--": "++", "+=": "-=", "-=": "+=", "1": "3", "3": "1"}

// variations returns a span with one token turned into its opposite, and its mirrors.
func (c *Code) variations(span Span) []string {
	texts := c.mirrors(span)
	for changed := span.First; changed < span.End; changed++ {
		others := []string{cmp.Or(opposites[c.At(changed)], otherLetter(c.At(changed)))}
		if is(c.At(changed), "0 1 2 3") && is(c.At(changed-1), "= == === return") {
			others = []string{"0", "1", "2", "3"}
		} else if c.names[c.At(changed)] != nil {
			others = []string{c.otherHand(c.At(changed))}
		}
		for _, other := range others {
			texts = append(texts, c.rewritten(span, func(i int) string { return map[int]string{changed: other}[i] }))
		}
	}
	return slices.DeleteFunc(unique(texts), func(text string) bool { return text == c.Slice(span) })
}

// otherHand returns turnRight for turnLeft if the program has it, and otherwise "".
func (c *Code) otherHand(word string) string {
	other := strings.NewReplacer("left", "right", "right", "left", "Left", "Right", "Right", "Left", "LEFT", "RIGHT", "RIGHT", "LEFT").Replace(word)
	if c.names[other] == nil {
		return ""
	}
	return other
}

// addStep counts up a variable that the game reads and never changes: the clock, the index
// of the next turn, the length. One that is counted up elsewhere may lack it in a branch.
func addStep(c *Code, offer offer) {
	for _, word := range c.variables() {
		n := c.names[word]
		isUsed := c.anywhere(word, func(s *source.Statement) bool { return c.inGame[s] || c.prints(s) })
		isCoordinate := slices.ContainsFunc(c.cells, func(at cell) bool { return slices.Contains(at[:], word) })
		isClock := share(n.paths, c.clocks)
		if !n.isPlain() || !isUsed || isCoordinate || looksConstant(word) || c.isReadIn(word) && !isClock || c.isFlag(word) {
			continue
		}
		l := lack{why: msgNotCounted.With(quote(word))}
		gaps := c.inPlay
		if c.isChangedInGame(word) {
			if !slices.ContainsFunc(n.sets, func(a assignment) bool { return c.isStep(a) && a.in.Role == source.Simple }) {
				continue
			}
			l.cost = 2
			gaps = slices.Concat(c.atEnding, gaps)
		}
		for _, path := range n.paths {
			l.code = path + "++"
			if c.Syntax.Blocks == source.Indentation {
				l.code = path + c.spaced("+=") + "1"
			}
			c.supply(offer, gaps, l)
		}
	}
}

// isFlag reports whether a variable holds yes or no.
func (c *Code) isFlag(word string) bool {
	n := c.names[word]
	isTested := c.anywhere(word, func(s *source.Statement) bool {
		return c.has(s, source.Phrase("if|while|elif (? !|not? "+word+" )|:|and|or|&&"))
	})
	return n.isPlain() && (isTested || fits(n.declaration, `.*\b(bool|boolean|True|true|False|false)\b.*`) || fits(word, `(?i).*flag.*`))
}

// addCall calls a function that nothing calls.
func addCall(c *Code, offer offer) {
	for _, function := range c.idleFunctions() {
		why := msgNeverCalled.With(quote(c.FunctionName(function)))
		gaps := slices.Concat(c.beforePlay, c.afterPlay)
		if !slices.ContainsFunc(c.loops, func(loop *source.Statement) bool { return functionOf(loop) == function }) {
			gaps = slices.Concat(c.inPlay, gaps)
		}
		gaps = slices.DeleteFunc(gaps, func(g gap) bool { return functionOf(g.owner()) == function })
		for rank, call := range c.callsOf(function) {
			codes := []string{call}
			if c.ReturnsValue(function) {
				for _, result := range unique(slices.Concat(c.headings, c.valueless())) {
					codes = append(codes, c.assign(result, call))
				}
			}
			for _, code := range codes {
				c.supply(offer, gaps, lack{why: why, cost: min(rank, 3), code: code})
			}
		}
	}
}

// idleFunctions returns the functions that are defined and never named again.
func (c *Code) idleFunctions() []*source.Statement {
	idle := slices.DeleteFunc(slices.Clone(c.editable), func(s *source.Statement) bool {
		if s.Role != source.Function {
			return true
		}
		name := c.FunctionName(s)
		isImplied := fits(name, `__\w+|constructor|equals|hashCode|toString|compareTo`)
		return c.functions[name] != s || c.names[name].mentions > 1 || isImplied || c.onlyPrints(s, nil)
	})
	const most = 3
	return idle[:min(len(idle), most)]
}

// callsOf returns ways to call a function. An argument is a variable with the name of
// the parameter, or the part of the game that such a name suggests.
func (c *Code) callsOf(function *source.Statement) []string {
	name := c.FunctionName(function)
	match, _ := c.find(c.head(function), source.Phrase(name+" ( $list... )"))
	parameters := slices.DeleteFunc(c.Split(Span(match.Hole("list")), ","), func(p Span) bool { return is(c.Slice(p), "self void") })
	lists := [][]string{nil}
	for i, parameter := range parameters {
		word := c.Slice(c.declared(c.Split(parameter, ": =")[0]))
		isSecond := slices.ContainsFunc(parameters[:i], func(p Span) bool { return c.At(p.End-1) == c.twins[word] })
		var longer [][]string
		for _, list := range lists {
			for _, argument := range c.argumentsFor(word, isSecond) {
				longer = append(longer, append(slices.Clone(list), argument))
			}
		}
		const most = 10
		lists = longer[:min(len(longer), most)]
	}
	var calls []string
	for _, list := range lists {
		calls = append(calls, c.receiverOf(function)+name+"("+strings.Join(list, ", ")+")")
	}
	return calls
}

func (c *Code) argumentsFor(parameter string, isSecond bool) []string {
	var arguments []string
	switch {
	case c.twins[parameter] != "" && c.anywhere(c.twins[parameter], func(s *source.Statement) bool { return s.Role == source.Function }):
		for _, head := range c.heads {
			arguments = append(arguments, head[when(isSecond, 1)])
		}
	case c.names[parameter] != nil && c.anywhere(parameter, func(s *source.Statement) bool { return c.has(s, turnLetter) }):
		arguments = c.nextTurns(1)
	case c.names[parameter] != nil && c.headingSigns(parameter) > 0:
		arguments = slices.Clone(c.headings)
	}
	return unique(append(arguments, parameter))
}

// receiverOf returns "snake." for a method of the class that snake is made from, and otherwise "".
func (c *Code) receiverOf(function *source.Statement) string {
	if function.Parent == nil || function.Parent.Role != source.Type || c.has(function, "static") {
		return ""
	}
	for _, word := range c.variables() {
		if class := c.mentioned(function.Parent); len(class) > 0 && strings.Contains(c.names[word].declaration, class[0]) {
			return word + "."
		}
	}
	return ""
}

// addPrint prints the answer of a program that prints none, or none at one of its endings.
func addPrint(c *Code, offer offer) {
	prints := slices.ContainsFunc(c.editable, c.prints)
	answers := slices.Clone(c.clocks)
	for _, function := range c.idleFunctions() {
		if c.ReturnsValue(function) {
			answers = append(c.callsOf(function), answers...)
		}
	}
	for _, s := range c.editable {
		if sets := c.assignmentsIn(s); len(sets) == 1 && !c.inGame[s] && s.Role == source.Simple && c.startsGame(s) {
			answers = append([]string{c.Slice(sets[0].target)}, answers...)
		}
	}
	for _, answer := range answers {
		for cost, value := range []string{answer, answer + c.spaced("+") + "1"} {
			l := lack{why: msgNotPrinted, cost: cost + when(prints, 1), code: c.printed(value)}
			c.supply(offer, slices.Concat(c.afterPlay, c.atEnding), l)
			if strings.HasSuffix(answer, ")") {
				c.supply(offer, c.beforePlay, l)
			}
		}
	}
}

func (c *Code) printed(value string) string {
	if c.names["scanf"] != nil {
		return fill(cIdioms.Print, "$x", value)
	}
	return c.unqualified(fill(c.Idioms.Print, "$x", value))
}

// keepParameter stores in its field what a constructor is given and never uses.
func keepParameter(c *Code, s *source.Statement, offer offer) {
	if s.Role != source.Function || s.Enclosing(source.Type) == nil {
		return
	}
	owner := "this."
	if c.has(s, "self") {
		owner = "self."
	} else if c.Syntax.Directives {
		owner = "this->"
	}
	for _, word := range c.mentioned(s)[min(len(c.mentioned(s)), 1):] {
		if !c.names[word].isType && !slices.Contains(c.effectOfAll(s.Body).written, word) && !c.HasIn(source.Span{First: s.HeadEnd, End: s.End}, source.Phrase(word)) {
			offer(0, msgNotKept.With(quote(word)), c.insert(gap{s, Inside}, c.assign(owner+word, word)))
		}
	}
}
