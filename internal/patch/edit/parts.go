package edit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// The parts are what the names of a program stand for in the game, spelt as the program
// spells them. They are guesses, the likeliest first: a wrong one only wastes candidates.
type parts struct {
	words            []string // all the variables
	sizes, counts    []string // N; and whatever else is read outside a loop
	clocks, headings []string
	heads            []cell // where the head is, or is about to be
	cells            []cell // those, and all others that the game names
	boards           []board
	lists            []list
	twins            map[string]string
	countsFromZero   bool
	rows             map[string]bool // the names that are known to stand for a row
}

// A cell is the code for a row and for a column.
type cell [2]string

func (at cell) String() string { return "(" + at[0] + ", " + at[1] + ")" }

// A board is an array with two indices.
type board struct {
	*name
	path  string
	field string // of a cell, with its dot, or ""
}

func (b board) cell(at cell) string { return b.path + "[" + at[0] + "][" + at[1] + "]" + b.field }

// A list is any other collection.
type list struct {
	*name
	Collection
	path     string
	filledBy *source.Statement // the loop or the statement that fills it from the input, or nil
}

func (c *Code) findParts() {
	c.findVariables()
	c.findTwins()
	c.findCells()
	for _, word := range c.variables() {
		c.noteList(c.names[word])
	}
	c.findSizes()
	c.countsFromZero = slices.ContainsFunc(c.editable, c.showsZeroBase)
	c.clocks = c.likeliest(c.clockSigns)
	c.headings = c.likeliest(c.headingSigns)
}

// variables returns the names that the editable statements have, in the order of the text.
func (c *Code) variables() []string { return slices.Clone(c.words) }

func (c *Code) findVariables() {
	var words []string
	for _, s := range c.editable {
		for _, i := range c.values(s) {
			if c.isVariable(i) {
				words = append(words, c.At(i))
			}
		}
	}
	const most = 100
	words = unique(words)
	c.words = words[:min(len(words), most)]
}

// likeliest returns the spellings of the plain variables that show the most signs of a part.
func (c *Code) likeliest(signs func(word string) int) []string {
	counts := map[string]int{}
	for _, word := range c.variables() {
		if count := signs(word); count > 0 && c.names[word].isPlain() {
			counts[word] = count
		}
	}
	words := slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
	var paths []string
	for _, word := range words[:min(len(words), 2)] {
		if 2*counts[word] > counts[words[0]] {
			paths = append(paths, c.names[word].paths...)
		}
	}
	return paths
}

// anywhere reports whether a statement that mentions a name meets a condition.
func (c *Code) anywhere(word string, meets func(*source.Statement) bool) bool {
	return slices.ContainsFunc(c.names[word].uses, meets)
}

func (c *Code) clockSigns(word string) int {
	isAnswer := c.anywhere(word, func(s *source.Statement) bool {
		return c.prints(s) || c.has(s, source.Phrase("^ return "+word+" +? 1? ;? $"))
	})
	ticks := slices.ContainsFunc(c.names[word].sets, func(a assignment) bool { return c.inGame[a.in] && c.isStep(a) })
	isNamedSo := fits(word, `(?i)t|.*(time|sec|clock|cnt|count|ans|res|tick|elapsed|now).*`)
	if c.twins[word] != "" && word != "second" || c.isReadIn(word) && !ticks && !isAnswer {
		return 0
	}
	return when(isAnswer, 2) + when(ticks, 2) + when(isNamedSo, 1)
}

// isStep reports whether an assignment adds one.
func (c *Code) isStep(a assignment) bool {
	value := strings.ReplaceAll(c.Slice(a.value), " ", "")
	return a.operator == "++" || a.operator == "+=" && value == "1" || value == c.Slice(a.target)+"+1"
}

func (c *Code) headingSigns(word string) int {
	turns := slices.ContainsFunc(c.names[word].sets, func(a assignment) bool {
		return c.has(a.in, "%|%= 4") || c.testsLetter(a.in.Parent) && !c.isStep(a)
	})
	picksStep := c.anywhere(word, func(s *source.Statement) bool {
		return c.inGame[s] && c.has(s, "+|+= $_ [ $_ ]") && c.has(s, source.Phrase(word+" ]")) || c.word(s) == "switch"
	})
	isNamedSo := fits(word, `(?i)d|.*(dir|way|facing|heading|look).*`)
	if c.isReadIn(word) && !turns {
		return 0
	}
	return when(turns, 2) + when(picksStep, 1) + when(isNamedSo, 1)
}

// testsLetter reports whether s is a branch of a choice between the letters of a turn.
func (c *Code) testsLetter(s *source.Statement) bool {
	return s != nil && c.isBranch(s) && c.has(c.Chain(s)[0], turnLetter)
}

const turnLetter source.Phrase = `$letter/["'][LD]["']/`

// findSizes takes the first number that is read for N, and so whatever the head is compared with.
func (c *Code) findSizes() {
	for _, s := range c.editable {
		for _, a := range c.assignmentsIn(s) {
			if c.readsInput(s) && c.loopRound(s) == nil && c.isWhole(a.target) && c.nameOf(a.target).isPlain() {
				c.counts = append(c.counts, c.Slice(a.target))
			}
		}
		for _, term := range c.termsIn(s) {
			sides := c.Split(term, "< <= > >=")
			if len(sides) > 1 && c.inGame[s] && c.word(s) != "for" && c.isCoordinate(sides[len(sides)-2]) && c.isVariable(sides[len(sides)-1].End-1) {
				c.sizes = append(c.sizes, c.Slice(sides[len(sides)-1]))
			}
		}
	}
	c.counts = unique(c.counts)
	c.sizes = unique(append(c.sizes, c.counts[:min(len(c.counts), 1)]...))
}

func (c *Code) isChangedInGame(word string) bool {
	n := c.names[word]
	return n != nil && slices.ContainsFunc(n.sets, func(a assignment) bool { return c.inGame[a.in] && a.operator != "" })
}

// noteList adds a variable to the lists, if it is declared or used as one.
func (c *Code) noteList(n *name) {
	isBoard := slices.ContainsFunc(c.boards, func(b board) bool { return b.name == n })
	kind := c.kindOf(n)
	isUsedAsOne := n.indices > 0 || len(n.adds)+len(n.drops) > 0
	if isBoard || n.isTable || kind < 0 && !isUsedAsOne {
		return
	}
	if kind < 0 {
		kind = len(c.Idioms.Collections) - 1
	}
	found := list{name: n, Collection: c.Idioms.Collections[kind]}
	for _, s := range n.uses {
		isFilled := slices.Contains(c.effectOf(s).written, n.word)
		isWhole := slices.ContainsFunc(n.sets, func(a assignment) bool { return a.in == s })
		switch {
		case isWhole && s == n.sets[0].in && (c.loopRound(s) != nil || c.inGame[s]):
			return // It holds one line, or one cell.
		case isFilled && slices.Contains(c.readers, c.loopRound(s)) && !c.inGame[s]:
			found.filledBy = c.loopRound(s)
		case isWhole && c.readsInput(s):
			found.filledBy = s
		}
	}
	for _, found.path = range n.paths {
		c.lists = append(c.lists, found)
	}
}

// kindOf returns the position of a name's kind among the collections, or -1. A field that
// is first set from a parameter shows it only in a later value.
func (c *Code) kindOf(n *name) int {
	declarations := []string{n.declaration}
	for _, a := range n.sets {
		declarations = append(declarations, c.Slice(a.value))
	}
	for _, declaration := range declarations {
		kind := slices.IndexFunc(c.Idioms.Collections, func(kind Collection) bool { return fits(declaration, kind.Declared) })
		if kind >= 0 || c.Idioms.Typed {
			return kind
		}
	}
	return -1
}

// turnLists returns the lists that are filled last.
func (c *Code) turnLists() []list {
	last := -1
	for _, l := range c.lists {
		if l.filledBy != nil {
			last = max(last, l.filledBy.First)
		}
	}
	return slices.DeleteFunc(slices.Clone(c.lists), func(l list) bool { return l.filledBy == nil || l.filledBy.First != last })
}

// bodyLists returns the lists that the game uses, and that the input does not fill.
func (c *Code) bodyLists() []list {
	return slices.DeleteFunc(slices.Clone(c.lists), func(l list) bool { return l.filledBy != nil || len(l.Adds) == 0 })
}

// showsZeroBase reports whether a statement has a wall below 0, or takes 1 from an apple.
func (c *Code) showsZeroBase(s *source.Statement) bool {
	if share(c.cellsComparedIn(s), c.heads) {
		return c.has(s, "<|>= 0", "0 <=|>", "== - 1")
	}
	return c.isReader(s.Parent) && !c.inGame[s] && c.has(s, "$_ - 1")
}
