package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/baem-dev/baem/internal/source"
)

// respell is for a script, which takes a misspelt word for a new variable, or finds it
// only when it runs. In the other languages it is a compile error.
func respell(c *Code, s *source.Statement, offer offer) {
	if c.Idioms.Typed {
		return
	}
	for _, i := range c.loneNames(s) {
		for _, word := range c.speltLike(c.At(i)) {
			offer(slipsBetween(c.At(i), word), msgMisspelt.With(quote(c.At(i))), within(s, c.Tokens[i].With(word)))
		}
	}
}

// respellBlamed mends a word on a line that the compiler blames. If the slip is in a
// declaration, the compiler blames the lines that have the word right.
func (c *Code) respellBlamed(lines []int, offer offer) {
	blamed := map[string]bool{}
	for _, token := range c.Tokens {
		if slices.Contains(lines, token.Line) {
			blamed[token.Text] = true
		}
	}
	for _, s := range c.editable {
		for _, i := range c.loneNames(s) {
			isDeclaration := c.isDeclared(i) || c.isDeclarator(s, i)
			for _, word := range c.speltLike(c.At(i)) {
				if blamed[c.At(i)] || isDeclaration && blamed[word] {
					offer(0, msgMisspelt.With(quote(c.At(i))), within(s, c.Tokens[i].With(word)))
				}
			}
		}
	}
}

// loneNames returns the tokens of a head whose name the file has nowhere else.
func (c *Code) loneNames(s *source.Statement) []int {
	return slices.DeleteFunc(c.own(s), func(i int) bool {
		n := c.names[c.At(i)]
		return n == nil || n.mentions > 1 || c.IsHeader(s)
	})
}

// speltLike returns the names and keywords that a word could be a slip for, the nearest first.
func (c *Code) speltLike(typed string) []string {
	// Two swapped letters count as two slips. In a shorter word, that many would make it any other.
	allowed := min(len(typed)/2, 2)
	words := slices.Concat(c.wordsInUse(), c.keywords)
	words = slices.DeleteFunc(words, func(word string) bool { return word == typed || slipsBetween(typed, word) > allowed })
	slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(slipsBetween(typed, a), slipsBetween(typed, b)) })
	return words
}

// slipsBetween counts the letters that are added, lost or changed. Their case is not counted.
func slipsBetween(a, b string) int {
	return levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
}

// wordsInUse returns the names that the editable statements have.
func (c *Code) wordsInUse() []string {
	var words []string
	for _, s := range c.editable {
		for _, token := range c.Tokens[s.First:s.HeadEnd] {
			if c.names[token.Text] != nil {
				words = append(words, token.Text)
			}
		}
	}
	return unique(words)
}
