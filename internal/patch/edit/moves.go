package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// moveStatements moves a statement past others that it depends on, or into or out of a
// block, as a slip of indentation or of a brace would.
func moveStatements(c *Code, offer offer) {
	// Two that change places are told as the second coming too late, so it goes first.
	for _, s := range slices.Backward(c.editable) {
		c.moveStatement(s, offer)
	}
}

func (c *Code) moveStatement(s *source.Statement, offer offer) {
	if next := c.following(s); c.Declares(s) && c.Declares(next) && c.Runs(s) && next != s {
		c.swapDeclarations(s, next, offer)
	}
	if c.isAction(s) && (c.word(s) != "this" || !c.Idioms.Typed) {
		c.move(s, offer)
	}
}

// move offers the places for a statement, one of each set of places that come to the same.
func (c *Code) move(first *source.Statement, offer offer) {
	chain := c.Chain(first)
	last := chain[len(chain)-1]
	lines := c.lines(first)
	e, needed, loop := c.effectOfAll(chain), c.needs(chain), c.loopRound(first.Parent)
	jumpsOut := c.HasIn(source.Span{First: first.First, End: last.End}, "break|continue") && !c.isLoop(first)
	taken := map[gap]bool{c.earliest(c.gapBefore(first), e): true}
	for _, g := range c.gapsByDistance(first, last) {
		if taken[c.earliest(g, e)] || jumpsOut && c.loopRound(g.owner()) == nil || !c.knows(g, needed) {
			continue
		}
		passed := c.passed(first, last, g, e)
		isBeside := len(passed) == 0 && (g.owner() == nil || g.owner().Parent == first.Parent || first.Parent != nil && g.owner() == first.Parent.Parent)
		staysInBlock := g.owner() == first.Parent
		isInReach := isBeside || !c.leaves(first) && (staysInBlock && (c.inGame[first] || len(passed) <= 2) || loop != nil && g.owner() == loop)
		if !isInReach {
			continue
		}
		taken[c.earliest(g, e)] = true
		cost := min(max(len(passed)-1, 0), 3) + when(len(lines) > 12, 2) + unless(staysInBlock || c.Syntax.Blocks == source.Indentation, 1)
		offer(cost+unless(staysInBlock || isBeside, 1), c.whyMoved(first, g, passed), c.remove(first), c.insertLines(g, lines))
	}
}

func (c *Code) gapBefore(s *source.Statement) gap {
	if i := c.indexOf(s); i > 0 {
		return gap{c.Siblings(s)[i-1], After}
	}
	return gap{s.Parent, Inside}
}

// gapsByDistance returns the gaps of the function outside a statement and what continues it, the nearest first.
func (c *Code) gapsByDistance(first, last *source.Statement) []gap {
	gaps := c.gapsWhere(func(g gap) bool {
		isInside := first.First <= g.at.First && g.at.First < last.End
		return !isInside && functionOf(g.owner()) == functionOf(first) && g.place != otherwise
	})
	distance := func(g gap) int { return max(g.token()-last.End, first.First-g.token()) }
	slices.SortStableFunc(gaps, func(a, b gap) int { return distance(a) - distance(b) })
	const most = 40
	return gaps[:min(len(gaps), most)]
}

// passed returns the outermost statements between a run and a gap whose order with it matters.
func (c *Code) passed(first, last *source.Statement, g gap, e effect) []*source.Statement {
	from, to := last.End, g.token()
	if to <= first.First {
		from, to = g.token(), first.First
	}
	var passed []*source.Statement
	for _, s := range c.editable {
		if from <= s.First && s.End <= to {
			from = s.End
			if c.effectOf(s).dependsOn(e) && (len(passed) == 0 || c.Chain(s)[0] != passed[len(passed)-1]) {
				passed = append(passed, c.Chain(s)[0])
			}
		}
	}
	return passed
}

func (c *Code) whyMoved(s *source.Statement, g gap, passed []*source.Statement) msg.Message {
	isEarlier := g.token() <= s.First
	switch {
	case g.owner() != s.Parent && g.owner() != nil && g.owner().Parent == s.Parent:
		return msgOutside.With(c.quoteHead(s), c.quoteHead(g.owner()))
	case g.owner() != s.Parent && s.Parent != nil:
		return msgInside.With(c.quoteHead(s), c.quoteHead(s.Parent))
	case len(passed) == 0:
		return msgMisplaced.With(c.quoteHead(s))
	case isEarlier:
		return msgTooLate.With(c.quoteHead(s), c.quoteHead(c.culprit(passed[0], c.effectOf(s))))
	}
	return msgTooEarly.With(c.quoteHead(s), c.quoteHead(passed[len(passed)-1]))
}

// culprit returns the statement inside a choice that changes what an effect reads, or else the choice.
func (c *Code) culprit(s *source.Statement, e effect) *source.Statement {
	for _, link := range c.Chain(s) {
		for _, inner := range link.Body {
			if c.isBranch(link) && share(c.effectOf(inner).written, e.words) {
				return c.culprit(inner, e)
			}
		}
	}
	return s
}

// swapDeclarations is for one that uses the next, or two that read the input in the wrong order.
func (c *Code) swapDeclarations(a, b *source.Statement, offer offer) {
	first, second := c.effectOf(a), c.effectOf(b)
	if share(first.words, second.written) && !slices.ContainsFunc(c.assignmentsIn(a), func(one assignment) bool {
		return slices.Contains(second.words, c.holder(one.target))
	}) {
		why := msgTooEarly.With(c.quoteHead(a), c.quoteHead(b))
		offer(when(c.Idioms.Typed, 2), why, c.replace(a, c.head(a), c.Head(b)), c.replace(b, c.head(b), c.Head(a)))
	}
}

// reverseLoop counts down instead of up, for a loop that copies each entry over the next.
func reverseLoop(c *Code, s *source.Statement, offer offer) {
	if c.word(s) != "for" || !c.inGame[s] || !c.HasIn(source.Span{First: s.HeadEnd, End: s.End}, "$list [ ... ] = $list [") {
		return
	}
	why := msgCopiesForward.With(c.quoteHead(s))
	if m, found := c.find(c.head(s), "$i = $from... ; $i $less/<=?/ $to... ; ... ) $"); found {
		last := m.Text("to")
		if m.Text("less") == "<" {
			last += c.spaced("-") + "1"
		}
		offer(0, why, c.replace(s, Span{m.First, m.End - 1}, m.Expand("$i = "+last+"; $i >= $from; ${i}--")))
	}
}
