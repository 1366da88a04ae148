package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

func (c *Code) prints(s *source.Statement) bool {
	return s.Role == source.Simple && c.has(s, c.Idioms.Prints...)
}

// onlyPrints reports whether a statement prints and does nothing else: by itself, in
// its body, or by calling one of the given functions.
func (c *Code) onlyPrints(s *source.Statement, printers []string) bool {
	if s.Role == source.Simple {
		return c.prints(s) || slices.Contains(printers, c.word(s)) && c.At(s.First+1) == "("
	}
	for _, link := range c.Chain(s) {
		doesMore := func(inner *source.Statement) bool { return !c.onlyPrints(inner, printers) }
		if len(link.Body) == 0 || c.word(link) == "while" || slices.ContainsFunc(link.Body, doesMore) {
			return false
		}
	}
	return true
}

// FunctionName returns the word before the first bracket of a definition.
func (c *Code) FunctionName(s *source.Statement) string {
	for i := s.First + 1; i < s.HeadEnd; i++ {
		if c.At(i) == "(" {
			return c.At(i - 1)
		}
	}
	return ""
}

// printing returns the outermost statements that only print, outside the functions
// that only print or that are never called.
func (c *Code) printing() []*source.Statement {
	var printers []string
	var found []*source.Statement
	skipTo := 0
	for _, s := range c.editable {
		if s.Role == source.Function && c.onlyPrints(s, nil) {
			printers = append(printers, c.FunctionName(s))
		}
	}
	for _, s := range c.editable {
		name := c.FunctionName(s)
		switch {
		case s.First < skipTo:
		case s.Role == source.Function && name != "main" && (slices.Contains(printers, name) || c.nameNamed(name).mentions == 1):
			skipTo = s.End
		case c.isAction(s) && c.onlyPrints(s, printers):
			found = append(found, s)
			skipTo = c.Chain(s)[len(c.Chain(s))-1].End
		}
	}
	return found
}

// removePrints takes out debug prints. Which print gives the answer is not known, so
// for each it offers to remove that one, to keep only that one, and to keep only the
// others after which the program ends.
func removePrints(c *Code, offer offer) {
	all := c.printing()
	const most = 30
	all = all[:min(len(all), most)]
	removeAllBut := func(keep func(*source.Statement) bool) {
		gone := c.withBlankLines(slices.DeleteFunc(slices.Clone(all), keep))
		var changes []Change
		for _, other := range gone {
			change := c.remove(other, gone...)
			change.Reason = msgExtraPrint.With(c.quoteHead(other))
			changes = append(changes, change)
		}
		offer(min(len(gone), 3), msg.Message{}, changes...)
	}
	isFinal := func(other *source.Statement) bool {
		next := c.following(other)
		return c.leaves(next) || other == all[len(all)-1]
	}
	for _, one := range all {
		removeAllBut(func(other *source.Statement) bool { return other != one })
		removeAllBut(func(other *source.Statement) bool { return other == one })
		removeAllBut(func(other *source.Statement) bool { return other != one && isFinal(other) })
		c.removeLabels(one, offer)
	}
}

// withBlankLines adds the prints of an empty line that follow some of the prints. The
// judge would let them stay, but they were only there to set the others apart.
func (c *Code) withBlankLines(prints []*source.Statement) []*source.Statement {
	var all []*source.Statement
	for _, s := range prints {
		all = append(all, s)
		if next := c.following(s); c.prints(next) && c.has(next, blankLine) {
			all = append(all, next)
		}
	}
	return unique(all)
}

const blankLine source.Phrase = `/print.*|log|puts|cout/ (|<< std? ::? /["'](\\n)*["']|endl/? )? ;? $`

// removeLabels takes the words out of a print, as in print("answer:", t).
func (c *Code) removeLabels(s *source.Statement, offer offer) {
	var changes []Change
	for _, i := range c.values(s) {
		token := c.Tokens[i]
		value := pattern(`%l*d|\$?\{.*\}`).FindString(token.Content())
		switch {
		case token.Kind != source.String || !pattern(`[^\\%]\pL|^\pL`).MatchString(token.Content()):
		case value != "":
			changes = append(changes, within(s, token.WithContent(value)))
		case is(c.At(i+1), ", + <<"):
			changes = append(changes, within(s, source.Edit{From: token.From, To: c.Tokens[min(i+2, s.HeadEnd-1)].From}))
		}
	}
	offer(1, msgLabel.With(c.quoteHead(s)), changes...)
}
