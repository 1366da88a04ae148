package format

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	maxFields = 3 + 2*sim.MaxApples + 2*sim.MaxTurns // a whole case on one line
	maxRemark = 1 << 10                              // bytes of a remark that are kept
)

// A field is a whole number, or the negative of a letter's code.
type field int64

func letterField(letter byte) field { return -field(letter &^ ('a' - 'A')) }

func (f field) isNumber() bool { return f >= 0 }

func (f field) String() string {
	if f.isNumber() {
		return strconv.FormatInt(int64(f), 10)
	}
	return string(rune(-f))
}

// A line is its leading run of data, and the remark after it. One without data
// is a label, and one without either is blank.
type line struct {
	number int
	fields []field
	remark string
}

func (l line) isLabel() bool  { return len(l.fields) == 0 }
func (l line) isNumber() bool { return len(l.fields) == 1 }
func (l line) isPair() bool {
	return len(l.fields) == 2 && l.fields[0].isNumber() && l.fields[1].isNumber()
}

func (l line) isTurn() bool {
	return len(l.fields) == 2 && l.fields[0].isNumber() && !l.fields[1].isNumber()
}

// String returns enough of the line to recognise it in a message.
func (l line) String() string {
	var words []string
	for _, f := range l.fields[:min(len(l.fields), 24)] {
		words = append(words, f.String())
	}
	return excerpt(strings.TrimSpace(strings.Join(words, " ") + " " + l.remark))
}

func excerpt(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		return string(runes[:40]) + "…"
	}
	return text
}

// nextLine returns the next line that is not blank, or io.EOF.
func (s *scanner) nextLine() (line, error) {
	for {
		if err := s.beginLine(); err != nil {
			return line{}, err
		}
		l, err := s.restOfLine()
		if err != nil || !l.isLabel() || l.remark != "" {
			return l, err
		}
	}
}

// parseLine reads one line that is at hand.
func parseLine(text, file string, number int) (line, error) {
	s := scanner{name: file, buffer: []byte(text), err: io.EOF, line: number}
	return s.restOfLine()
}

var lineWithEnd = lazy.Regexp(`[^\r\n]*(?:\r\n?|\n)|[^\r\n]+`)

// splitLines ends lines where a scanner does, and keeps their ends.
func splitLines(text string) []string { return lineWithEnd().FindAllString(text, -1) }

func (s *scanner) restOfLine() (line, error) {
	l := line{number: s.line}
	for {
		word, err := s.word()
		if err != nil {
			return l, err
		}
		if word == nil {
			break
		}
		if err := s.addWord(&l, word); err != nil {
			return l, err
		}
	}
	if !slices.ContainsFunc(l.fields, field.isNumber) {
		var letters strings.Builder
		for _, f := range l.fields[:min(len(l.fields), maxRemark)] {
			letters.WriteString(f.String() + " ")
		}
		l.fields = nil
		l.remark = letters.String() + l.remark
	}
	l.remark = strings.TrimSpace(l.remark)
	return l, nil
}

func (s *scanner) addWord(l *line, word []byte) error {
	if len(l.remark) > maxRemark {
		return nil
	}
	if !slices.ContainsFunc(word, func(b byte) bool { return b >= utf8.RuneSelf }) {
		return s.addToken(l, string(word))
	}
	for token := range strings.FieldsFuncSeq(fold(word), isSeparator) {
		if err := s.addToken(l, token); err != nil {
			return err
		}
	}
	return nil
}

func (s *scanner) addToken(l *line, token string) error {
	if l.remark != "" {
		l.remark += " " + token
		return nil
	}
	if len(l.fields) == 0 {
		token = withoutMarks(token)
		if token == "" {
			return nil
		}
	}
	data, comment := cutComment(token)
	digits := strings.Trim(data, "0123456789") == "" && data != ""
	switch {
	case digits:
		value, err := strconv.ParseInt(data, 10, 64)
		if err != nil {
			return s.fault(l.number, NumberTooLarge, excerpt(token))
		}
		l.fields = append(l.fields, field(value))
		s.lastData = s.offset()
	case len(data) == 1 && data[0]|0x20 >= 'a' && data[0]|0x20 <= 'z':
		l.fields = append(l.fields, letterField(data[0]))
	case isOtherNumber(data):
		return s.fault(l.number, NotWhole, excerpt(token))
	default:
		comment = token
	}
	if len(l.fields) > maxFields {
		return s.fault(l.number, CaseTooLarge)
	}
	l.remark += strings.Clone(comment)
	return nil
}

// withoutMarks strips the comment and quote marks that may begin a line. A minus
// is never one, since it may be a sign.
func withoutMarks(token string) string {
	token = strings.TrimLeft(token, "#/*>")
	if bare := strings.TrimLeft(token, "\"'`"); bare != "" && bare[0] >= '0' && bare[0] <= '9' {
		return bare
	}
	return token
}

// cutComment splits off a delimiter that touches the data before it.
func cutComment(token string) (data, comment string) {
	for _, delimiter := range [...]string{"//", "/*", "*/", "#", `"""`, "'''", "`"} {
		if at := strings.Index(token, delimiter); at > 0 {
			return token[:at], token[at:]
		}
	}
	return token, ""
}

// isOtherNumber reports whether a token is a signed or fractional number.
func isOtherNumber(token string) bool {
	if token == "" || !strings.ContainsRune("+-.0123456789", rune(token[0])) {
		return false
	}
	return otherNumber().MatchString(token)
}

var otherNumber = lazy.Regexp(`^[+-]?\d*\.?\d+$`)
