// Package msg holds every sentence shown to a person, in English and Korean.
// Other packages carry an id and its arguments, and the command that prints them
// picks the language.
//
// In a text, {0} is the first argument, and {0|case|cases} is that number with
// the noun that suits it. The entry "ID.hint" is the hint of the error "ID".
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
	ID   string
	Args []any
}

// New returns a Message. An argument may be another Message.
func New(id string, args ...any) Message { return Message{id, args} }

func (m Message) Error() string { return English.Say(m) }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.ID == "" }

// A Refusal is an error in what the user asked for or supplied.
type Refusal struct{ Message }

// Refuse returns a [Refusal].
func Refuse(id string, args ...any) error { return Refusal{New(id, args...)} }

func (r Refusal) Unwrap() error { return r.Message }

// T returns the text of an id. Arguments pass through [Clean], so text from
// users' files and programs cannot steer the terminal.
func (l Lang) T(id string, args ...any) string {
	e, ok := find(id)
	if !ok {
		return id
	}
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

// Say returns the text of a message.
func (l Lang) Say(m Message) string { return l.T(m.ID, m.Args...) }

// Hint returns the advice that goes with a message or with one inside it, or "".
func (l Lang) Hint(m Message) string {
	if Has(m.ID + ".hint") {
		return l.T(m.ID+".hint", m.Args...)
	}
	for _, arg := range m.Args {
		if inner, ok := arg.(Message); ok && l.Hint(inner) != "" {
			return l.Hint(inner)
		}
	}
	return ""
}

// Has reports whether the table holds an id.
func Has(id string) bool {
	_, ok := find(id)
	return ok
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
		return l.T("os.missing")
	case errors.Is(err, fs.ErrPermission):
		return l.T("os.forbidden")
	case errors.Is(err, syscall.EISDIR):
		return l.T("os.is-folder")
	case errors.Is(err, syscall.ENOTDIR):
		return l.T("os.not-folder")
	case errors.Is(err, syscall.ENOSPC):
		return l.T("os.disk-full")
	case errors.As(err, &pathError):
		// The sentence around it names the file already.
		return Clean(pathError.Err.Error())
	}
	return Clean(err.Error())
}

type entry struct{ id, en, ko string }

var topics = [][]entry{
	helpTexts, commonTexts, gameTexts, inputTexts, generateTexts,
	mistakeTexts, situationTexts, runTexts, verifyTexts, benchTexts,
}

// find searches in order. Most runs need so few texts that an index would cost more.
func find(id string) (*entry, bool) {
	for _, topic := range topics {
		for i := range topic {
			if topic[i].id == id {
				return &topic[i], true
			}
		}
	}
	return nil, false
}
