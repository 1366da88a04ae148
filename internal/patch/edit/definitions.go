package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules for what is used and never defined: values and methods.

// isSet reports whether anything gives a variable a value of its own.
func (c *Code) isSet(word string) bool {
	n := c.names[word]
	return n.isBound || slices.ContainsFunc(n.sets, func(a assignment) bool { return is(a.operator, "= "+fromInput) })
}

// unset returns the variables that are used and never given a value, in the order of the text.
func (c *Code) unset() []string {
	return slices.DeleteFunc(c.variables(), func(word string) bool {
		n := c.names[word]
		// In C and C++, an array or a collection is there once it is declared.
		isThere := c.Idioms.ZeroArray != "" && !n.isPlain()
		isForeign := len(n.sets) == 0 && (c.Idioms.Typed || !slices.ContainsFunc(n.paths, func(path string) bool { return fits(path, `(self\.|this\.)?\w+`) }))
		return c.isSet(word) || isThere || isForeign
	})
}

// firstUse returns the first statement that does more with a variable than declare it, or nil.
func (c *Code) firstUse(word string) *source.Statement {
	for _, s := range c.names[word].uses {
		declaresIt := slices.ContainsFunc(c.names[word].sets, func(a assignment) bool { return a.in == s && a.operator == "" })
		if !declaresIt && c.Runs(s) && c.word(s) != c.Idioms.GlobalWord {
			return s
		}
	}
	return nil
}

// define returns the statement that gives variables their values, and declares them if nothing does.
func (c *Code) define(words []string, value string) string {
	var paths []string
	for _, word := range words {
		paths = append(paths, append(slices.Clone(c.names[word].paths), word)[0])
	}
	targets := strings.Join(paths, ", ")
	if len(c.Idioms.DeclareWords) == 0 {
		return c.assign(targets, value)
	}
	if len(words) > 1 {
		targets = "[" + targets + "]"
	}
	if len(c.names[words[0]].sets) > 0 && c.names[words[0]].sets[0].operator == "" || strings.Contains(targets, ".") {
		return c.assign(targets, value)
	}
	if len(c.names[words[0]].sets) == 0 {
		return "const " + c.assign(targets, value)
	}
	return "let " + c.assign(targets, value)
}

// readingGaps returns the gaps at which a program may read input.
func (c *Code) readingGaps() []gap {
	gaps := slices.Clone(c.beforePlay)
	for _, reader := range c.readers {
		gaps = append(gaps, c.gapsIn(reader)...)
	}
	return gaps
}

// isStale reports whether a loop of the game uses a variable that nothing before it has
// set, other than the reading of the input. A function's own variable of that name is another.
func (c *Code) isStale(word string, loop *source.Statement) bool {
	n, function := c.names[word], functionOf(loop)
	starts := slices.ContainsFunc(n.sets, func(a assignment) bool {
		isOthers := c.inGame[a.in] && functionOf(a.in) != function
		return a.operator != "" && !isOthers && (c.loopRound(a.in) == nil || a.in.Role == source.Control)
	})
	isGiven := n.isBound && c.anywhere(word, func(s *source.Statement) bool { return s == function || c.word(s) == "for" && c.inGame[s] })
	first := slices.IndexFunc(n.uses, func(s *source.Statement) bool { return loop.First <= s.First && s.First < loop.End })
	if starts || isGiven || first < 0 || !n.isPlain() || len(n.sets) == 0 {
		return false
	}
	return !slices.ContainsFunc(n.sets, func(a assignment) bool {
		return a.in == n.uses[first] && is(a.operator, "= "+fromInput) && !c.HasIn(source.Span(a.value), source.Phrase(word))
	})
}

// valueless returns the variables that are used without a value, or with a stale one.
func (c *Code) valueless() []string {
	unset := c.unset()
	return slices.DeleteFunc(c.variables(), func(word string) bool {
		isStale := len(c.loops) > 0 && c.isStale(word, c.loops[0])
		return c.firstUse(word) == nil || !isStale && !slices.Contains(unset, word)
	})
}

// defineValue gives a first value to what has none: a number, a list, a board or a table of steps.
func defineValue(c *Code, offer offer) {
	var numbers, starts []string
	for _, word := range c.valueless() {
		for rank, value := range c.firstValuesFor(c.names[word]) {
			c.supply(offer, c.beforePlay, lack{why: msgNoValue.With(quote(word)), cost: min(rank/2, 3), code: c.define([]string{word}, value)})
		}
		if c.names[word].isPlain() {
			numbers = append(numbers, word)
			starts = append(starts, "0")
			if c.twins[word] != "" {
				starts[len(starts)-1] = c.starts()[0][0]
			}
		}
	}
	if len(numbers) > 1 && !c.Idioms.Typed {
		values := strings.Join(starts, ", ")
		if c.Syntax.Blocks == source.Braces {
			values = "[" + values + "]"
		}
		c.supply(offer, c.beforePlay, lack{why: msgNoValue.With(quote(strings.Join(numbers, ", "))), code: c.define(numbers, values)})
	}
}

func (c *Code) firstValuesFor(n *name) []string {
	if n.isPlain() && c.isFlag(n.word) {
		return []string{c.Idioms.False, c.Idioms.True}
	}
	if n.isPlain() {
		return []string{"0", "1", "2", "3"}
	}
	var values []string
	if twin := c.names[c.twins[n.word]]; twin != nil {
		// The steps of the columns are those of the rows, a quarter turn on or back.
		if m := pattern(`([\[(])(.+),(.+),(.+),(.+)([\])])`).FindStringSubmatch(strings.ReplaceAll(twin.declaration, " ", "")); m != nil {
			return []string{m[1] + strings.Join([]string{m[3], m[4], m[5], m[2]}, ", ") + m[6], m[1] + strings.Join([]string{m[5], m[2], m[3], m[4]}, ", ") + m[6]}
		}
	}
	kind := strings.TrimRight(strings.Fields(n.declaration + " int")[0], "[]")
	for _, form := range c.Idioms.Values {
		if !form.suits(n) {
			continue
		}
		for _, code := range form.Codes {
			for _, count := range c.fillersOf(code) {
				values = append(values, fill(code, "$size", count, "$count", count, "$start", c.starts()[0][0], "$type", kind))
			}
		}
	}
	return unique(values)
}

// fillersOf returns what may stand for the $size or the $count of a template.
func (c *Code) fillersOf(template string) []string {
	switch {
	case strings.Contains(template, "$size"):
		return c.counts[:min(len(c.counts), 1)]
	case strings.Contains(template, "$count"):
		return append(slices.Clone(c.counts[min(len(c.counts), 1):]), c.Idioms.ReadCounts...)
	}
	return []string{""}
}

// defineInPlay works out variables that the game uses and nothing sets: a cell from the
// body, or the head's next one.
func defineInPlay(c *Code, offer offer) {
	valueless := c.valueless()
	for _, word := range valueless {
		first := slices.IndexFunc(c.names[word].uses, func(s *source.Statement) bool { return c.inGame[s] })
		if first < 0 {
			continue
		}
		use, words := c.names[word].uses[first], []string{word}
		if len(valueless) == 2 {
			words = unique(append(words, valueless...))
		}
		var values []string
		for _, l := range slices.Concat(c.bodyLists(), c.turnLists()) {
			for _, end := range l.Ends {
				values = append(values, l.say(end.Drop, ""), l.say(end.Peek, ""))
			}
		}
		for _, next := range c.nextCells() {
			if len(words) == 1 && c.names[word].isPlain() {
				values = append(values, next[:]...)
				continue
			}
			for _, form := range c.Idioms.Pairs {
				values = append(values, fill(form, "$a", next[0], "$b", next[1]))
			}
		}
		for _, value := range values {
			if len(words) > 1 && strings.HasPrefix(value, "(") {
				value = value[1 : len(value)-1]
			}
			c.supply(offer, c.gapsBefore(use), lack{why: msgNoValue.With(quote(word)), code: c.define(words, value)})
		}
	}
}

// nextCells returns the head moved by a table of steps that nothing reads.
func (c *Code) nextCells() []cell {
	var steps, next []cell
	for _, table := range c.idleValues() {
		for _, heading := range slices.Concat(c.headings, c.idleValues()) {
			entry := table + "[" + heading + "]"
			if !c.names[table].isTable || !c.names[heading].isPlain() {
				continue
			} else if twin := c.twins[table]; twin != "" {
				steps = append(steps, cell{entry, twin + "[" + heading + "]"})
			} else {
				steps = append(steps, cell{entry + "[0]", entry + "[1]"})
			}
		}
	}
	origins := c.tails()
	for _, word := range c.variables() {
		if twin := c.twins[word]; twin != "" && c.names[word].isPlain() && c.isSet(word) && c.isChangedInGame(word) {
			origins = append(origins, cell{word, twin})
		}
	}
	for _, l := range c.bodyLists() {
		for _, end := range l.Ends {
			origins = append(origins, c.cellsAt(l, end.Peek)...)
		}
	}
	for _, step := range steps[:min(len(steps), 4)] {
		for _, from := range unique(origins) {
			next = append(next, cell{from[0] + c.spaced("+") + step[0], from[1] + c.spaced("+") + step[1]})
		}
	}
	return next
}

// addEquals lets Java compare the objects of a class that a collection is searched for.
func addEquals(c *Code, offer offer) {
	for _, l := range c.lists {
		class := c.classOf(l)
		definition, fields := c.definitionOf(class), c.fieldsOf(class)
		isSearched := c.Has(source.Phrase(l.word + " . contains|containsKey|indexOf|remove ("))
		if c.Idioms.Equals == "" || len(fields) == 0 || !isSearched {
			continue
		}
		var same []string
		for _, field := range fields {
			same = append(same, "(("+class+") o)."+field+" == "+field)
		}
		var methods []string
		for method := range strings.SplitSeq(fill(c.Idioms.Equals, "$class", class, "$same", strings.Join(same, " && "), "$fields", strings.Join(fields, ", ")), "\n") {
			name, _, _ := strings.Cut(method, "(")
			if !c.HasIn(source.Span{First: definition.First, End: definition.End}, source.Phrase(name[strings.LastIndex(name, " ")+1:]+" ( Object|)")) {
				methods = append(methods, c.newline+c.indent(definition)+c.unit+method)
			}
		}
		end := c.Tokens[definition.End-2].To
		offer(0, msgNoEquals.With(quote(class), quote(l.path)), within(definition, at(end, strings.Join(methods, ""))))
	}
}

// compareByValue is for a new array or object that is looked up in a list, which finds only that very one.
func compareByValue(c *Code, s *source.Statement, offer offer) {
	match, found := c.find(c.head(s), `$list . contains|includes ( new? int? [? ]? {|[ $a... , $b... }|] )`)
	if !found {
		return
	}
	var tests []string
	for _, form := range c.Idioms.HasArray {
		tests = append(tests, match.Expand(form))
	}
	value := func(half string) string { return strings.TrimSpace(half[strings.Index(half, ":")+1:]) }
	for _, l := range c.lists {
		if l.path == match.Text("list") && !c.Idioms.Typed {
			tests = append(tests, c.lookUps(l, cell{value(match.Text("a")), value(match.Text("b"))})...)
		}
	}
	for _, test := range tests {
		offer(0, msgArrayLookedUp.With(c.quote(Span(match.Span))), c.replace(s, Span(match.Span), test))
	}
}

// addFlush sends on what has been written to a buffer.
func addFlush(c *Code, s *source.Statement, offer offer) {
	match, found := c.find(c.head(s), "^ $writer/\\w+/ . write|print|println|printf|append (")
	if found && c.Idioms.Typed && strings.Contains(c.nameNamed(match.Text("writer")).declaration, "Writer") {
		offer(0, msgNotFlushed.With(quote(match.Text("writer"))), c.insert(gap{s, After}, match.Expand("$writer.flush()")))
	}
}
