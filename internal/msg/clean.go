package msg

import (
	"strconv"
	"strings"
	"unicode"
)

// Clean returns text as one harmless line: control characters, and those that
// are invisible or reorder text, become escapes such as \x1b.
func Clean(text string) string {
	text = strings.ToValidUTF8(text, "\uFFFD")
	if !strings.ContainsFunc(text, harmful) {
		return text
	}
	var clean strings.Builder
	for _, r := range text {
		if harmful(r) {
			clean.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			clean.WriteRune(r)
		}
	}
	return clean.String()
}

// CleanLines is [Clean] for text that keeps its lines and indentation.
func CleanLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, Clean(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}

func harmful(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 &&
		(unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp) || r == 0xFFFE || r == 0xFFFF)
}
