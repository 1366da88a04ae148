package patch

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// A site is a part of a program that can be chosen at run time: a statement with
// those that continue it, a gap between statements, or a value in a head.
type site struct {
	at    *source.Statement
	place edit.Place
	value edit.Span // zero unless it is a value
}

// textsOf returns the text that a candidate has at each site that it changes. It
// reports false if one of its changes, such as the size of an array, is at none.
func textsOf(c *edit.Code, candidate edit.Candidate) (map[site]string, bool) {
	texts := map[site]string{}
	edits := map[site][]source.Edit{}
	last := map[site]*source.Statement{}
	for _, change := range candidate.Changes {
		function := change.At.Enclosing(source.Function)
		if change.Place == edit.Inside && change.At.Role == source.Function {
			function = change.At
		}
		if function != nil && rebinds(c, change) {
			return textOfFunction(c, candidate, function), true
		}
		if change.Place != edit.Instead {
			texts[site{at: change.At, place: change.Place}] = change.Added
			continue
		}
		where, found := siteOf(c, change)
		if !found {
			return nil, false
		}
		edits[where] = append(edits[where], change.Edits...)
		last[where] = where.at
		if change.Through != nil && c.Chain(change.Through)[0] != where.at {
			last[where] = change.Through
			texts[site{at: c.Chain(change.Through)[0]}] = ""
		}
	}
	for where := range edits {
		if where.value != (edit.Span{}) {
			texts[where] = edited(c, where.value, edits[where])
			continue
		}
		chain := c.Chain(last[where])
		texts[where] = indented(c, edit.Span{First: where.at.First, End: chain[len(chain)-1].End}, edits[where])
	}
	return texts, true
}

// rebinds reports whether a change alters which variables a function assigns to, in
// a language where that makes them local. It would do so for every version.
func rebinds(c *edit.Code, change edit.Change) bool {
	if c.Idioms.GlobalWord == "" {
		return false
	}
	var before []string
	text := change.Added
	if change.Place == edit.Instead {
		before = edit.Assigned(c.File, change.At)
		text = edited(c, edit.Span{First: change.At.First, End: change.At.HeadEnd}, change.Edits)
	}
	piece := source.Parse(text, c.Syntax)
	var after []string
	for _, s := range piece.Statements {
		after = append(after, edit.Assigned(piece, s)...)
	}
	return !slices.Equal(before, after) || piece.At(0) == c.Idioms.GlobalWord
}

func textOfFunction(c *edit.Code, candidate edit.Candidate, function *source.Statement) map[site]string {
	var edits []source.Edit
	for _, change := range candidate.Changes {
		edits = append(edits, change.Edits...)
	}
	text := indented(c, edit.Span{First: function.First, End: function.End}, edits)
	return map[site]string{{at: function}: text}
}

func siteOf(c *edit.Code, change edit.Change) (site, bool) {
	s := change.At
	holds := func(span edit.Span) bool {
		return c.Tokens[span.First].From <= change.Edits[0].From && change.Edits[0].To <= c.Tokens[span.End-1].To
	}
	if test, found := c.Condition(s); found && holds(test) && change.Through == nil {
		return site{at: s, value: test}, true
	}
	if s.Role == source.Label || c.IsCase(s) {
		s = s.Parent
	}
	if s == nil || c.IsHeader(s) || s.Role != source.Simple && s.Role != source.Control {
		return site{}, false
	}
	if c.Runs(s) && !c.Declares(s) {
		s = c.Chain(s)[0]
		return site{at: s}, !c.IsLabelled(s)
	}
	isConstant := c.Idioms.Typed && slices.ContainsFunc(c.Tokens[s.First:s.HeadEnd], func(t source.Token) bool {
		return t.Text == "const" || t.Text == "constexpr" || t.Text == "final"
	})
	if len(s.Body) > 0 || c.Idioms.Switch.FixedGlobals && !c.Runs(s) {
		return site{}, false
	}
	values := firstValues(c, s)
	i := slices.IndexFunc(values, holds)
	if i < 0 || isConstant && !strings.Contains(c.Head(s), "{") {
		return site{}, false
	}
	return site{at: s, value: values[i]}, true
}

// firstValues returns the values that a declaration gives, down to the elements of a list in braces.
func firstValues(c *edit.Code, s *source.Statement) []edit.Span {
	var values []edit.Span
	var add func(spans ...edit.Span)
	add = func(spans ...edit.Span) {
		for _, span := range spans {
			if c.Idioms.Typed && c.At(span.First) == "{" && c.Next(span.First) > span.First+1 {
				add(c.Split(c.Inside(span.First), ",")...)
			} else {
				values = append(values, span)
			}
		}
	}
	for _, part := range c.Split(edit.Span{First: s.First, End: s.HeadEnd}, ", ;") {
		sides := c.Split(part, "=")
		if len(sides) > 1 {
			add(edit.Span{First: sides[1].First, End: part.End})
			continue
		}
		// The arguments of a constructor.
		opener := c.Tokens[part.End-1].Partner
		if opener < part.End-1 && c.At(opener) != "[" && c.Runs(s) {
			add(c.Split(c.Inside(opener), ",")...)
		}
	}
	return values
}

// edited returns the text of a span with edits made. Those that reach outside it,
// as one that removes a whole line does, are cut to fit.
func edited(c *edit.Code, span edit.Span, edits []source.Edit) string {
	piece := source.File{Text: c.Slice(span)}
	start := c.Tokens[span.First].From
	var moved []source.Edit
	for _, e := range edits {
		e.From = min(max(e.From-start, 0), len(piece.Text))
		e.To = min(max(e.To-start, 0), len(piece.Text))
		moved = append(moved, e)
	}
	return piece.Apply(moved...)
}

// indented is [edited] with the indentation of the first line, so that it can be parsed.
func indented(c *edit.Code, span edit.Span, edits []source.Edit) string {
	return c.Indent(c.Tokens[span.First].Line) + edited(c, span, edits)
}
