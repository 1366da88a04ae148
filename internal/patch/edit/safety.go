package edit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// IsDangerous reports whether a program deletes files or runs commands. A broken
// version of such a program could do harm.
func IsDangerous(f *source.File, idioms *Idioms) bool {
	code := regexp.MustCompile(`(?i)system\s*\(\s*["']pause["']\s*\)`).ReplaceAllString(f.Code(), "")
	return regexp.MustCompile(idioms.DangerPattern).MatchString(code)
}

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
	return change.Place == Instead && !slices.Contains(c.editable, change.At)
}
