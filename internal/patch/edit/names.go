package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// A name is what the uses of a word say of it. That stands in for its type, which
// only a compiler knows.
type name struct {
	word      string
	indices   int  // the most that follow it
	hasParts  bool // a dot follows it
	called    bool
	isField   bool // it only ever follows a dot
	isType    bool
	isArray   bool // it is declared with a size, and so has no methods
	isTable   bool // it starts as a table of steps
	holdsMany bool // its type or its first value is that of a collection
	isBound   bool // it gets its values as a parameter, from a loop or from an import
	mentions  int
	settings  map[string]bool // the tokens on its two sides, at each use

	paths        []string // how it is spelt, such as "size" and "self.size"
	declaration  string   // its type and its first value
	uses         []*source.Statement
	sets, stores []assignment // to itself, and to its elements
	adds, drops  []listUse
	marks        []string // if it is a board, what its cells are given or compared with
}

// isPlain reports whether a variable or a field holds one value.
func (n *name) isPlain() bool {
	return n.indices == 0 && !n.hasParts && !n.called && !n.isType && !n.holdsMany
}

func (n *name) isNumber() bool { return n.isPlain() && !n.isField }

// nameNamed returns what is known of a word, which is nothing if it is not a name.
func (c *Code) nameNamed(word string) *name { return cmp.Or(c.names[word], &name{}) }

func (c *Code) nameOf(target Span) *name { return c.nameNamed(c.holder(target)) }

func (c *Code) isVariable(i int) bool {
	n := c.names[c.At(i)]
	return n != nil && !n.called && !n.isType && (c.At(i+1) != "(" || c.isDeclared(i)) && c.functions[n.word] == nil
}

// isLike reports whether one name could stand where the other does.
func (n *name) isLike(other *name) bool {
	return n.indices == other.indices && n.hasParts == other.hasParts && n.called == other.called &&
		n.isField == other.isField && !n.isType && !other.isType
}

func (c *Code) findNames() {
	c.names = map[string]*name{}
	var methods []*name
	for i, token := range c.Tokens {
		if token.Kind != source.Word || slices.Contains(c.keywords, token.Text) || c.inType[i] {
			continue
		}
		if c.names[token.Text] == nil {
			c.names[token.Text] = &name{word: token.Text, isField: true, settings: map[string]bool{}}
		}
		n := c.names[token.Text]
		n.mentions++
		n.settings[c.setting(i)] = true
		n.isField = n.isField && c.followsDot(i)
		n.hasParts = n.hasParts || is(c.At(i+1), ". ->")
		if c.At(i+1) == "(" && !c.isDeclared(i) {
			n.called = n.called || !c.followsDot(i)
			methods = append(methods, n)
		}
		n.isType = n.isType || c.Idioms.Typed && !token.Directive && (c.declaresAt(i) && !is(c.At(i+1), "* & . and or") || c.At(i+1) == "::")
		n.isArray = n.isArray || c.Idioms.Typed && c.At(i+1) == "[" && c.isDeclared(i) && c.At(i+2) != "]"
		n.isType = n.isType || is(c.At(i-1), "new class throws extends")
		indices := 0
		for next := i + 1; c.At(next) == "["; next = c.Next(next) {
			indices++
		}
		n.indices = max(n.indices, indices)
		if c.isDeclared(i) || c.At(i+1) == "(" || len(n.paths) >= mostPaths {
			continue
		}
		if path := c.Slice(c.operandTo(i + 1)); !strings.ContainsAny(path, "([") && !slices.Contains(n.paths, path) {
			n.paths = append(n.paths, path)
		}
	}
	// A variable may share its name with a method, as size does.
	for _, n := range methods {
		n.called = n.called || n.isField
	}
}

const mostPaths = 3

// noteUses adds to the names what a statement does with them.
func (c *Code) noteUses(s *source.Statement) {
	if s.HeadEnd-s.First > longestHead {
		s = &source.Statement{Role: s.Role, First: s.First, HeadEnd: s.First + longestHead, End: s.End, Parent: s.Parent}
	}
	bindsAll := s.Role == source.Function || s.Role == source.Type || c.IsHeader(s) || s.Role == source.Directive
	for _, i := range c.own(s) {
		n := c.nameNamed(c.At(i))
		if len(n.uses) < mostStatements && !slices.Contains(n.uses, s) {
			n.uses = append(n.uses, s)
		}
		isLoopsOwn := c.binds[i] && !is(c.At(i+1), "[ . =") && (s.Role != source.Simple || c.has(s, "for|lambda|=>"))
		n.isType = n.isType || c.IsHeader(s) && !c.Idioms.Typed
		n.isBound = n.isBound || bindsAll || isLoopsOwn || c.isDeclared(i) && s.Role == source.Control
		if s.Role == source.Function && c.Idioms.Typed && c.isDeclared(i) && n.declaration == "" {
			n.declaration = c.typeBefore(i)
			n.holdsMany = strings.ContainsAny(n.declaration, "<[")
		}
	}
	sets := c.assignmentsIn(s)
	for _, a := range sets {
		if n := c.nameOf(a.target); c.isWhole(a.target) {
			c.noteDeclaration(n, a, sets[0].target.First)
			n.sets = append(n.sets, a)
		} else {
			n.stores = append(n.stores, a)
		}
	}
	for _, use := range c.listUsesIn(s) {
		if n := c.nameOf(use.list); use.adds {
			n.adds = append(n.adds, use)
		} else {
			n.drops = append(n.drops, use)
		}
	}
}

// typeBefore returns the type that a declared name follows.
func (c *Code) typeBefore(i int) string {
	first := i
	for first > 0 && !c.Tokens[first].StartsLine && (c.Tokens[first-1].Kind == source.Word || c.continuesType(first-1)) {
		first--
	}
	for is(c.At(first), "static private public final const") {
		first++
	}
	return c.Slice(Span{first, i})
}

// findBindings notes targets, parameters, keys and labels. A script's compiler reports one
// error at a time, so it is costly to put a value in their place.
func (c *Code) findBindings(s *source.Statement) {
	var bind func(span Span)
	bind = func(span Span) {
		for i := span.First; i < span.End; i = c.Next(i) {
			c.binds[i] = true
			// In "board[r][c] = 1" a word stands before the bracket too, but r is a value.
			isDeclared := c.isDeclared(i) && (!c.Idioms.Typed || c.Declares(s))
			isList := i == span.First || c.Tokens[i-1].Kind == source.Symbol && !is(c.At(i-1), ") ]") || isDeclared || c.At(i-1) == "for"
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
	for _, other := range slices.Backward(c.editable) {
		// A function sees what comes later in its class, or in a script.
		seesAhead := s.Role == source.Function && (s.Parent != nil || !c.Idioms.Typed)
		if other.Parent == s.Parent && (other.First < s.First || seesAhead) {
			words = append(words, c.leftInScope(other)...)
		}
	}
	c.scopes[s] = unique(append(words, c.visible(s.Parent)...))
	return c.scopes[s]
}

// leftInScope returns the names that a statement shows to be in scope beside it. In
// Python, those of its blocks are too.
func (c *Code) leftInScope(s *source.Statement) []string {
	var words []string
	if c.isPrototype(s) {
		return nil
	}
	if s.Role == source.Directive || s.Role == source.Simple && !c.IsHeader(s) || c.isBranch(s) || c.word(s) == "while" {
		words = c.mentioned(s)
	}
	setsGlobals := s.Role == source.Control && c.Idioms.GlobalWord != ""
	if setsGlobals || s.Role == source.Type && strings.Contains(c.Head(s), "enum") {
		for _, inner := range s.Body {
			words = append(words, c.leftInScope(inner)...)
		}
	}
	return words
}

// isPrototype reports whether s declares a function, whose parameters are in no scope.
func (c *Code) isPrototype(s *source.Statement) bool {
	return !c.Runs(s) && c.Declares(s) && c.At(s.End-2) == ")" && len(c.Split(c.unterminated(s), "=")) == 1
}

// knows reports whether each of some variables can be used at a gap.
func (c *Code) knows(g gap, words []string) bool {
	visible := c.visible(g.at)
	return !slices.ContainsFunc(words, func(word string) bool {
		if is(word, "self this") {
			return g.at.Enclosing(source.Type) == nil
		}
		n := c.names[word]
		onlyInside := g.place == After && c.word(g.at) == "for" && c.isDeclaredIn(g.at, word)
		return n != nil && !n.called && !n.isType && c.functions[word] == nil && (onlyInside || !slices.Contains(visible, word))
	})
}

func (c *Code) knowsCode(g gap, code string) bool {
	piece := c.study(code)
	return c.knows(g, piece.needs(piece.Statements))
}

// needs returns the variables that some statements use and do not bring into being.
func (c *Code) needs(statements []*source.Statement) []string {
	var used, declared []string
	var add func(statements []*source.Statement)
	add = func(statements []*source.Statement) {
		for _, s := range statements {
			for _, a := range c.assignmentsIn(s) {
				isNew := c.Declares(s) || c.Idioms.GlobalWord != "" && a.operator == "=" && a.target.End == a.target.First+1
				if word := c.Slice(a.target); isNew && !c.HasIn(source.Span(a.value), source.Phrase(word)) {
					declared = append(declared, word)
				}
			}
			for _, i := range c.own(s) {
				if c.isDeclared(i) || is(c.At(i+1), "=> ->") && !c.Syntax.Directives || c.Matches(i+1, ")", "=>") {
					declared = append(declared, c.At(i))
				} else if c.Tokens[i].Kind == source.Word && !c.followsDot(i) && !c.inType[i] {
					used = append(used, c.At(i))
				}
			}
			add(s.Body)
		}
	}
	add(statements)
	return slices.DeleteFunc(unique(used), func(word string) bool { return slices.Contains(declared, word) })
}

func (c *Code) isDeclaredIn(s *source.Statement, word string) bool {
	return slices.ContainsFunc(c.own(s), func(i int) bool { return c.At(i) == word && c.isDeclared(i) })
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

// noteDeclaration keeps the type that stands before a statement's first name, and a variable's first value.
func (c *Code) noteDeclaration(n *name, a assignment, firstName int) {
	if c.Idioms.Typed && c.Declares(a.in) && len(n.sets) == 0 {
		n.declaration = c.typeBefore(firstName)
		n.holdsMany = strings.ContainsAny(n.declaration, "<[")
	}
	if a.operator != "=" || slices.ContainsFunc(n.sets, func(earlier assignment) bool { return earlier.operator == "=" }) {
		return
	}
	value := source.Span(a.value)
	n.declaration = strings.TrimPrefix(n.declaration+" = "+c.Slice(a.value), " = ")
	isShared := len(c.targets(c.Split(c.unterminated(a.in), "=")[0], false)) > 1 && !c.Idioms.Typed
	n.holdsMany = n.holdsMany || !isShared && c.HasIn(value, "^ [|{|new", "^ deque|set|dict|list|iter|Array (", "^ ( ... , ... ) $")
	n.isTable = fits(strings.Join(strings.Fields(c.Slice(a.value)), ""), `(new\w+)?[\[\](){}]+(-?[0-2][\[\](){},]+){4,10}`)
}
