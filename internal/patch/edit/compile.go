package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/source"
)

// ForRefusal returns the edits that may get a program past its compiler.
func (c *Code) ForRefusal(refusal *lang.CompileError) []Candidate {
	output, lines := refusal.Output, refusal.Lines
	var all []Candidate
	offer := func(_ int, changes ...Change) {
		if len(changes) > 0 && !slices.ContainsFunc(changes, c.isForbidden) {
			all = append(all, Candidate{Changes: changes})
		}
	}
	offer(0, c.rename(refusal.Taken...)...)
	offer(0, c.addImports(func(word string) bool { return pattern(`(['‘]|class )` + word + `\b`).MatchString(output) })...)
	for _, s := range c.editable {
		if s.Role == source.Directive && slices.Contains(lines, c.Tokens[s.First].Line) {
			offer(0, c.remove(s))
		}
	}
	var slips []Change
	for _, slip := range c.Idioms.Slips {
		if is("compile", slip.Tag) {
			slips = append(slips, c.mendsOf(slip)...)
		}
	}
	offer(0, slips...)
	if len(lines) > 0 {
		c.addPunctuation(lines[0], offer)
	}
	c.respellBlamed(lines, offer)
	return c.distinct(all)
}

// Renamed returns the text with other names for some variables.
func (c *Code) Renamed(words ...string) string {
	return c.Version(Candidate{Changes: c.rename(words...)})
}

// renameShadow renames a variable that hides a function of the library, such as map.
func renameShadow(c *Code, s *source.Statement, offer offer) {
	for _, word := range Assigned(c.File, s) {
		if n := c.names[word]; n != nil && n.called && !c.Idioms.Typed {
			offer(0, c.rename(word)...)
		}
	}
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

// addImports makes known the names that a program misses.
func (c *Code) addImports(isMissed func(word string) bool) []Change {
	var lines []string
	for _, word := range slices.Sorted(maps.Keys(c.Idioms.Imports)) {
		if isMissed(word) && c.count(c.Idioms.Imports[word]) == 0 {
			lines = append(lines, c.Idioms.Imports[word]+c.newline)
		}
	}
	first := slices.IndexFunc(c.Statements, func(s *source.Statement) bool { return c.word(s) != "package" })
	if first < 0 || len(lines) == 0 {
		return nil
	}
	s := c.Statements[first]
	return []Change{within(s, at(c.Tokens[s.First].From, strings.Join(unique(lines), "")))}
}

// importMissing is for a language that finds a name missing only when it runs.
func importMissing(c *Code, s *source.Statement, offer offer) {
	if s == c.editable[0] && !c.Idioms.Typed {
		offer(0, c.addImports(func(word string) bool { return c.count(word+"(")+c.count(word+".") > 0 && c.count("import "+word) == 0 })...)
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
				offer(0, within(s, at(c.Tokens[i].To, mark)))
			}
		}
	}
}
