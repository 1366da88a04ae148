package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// fill puts values into a template of the idioms. The arguments are names and values in turn.
func fill(template string, namesAndValues ...string) string {
	return strings.NewReplacer(namesAndValues...).Replace(template)
}

// say writes one of a list's phrases, with a value for $x.
func (l list) say(template, x string) string { return fill(template, "$list", l.path, "$x", x) }

// entries returns the ways in which a list may hold two values as one: as it holds
// others already, or else as its type suggests.
func (c *Code) entries(l list, both cell) []string {
	var entries []string
	for _, use := range l.adds {
		in, entry := use.in, c.entryOf(use)
		if sets := c.nameNamed(c.Slice(entry)).sets; len(sets) > 0 && sets[0].operator == "=" {
			in, entry = sets[0].in, sets[0].value
		}
		for _, p := range c.pairs(in) {
			if entry.First < p[0].First && p[1].End < entry.End || entry == (Span{p[0].First, p[1].End}) {
				entries = append(entries, c.withPair(entry, p, both))
			}
		}
	}
	for _, a := range l.sets {
		for _, p := range c.pairs(a.in) {
			isInValue := a.value.First < p[0].First && c.Tokens[p[0].First-1].Partner == p[1].End
			if isInValue && !c.Idioms.Typed && c.Tokens[p[0].First].Kind == source.Number {
				entries = append(entries, c.withPair(Span{p[0].First - 1, p[1].End + 1}, p, both))
			}
		}
	}
	if len(entries) > 0 {
		return unique(entries)
	}
	if fields := c.halves(l, "")[0]; !c.Idioms.Typed && fields[0] != "[0]" {
		entries = append(entries, fill("{ $0: $a, $1: $b }", "$0", fields[0][1:], "$1", fields[1][1:], "$a", both[0], "$b", both[1]))
	}
	for _, form := range c.Idioms.Pairs {
		if class := c.classOf(l); class != "" || !strings.Contains(form, "$class") {
			entries = append(entries, fill(form, "$class", class, "$a", both[0], "$b", both[1]))
		}
	}
	return entries
}

// entryOf returns what a call adds, without the position that an insert is given.
func (c *Code) entryOf(use listUse) Span {
	arguments := c.Split(use.arguments, ",")
	if len(arguments) == 2 && (c.At(use.arguments.First-2) == "insert" || c.Slice(arguments[0]) == "0") {
		return arguments[1]
	}
	return use.arguments
}

// withPair returns the text of a span with other values in a pair.
func (c *Code) withPair(span Span, p pair, values cell) string {
	from := func(i int) int { return c.Tokens[i].From }
	to := func(end int) int { return c.Tokens[end-1].To }
	return c.Text[from(span.First):from(p[0].First)] + values[0] + c.Text[to(p[0].End):from(p[1].First)] +
		values[1] + c.Text[to(p[1].End):to(span.End)]
}

// classOf returns the type of the program's own that a list is declared to hold, or "".
func (c *Code) classOf(l list) string {
	for word := range strings.FieldsFuncSeq(l.declaration, func(r rune) bool { return strings.ContainsRune("<>[], ", r) }) {
		if c.fieldsOf(word) != nil || word == "Point" {
			return word
		}
	}
	return ""
}

// definitionOf returns the statement that defines a type, or nil.
func (c *Code) definitionOf(class string) *source.Statement {
	for _, s := range c.editable {
		if s.Role == source.Type && (slices.Contains(c.mentioned(s), class) || c.At(s.End-2) == class) {
			return s
		}
	}
	return nil
}

// fieldsOf returns the fields that a type declares.
func (c *Code) fieldsOf(class string) []string {
	definition := c.definitionOf(class)
	if definition == nil {
		return nil
	}
	var fields []string
	for _, s := range definition.Body {
		for _, a := range c.assignmentsIn(s) {
			fields = append(fields, c.Slice(a.target))
		}
	}
	return fields
}

// halves returns the ways in which an entry of a list may be taken apart, as cells.
func (c *Code) halves(l list, entry string) []cell {
	fields := c.fieldsOf(c.classOf(l))
	switch {
	case strings.Contains(l.declaration, "pair"):
		fields = []string{"first", "second"}
	case fields == nil && c.classOf(l) == "Point":
		fields = []string{"x", "y"}
	case fields == nil && !c.Idioms.Typed:
		if match, found := c.find(Span{0, len(c.Tokens)}, `[|( { $a/\w+/ ... , $b/\w+/ ... } ]|)`); found {
			fields = []string{match.Text("a"), match.Text("b")}
		}
	}
	if len(fields) < 2 {
		return []cell{{entry + "[0]", entry + "[1]"}}
	}
	first, second := entry+"."+fields[0], entry+"."+fields[1]
	return []cell{{first, second}, {second, first}}
}

// keys returns what may be added to a list, looked up in it or taken out of it for the head.
func (c *Code) keys(l list) []string {
	var keys []string
	for _, head := range c.heads {
		if whole := wholeOf(head); whole != "" {
			keys = append(keys, whole)
		}
		keys = append(keys, c.entries(l, head)...)
	}
	for _, other := range c.lists {
		for _, use := range other.adds {
			if entry := c.entryOf(use); c.inGame[use.in] && entry.End == entry.First+1 && !c.isCoordinate(entry) {
				keys = append(keys, c.Slice(entry))
			}
		}
	}
	return unique(keys)
}

// wholeOf returns the variable that holds both halves of a cell, such as head for head.x and head.y, or "".
func wholeOf(at cell) string {
	cut := strings.LastIndexAny(at[0], ".[")
	if cut <= 0 || !strings.HasPrefix(at[1], at[0][:cut+1]) || is(at[0][:cut], "self this") {
		return ""
	}
	whole := at[0][:cut]
	if strings.Count(whole, "(") != strings.Count(whole, ")") {
		return "" // The halves are wrapped in a call, as in int(cell[0]).
	}
	return whole
}

// tails returns the cells that the game takes from the body, and those at the body's ends.
func (c *Code) tails() []cell {
	var cells []cell
	for _, l := range c.bodyLists() {
		for _, s := range l.uses {
			sets := c.assignmentsIn(s)
			switch {
			case !c.inGame[s] || len(sets) == 0 || !c.isWhole(sets[0].target):
			case len(sets) == 2:
				cells = append(cells, cell{c.Slice(sets[0].target), c.Slice(sets[1].target)})
			case len(c.mirrors(sets[0].target)) > 0 && c.nameOf(sets[0].target).isPlain():
				cells = append(cells, cell{c.Slice(sets[0].target), c.mirrors(sets[0].target)[0]})
			default:
				cells = append(cells, c.halves(l, c.Slice(sets[0].target))...)
			}
		}
		for _, end := range c.tailEnds(l) {
			cells = append(cells, c.cellsAt(l, end.Peek)...)
		}
	}
	return unique(cells)
}

// cellsAt returns the cells that a phrase may read from a list, or from it and its twin.
func (c *Code) cellsAt(l list, template string) []cell {
	if twin := c.twins[l.word]; twin != "" {
		return []cell{{l.say(template, ""), fill(template, "$list", twin)}}
	}
	return c.halves(l, l.say(template, ""))
}

// tailEnds returns the ends of a list at which the game does not add.
func (c *Code) tailEnds(l list) []End {
	return slices.DeleteFunc(slices.Clone(l.Ends), func(end End) bool {
		method, _, _ := strings.Cut(l.say(end.Add, ""), "(")
		return len(l.Ends) > 1 && slices.ContainsFunc(l.adds, func(use listUse) bool {
			return c.inGame[use.in] && c.Slice(Span{use.list.First, use.arguments.First - 1}) == method
		})
	})
}
