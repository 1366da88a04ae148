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

	editable []*source.Statement // in the order of the text
	gaps     []gap
	inType   map[int]bool // the tokens of type arguments, whose < and > compare nothing
	binds    map[int]bool // the tokens that are assigned to or that name something, and are not read
	names    map[string]*name
	keywords []string
	scopes   map[*source.Statement][]string
	effects  map[*source.Statement]effect

	style
	game
	stages
	parts
}

// Read studies the text of a program.
func Read(text string, idioms *Idioms) *Code {
	c := &Code{
		File: source.Parse(text, idioms.Syntax), Idioms: idioms, keywords: strings.Fields(idioms.Keywords),
		binds: map[int]bool{}, scopes: map[*source.Statement][]string{}, effects: map[*source.Statement]effect{},
	}
	c.HasGoto = c.Has("goto")
	c.findTypeArguments()
	c.findStyle()
	c.findNames()
	c.findFunctions()
	for s := range c.All() {
		c.findBindings(s)
		c.noteUses(s)
	}
	c.findGame()
	c.findEditable()
	for _, s := range c.editable {
		c.gaps = append(c.gaps, c.gapsAt(s)...)
	}
	c.findStages()
	c.findParts()
	return c
}

// Piece reads some statements that are to stand in a program. It is for writing them
// out, and not for editing.
func Piece(text string, of *Code) *Code {
	return &Code{File: source.Parse(text, of.Syntax), Idioms: of.Idioms, HasGoto: of.HasGoto, style: of.style}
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
	return c.has(s, c.Idioms.Header)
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
		for ; depth > 0 && i < min(len(c.Tokens), open+longestHead); i++ {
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

// fits reports whether the whole of a word matches an expression.
func fits(word, expression string) bool {
	return pattern("^(?s:" + expression + ")$").MatchString(word)
}

// has reports whether the head of a statement has one of the phrases.
func (c *Code) has(s *source.Statement, phrases ...source.Phrase) bool {
	return c.HasIn(source.Span{First: s.First, End: min(s.HeadEnd, s.First+longestHead)}, phrases...)
}

func (c *Code) find(within Span, phrase source.Phrase) (source.Match, bool) {
	return c.FirstIn(source.Span(within), phrase)
}
