// Package msg says what a sentence for a person is: English and Korean, side by side.
// A package keeps its own sentences as variables, so a wrong name does not compile. It
// hands them on with their arguments, and the command that prints one picks the language.
//
// In a text, {0} is the first argument, and {0|case|cases} is that number with
// the noun that suits it.
package msg

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"
)

// A Lang is a language that baem speaks.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// A Message is a sentence that has no language yet. As an error, it means that
// baem could not do its job.
type Message struct {
	text, hint wording
	args       []any
}

type wording struct{ en, ko string }

// New returns a sentence that has no arguments yet.
func New(en, ko string) Message { return Message{text: wording{en, ko}} }

// WithHint adds the advice that follows the message when it is shown as an error.
func (m Message) WithHint(en, ko string) Message {
	m.hint = wording{en, ko}
	return m
}

// With returns the message with its arguments. An argument may be another Message.
func (m Message) With(args ...any) Message {
	m.args = args
	return m
}

// Refuse returns the message, with its arguments, as a [Refusal].
func (m Message) Refuse(args ...any) error { return Refusal{m.With(args...)} }

func (m Message) Error() string { return English.Say(m) }

// Same reports whether two messages are one sentence, whatever their arguments.
func (m Message) Same(other Message) bool { return m.text == other.text }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.text == wording{} }

// A Refusal is an error in what the user asked for or supplied.
type Refusal struct{ Message }

func (r Refusal) Unwrap() error { return r.Message }

// T returns the text of a message with the given arguments.
func (l Lang) T(m Message, args ...any) string { return l.expand(m.text, args) }

// Say returns the text of a message that has its arguments.
func (l Lang) Say(m Message) string { return l.expand(m.text, m.args) }

// Hint returns the advice that goes with a message or with one inside it, or "".
func (l Lang) Hint(m Message) string {
	if m.hint != (wording{}) {
		return l.expand(m.hint, m.args)
	}
	for _, arg := range m.args {
		if inner, ok := arg.(Message); ok && l.Hint(inner) != "" {
			return l.Hint(inner)
		}
	}
	return ""
}

// expand passes the arguments through [Clean], so text from users' files and
// programs cannot steer the terminal.
func (l Lang) expand(e wording, args []any) string {
	rest := e.en
	if l == Korean {
		rest = e.ko
	}
	if len(args) == 0 {
		return rest
	}
	var text strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		value := l.fill(slot, args)
		text.WriteString(value)
		rest = withParticle(value, rest)
	}
}

func (l Lang) fill(slot string, args []any) string {
	forms := strings.Split(slot, "|")
	position := int(forms[0][0] - '0')
	if position >= len(args) {
		return "{" + slot + "}"
	}
	value := l.word(args[position])
	switch {
	case len(forms) < 3:
		return value
	case value == "1":
		return value + " " + forms[1]
	default:
		return value + " " + forms[2]
	}
}

func (l Lang) word(arg any) string {
	err, ok := arg.(error)
	if !ok {
		return Clean(fmt.Sprint(arg))
	}
	var inner Message
	var pathError *fs.PathError
	switch {
	case errors.As(err, &inner):
		return l.Say(inner)
	case errors.Is(err, fs.ErrNotExist):
		return l.T(osMissing)
	case errors.Is(err, fs.ErrPermission):
		return l.T(osForbidden)
	case errors.Is(err, syscall.EISDIR):
		return l.T(osIsFolder)
	case errors.Is(err, syscall.ENOTDIR):
		return l.T(osNotFolder)
	case errors.Is(err, syscall.ENOSPC):
		return l.T(osDiskFull)
	case errors.As(err, &pathError):
		// The sentence around it names the file already.
		return Clean(pathError.Err.Error())
	}
	return Clean(err.Error())
}
