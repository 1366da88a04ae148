package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules for input that is never read, or is read and dropped.

// addRead reads from the input what is used and never set, or is not read again where it should be.
func addRead(c *Code, offer offer) {
	outside := slices.DeleteFunc(c.unset(), func(word string) bool {
		use := c.firstUse(word)
		return use == nil || !c.names[word].isPlain() || c.isReader(use.Parent) && !c.inGame[use] || c.isChangedInGame(word)
	})
	for _, reader := range c.readers {
		var inside []string
		for _, word := range c.effectOfAll(reader.Body).words {
			if c.isLeftUnread(word, reader) {
				inside = append(inside, word)
			}
		}
		c.supplyEachOrder(offer, c.gapsIn(reader), inside)
		for _, count := range c.mentioned(reader) {
			// One variable may serve for both counts.
			if c.isReadIn(count) && c.anywhere(count, func(s *source.Statement) bool { return s != reader && c.isReader(s) }) {
				outside = append(outside, count)
			}
		}
	}
	c.supplyEachOrder(offer, c.beforePlay, unique(outside))
}

// isLeftUnread reports whether a loop that reads lines uses a variable that only a line can set, and does not set it.
func (c *Code) isLeftUnread(word string, reader *source.Statement) bool {
	n := c.nameNamed(word)
	isSetHere := slices.ContainsFunc(n.sets, func(a assignment) bool { return a.in.Parent == reader && is(a.operator, "= "+fromInput) })
	if len(n.uses) == 0 || isSetHere || n.called || n.isField || n.isType || n.isArray || slices.Contains(c.mentioned(reader), word) {
		return false
	}
	if n.isPlain() && !c.inGame[reader] {
		return !slices.Contains(c.counts, word)
	}
	return !c.isSet(word) && len(n.adds)+len(n.stores) == 0 && !n.holdsMany
}

// supplyEachOrder offers to read each of some variables, and each two.
func (c *Code) supplyEachOrder(offer offer, gaps []gap, words []string) {
	for i, word := range words[:min(len(words), 3)] {
		c.supplyReads(offer, gaps, word)
		for _, earlier := range words[:i] {
			c.supplyReads(offer, gaps, earlier, word)
			c.supplyReads(offer, gaps, word, earlier)
		}
	}
}

// supplyReads offers the statements that read some variables, as the program reads others.
func (c *Code) supplyReads(offer offer, gaps []gap, words ...string) {
	l := lack{why: msgNeverRead.With(quote(strings.Join(words, ", ")))}
	var codes []string
	if c.Idioms.ZeroArray != "" {
		codes = append(codes, c.scan(words))
	}
	for _, s := range c.editable {
		sets := c.assignmentsIn(s)
		if c.readsInput(s) && len(sets) == len(words) && sets[0].operator == "=" && c.isWhole(sets[0].target) &&
			c.nameOf(sets[0].target).isPlain() == c.names[words[0]].isPlain() {
			codes = append(codes, c.define(words, c.Slice(sets[0].value)))
		}
	}
	if len(words) == 2 || !c.names[words[0]].isPlain() {
		for _, line := range c.Idioms.ReadLines {
			codes = append(codes, c.define(words, line))
		}
	} else {
		for _, count := range c.Idioms.ReadCounts {
			codes = append(codes, c.define(words, count))
		}
	}
	for _, l.code = range unique(codes) {
		c.supply(offer, gaps, l)
	}
}

// scan returns the statement that reads into variables or elements in C or C++.
func (c *Code) scan(targets []string) string {
	if c.Has("cin") {
		return strings.Join(append([]string{c.unqualified("std::cin")}, targets...), c.spaced(">>"))
	}
	format, addresses := "", ""
	for _, target := range targets {
		word, _, _ := strings.Cut(target, "[")
		if strings.Contains(c.nameNamed(word).declaration, "char") {
			format += " %c"
		} else {
			format += " %d"
		}
		addresses += ", &" + target
	}
	// A space skips the one before a letter. A number needs none.
	return strings.Replace(`scanf("`+format+`"`+addresses+")", `" %d`, `"%d`, 1)
}

// addStore keeps an apple or a turn that a loop reads and then drops.
func addStore(c *Code, offer offer) {
	for _, reader := range c.readers {
		if c.inGame[reader] {
			continue
		}
		gaps := c.gapsIn(reader)
		supply := func(path, code string) {
			c.supply(offer, gaps[max(len(gaps)-1, 0):], lack{why: msgNotStored.With(quote(path)), code: code})
		}
		isFilled := func(n *name) bool {
			return c.anywhere(n.word, func(s *source.Statement) bool {
				return c.isReader(s.Parent) && slices.Contains(c.effectOf(s).written, n.word)
			})
		}
		var elements []string
		for _, l := range c.lists {
			if !isFilled(l.name) && l.isArray {
				elements = append(elements, l.say(l.At, c.firstVariable(reader)))
				for _, word := range c.effectOfAll(reader.Body).written {
					supply(l.path, c.scan([]string{l.say(l.At, word)}))
				}
				supply(l.path, c.scan(elements[max(len(elements)-2, 0):]))
			}
		}
		for _, read := range c.valuesRead(reader) {
			for _, b := range c.boards {
				for _, mark := range unique(append(slices.Clone(b.marks), "1", "2")) {
					if !isFilled(b.name) && mark != c.emptyOf(b.name) {
						supply(b.path, c.assign(b.cell(read), mark))
					}
				}
			}
			for _, l := range c.lists {
				if !isFilled(l.name) && l.filledBy == nil {
					for _, code := range c.storesOf(l, read, c.firstVariable(reader)) {
						supply(l.path, code)
					}
				}
			}
		}
	}
}

// storesOf returns the statements that may keep two values in a list, or one of them.
func (c *Code) storesOf(l list, read cell, index string) []string {
	var codes []string
	if l.Put != "" {
		codes = append(codes, fill(l.Put, "$list", l.path, "$a", read[0], "$b", read[1]))
	}
	for _, entry := range append(c.entries(l, read), read[:]...) {
		if len(l.Adds) > 0 {
			codes = append(codes, l.say(l.Adds[0], entry))
		} else if l.At != "" {
			codes = append(codes, c.assign(l.say(l.At, index), entry))
		}
	}
	return codes
}

// valuesRead returns the two values of a line of input, as a loop has them or could get
// them: as they are, as numbers, and counted from 0.
func (c *Code) valuesRead(reader *source.Statement) []cell {
	var words []string
	for _, s := range reader.Body {
		for _, a := range c.assignmentsIn(s) {
			if c.isWhole(a.target) && a.operator != "" {
				words = append(words, c.Slice(a.target))
			}
		}
	}
	words = unique(words)
	var raw []cell
	if len(words) >= 2 {
		raw = append(raw, cell(words[len(words)-2:]))
	} else if len(words) == 1 && c.Has("StringTokenizer") && !strings.Contains(c.nameNamed(words[0]).declaration, "[") {
		raw = append(raw, cell{words[0] + ".nextToken()", words[0] + ".nextToken()"})
	} else if match, found := c.find(Span{0, len(c.Tokens)}, "$scanner . nextInt"); found {
		number := match.Expand("$scanner.nextInt()")
		first := append(words, number)[0]
		raw = append(raw, cell{first, number}, cell{first, match.Expand("$scanner.next()")})
	} else if len(words) == 1 {
		raw = append(raw, cell{words[0] + "[0]", words[0] + "[1]"})
	}
	var all []cell
	for _, read := range raw {
		first, second := fill(c.Idioms.Number, "$x", read[0]), fill(c.Idioms.Number, "$x", read[1])
		lower := c.spaced("-") + "1"
		all = append(all, read, cell{read[0] + lower, read[1] + lower}, cell{read[0], fill(c.Idioms.Letter, "$x", read[1])},
			cell{first, read[1]}, cell{first, fill(c.Idioms.Letter, "$x", read[1])}, cell{first, second}, cell{first + lower, second + lower})
	}
	return unique(all)
}
