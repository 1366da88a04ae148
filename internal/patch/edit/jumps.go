package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules that leave a loop or a function.

// endings returns the ways in which a function ends the game, or might: each is some lines.
func (c *Code) endings(function *source.Statement) [][]string {
	var texts []string
	for _, s := range c.editable {
		if c.inGame[s] && c.endsGame(s) && functionOf(s) == function {
			var lines []string
			for _, inner := range s.Body {
				lines = append(lines, c.lines(inner)...)
			}
			texts = append(texts, strings.TrimSuffix(strings.Join(lines, "\n"), ";"))
		}
	}
	for _, loop := range c.loops {
		if loop == function || functionOf(loop) != function {
			continue
		}
		for _, flag := range c.unsetFlags() {
			texts = append(texts, c.raised(flag)+"\nbreak")
		}
		texts = append(texts, "break")
		texts = append(texts, c.finishes(loop)...)
	}
	var endings [][]string
	for _, text := range unique(append(texts, c.returnsOf(function)...)) {
		endings = append(endings, strings.Split(text, "\n"))
	}
	return endings
}

// finishes returns the ways to leave all loops at once: to print what is printed after
// them, and to end the function or the program.
func (c *Code) finishes(loop *source.Statement) []string {
	leave := c.Idioms.Exit
	if function := functionOf(loop); function != nil {
		leave = c.returnsOf(function)[0]
	}
	var texts []string
	if c.IsLabelled(loop) {
		texts = append(texts, "break "+c.At(loop.First-2))
	}
	for _, later := range c.Siblings(loop)[c.indexOf(loop):] {
		if c.prints(later) {
			texts = append(texts, c.Head(later)+"\n"+leave)
		}
	}
	if !slices.ContainsFunc(c.editable, c.prints) && len(c.clocks) > 0 {
		texts = append(texts, c.printed(c.clocks[0])+"\n"+leave)
	}
	return append(texts, leave)
}

// addJump leaves a loop, a function or the program at the end of a branch or a case.
func addJump(c *Code, s *source.Statement, offer offer) {
	for _, g := range c.gapsIn(s) {
		if !c.isEnd(g) || c.isLoop(s) || !c.inGame[s] && s.Enclosing(source.Function) == nil || c.after(g) != nil && c.leaves(c.after(g)) {
			continue
		}
		why := msgGoesOn.With(c.quoteHead(c.branchOf(g)))
		cost := unless(c.isHollow(g) || c.prints(g.at) || c.word(s) == "switch", 1)
		if c.loopRound(s) != nil || c.word(s) == "switch" {
			offer(cost, why, c.insert(g, "break"))
		}
		for rank, ending := range c.endings(functionOf(s)) {
			offer(cost+min(rank, 2)+len(ending)-1, why, c.insert(g, ending...))
		}
	}
}

// branchOf returns the case that a gap is in, or else the statement whose body has it.
func (c *Code) branchOf(g gap) *source.Statement {
	for _, s := range slices.Backward(g.owner().Body) {
		if s.Role == source.Label && s.First < g.token() {
			return s
		}
	}
	return g.owner()
}

// unsetFlags returns the variables that hold yes or no, and that no branch sets.
func (c *Code) unsetFlags() []string {
	return slices.DeleteFunc(c.variables(), func(word string) bool {
		isSet := slices.ContainsFunc(c.names[word].sets, func(a assignment) bool { return a.in.Parent != nil && c.isBranch(a.in.Parent) })
		return isSet || !c.isFlag(word)
	})
}

// raised returns the statement that gives a flag the value that it does not start with.
func (c *Code) raised(flag string) string {
	switch declaration := c.names[flag].declaration; {
	case fits(declaration, `.*\b[Tt]rue`):
		return c.assign(flag, c.Idioms.False)
	case fits(declaration, `.*\b1`):
		return c.assign(flag, "0")
	case fits(declaration, `int\b.*|.*\b0`):
		return c.assign(flag, "1")
	}
	return c.assign(flag, c.Idioms.True)
}

// leaveAllLoops ends the game at a break that leaves only an inner loop.
func leaveAllLoops(c *Code, s *source.Statement, offer offer) {
	inner := c.loopRound(s)
	if c.word(s) != "break" || inner == nil || c.loopRound(inner.Parent) == nil {
		return
	}
	outer := inner
	for c.loopRound(outer.Parent) != nil {
		outer = c.loopRound(outer.Parent)
	}
	for _, finish := range c.finishes(outer) {
		offer(0, msgLeavesOneLoop.With(c.quoteHead(inner)), c.replaceWith(s, strings.Split(finish, "\n")...))
	}
}

// addReturn ends a function that runs off its end.
func addReturn(c *Code, s *source.Statement, offer offer) {
	if s.Role != source.Function || len(s.Body) == 0 || is(c.word(s.Body[len(s.Body)-1]), jumps) {
		return
	}
	last := s.Body[len(s.Body)-1]
	why := msgNoReturn.With(quote(c.FunctionName(s)))
	owesValue := c.Idioms.Typed && !c.has(s, "void") && c.FunctionName(s) != "main" || c.isValueUsed(s)
	extraCost := unless(owesValue, 4)
	for _, jump := range c.returnsOf(s) {
		offer(extraCost, why, c.insert(gap{last, After}, jump))
	}
	// Its answer is likelier to be in a variable of its own.
	own := slices.Concat(c.mentioned(s), c.effectOfAll(s.Body).written)
	for _, word := range c.numbersAt(last) {
		offer(extraCost+unless(slices.Contains(own, word), 3), why, c.insert(gap{last, After}, "return "+word))
	}
}

// isValueUsed reports whether some call of a function is more than a statement by itself.
func (c *Code) isValueUsed(function *source.Statement) bool {
	name := c.FunctionName(function)
	return c.names[name] != nil && c.anywhere(name, func(s *source.Statement) bool {
		return s != function && !c.has(s, source.Phrase("^ $_/\\w+/? .? "+name+" ( ... ) ;? $"))
	})
}

// returnsOf returns the ways in which a function is left, or might be.
func (c *Code) returnsOf(function *source.Statement) []string {
	if function == nil {
		return nil
	}
	var returns []string
	for _, s := range c.editable {
		if c.word(s) == "return" && s.Enclosing(source.Function) == function {
			returns = append(returns, c.Slice(c.unterminated(s)))
		}
	}
	yes, no := "return "+c.Idioms.True, "return "+c.Idioms.False
	switch {
	case slices.Contains(returns, yes) || slices.Contains(returns, no):
		returns = append(returns, yes, no)
	case c.Idioms.Typed && !c.has(function, "void"):
		returns = append(returns, "return 0", "return 1")
	case !c.isValueUsed(function):
		returns = append(returns, "return")
	}
	if c.isValueUsed(function) {
		for _, clock := range c.clocks {
			returns = append(returns, "return "+clock)
		}
		returns = append(returns, yes, no)
	}
	return unique(returns)
}
