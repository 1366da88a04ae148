package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A lack is code that a program may be missing.
type lack struct {
	why  msg.Message
	cost int
	code string // one or more statements, a line each
	// isWorkaround is set if the code would only cancel a mistake that is elsewhere.
	isWorkaround bool
}

// supply offers missing code at each of some gaps where its names are known. Of the gaps
// between which nothing depends on the code, it takes only the most natural.
func (c *Code) supply(offer offer, gaps []gap, l lack) {
	piece := c.study(l.code)
	e := piece.effectOfAll(piece.Statements)
	needed := piece.needs(piece.Statements)
	copies := slices.DeleteFunc(slices.Clone(c.editable), func(s *source.Statement) bool {
		return !slices.EqualFunc(c.Tokens[s.First:s.End], piece.Tokens, func(a, b source.Token) bool { return a.Text == b.Text })
	})
	gaps = slices.DeleteFunc(slices.Clone(gaps), func(g gap) bool { return !c.knows(g, needed) || c.repeats(g, copies) })
	slices.Reverse(gaps) // Of two gaps that are as good, a person takes the later.
	costs := map[gap]int{}
	for _, g := range gaps {
		costs[g] = c.strangeness(g, e)
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return cmp.Compare(costs[a], costs[b]) })
	const mostGaps = 16
	taken := map[gap]bool{}
	for _, g := range gaps {
		if first := c.earliest(g, e); !taken[first] && len(taken) < mostGaps {
			taken[first] = true
			change := c.insert(g, strings.Split(l.code, "\n")...)
			change.isWorkaround = l.isWorkaround || c.overwrites(g, piece)
			offer(l.cost+max(costs[g], -1)/2-when(c.isHollow(g), 1), l.why, change)
		}
	}
}

// study reads code that is to be added, with what is known of the program's names.
func (c *Code) study(code string) *Code {
	var lines []string
	for line := range strings.SplitSeq(code, "\n") {
		lines = append(lines, c.terminated(line))
	}
	piece := Piece(strings.Join(lines, "\n"), c)
	piece.names, piece.functions = c.names, c.functions
	piece.effects = map[*source.Statement]effect{}
	piece.findTypeArguments()
	return piece
}

// earliest returns the first gap of a body at which code would do the same as at this one.
func (c *Code) earliest(g gap, e effect) gap {
	if g.place != After {
		return g
	}
	siblings := c.Siblings(g.at)
	const furthest = 30
	for i, last := c.indexOf(g.at), c.indexOf(g.at)-furthest; i >= 0; i-- {
		if i == last || c.effectOf(siblings[i]).dependsOn(e) {
			return gap{siblings[i], After}
		}
	}
	return gap{g.at.Parent, Inside}
}

// strangeness is low where a person would look for some code: in an empty block, or
// beside and under statements that have the same names.
func (c *Code) strangeness(g gap, e effect) int {
	isRelated := func(s *source.Statement) bool { return s != nil && share(c.effectOf(s).words, e.words) }
	owner := g.owner()
	if c.isHollow(g) {
		return -2
	}
	cost := unless(isRelated(g.at), 1) + unless(c.after(g) == nil || isRelated(c.after(g)), 1)
	if owner != nil && owner.Role == source.Control && !slices.Contains(c.loops, owner) {
		cost += unless(slices.ContainsFunc(c.Chain(owner), isRelated), 5)
		isTested := share(c.mentioned(c.Chain(owner)[0]), e.written)
		cost -= when(isTested && c.isBranch(owner), 2)
	}
	return cost + when(g.place == otherwise, 1)
}

// isHollow reports whether a gap is in a block or a case that does nothing.
func (c *Code) isHollow(g gap) bool {
	next := c.after(g)
	if g.place == After {
		return g.at.Role == source.Label && next != nil && c.word(next) == "break"
	}
	return g.place == Inside && (next == nil || c.word(next) == c.Idioms.Nothing)
}

// repeats reports whether a copy of some code stands beside a gap already, or in the same block of the game.
func (c *Code) repeats(g gap, copies []*source.Statement) bool {
	owner := g.owner()
	isBlock := c.inGame[owner] && g.place != otherwise && c.word(owner) != "switch"
	return slices.ContainsFunc(copies, func(s *source.Statement) bool { return s == g.at || s == c.after(g) || isBlock && s.Parent == owner })
}

// overwrites reports whether the code would throw away what the statement before a gap has just assigned.
func (c *Code) overwrites(g gap, piece *Code) bool {
	if g.place != After || g.at.Role != source.Simple || len(piece.Statements) == 0 {
		return false
	}
	for _, later := range piece.assignmentsIn(piece.Statements[0]) {
		target := piece.Slice(later.target)
		isSet := slices.ContainsFunc(c.assignmentsIn(g.at), func(a assignment) bool { return a.operator != "" && c.Slice(a.target) == target })
		if isSet && later.operator == "=" && !strings.Contains(piece.Slice(later.value), target) {
			return true
		}
	}
	return false
}

// stages sorts the gaps by when they are reached.
type stages struct {
	beforePlay, afterPlay []gap // outside loops and branches
	inPlay                []gap // on the way of a move that does not end the game
	atEnding              []gap // in a branch that ends it
}

func (c *Code) findStages() {
	var starters []*source.Statement
	for _, s := range c.editable {
		if (!c.inGame[s] || slices.Contains(c.loops, s)) && c.startsGame(s) {
			starters = append(starters, s)
		}
	}
	for _, g := range c.gaps {
		owner := g.owner()
		follows := func(s *source.Statement) bool { return functionOf(s) == functionOf(owner) && s.End <= g.token() }
		switch {
		case c.inGame[owner] && c.endsGame(owner) && g.place != otherwise:
			c.atEnding = append(c.atEnding, g)
		case c.inGame[owner]:
			c.inPlay = append(c.inPlay, g)
		case c.loopRound(owner) != nil || owner != nil && c.isBranch(owner) && !c.has(owner, "__name__") || g.place == otherwise:
		case slices.ContainsFunc(starters, follows):
			c.afterPlay = append(c.afterPlay, g)
		default:
			c.beforePlay = append(c.beforePlay, g)
		}
	}
}

// endsGame reports whether s is a short branch that leaves, and does not touch a board or a list.
func (c *Code) endsGame(s *source.Statement) bool {
	const short = 4
	if !c.isBranch(s) || len(s.Body) == 0 || len(s.Body) > short || c.testsLetter(s) {
		return false
	}
	last := s.Body[len(s.Body)-1]
	plays := slices.ContainsFunc(c.effectOfAll(s.Body).written, func(word string) bool { return c.names[word] != nil && !c.names[word].isPlain() })
	return c.leaves(last) && c.word(last) != "continue" && !plays
}

// gapsIn returns the gaps in the body of a statement, and not those deeper.
func (c *Code) gapsIn(owner *source.Statement) []gap {
	return c.gapsWhere(func(g gap) bool { return g.owner() == owner && g.place != otherwise })
}

// gapsBeside returns the gaps straight after and before a statement.
func (c *Code) gapsBeside(s *source.Statement) []gap {
	chain := c.Chain(s)
	after := c.gapsWhere(func(g gap) bool { return g == gap{chain[len(chain)-1], After} })
	return append(after, c.gapsWhere(func(g gap) bool { return c.after(g) == s })...)
}

// gapsBefore returns the gaps just before a statement, and before each that holds it.
func (c *Code) gapsBefore(s *source.Statement) []gap {
	return c.gapsWhere(func(g gap) bool {
		next := c.after(g)
		if next == nil {
			return false
		}
		chain := c.Chain(next)
		return next.First <= s.First && s.First < chain[len(chain)-1].End
	})
}
