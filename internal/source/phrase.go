package source

import (
	"iter"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Phrase is a pattern of tokens, such as "$list . pop|shift ( ... )". Since it is
// matched against tokens, it finds nothing in a comment or inside a string, and spacing
// does not matter. It has a space between each two of these parts:
//
//	pop|shift   a token with one of these texts
//	/regexp/    a token whose whole text matches; write a space as \s
//	$x          one operand: a name, literal or bracket with its fields, indices and calls
//	$x/regexp/  like /regexp/, with a name
//	$x...       as few tokens as will do, with whole brackets and within one statement
//	...         the same, with no name
//	^ and $     the start and the end of the tokens that are searched
//
// A name that stands twice matches the same tokens twice, unless it is $_. A ? after
// a part that matches one token makes that token optional.
type Phrase string

// A Span is the tokens from First up to End.
type Span struct{ First, End int }

// Slice returns the text of a span, as it is written.
func (f *File) Slice(s Span) string {
	if s.First >= s.End {
		return ""
	}
	return f.Text[f.Tokens[s.First].From:f.Tokens[s.End-1].To]
}

// A Match is a place where a phrase stands.
type Match struct {
	Span
	file  *File
	holes []hole
}

type hole struct {
	name string
	Span
}

// Hole returns the tokens that a name of the phrase stands for.
func (m Match) Hole(name string) Span {
	if i := slices.IndexFunc(m.holes, func(h hole) bool { return h.name == name }); i >= 0 {
		return m.holes[i].Span
	}
	return Span{}
}

// Text returns the text that a name of the phrase stands for.
func (m Match) Text(name string) string { return m.file.Slice(m.Hole(name)) }

// Expand fills the names of the phrase into a text, such as "$list.shift()".
func (m Match) Expand(template string) string { return os.Expand(template, m.Text) }

// Has reports whether one of the phrases stands anywhere in the file.
func (f *File) Has(phrases ...Phrase) bool { return f.HasIn(Span{0, len(f.Tokens)}, phrases...) }

// HasIn reports whether one of the phrases stands in a span.
func (f *File) HasIn(within Span, phrases ...Phrase) bool {
	return slices.ContainsFunc(phrases, func(p Phrase) bool {
		_, found := f.FirstIn(within, p)
		return found
	})
}

// FirstIn returns the first match in a span.
func (f *File) FirstIn(within Span, p Phrase) (Match, bool) {
	for m := range f.FindIn(within, p) {
		return m, true
	}
	return Match{}, false
}

// Find yields the matches in the file.
func (f *File) Find(p Phrase) iter.Seq[Match] { return f.FindIn(Span{0, len(f.Tokens)}, p) }

// FindIn yields a match for each token of a span at which the phrase begins. They may overlap.
func (f *File) FindIn(within Span, p Phrase) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		parts := p.parts()
		m := matcher{File: f, within: within}
		for first := within.First; first < within.End; first++ {
			m.holes = m.holes[:0]
			end, found := m.match(parts, first)
			if found && !yield(Match{Span{first, end}, f, slices.Clone(m.holes)}) || parts[0].kind == atStart {
				return
			}
		}
	}
}

type part struct {
	kind     partKind
	name     string
	texts    []string
	pattern  *regexp.Regexp
	optional bool
}

type partKind int

const (
	oneToken partKind = iota
	oneOperand
	anyTokens
	atStart
	atEnd
)

var parsed sync.Map // the parts of each phrase that has been used

func (p Phrase) parts() []part {
	if known, ok := parsed.Load(p); ok {
		return known.([]part)
	}
	var parts []part
	for word := range strings.FieldsSeq(string(p)) {
		parts = append(parts, parsePart(word))
	}
	parsed.Store(p, parts)
	return parts
}

func parsePart(word string) part {
	switch {
	case word == "^":
		return part{kind: atStart}
	case word == "$":
		return part{kind: atEnd}
	case len(word) == 1 || word == "||" || word == "??":
		return part{texts: []string{word}}
	}
	word, optional := strings.CutSuffix(word, "?")
	name, expression, _ := strings.Cut(word, "/")
	name, isNamed := strings.CutPrefix(name, "$")
	switch {
	case len(expression) > 1 && strings.HasSuffix(word, "/") && (isNamed || name == ""):
		whole := regexp.MustCompile("^(?s:" + strings.TrimSuffix(expression, "/") + ")$")
		return part{name: name, pattern: whole, optional: optional}
	case strings.HasSuffix(word, "..."):
		return part{kind: anyTokens, name: strings.TrimSuffix(name, "...")}
	case isNamed:
		return part{kind: oneOperand, name: name}
	}
	return part{texts: strings.Split(word, "|"), optional: optional}
}

type matcher struct {
	*File
	within Span
	holes  []hole
}

// longestRun is how many tokens or brackets a "..." may take. It keeps the search of
// a long line from taking time by the square of its length.
const longestRun = 100

// match returns where some parts end, if they stand at a token.
func (m *matcher) match(parts []part, at int) (int, bool) {
	if len(parts) == 0 {
		return at, true
	}
	var ends []int // where the first part may end, the likeliest first
	switch p := parts[0]; p.kind {
	case atStart:
		ends = append(ends, at)
	case atEnd:
		if at == m.within.End {
			ends = append(ends, at)
		}
	case oneToken:
		if at < m.within.End && (slices.Contains(p.texts, m.At(at)) || p.pattern != nil && p.pattern.MatchString(m.At(at))) {
			ends = append(ends, at+1)
		}
		if p.optional {
			ends = append(ends, at)
		}
	case oneOperand:
		ends = m.operandEnds(at)
	case anyTokens:
		ends = m.runEnds(at)
	}
	known := len(m.holes)
	for _, end := range ends {
		if end <= m.within.End && m.fill(parts[0].name, Span{at, end}) {
			if last, found := m.match(parts[1:], end); found {
				return last, true
			}
		}
		m.holes = m.holes[:known]
	}
	return 0, false
}

// operandEnds returns where an operand may end, the longest first: a.b[0], a.b and a.
func (m *matcher) operandEnds(at int) []int {
	isField := func(i int) bool { return m.At(i-1) == "." || m.At(i-1) == "->" }
	isSuffix := func(i int) bool {
		return (m.At(i) == "[" || m.At(i) == "(") && m.Tokens[i].Partner > i && !m.Tokens[i].StartsLine
	}
	if at >= m.within.End || isField(at) || m.Tokens[at].Kind == Symbol && m.Tokens[at].Partner <= at {
		return nil
	}
	if isSuffix(at) && at > 0 && m.isOperandEnd(at-1) {
		return nil
	}
	if m.Tokens[at].Kind == Word && !m.isOperandEnd(at) {
		return nil
	}
	ends := []int{m.Next(at)}
	for end := ends[0]; end < m.within.End && len(ends) < longestRun; ends = append(ends, end) {
		if isField(end+1) && end+1 < m.within.End {
			end++
		} else if !isSuffix(end) {
			break
		}
		end = m.Next(end)
	}
	slices.Reverse(ends)
	return ends
}

// operatorWords stand before or between operands, in one language or another.
var operatorWords = []string{"and", "or", "not", "in", "is", "return", "if", "elif", "else", "while", "for", "new", "case"}

func (m *matcher) isOperandEnd(i int) bool {
	token := m.Tokens[i]
	if token.Kind == Symbol {
		return token.Partner < i && token.Text != "}"
	}
	return !slices.Contains(operatorWords, token.Text)
}

// runEnds returns where a run of tokens may end, the shortest first.
func (m *matcher) runEnds(at int) []int {
	var ends []int
	for end := at; len(ends) < longestRun && !m.beginsStatement(end); end = m.Next(end) {
		ends = append(ends, end)
		if end >= m.within.End || m.At(end) == ";" || m.Tokens[end].Partner < end {
			break
		}
	}
	return ends
}

// beginsStatement reports whether the end of a line has ended the statement before a token.
func (m *matcher) beginsStatement(i int) bool {
	linesEnd := m.Syntax.Blocks == Indentation || m.Syntax.OptionalSemicolons
	if !linesEnd || i <= m.within.First || i >= m.within.End {
		return false
	}
	return m.Tokens[i].StartsLine && m.Tokens[i].Kind != Symbol && endsValue(m.Tokens[i-1])
}

// fill notes what a name stands for, and reports whether that agrees with its earlier use.
func (m *matcher) fill(name string, span Span) bool {
	if name == "" || name == "_" {
		return true
	}
	for _, earlier := range m.holes {
		if earlier.name == name {
			sameText := func(a, b Token) bool { return a.Text == b.Text }
			return slices.EqualFunc(m.Tokens[earlier.First:earlier.End], m.Tokens[span.First:span.End], sameText)
		}
	}
	m.holes = append(m.holes, hole{name, span})
	return true
}
