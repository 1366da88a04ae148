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
	offer(min(len(c.lines(s))/3, 4), msgHarmful.With(c.quoteHead(s)), c.remove(s))
}

// keepResult saves a value that is worked out and then lost, as in "turn(d, c)" or
// "(d + 1) % 4". It is printed, returned, or assigned to a variable that it is worked out from.
func keepResult(c *Code, s *source.Statement, offer offer) {
	isLost := s.Role == source.Simple && c.isAction(s) && !is(c.word(s), jumps) && len(c.Split(c.unterminated(s), assignments+" << >>")) == 1
	isArithmetic := len(c.Split(c.unterminated(s), "+ - %")) > 1
	if !isLost || !isArithmetic && !c.givesValue(c.word(s)) {
		return
	}
	if !c.inGame[s] {
		offer(0, msgResultUnprinted.With(c.quoteHead(s)), c.replace(s, c.unterminated(s), c.printed(c.Slice(c.unterminated(s)))))
	}
	start, why := c.Tokens[s.First].From, msgResultLost.With(c.quoteHead(s))
	if function := s.Enclosing(source.Function); function != nil && c.ReturnsValue(function) {
		offer(0, why, within(s, at(start, "return ")))
	}
	for _, word := range c.mentioned(s) {
		if c.names[word].isNumber() {
			offer(1, why, within(s, at(start, word+c.spaced("="))))
		}
	}
}

// givesValue reports whether the file has a function of this name that returns a value.
func (c *Code) givesValue(name string) bool {
	return c.functions[name] != nil && c.ReturnsValue(c.functions[name])
}

// declareGlobal lets a function assign to a variable outside it.
func declareGlobal(c *Code, s *source.Statement, offer offer) {
	function := s.Enclosing(source.Function)
	if c.Idioms.GlobalWord == "" || function == nil || s.Role != source.Simple {
		return
	}
	all := slices.DeleteFunc(c.Bound(s), func(word string) bool {
		return !slices.Contains(c.visible(function), word) || slices.Contains(c.mentioned(function), word)
	})
	if len(all) == 0 {
		return
	}
	declaration := c.Idioms.GlobalWord + " " + strings.Join(all, ", ")
	why := msgNotGlobal.With(quote(strings.Join(all, ", ")))
	offer(0, why, c.insert(gap{function, Inside}, declaration))
	if s == function.Body[0] {
		// The assignment may have been put there to silence the error.
		offer(1, why, c.replace(s, c.unterminated(s), declaration))
	}
}
