package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// markStart does for the first cell what the game does for each cell that the head enters.
func markStart(c *Code, s *source.Statement, offer offer) {
	if s.Role != source.Simple || !c.isAction(s) || is(c.word(s), jumps) || c.prints(s) {
		return
	}
	if len(c.Split(c.unterminated(s), "=")) > 2 {
		return // It sets several cells, as for the walls.
	}
	for _, p := range c.pairs(s) {
		isWrite := c.At(p[1].First-1) == "[" && c.binds[p[0].First-2]
		isPosition := c.At(p[0].First-2) == "insert" || c.At(p[0].First-2) == "add" && c.At(p[0].First) == "0"
		if !isWrite && (!c.isPush(s) || isPosition) {
			continue
		}
		for _, start := range []string{"0", "1"} {
			if c.loopRound(s) == nil {
				offer(0, c.replace(s, p[0], start), c.replace(s, p[1], start))
			}
			marking := c.withPair(s, p, start, start)
			for _, g := range c.gaps {
				if c.loopRound(g.owner()) == nil && !c.inBranch(g) && c.knows(g, marking) {
					offer(c.distanceFromStart(g, start, s)+unless(isWrite, 2), c.insert(g, marking))
				}
			}
		}
	}
}

// withPair returns the text of a statement with other values in a pair.
func (c *Code) withPair(s *source.Statement, p pair, first, second string) string {
	whole := c.unterminated(s)
	between := c.Text[c.Tokens[p[0].End-1].To:c.Tokens[p[1].First].From]
	return c.Text[c.Tokens[whole.First].From:c.Tokens[p[0].First].From] + first + between + second +
		c.Text[c.Tokens[p[1].End-1].To:c.Tokens[whole.End-1].To]
}

func (c *Code) inBranch(g gap) bool {
	owner := g.owner()
	return owner != nil && c.isBranch(owner) && !strings.Contains(c.Head(owner), "__main__")
}

// distanceFromStart is least where the program places the snake, and next just before
// the game begins. The game is what holds the given move.
func (c *Code) distanceFromStart(g gap, start string, move *source.Statement) int {
	next := c.after(g)
	function := move.Enclosing(source.Function)
	switch {
	case g.place == After && pattern(`[(\[{=]\s*`+start+`\s*(,|\]\[)\s*`+start+`\s*([)\]};]|$)`).MatchString(c.Head(g.at)):
		return 0
	case next == nil:
		return 4
	case c.isLoop(next) && next.First < move.First && move.First < next.End:
		return 1
	case function != nil && functionOf(next) != function && slices.Contains(c.mentioned(next), c.FunctionName(function)):
		return 1
	case c.word(next) == "while":
		return 2
	}
	return 3 + unless(c.isLoop(next), 2)
}

// addLastTurn puts a turn that never comes after those that are read, so that a loop
// over the turns plays the game to its end.
func addLastTurn(c *Code, s *source.Statement, offer offer) {
	if s.Parent == nil || !c.isLoop(s.Parent) || c.loopRound(s.Parent.Parent) != nil || !c.isPush(s) {
		return
	}
	for _, letter := range []string{`'D'`, `"D"`} {
		for _, p := range c.pairs(s) {
			offer(unless(c.count(letter) > 0, 2), c.insert(gap{s.Parent, After}, c.withPair(s, p, pastLastSecond, letter)))
		}
		if len(c.pairs(s)) == 0 && !c.Idioms.Typed && c.At(s.First+3) == "(" {
			offer(1, c.insert(gap{s.Parent, After}, c.Slice(Span{s.First, s.First + 4})+"["+pastLastSecond+", "+letter+"])"))
		}
	}
}
