package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A Change is edits at one statement, written in the file's own style.
type Change struct {
	At    *source.Statement
	Place Place
	Added string // the statements that go After or Inside, not indented
	Edits []source.Edit
	// Reason says what is wrong at the place, and not what to write there. Of the changes
	// that mend one thing together, only the first has it.
	Reason msg.Message

	isWorkaround bool
}

// A Place is where a change is, as seen from its statement.
type Place int

// The places.
const (
	Instead Place = iota
	After
	Inside    // at the start of its body
	otherwise // in an else that it does not have yet; only a gap is there
)

func within(s *source.Statement, edits ...source.Edit) Change { return Change{At: s, Edits: edits} }

// replace puts other text in the place of a span.
func (c *Code) replace(s *source.Statement, span Span, text string) Change {
	return within(s, source.Edit{From: c.Tokens[span.First].From, To: c.Tokens[span.End-1].To, Text: text})
}

// narrow leaves out the start and the end of an edit that change nothing.
func (c *Code) narrow(e source.Edit) source.Edit {
	for e.From < e.To && e.Text != "" && c.Text[e.From] == e.Text[0] {
		e.From++
		e.Text = e.Text[1:]
	}
	for e.From < e.To && e.Text != "" && c.Text[e.To-1] == e.Text[len(e.Text)-1] {
		e.To--
		e.Text = e.Text[:len(e.Text)-1]
	}
	return e
}

func (c *Code) indent(s *source.Statement) string { return c.Indent(c.Tokens[s.First].Line) }

// insert adds simple statements, one to a line.
func (c *Code) insert(g gap, statements ...string) Change {
	var lines []string
	for _, statement := range statements {
		lines = append(lines, c.terminated(statement))
	}
	return c.insertLines(g, lines)
}

// insertLines adds code at a gap. The change has no edits if the code does not fit there.
func (c *Code) insertLines(g gap, lines []string) Change {
	if g.place == otherwise {
		return c.addBranch(g.at, lines)
	}
	change := Change{At: g.at, Place: g.place, Added: strings.Join(lines, "\n")}
	owner, neighbour := g.owner(), c.Chain(g.at)[0]
	last := g.token() - 1 // the token before the gap
	if g.place == Inside && c.isBraced(owner) {
		last++
	}
	if g.place == Inside && len(owner.Body) > 0 {
		neighbour = owner.Body[0]
	}
	indent := c.indent(neighbour)
	isEmpty := g.place == Inside && len(owner.Body) == 0
	if isEmpty || g.place == After && neighbour.Role == source.Label {
		indent += c.unit
	}
	opening, closing := c.braces(owner)
	change.Edits = opening
	ownLine := (isEmpty || c.Tokens[neighbour.First].StartsLine) && c.endsLine(last)
	switch {
	case c.word(neighbour) == c.Idioms.Nothing && !isEmpty:
		change.Edits = []source.Edit{c.Tokens[neighbour.First].With(strings.Join(lines, c.newline+indent))}
	case ownLine:
		change.Edits = append(change.Edits, at(c.lineEnd(last), c.newline+indent+strings.Join(lines, c.newline+indent)))
	case c.Syntax.Blocks == source.Indentation && strings.Contains(change.Added, ":\n"):
		return Change{}
	case g.place == Inside || c.At(last) == ";" || c.At(last) == "}" && c.Syntax.Blocks == source.Braces:
		change.Edits = append(change.Edits, at(c.Tokens[last].To, " "+c.inline(lines)))
	default:
		change.Edits = append(change.Edits, at(c.Tokens[last].To, "; "+strings.Join(lines, "; ")))
	}
	change.Edits = append(change.Edits, closing...)
	return change
}

// inline writes lines of code on one.
func (c *Code) inline(lines []string) string {
	var parts []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if !strings.HasSuffix(line, ";") && (c.Syntax.Blocks == source.Indentation || !fits(line, `.*[{}]`)) {
			line += ";"
		}
		parts = append(parts, line)
	}
	return strings.Join(parts, " ")
}

// addBranch gives an if an else.
func (c *Code) addBranch(s *source.Statement, lines []string) Change {
	outer := c.newline + c.indent(s)
	body := outer + c.unit + strings.Join(lines, outer+c.unit)
	switch {
	case c.Syntax.Blocks == source.Indentation:
		return within(s, at(c.lineEnd(s.End-1), outer+"else:"+body))
	case !c.isBraced(s) && len(lines) == 1:
		return within(s, at(c.Tokens[s.End-1].To, outer+"else "+lines[0]))
	}
	return within(s, at(c.Tokens[s.End-1].To, " else {"+body+outer+"}"))
}

// replaceWith puts statements, a line each, in the place of a simple one.
func (c *Code) replaceWith(s *source.Statement, statements ...string) Change {
	var lines []string
	for _, statement := range statements {
		lines = append(lines, c.terminated(statement))
	}
	text := strings.Join(lines, c.newline+c.indent(s))
	switch {
	case len(lines) == 1:
	case c.Syntax.Blocks == source.Braces && s.Parent != nil && !c.isBraced(s.Parent):
		text = "{ " + c.inline(lines) + " }"
	case !c.Tokens[s.First].StartsLine:
		text = strings.TrimSuffix(c.inline(lines), ";") + c.terminated("")
	}
	return c.replace(s, c.head(s), text)
}

func at(position int, text string) source.Edit {
	return source.Edit{From: position, To: position, Text: text}
}

func (c *Code) isBraced(s *source.Statement) bool {
	return c.Syntax.Blocks == source.Braces && c.At(s.HeadEnd) == "{" && c.Next(s.HeadEnd) <= s.End
}

// braces returns the edits that let a body of one statement have more.
func (c *Code) braces(owner *source.Statement) (opening, closing []source.Edit) {
	if owner == nil || c.Syntax.Blocks != source.Braces || c.isBraced(owner) || len(owner.Body) == 0 {
		return nil, nil
	}
	closer := at(c.Tokens[owner.End-1].To, " }")
	if c.Tokens[owner.HeadEnd].StartsLine && c.endsLine(owner.End-1) {
		closer = at(c.lineEnd(owner.End-1), c.newline+c.indent(owner)+"}")
	}
	return []source.Edit{at(c.Tokens[owner.HeadEnd-1].To, " {")}, []source.Edit{closer}
}

func (c *Code) endsLine(token int) bool {
	return token+1 == len(c.Tokens) || c.Tokens[token+1].StartsLine
}

// lineEnd returns where the line ends on which a token ends, after any comment that begins there.
func (c *Code) lineEnd(token int) int {
	line := c.LineAt(c.Tokens[token].To)
	end := c.LineStart(line) + len(c.Line(line))
	i, _ := slices.BinarySearchFunc(c.Comments, end, func(t source.Token, position int) int { return t.From - position })
	if i > 0 && end < c.Comments[i-1].To {
		return c.Comments[i-1].To
	}
	return end
}

// remove takes away s and what continues it. Other statements that go with it are
// given too, since a body may not be left empty.
func (c *Code) remove(s *source.Statement, others ...*source.Statement) Change {
	chain := c.Chain(s)
	last := chain[len(chain)-1]
	change := c.replace(s, Span{s.First, last.End}, "")
	edit := &change.Edits[0]
	stays := func(sibling *source.Statement) bool {
		return !slices.Contains(chain, sibling) && !slices.Contains(others, sibling)
	}
	empties := s.Parent != nil && s == s.Parent.Body[0] && !slices.ContainsFunc(s.Parent.Body, stays)
	switch {
	case empties && c.Idioms.Nothing != "":
		edit.Text = c.Idioms.Nothing
	case empties && !c.isBraced(s.Parent):
		edit.Text = "{}"
	case c.Tokens[s.First].StartsLine && c.endsLine(last.End-1) && strings.HasSuffix(c.Text[:edit.From], c.newline+c.indent(s)):
		edit.From -= len(c.newline + c.indent(s))
		edit.To = c.lineEnd(last.End - 1)
	default:
		edit.To += len(c.Text[edit.To:]) - len(strings.TrimLeft(c.Text[edit.To:], " "))
	}
	return change
}

// lines returns the text of s and what continues it, not indented.
func (c *Code) lines(s *source.Statement) []string {
	chain := c.Chain(s)
	return c.unindented(s, c.Slice(Span{s.First, chain[len(chain)-1].End}))
}

// unindented returns the lines of a text that is indented as s is.
func (c *Code) unindented(s *source.Statement, text string) []string {
	lines := strings.Split(text, c.newline)
	for i := range lines {
		lines[i] = strings.TrimPrefix(lines[i], c.indent(s))
	}
	return lines
}
