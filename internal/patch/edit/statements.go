package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

func deleteStatement(c *Code, s *source.Statement, offer offer) {
	// What a constructor sets may have to be set.
	if !c.isAction(s) || c.isLoop(s) || c.Idioms.Typed && c.word(s) == "this" {
		return
	}
	// It is plainer to delete a whole if than to leave it empty.
	outer := s.Parent
	if outer != nil && c.word(outer) == "if" && len(outer.Body) == 1 && len(c.Chain(outer)) == 1 {
		return
	}
	offer(min(len(c.lines(s))/3, 4), c.remove(s))
}

// moveStatement moves a statement within its body, out to its loop's, or into or out
// of the block next to it, as a slip of indentation would.
func moveStatement(c *Code, s *source.Statement, offer offer) {
	if !c.isAction(s) || is(c.word(s), jumps+" this") {
		return
	}
	chain := c.Chain(s)
	end := chain[len(chain)-1].End
	loop := c.loopRound(s.Parent)
	lines := c.lines(s)
	needed := strings.Join(c.needs(Span{s.First, end}), " ")
	for _, g := range c.gaps {
		isOwn := s.First <= g.at.First && g.at.First < end || g.token() == s.First && g.owner() == s.Parent
		if isOwn || functionOf(g.owner()) != functionOf(s) {
			continue
		}
		passed := c.statementsBetween(end, g.token()) + c.statementsBetween(g.token(), s.First)
		isInReach := passed == 0 || loop != nil && g.owner() == loop || g.owner() == s.Parent && (loop != nil || passed <= 4)
		leavesLoop := c.loopRound(g.owner()) != loop && pattern(`\b(break|continue)\b`).MatchString(strings.Join(lines, " "))
		if isInReach && !leavesLoop && c.knows(g, needed) {
			offer(min(passed/2, 3)+min(len(lines)/3, 2)+unless(loop != nil, 2), c.remove(s), c.insertLines(g, lines))
		}
	}
}

// functionOf returns the function that s is or is in, or nil.
func functionOf(s *source.Statement) *source.Statement {
	if s == nil || s.Role == source.Function {
		return s
	}
	return s.Enclosing(source.Function)
}

// statementsBetween counts the simple statements that begin within some tokens.
func (c *Code) statementsBetween(first, end int) int {
	count := 0
	for _, s := range c.editable {
		if s.Role == source.Simple && first <= s.First && s.First < end {
			count++
		}
	}
	return count
}

// copyStatement repeats what one branch or loop does in another that forgot it.
func copyStatement(c *Code, s *source.Statement, offer offer) {
	if s.Role != source.Simple || !c.isAction(s) || is(c.word(s), jumps) || s.Parent == nil || len(c.lines(s)) > 1 {
		return
	}
	for _, g := range c.gapsWhere(c.isEnd) {
		owner := g.owner()
		isTwin := slices.Contains(c.Chain(owner), s.Parent)
		isSameKind := c.isBranch(owner) && c.isBranch(s.Parent) || c.word(owner) == "while" && c.word(s.Parent) == "while"
		if owner != s.Parent && isSameKind && c.knows(g, c.Head(s)) && owner.Enclosing(source.Function) == s.Enclosing(source.Function) {
			offer(unless(isTwin, 4)-2, c.insertLines(g, c.lines(s)))
		}
	}
}

// advance counts a variable up, or drops an element of a list, in a body.
func advance(c *Code, s *source.Statement, offer offer) {
	if s.Role != source.Control {
		return
	}
	tested := c.mentioned(c.Chain(s)[0])
	ends := c.endsOf(s)
	for _, word := range c.numbersAt(s) {
		step := word + "++"
		if c.Syntax.Blocks == source.Indentation {
			step = word + c.spaced("+=") + "1"
		}
		// A counter that is given its first value and no other has lost its step.
		isStuck := c.names[word].changes <= 1 && pattern(`\b`+strings.ReplaceAll(word, "$", `\$`)+`\s*(=\s*[01]\b|[,;])`).MatchString(c.Text)
		if c.names[word].changes <= 1 && !isStuck || looksConstant(word) {
			continue
		}
		extraCost := unless(isStuck, 3) + unless(slices.Contains(tested, word) || c.word(s) == "while", 2)
		for _, g := range ends {
			offer(extraCost, c.insert(g, step))
		}
		if isStuck && c.word(s) == "while" {
			// A clock may have to tick anywhere in its loop.
			for _, g := range c.gapsWhere(func(g gap) bool { return g.owner() == s }) {
				offer(extraCost+unless(g.place == Inside, 1), c.insert(g, step))
			}
		}
	}
	for _, list := range c.listsAt(s) {
		isUsed := strings.Contains(c.Slice(Span{c.Chain(s)[0].First, s.End}), list)
		for _, drop := range phrases(c.Idioms.Drops, list) {
			for _, g := range ends {
				offer(unless(isUsed, 2)+unless(c.isBranch(s), 3), c.insert(g, drop))
			}
		}
	}
}

// catchUp finds "nx = x + ..." and adds the "x = nx" that makes the move.
func catchUp(c *Code, s *source.Statement, offer offer) {
	var both []string
	for _, setter := range unique([]*source.Statement{s, c.following(s)}) {
		for _, match := range pattern(`(\w+)\s*=\s*([\w.]+(?:\[\d\])?)\s*\+\s*\w+[\[.]`).FindAllStringSubmatch(c.Head(setter), -1) {
			both = append(both, match[2]+c.spaced("=")+match[1])
		}
		if match := pattern(`^(\w+),\s*(\w+)\s*=\s*(\w+)\s*\+[^,]+,\s*(\w+)\s*\+`).FindStringSubmatch(c.Head(setter)); match != nil {
			both = append(both, match[3]+c.spaced("=")+match[1], match[4]+c.spaced("=")+match[2])
		}
	}
	for _, g := range c.gapsWhere(c.isEnd) {
		if len(both) > 0 && g.token() > s.End && c.knows(g, both[0]) && (s.Parent == nil || g.token() <= s.Parent.End) {
			extraCost := unless(g.owner() == s.Parent, 1)
			offer(extraCost, c.insert(g, both[0]))
			offer(extraCost, c.insert(g, both[len(both)-1]))
			offer(extraCost+1, c.insert(g, both...))
		}
	}
}

// keepResult saves a value that is worked out and then lost, as in "turn(d, c)" or
// "(d + 1) % 4". It is returned, or assigned to a variable that it is worked out from.
func keepResult(c *Code, s *source.Statement, offer offer) {
	isLost := s.Role == source.Simple && c.isAction(s) && !is(c.word(s), jumps) && len(c.Split(c.unterminated(s), assignments+" << >>")) == 1
	isArithmetic := len(c.Split(c.unterminated(s), "+ - %")) > 1
	if !isLost || !isArithmetic && !c.givesValue(c.word(s)) {
		return
	}
	start := c.Tokens[s.First].From
	if function := s.Enclosing(source.Function); function != nil && c.ReturnsValue(function) {
		offer(0, within(s, at(start, "return ")))
	}
	for _, word := range c.mentioned(s) {
		if c.names[word].isNumber() {
			offer(1, within(s, at(start, word+c.spaced("="))))
		}
	}
}

// givesValue reports whether the file has a function of this name that returns a value.
func (c *Code) givesValue(name string) bool {
	return slices.ContainsFunc(c.editable, func(s *source.Statement) bool {
		return s.Role == source.Function && c.FunctionName(s) == name && c.ReturnsValue(s)
	})
}

// addJump leaves a loop, a function or the program at the end of a branch or a case.
func addJump(c *Code, s *source.Statement, offer offer) {
	for _, g := range c.endsOf(s) {
		if c.isLoop(s) || c.after(g) != nil && is(c.word(c.after(g)), jumps) {
			continue
		}
		if c.loopRound(s) != nil || c.word(s) == "switch" {
			offer(0, c.insert(g, "break"))
		}
		for _, jump := range c.returnsOf(s.Enclosing(source.Function)) {
			offer(1, c.insert(g, jump))
		}
		if c.prints(g.at) {
			offer(2, c.insert(g, c.Idioms.Exit))
		}
	}
}

// addReturn ends a function that runs off its end.
func addReturn(c *Code, s *source.Statement, offer offer) {
	if s.Role != source.Function || len(s.Body) == 0 || is(c.word(s.Body[len(s.Body)-1]), jumps) {
		return
	}
	last := s.Body[len(s.Body)-1]
	owesValue := c.Idioms.Typed && !strings.Contains(c.Head(s), "void") && c.FunctionName(s) != "main"
	extraCost := unless(owesValue, 2)
	for _, jump := range c.returnsOf(s) {
		offer(extraCost, c.insert(gap{last, After}, jump))
	}
	// Its answer is likelier to be in a variable of its own.
	own := c.mentioned(s)
	for _, inner := range s.Body {
		own = append(own, c.target(inner))
	}
	for _, word := range c.numbersAt(last) {
		offer(extraCost-1+unless(slices.Contains(own, word), 3), c.insert(gap{last, After}, "return "+word))
	}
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
	case c.Idioms.Typed && !strings.Contains(c.Head(function), "void"):
		returns = append(returns, "return 0")
	default:
		returns = append(returns, "return")
	}
	return unique(returns)
}

// declareGlobal lets a function assign to a variable outside it.
func declareGlobal(c *Code, s *source.Statement, offer offer) {
	function := s.Enclosing(source.Function)
	if c.Idioms.GlobalWord == "" || function == nil {
		return
	}
	var all []string
	for _, word := range Assigned(c.File, s) {
		if slices.Contains(c.visible(function), word) && !slices.Contains(c.mentioned(function), word) {
			all = append(all, word)
			offer(0, c.insert(gap{function, Inside}, c.Idioms.GlobalWord+" "+word))
		}
	}
	if len(all) == 0 {
		return
	}
	declaration := c.Idioms.GlobalWord + " " + strings.Join(all, ", ")
	offer(0, c.insert(gap{function, Inside}, declaration))
	if s == function.Body[0] {
		// The assignment may have been put there to silence the error.
		offer(1, c.replace(s, c.unterminated(s), declaration))
	}
}
