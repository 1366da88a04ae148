package patch

import (
	"maps"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// A site is a part of a program that can be chosen at run time: a statement with
// those that continue it, a gap between statements, a function's body, or a value in a head.
type site struct {
	at    *source.Statement
	place edit.Place
	value edit.Span // zero unless it is a value
}

// wholeBody is the place of a site that is all the statements of a function.
const wholeBody edit.Place = -1

// A cover is a site that holds a change.
type cover struct {
	site
	span edit.Span // the tokens whose place its text takes; none for a gap
}

// textsOf returns the text that a version has at each site that it changes. It reports
// false if one of its changes, such as the size of an array, is at none.
func textsOf(c *edit.Code, changes []edit.Change) (map[site]string, bool) {
	var covers []cover
	for _, change := range changes {
		found, ok := coverOf(c, change, len(changes) > 1)
		if !ok {
			return nil, false
		}
		covers = append(covers, found)
	}
	// An option is plain text, so it must hold every change that falls inside it.
	inside := map[cover][]edit.Change{}
	for i, change := range changes {
		outermost := covers[i]
		for _, other := range covers {
			if other.holds(outermost) {
				outermost = other
			}
		}
		inside[outermost] = append(inside[outermost], change)
	}
	texts := map[site]string{}
	for where, held := range inside {
		switch {
		case where.value != (edit.Span{}):
			texts[where.site] = edited(c, where.span, editsOf(held))
		case where.place == edit.After || where.place == edit.Inside:
			for _, change := range held {
				texts[where.site] += change.Added + "\n"
			}
		default:
			texts[where.site] = indented(c, where.span, editsOf(held))
		}
	}
	return texts, true
}

// holds reports whether another cover lies within this one's text.
func (c cover) holds(other cover) bool {
	switch {
	case c.span == edit.Span{}:
		return false
	case other.span != edit.Span{}:
		return c.span.First <= other.span.First && other.span.End <= c.span.End && (c.span != other.span || c.place == wholeBody)
	case c.place == wholeBody:
		return c.at.First <= other.at.First && other.at.End <= c.at.End && (c.at != other.at || other.place == edit.Inside)
	}
	followsIt := other.place == edit.After && other.at.Parent == c.at.Parent && other.at.End == c.span.End
	return c.value == edit.Span{} && c.span.First <= other.at.First && other.at.End <= c.span.End && !followsIt
}

// coverOf returns the smallest site that holds a change, together with all that it affects.
func coverOf(c *edit.Code, change edit.Change, hasCompany bool) (cover, bool) {
	function := change.At.Enclosing(source.Function)
	if change.Place == edit.Inside && change.At.Role == source.Function {
		function = change.At
	}
	if function != nil && rebinds(c, change, function) {
		return cover{site{at: function}, edit.Span{First: function.First, End: function.End}}, true
	}
	where, found := siteOf(c, change)
	if found && !declares(c, change, hasCompany) {
		return cover{where, spanOf(c, where)}, true
	}
	// A declaration reaches to the end of its block, and an option is a block of its own.
	if function == nil || len(function.Body) == 0 || c.Syntax.Blocks != source.Braces {
		return cover{}, false
	}
	body := edit.Span{First: function.Body[0].First, End: function.Body[len(function.Body)-1].End}
	return cover{site{at: function, place: wholeBody}, body}, true
}

func spanOf(c *edit.Code, where site) edit.Span {
	if where.place != edit.Instead || where.value != (edit.Span{}) {
		return where.value
	}
	chain := c.Chain(where.at)
	return edit.Span{First: where.at.First, End: chain[len(chain)-1].End}
}

// declares reports whether a change adds a variable that the statements after it may use.
func declares(c *edit.Code, change edit.Change, hasCompany bool) bool {
	if c.Syntax.Blocks != source.Braces {
		return false
	}
	text := change.Added
	if change.Place == edit.Instead {
		// Where names have types, one that a change brings in can only be for another change.
		if c.Declares(change.At) || c.Idioms.Typed && !hasCompany {
			return false
		}
		text = edited(c, edit.Span{First: change.At.First, End: change.At.End}, change.Edits)
	}
	piece := edit.Read(text, c.Idioms)
	return slices.ContainsFunc(piece.Statements, piece.Declares)
}

// rebinds reports whether a change alters which variables a function assigns to, in
// a language where that makes them local. It would do so for every version.
func rebinds(c *edit.Code, change edit.Change, function *source.Statement) bool {
	if c.Idioms.GlobalWord == "" {
		return false
	}
	text := change.Added
	var replaced edit.Span
	if change.Place == edit.Instead {
		replaced = spanOf(c, site{at: change.At})
		text = indented(c, replaced, change.Edits)
	}
	piece := edit.Piece(text, c)
	before, after := map[string]bool{}, map[string]bool{}
	for s := range piece.All() {
		if piece.At(s.First) == c.Idioms.GlobalWord {
			return true
		}
		for _, name := range piece.Bound(s) {
			after[name] = true
		}
	}
	var visit func(body []*source.Statement)
	visit = func(body []*source.Statement) {
		for _, s := range body {
			for _, name := range c.Bound(s) {
				before[name] = true
				after[name] = after[name] || s.First < replaced.First || s.First >= replaced.End
			}
			if s.Role == source.Control {
				visit(s.Body)
			}
		}
	}
	visit(function.Body)
	return !maps.Equal(before, after) || change.Place == edit.Instead && c.At(change.At.First) == c.Idioms.GlobalWord
}

func siteOf(c *edit.Code, change edit.Change) (site, bool) {
	s := change.At
	if change.Place != edit.Instead {
		return site{at: s, place: change.Place}, true
	}
	holds := func(span edit.Span) bool {
		isOutside := func(e source.Edit) bool { return e.From < c.Tokens[span.First].From || c.Tokens[span.End-1].To < e.To }
		return !slices.ContainsFunc(change.Edits, isOutside)
	}
	if test, found := c.Condition(s); found && holds(test) {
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
