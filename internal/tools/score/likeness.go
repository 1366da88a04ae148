package main

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// plainlyAlike reports whether two programs that both pass have the same statements under
// the same heads. Their order, the layout, and a few spellings of one thing may differ.
func plainlyAlike(a, b *source.File) bool { return slices.Equal(outline(a), outline(b)) }

func outline(f *source.File) []string {
	var statements []string
	for s := range f.All() {
		var heads []string
		for outer := s; outer != nil; outer = outer.Parent {
			heads = append(heads, plainHead(f, outer))
		}
		statements = append(statements, strings.Join(heads, " in "))
	}
	slices.Sort(statements)
	return statements
}

var spellings = strings.NewReplacer("+=1", "++", "-=1", "--", "===", "==", "!==", "!=", `"`, "'", "(", "", ")", "", ";", "")

// plainHead writes a head without round brackets, and with the parts of a test in order.
func plainHead(f *source.File, s *source.Statement) string {
	parts := []string{""}
	for _, token := range f.Tokens[s.First:s.HeadEnd] {
		switch token.Text {
		case "if", "while", ":", "&&", "||", "and", "or":
			parts = append(parts, token.Text, "")
		default:
			parts[len(parts)-1] += token.Text
		}
	}
	for i, part := range parts {
		parts[i] = spellings.Replace(part)
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}
