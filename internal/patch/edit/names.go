package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// A name is what the uses of a word say of it. That stands in for its type, which
// only a compiler knows.
type name struct {
	indices  int  // the most that follow it
	hasParts bool // a dot follows it
	called   bool
	isField  bool // it only ever follows a dot
	isType   bool
	isArray  bool // it is declared with a size, and so has no methods
	isList   bool // it is added to or taken from
	changes  int  // how many statements assign to it
	mentions int
	settings map[string]bool // the tokens on its two sides, at each use
}

func (n *name) isNumber() bool {
	return n.indices == 0 && !n.hasParts && !n.called && !n.isField && !n.isType
}

// isLike reports whether one name could stand where the other does.
func (n *name) isLike(other *name) bool {
	return n.indices == other.indices && n.hasParts == other.hasParts && n.called == other.called &&
		n.isField == other.isField && !n.isType && !other.isType
}

func (c *Code) findNames() {
	c.names = map[string]*name{}
	for i, token := range c.Tokens {
		if token.Kind != source.Word || slices.Contains(c.keywords, token.Text) || c.inType[i] {
			continue
		}
		if c.names[token.Text] == nil {
			c.names[token.Text] = &name{isField: true, settings: map[string]bool{}}
		}
		n := c.names[token.Text]
		n.mentions++
		n.settings[c.setting(i)] = true
		n.isField = n.isField && c.followsDot(i)
		n.hasParts = n.hasParts || is(c.At(i+1), ". ->")
		n.isList = n.isList || c.At(i+1) == "." && pattern(`^(push|add|append|offer|insert|unshift|emplace|pop|poll|shift)`).MatchString(c.At(i+2))
		n.called = n.called || c.At(i+1) == "(" && !c.isDeclared(i)
		n.isType = n.isType || c.Idioms.Typed && !token.Directive && (c.declaresAt(i) && !is(c.At(i+1), "* & . and or") || c.At(i+1) == "::")
		n.isArray = n.isArray || c.Idioms.Typed && c.At(i+1) == "[" && c.isDeclared(i) && c.At(i+2) != "]"
		n.isType = n.isType || is(c.At(i-1), "new class throws extends")
		indices := 0
		for next := i + 1; c.At(next) == "["; next = c.Next(next) {
			indices++
		}
		n.indices = max(n.indices, indices)
		if is(c.At(i+1), assignments+" ++ --") || is(c.At(i-1), "++ --") {
			n.changes++
		}
	}
}

// findBindings notes targets, parameters, keys and labels. A script's compiler reports one
// error at a time, so it is costly to put a value in their place.
func (c *Code) findBindings(s *source.Statement) {
	var bind func(span Span)
	bind = func(span Span) {
		for i := span.First; i < span.End; i = c.Next(i) {
			c.binds[i] = true
			isList := i == span.First || c.Tokens[i-1].Kind == source.Symbol && !is(c.At(i-1), ") ]") || c.isDeclared(i) || c.At(i-1) == "for"
			if isList {
				bind(c.Inside(i))
			}
		}
	}
	if sides := c.Split(Span{s.First, s.HeadEnd}, assignments); len(sides) > 1 && s.Role == source.Simple {
		bind(sides[0])
	}
	for _, i := range c.own(s) {
		switch {
		case c.At(i+1) == "=>":
			bind(Span{c.Tokens[i].Partner, i + 1})
		case c.At(i+1) == ":" && is(c.At(i-1), "{ ,"), is(c.At(i-1), "break continue goto") && !c.Tokens[i].StartsLine:
			c.binds[i] = true
		case is(c.At(i), "for lambda") && c.Syntax.Blocks == source.Indentation:
			bind(c.Split(Span{i, s.HeadEnd}, "in :")[0])
		}
	}
}

func (c *Code) setting(i int) string { return c.At(i-1) + " " + c.At(i+1) }

func (c *Code) followsDot(i int) bool { return is(c.At(i-1), ". -> ?.") }

// isDeclared reports whether the word at an index comes straight after its type.
func (c *Code) isDeclared(i int) bool {
	if i == 0 || c.Tokens[i].StartsLine {
		return false
	}
	if !c.Idioms.Typed {
		return slices.Contains(c.Idioms.DeclareWords, c.At(i-1)) || is(c.At(i-1), "for as")
	}
	isWord := i > 0 && c.Tokens[i-1].Kind == source.Word && !is(c.At(i-1), "return else case new and or not")
	return isWord || c.inType[i-1] || c.Matches(i-2, "[", "]")
}

// mentioned returns the variables and functions in a statement's head, each once.
func (c *Code) mentioned(s *source.Statement) []string {
	var words []string
	for _, i := range c.own(s) {
		isMacro := c.At(i-1) == "define"
		if c.names[c.At(i)] != nil && !c.followsDot(i) && !c.inType[i] && (s.Role != source.Directive || isMacro) {
			words = append(words, c.At(i))
		}
	}
	return unique(words)
}

// unused returns the variables that are set up and never read, in the function round a
// statement or in the whole file. One of them was often meant where another stands.
func (c *Code) unused(s *source.Statement) []string {
	scopes := []Span{{0, len(c.Tokens)}}
	if function := functionOf(s); function != nil {
		scopes = append(scopes, Span{function.First, function.End})
	}
	var words []string
	for _, scope := range scopes {
		mentions := map[string]int{}
		for _, token := range c.Tokens[scope.First:scope.End] {
			mentions[token.Text]++
		}
		for i := scope.First; i < scope.End; i++ {
			if mentions[c.At(i)] == 1 && (c.isDeclared(i) || c.binds[i] && c.At(i+1) == "=") {
				words = append(words, c.At(i))
			}
		}
	}
	return words
}

// visible returns the names that can be used in and after a statement, the nearest
// first. A name that a statement mentions is in scope there, whoever declared it.
func (c *Code) visible(s *source.Statement) []string {
	if s == nil {
		return nil
	}
	if known, ok := c.scopes[s]; ok {
		return known
	}
	words := c.mentioned(s)
	for _, other := range slices.Backward(c.Siblings(s)) {
		// A function sees what comes later in its class, or in a script.
		seesAhead := s.Role == source.Function && (s.Parent != nil || !c.Idioms.Typed)
		if other.First < s.First || seesAhead {
			words = append(words, c.leftInScope(other, s.Role == source.Function)...)
		}
	}
	c.scopes[s] = unique(append(words, c.visible(s.Parent)...))
	return c.scopes[s]
}

// leftInScope returns the names that a statement shows to be in scope beside it. The
// blocks of a script may set globals, which matter to a function.
func (c *Code) leftInScope(s *source.Statement, forFunction bool) []string {
	var words []string
	if c.isPrototype(s) {
		return nil
	}
	if s.Role == source.Directive || s.Role == source.Simple && !c.IsHeader(s) || c.isBranch(s) || c.word(s) == "while" {
		words = c.mentioned(s)
	}
	setsGlobals := forFunction && s.Role == source.Control && c.Idioms.GlobalWord != ""
	if setsGlobals || s.Role == source.Type && strings.Contains(c.Head(s), "enum") {
		for _, inner := range s.Body {
			words = append(words, c.leftInScope(inner, false)...)
		}
	}
	return words
}

// isPrototype reports whether s declares a function, whose parameters are in no scope.
func (c *Code) isPrototype(s *source.Statement) bool {
	return !c.Runs(s) && c.Declares(s) && c.At(s.End-2) == ")" && len(c.Split(c.unterminated(s), "=")) == 1
}

// knows reports whether each variable in a piece of code can be used at a gap.
func (c *Code) knows(g gap, code string) bool {
	at := g.at
	visible := c.visible(at)
	piece := source.Parse(code, c.Syntax)
	for i, token := range piece.Tokens {
		n := c.names[token.Text]
		if n == nil || n.called || n.isType || is(piece.At(i-1), ". ->") {
			continue
		}
		onlyInside := g.place == After && c.word(at) == "for" && slices.Contains(c.mentioned(at), token.Text) && c.isDeclaredIn(at, token.Text)
		if onlyInside || !slices.Contains(visible, token.Text) {
			return false
		}
	}
	return true
}

// needs returns the names that a span uses and does not declare.
func (c *Code) needs(span Span) []string {
	var used, declared []string
	for _, s := range c.editable {
		if s.First < span.First || s.First >= span.End {
			continue
		}
		for _, i := range c.own(s) {
			isLocal := c.Idioms.GlobalWord != "" && c.binds[i] && is(c.At(i+1), "= , in")
			if c.isDeclared(i) || c.isDeclarator(s, i) || isLocal {
				declared = append(declared, c.At(i))
			}
		}
		used = append(used, c.mentioned(s)...)
	}
	return slices.DeleteFunc(unique(used), func(word string) bool { return slices.Contains(declared, word) })
}

func (c *Code) isDeclaredIn(s *source.Statement, word string) bool {
	return slices.ContainsFunc(c.own(s), func(i int) bool { return c.At(i) == word && c.isDeclared(i) })
}

// Assigned returns the plain variables that a statement assigns to, outside its body.
func Assigned(f *source.File, s *source.Statement) []string {
	var words []string
	for i := s.First; i < s.HeadEnd && s.Role == source.Simple; i = f.Next(i) {
		if f.Tokens[i].Kind == source.Word && f.At(i-1) != "." && is(f.At(i+1), ", "+assignments) {
			words = append(words, f.At(i))
		}
		if is(f.At(i), assignments) {
			return words
		}
	}
	return nil
}

func looksConstant(word string) bool { return len(word) > 1 && word == strings.ToUpper(word) }

// areKin reports whether two names differ as x does from y or from nx.
func areKin(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	if len(a) != len(b) {
		short := min(len(a), len(b))
		return a[:short] == b[:short] || a[len(a)-short:] == b[len(b)-short:]
	}
	differences := 0
	for i := range len(a) {
		if a[i] != b[i] {
			differences++
		}
	}
	return differences <= 1
}

// unique keeps the first of each value, in order.
func unique[T comparable](values []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(values, func(value T) bool {
		repeated := seen[value]
		seen[value] = true
		return repeated
	})
}
