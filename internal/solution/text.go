package solution

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/baem-dev/baem/internal/lazy"
)

// Decode reads a source file or a tool's output: by its byte order mark, else as
// UTF-8, else as CP949, which Korean Windows uses for both.
func Decode(raw []byte) string {
	fallback := unicode.UTF8
	if !utf8.Valid(raw) {
		fallback = korean.EUCKR
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), raw)
	if err != nil {
		return string(bytes.ToValidUTF8(raw, []byte("?")))
	}
	return string(text)
}

const quoted = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`

var (
	slashTokens = lazy.Regexp(`(?s:/\*.*?\*/)|//.*|` + quoted)
	hashTokens  = lazy.Regexp(`(?s:""".*?"""|'''.*?''')|#.*|` + quoted)
	literal     = lazy.Regexp(quoted)
)

// withoutComments drops comments, and Python's docstrings, which serve as such.
func withoutComments(text string, l Language) string {
	tokens := slashTokens()
	if l.python() {
		tokens = hashTokens()
	}
	return tokens.ReplaceAllStringFunc(text, func(token string) string {
		if token[0] == '/' || token[0] == '#' || strings.HasPrefix(token, `"""`) || strings.HasPrefix(token, "'''") {
			return " "
		}
		return token
	})
}
