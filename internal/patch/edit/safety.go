package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// looksLikePath matches the content of a string that may be the name of a file.
const looksLikePath = `^[^%]*(\w\.[A-Za-z]\w{0,3}$|\w/\w|^[A-Za-z]:\\)`

// namesFile reports whether s names a file or starts a process, in its head or anywhere.
func (c *Code) namesFile(s *source.Statement, anywhere bool) bool {
	var own strings.Builder
	for _, i := range c.own(s) {
		token := c.Tokens[i]
		if token.Kind == source.String && !token.Directive && pattern(looksLikePath).MatchString(token.Content()) {
			return true
		}
		own.WriteString(token.Text + " ")
	}
	if !c.IsHeader(s) && pattern(c.Idioms.FilePattern).MatchString(own.String()) {
		return true
	}
	return anywhere && slices.ContainsFunc(s.Body, func(inner *source.Statement) bool { return c.namesFile(inner, true) })
}

// isForbidden reports whether a change cannot be written, or takes away or edits a
// statement that names a file.
func (c *Code) isForbidden(change Change) bool {
	if len(change.Edits) == 0 {
		return true
	}
	return change.Place == Instead && !c.mayEdit(change.At)
}
