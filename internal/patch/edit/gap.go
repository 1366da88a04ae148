package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// A gap is a place for a new statement.
type gap struct {
	at    *source.Statement
	place Place
}

// owner returns the statement whose body has the gap, or nil.
func (g gap) owner() *source.Statement {
	if g.place != After {
		return g.at
	}
	return g.at.Parent
}

// token returns the index of the token that a gap comes before, or nearly.
func (g gap) token() int {
	if g.place == Inside {
		return g.at.HeadEnd
	}
	return g.at.End
}

// after returns the statement that comes straight after a gap in its body, or nil.
func (c *Code) after(g gap) *source.Statement {
	body := g.at.Body
	if g.place == After {
		siblings := c.Siblings(g.at)
		body = siblings[c.indexOf(g.at)+1:]
	}
	if len(body) == 0 || g.place == otherwise {
		return nil
	}
	return body[0]
}

const jumps = "break continue return throw goto raise"

func (c *Code) gapsAt(s *source.Statement) []gap {
	var gaps []gap
	if s.Role == source.Function || s.Role == source.Control && !is(c.word(s), "switch match") {
		gaps = append(gaps, gap{s, Inside})
	}
	chain := c.Chain(s)
	isPlain := s.Role == source.Simple || s.Role == source.Control || is(c.word(s), "case default") || s.Role == source.Function && s.Parent == nil
	if c.Runs(s) && isPlain && s == chain[len(chain)-1] && !is(c.word(s), jumps) && !c.IsHeader(s) && !c.IsCase(s) {
		gaps = append(gaps, gap{s, After})
	}
	if c.inGame[s] && len(chain) == 1 && c.word(s) == "if" && len(s.Body) > 0 && !c.leaves(s.Body[len(s.Body)-1]) {
		gaps = append(gaps, gap{s, otherwise})
	}
	return slices.DeleteFunc(gaps, func(g gap) bool { return c.after(g) != nil && c.mustBeFirst(c.after(g)) })
}

// mustBeFirst reports whether s declares a global, or calls another constructor.
func (c *Code) mustBeFirst(s *source.Statement) bool {
	return c.word(s) == c.Idioms.GlobalWord || c.Idioms.Typed && is(c.word(s), "super this") && c.At(s.First+1) == "("
}

// isEnd reports whether a gap is the last that is reached in a branch, a case or a loop.
func (c *Code) isEnd(g gap) bool {
	if g.owner() == nil || g.owner().Role != source.Control {
		return false
	}
	next := c.after(g)
	return next == nil || c.leaves(next) || next.Role == source.Label || c.word(next) == c.Idioms.Nothing
}

// gapsWhere returns the gaps that meet a condition.
func (c *Code) gapsWhere(meets func(gap) bool) []gap {
	return slices.DeleteFunc(slices.Clone(c.gaps), func(g gap) bool { return !meets(g) })
}

// leaves reports whether s is a jump, or ends the program.
func (c *Code) leaves(s *source.Statement) bool {
	return is(c.word(s), jumps) || s.Role == source.Simple && c.has(s, "^ sys|System|process|std? .|::? exit|quit (")
}
