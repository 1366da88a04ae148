package patch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// An option is what one version has at a site.
type option struct {
	version int
	text    string
}

// A weaver writes many versions of a program as one, since a build costs as much as
// hundreds of runs. Version 0 is the program itself. Every loop burns fuel, so a
// version that hangs is stopped soon, and at the same point on any computer.
type weaver struct {
	*edit.Code
	options map[site][]option
	*page
}

// A page is the woven text.
type page struct {
	text   strings.Builder
	depth  int
	owners []int // the versions that the lines now being written belong to
	// blame has, for each line from the first, the versions that are at fault if the compiler refuses it.
	blame [][]int
}

func weave(c *edit.Code, options map[site][]option) *page {
	w := weaver{c, options, &page{}}
	headers := 0
	for headers < len(c.Statements) && c.IsHeader(c.Statements[headers]) {
		w.line(c.Head(c.Statements[headers]))
		headers++
	}
	prelude := c.Idioms.Switch.Prelude
	if slices.ContainsFunc(c.Statements, func(s *source.Statement) bool { return c.At(s.First) == "import" }) {
		prelude = cmp.Or(c.Idioms.Switch.ModulePrelude, prelude)
	}
	w.line(prelude)
	w.body(c.Statements[headers:])
	return w.page
}

func (p *page) line(text string) {
	text = withLF(text)
	p.text.WriteString(strings.Repeat(" ", p.depth) + text + "\n")
	for range strings.Count(text, "\n") + 1 {
		p.blame = append(p.blame, p.owners)
	}
}

// open begins a block. Its head has been written.
func (w weaver) open() {
	if w.Syntax.Blocks == source.Braces {
		w.line("{")
	}
	w.depth++
}

// fill keeps a block from being empty, where that is an error.
func (w weaver) fill() {
	if w.Idioms.Nothing != "" {
		w.line(w.Idioms.Nothing)
	}
}

func (w weaver) close() {
	w.depth--
	if w.Syntax.Blocks == source.Braces {
		w.line("}")
	}
}

// branch opens a block that is run if a condition holds.
func (w weaver) branch(word, condition string) {
	head := word + " (" + condition + ")"
	if w.Syntax.Blocks == source.Indentation {
		head += ":"
	}
	w.line(head)
	w.open()
	w.fill()
}

func (w weaver) body(statements []*source.Statement) {
	for len(statements) > 0 {
		chain := w.Chain(statements[0])
		statements = statements[len(chain):]
		after := site{at: chain[len(chain)-1], place: edit.After}
		// A compiler that sees that a statement never ends would refuse the options after it.
		mustSeemToEnd := w.Idioms.Switch.NoReturn != "" && len(w.options[after]) > 0 && chain[0].Role == source.Control && !w.IsLabelled(chain[0])
		if mustSeemToEnd {
			w.branch("if", w.Idioms.True)
		}
		w.choose(site{at: chain[0]}, func() {
			for _, s := range chain {
				w.statement(s)
			}
		})
		if mustSeemToEnd {
			w.close()
		}
		w.choose(after, func() {})
	}
}

// choose writes the options of a site, with what the program itself has there.
func (w weaver) choose(where site, original func()) {
	options := w.options[where]
	if len(options) == 0 {
		original()
		return
	}
	w.owners = versionsOf(options)
	w.branch("if", w.isNone(options))
	w.owners = nil
	original()
	w.close()
	for _, o := range options {
		w.owners = []int{o.version}
		w.branch(w.Idioms.ElseIf, w.is(o))
		piece := edit.Piece(o.text, w.Code)
		weaver{piece, nil, w.page}.body(piece.Statements)
		w.close()
		w.owners = nil
	}
}

func versionsOf(options []option) []int {
	var versions []int
	for _, o := range options {
		versions = append(versions, o.version)
	}
	return versions
}

func (w weaver) is(o option) string { return fmt.Sprint(w.Idioms.Switch.Variant, " == ", o.version) }

// isNone returns the test that spares most runs a look at each option. The versions
// of a site are mostly numbered in a row.
func (w weaver) isNone(options []option) string {
	variant := w.Idioms.Switch.Variant
	var tests []string
	for len(options) > 0 {
		row := 1
		for row < len(options) && options[row].version == options[0].version+row {
			row++
		}
		tests = append(tests, fmt.Sprintf("(%s < %d %s %[1]s > %[4]d)", variant, options[0].version, w.Idioms.Or, options[row-1].version))
		options = options[row:]
	}
	return strings.Join(tests, " "+w.Idioms.And+" ")
}

func (w weaver) statement(s *source.Statement) {
	if s.Role == source.Simple && len(s.Body) > 0 {
		done := s.First
		for _, function := range s.Body {
			w.line(w.Slice(edit.Span{First: done, End: function.First}))
			w.block(function)
			done = function.End
		}
		w.line(w.Slice(edit.Span{First: done, End: s.End}))
		return
	}
	w.head(s)
	if s.Role == source.Control || s.Role == source.Function || s.Role == source.Type {
		w.block(s)
	}
	if s.Role == source.Type && w.Syntax.Blocks == source.Braces {
		w.line(w.Slice(edit.Span{First: w.Next(s.HeadEnd), End: s.End}))
	}
}

func (w weaver) block(s *source.Statement) {
	w.open()
	if len(s.Body) == 0 {
		w.fill()
	}
	if w.mayNeverEnd(s) {
		w.line(w.Idioms.Switch.Burn)
	}
	mustReturn := w.Idioms.Switch.NoReturn != "" && s.Role == source.Function && w.ReturnsValue(s)
	if mustReturn {
		w.branch("if", w.Idioms.True)
	}
	w.choose(site{at: s, place: wholeBody}, func() {
		w.choose(site{at: s, place: edit.Inside}, func() {})
		w.body(s.Body)
	})
	if mustReturn {
		w.close()
		w.line(w.Idioms.Switch.NoReturn)
	}
	w.close()
}

// mayNeverEnd reports whether s is a loop, or a function that calls itself.
func (w weaver) mayNeverEnd(s *source.Statement) bool {
	if s.Role != source.Function {
		return slices.Contains(w.Idioms.Switch.Unbounded, w.At(s.First))
	}
	name := w.FunctionName(s)
	text := w.Slice(edit.Span{First: s.First, End: s.End})
	return name != "" && strings.Count(text, name+"(") > 1 && !strings.Contains(w.Head(s), "constexpr")
}

// head writes the head of a statement, with a choice at each value that has options.
func (w weaver) head(s *source.Statement) {
	var values []site
	for where := range w.options {
		if where.at == s && where.value != (edit.Span{}) {
			values = append(values, where)
		}
	}
	slices.SortFunc(values, func(a, b site) int { return a.value.First - b.value.First })
	// Java insists on first values. In C they keep a program that has been lucky without
	// them from failing only here. C++ lets no jump pass one.
	var firstValues []source.Edit
	mayBeJumpedOver := s.Parent != nil && w.At(s.Parent.First) == "switch" || w.HasGoto
	if w.Idioms.Switch.NoReturn != "" || !mayBeJumpedOver {
		firstValues = w.FirstValues(s)
	}
	// between returns the text of the head from one token up to another.
	between := func(first, end int) string {
		if first >= end {
			return ""
		}
		inside := slices.DeleteFunc(slices.Clone(firstValues), func(e source.Edit) bool {
			return e.From < w.Tokens[first].From || e.From > w.Tokens[end-1].To
		})
		return edited(w.Code, edit.Span{First: first, End: end}, inside)
	}
	done, pending := s.First, ""
	for _, where := range values {
		options, original := w.options[where], "("+w.Slice(where.value)+")"
		w.owners = versionsOf(options)
		w.line(pending + between(done, where.value.First) + " (" + fmt.Sprintf(w.Idioms.Switch.Choose, w.isNone(options), original))
		for _, o := range options {
			w.owners = []int{o.version}
			w.line(fmt.Sprintf(w.Idioms.Switch.Choose, w.is(o), "("+o.text+")"))
		}
		w.owners = nil
		done, pending = where.value.End, original+") "
	}
	w.line(pending + between(done, s.HeadEnd))
}

func withLF(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
