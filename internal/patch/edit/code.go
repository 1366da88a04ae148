package edit

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/source"
)

// Code is a file, with what the rules have to know of it.
type Code struct {
	*source.File
	Idioms  *Idioms
	HasGoto bool

	editable []*source.Statement
	gaps     []gap
	inType   map[int]bool // the tokens of type arguments, whose < and > compare nothing
	binds    map[int]bool // the tokens that are assigned to or that name something, and are not read
	names    map[string]*name
	keywords []string
	newline  string
	spacing  map[string]int
	scopes   map[*source.Statement][]string

	boards []board
	cells  [][2]string         // the pairs of indices that boards are given
	twins  map[string][]string // for a row's name the column's, and the other way round
}

// Read studies the text of a program.
func Read(text string, idioms *Idioms) *Code {
	f := source.Parse(text, idioms.Syntax)
	c := &Code{
		File: f, Idioms: idioms, keywords: strings.Fields(idioms.Keywords), newline: "\n",
		binds: map[int]bool{}, scopes: map[*source.Statement][]string{},
	}
	if ending := f.Text[len(f.Line(1)):f.LineStart(2)]; ending != "" {
		c.newline = ending
	}
	c.HasGoto = slices.ContainsFunc(f.Tokens, func(t source.Token) bool { return t.Text == "goto" })
	c.findTypeArguments()
	c.findSpacing()
	c.findNames()
	c.findBoards()
	for s := range f.All() {
		callsConstructor := c.Idioms.Typed && c.mustBeFirst(s)
		if s.HeadEnd > s.First && !c.namesFile(s, false) && !callsConstructor {
			c.editable = append(c.editable, s)
		}
		c.findBindings(s)
		c.gaps = append(c.gaps, c.gapsAt(s)...)
	}
	c.findTwins()
	return c
}

// Piece reads some statements that are to stand in a program. It is for writing them
// out, and not for editing.
func Piece(text string, of *Code) *Code {
	return &Code{File: source.Parse(text, of.Syntax), Idioms: of.Idioms, HasGoto: of.HasGoto}
}

var patterns sync.Map // by their expressions

// pattern compiles an expression once, and not before it is needed.
func pattern(expression string) *regexp.Regexp {
	compiled, known := patterns.Load(expression)
	if !known {
		compiled = regexp.MustCompile(expression)
		patterns.Store(expression, compiled)
	}
	return compiled.(*regexp.Regexp)
}

// IsHeader reports whether s is an import or the like.
func (c *Code) IsHeader(s *source.Statement) bool {
	return pattern(c.Idioms.HeaderPattern).MatchString(c.Head(s))
}

// own returns the indices of the tokens of a head, without those of functions inside it.
func (c *Code) own(s *source.Statement) []int {
	var indices []int
	inner := s.Body
	for i := s.First; i < s.HeadEnd; i++ {
		if len(inner) > 0 && inner[0].First == i {
			i = inner[0].End - 1
			inner = inner[1:]
			continue
		}
		indices = append(indices, i)
	}
	return indices
}

// values returns those of a statement's own tokens that compute something.
func (c *Code) values(s *source.Statement) []int {
	isDefinition := s.Role == source.Function || s.Role == source.Type || c.isPrototype(s)
	isOtherDirective := s.Role == source.Directive && c.At(s.First+1) != "define"
	if isDefinition || isOtherDirective || c.IsHeader(s) || c.word(s) == c.Idioms.GlobalWord {
		return nil
	}
	return slices.DeleteFunc(c.own(s), func(i int) bool { return c.inType[i] })
}

func (c *Code) findTypeArguments() {
	c.inType = map[int]bool{}
	for open := range c.Tokens {
		if !c.Idioms.Typed || c.At(open) != "<" {
			continue
		}
		depth, i := 1, open+1
		for ; depth > 0 && i < len(c.Tokens); i++ {
			text := c.At(i)
			if c.Tokens[i].Kind == source.Symbol && !is(text, "< > >> , :: [ ] * ?") {
				break
			}
			depth += strings.Count(text, "<") - strings.Count(text, ">")
		}
		for inner := open; depth == 0 && inner < i; inner++ {
			c.inType[inner] = true
		}
	}
}

// is reports whether a token's text is among words that have spaces between them.
func is(text, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if word == text {
			return true
		}
	}
	return false
}
