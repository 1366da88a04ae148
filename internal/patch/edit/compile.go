package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// ForRefusal returns the edits that may get a program past its compiler.
func (c *Code) ForRefusal(refusal *lang.CompileError) []Candidate {
	lines := refusal.Lines
	var all []Candidate
	as := func(name string) offer {
		return func(_ int, why msg.Message, changes ...Change) {
			if candidate, ok := c.candidate(rule{name: name, tags: tags(mistake.Name)}, why, changes); ok {
				all = append(all, candidate)
			}
		}
	}
	as("rename-taken")(0, msgNameTaken.With(quote(strings.Join(refusal.Taken, ", "))), c.rename(refusal.Taken...)...)
	c.addImports(refusal.Output, as("add-import"))
	for _, s := range c.editable {
		if s.Role == source.Directive && slices.Contains(lines, c.Tokens[s.First].Line) {
			as("remove-directive")(0, msgRefused.With(c.quoteHead(s)), c.remove(s))
		}
	}
	var slips []Change
	for _, slip := range c.Idioms.Refused {
		slips = append(slips, c.mendsOf(slip)...)
	}
	as("standard-name")(0, msg.Message{}, slips...)
	if len(lines) > 0 {
		c.addPunctuation(lines[0], as("add-punctuation"))
	}
	c.respellBlamed(lines, as("respell"))
	return c.best(all, len(all))
}

// Renamed returns the text with other names for some variables.
func (c *Code) Renamed(words ...string) string {
	return c.Version(Candidate{Changes: c.rename(words...)})
}

// rename gives variables other names. Fields and calls are not theirs, and stay.
func (c *Code) rename(words ...string) []Change {
	var changes []Change
	for s := range c.All() {
		for _, i := range c.own(s) {
			isField := c.followsDot(i) || c.At(i-1) == "::" || s.Parent != nil && s.Parent.Role == source.Type
			isLibrary := c.At(i+1) == "(" && !c.isDeclared(i) || c.inType[i+1] || c.IsHeader(s)
			if !slices.Contains(words, c.At(i)) || isField || isLibrary {
				continue
			}
			other := "my_" + c.At(i)
			for c.names[other] != nil {
				other += "_"
			}
			changes = append(changes, within(s, c.Tokens[i].With(other)))
		}
	}
	return changes
}

// addImports makes known the names that a compiler's output misses.
func (c *Code) addImports(output string, offer offer) {
	var words, lines []string
	for _, word := range slices.Sorted(maps.Keys(c.Idioms.Imports)) {
		isMissed := pattern(`(['‘]|class )` + word + `\b`).MatchString(output)
		if isMissed && !strings.Contains(c.Text, c.Idioms.Imports[word]) {
			words = append(words, word)
			lines = append(lines, c.Idioms.Imports[word]+c.newline)
		}
	}
	first := slices.IndexFunc(c.Statements, func(s *source.Statement) bool { return c.word(s) != "package" })
	if first >= 0 && len(lines) > 0 {
		s := c.Statements[first]
		offer(0, msgNotImported.With(quote(strings.Join(words, ", "))), within(s, at(c.Tokens[s.First].From, strings.Join(unique(lines), ""))))
	}
}

// addPunctuation ends the blamed line, or the one before it, as a statement or a head ends.
func (c *Code) addPunctuation(line int, offer offer) {
	mark := ";"
	if c.Syntax.Blocks == source.Indentation {
		mark = ":"
	}
	for _, s := range c.editable {
		for _, i := range c.own(s) {
			isNear := c.Tokens[i].Line == line || i+1 < len(c.Tokens) && c.Tokens[i+1].Line == line
			if isNear && c.endsLine(i) && !is(c.At(i), "; : { ,") && !c.Tokens[i].Directive {
				offer(0, msgUnfinished, within(s, at(c.Tokens[i].To, mark)))
			}
		}
	}
}
