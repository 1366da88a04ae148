package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// word returns the first token of a statement.
func (c *Code) word(s *source.Statement) string { return c.At(s.First) }

// Head returns the text of a statement without its body.
func (c *Code) Head(s *source.Statement) string { return c.Slice(c.head(s)) }

func (c *Code) head(s *source.Statement) Span { return Span{s.First, s.HeadEnd} }

// indexOf returns the place of a statement among its siblings.
func (c *Code) indexOf(s *source.Statement) int {
	i, _ := slices.BinarySearchFunc(c.Siblings(s), s, byPosition)
	return i
}

// Runs reports whether s is where a statement can be carried out, and not only declared.
func (c *Code) Runs(s *source.Statement) bool {
	outer := s.Parent
	for outer != nil && outer.Role == source.Control {
		outer = outer.Parent
	}
	if outer == nil {
		return !c.Idioms.Typed
	}
	return outer.Role == source.Function
}

// Declares reports whether s brings a variable into being for the statements after it.
func (c *Code) Declares(s *source.Statement) bool {
	return s.Role == source.Simple && c.declaresAt(s.First)
}

func (c *Code) declaresAt(first int) bool {
	if !c.Idioms.Typed {
		return slices.Contains(c.Idioms.DeclareWords, c.At(first))
	}
	if c.Tokens[first].Kind != source.Word || is(c.At(first), "return throw new delete goto break continue else") {
		return false
	}
	next := first + 1
	for c.continuesType(next) {
		next++
	}
	return c.At(first) == "auto" || next < len(c.Tokens) && c.Tokens[next].Kind == source.Word
}

// continuesType reports whether a token could be a later part of a type, as in "std::pair<int, int>[]".
func (c *Code) continuesType(i int) bool {
	inBrackets := c.Matches(i, "[", "]") || c.Matches(i-1, "[", "]")
	return c.inType[i] || inBrackets || is(c.At(i), "* ** & :: .") || is(c.At(i-1), ":: .")
}

// isAction reports whether s can be taken away or repeated with no name left undeclared.
func (c *Code) isAction(s *source.Statement) bool {
	if !c.Runs(s) || c.Declares(s) || c.IsHeader(s) || c.Chain(s)[0] != s || c.IsCase(s) || c.mustBeFirst(s) {
		return false
	}
	return s.Role == source.Control || s.Role == source.Simple && !is(c.word(s), "; global nonlocal super")
}

// Chain returns s with the statements that it continues or that continue it, such as
// an if with each else.
func (c *Code) Chain(s *source.Statement) []*source.Statement {
	siblings := c.Siblings(s)
	continues := func(i int) bool {
		return i > 0 && (is(c.word(siblings[i]), "else elif catch except finally") || c.word(siblings[i-1]) == "do")
	}
	first := c.indexOf(s)
	end := first + 1
	for continues(first) {
		first--
	}
	for end < len(siblings) && continues(end) {
		end++
	}
	return siblings[first:end]
}

func (c *Code) isLoop(s *source.Statement) bool {
	return s.Role == source.Control && is(c.word(s), "for while do")
}

// IsLabelled reports whether s is a loop after a label, next to which it must stay.
func (c *Code) IsLabelled(s *source.Statement) bool {
	return c.isLoop(s) && c.Syntax.Blocks == source.Braces && c.At(s.First-1) == ":"
}

// IsCase reports whether s is a case with a body of its own, as in Python's match. No
// other statement may stand beside it.
func (c *Code) IsCase(s *source.Statement) bool {
	return s.Role == source.Control && is(c.word(s), "case default")
}

func (c *Code) isBranch(s *source.Statement) bool {
	return s.Role == source.Control && is(c.word(s), "if elif else")
}

// loopRound returns the nearest loop that is s or holds it in the same function, or nil.
func (c *Code) loopRound(s *source.Statement) *source.Statement {
	for ; s != nil && s.Role != source.Function; s = s.Parent {
		if c.isLoop(s) {
			return s
		}
	}
	return nil
}

// ReturnsValue reports whether a function has a return statement with a value.
func (c *Code) ReturnsValue(function *source.Statement) bool {
	return slices.ContainsFunc(function.Body, func(s *source.Statement) bool {
		return c.word(s) == "return" && c.unterminated(s).End > s.First+1 || s.Role == source.Control && c.ReturnsValue(s)
	})
}

// following returns the statement after s in its body, or s if it is the last.
func (c *Code) following(s *source.Statement) *source.Statement {
	siblings := c.Siblings(s)
	return siblings[min(c.indexOf(s)+1, len(siblings)-1)]
}

// functionOf returns the function that s is or is in, or nil.
func functionOf(s *source.Statement) *source.Statement {
	if s == nil || s.Role == source.Function {
		return s
	}
	return s.Enclosing(source.Function)
}
