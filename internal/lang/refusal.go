package lang

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A CompileError is a compiler's refusal of a source.
type CompileError struct {
	Output string      // "" if the compiler said nothing; then there is Advice
	Lines  []int       // of the user's file that it blamed, in its order and each once
	Advice msg.Message // zero if the output holds nothing familiar
	Taken  []string    // the globals whose names the library has too
}

func (e *CompileError) Error() string {
	if e.Output == "" {
		return e.Advice.Error()
	}
	return e.Output
}

// refusal returns the CompileError that an error is, or nil.
func refusal(err error) *CompileError {
	refused, _ := errors.AsType[*CompileError](err)
	return refused
}

// advice goes with a familiar complaint. The groups of its sign are its arguments.
type advice struct {
	words msg.Message
	sign  pattern
}

// A remark points at a line that is not at fault, such as a declaration.
var remark = lazy.Regexp(`(?m)^.*:\d+: (?:warning:|note: .*(?:declar|candidate|previous|match)).*$`)

// ReadRefusal reads the output of a compiler that failed. It still names the copy.
func (j *Job) ReadRefusal(output string) *CompileError {
	refused := &CompileError{Output: output}
	for _, line := range linesNamed(j.Name, remark().ReplaceAllString(output, "")) {
		if !slices.Contains(refused.Lines, line) {
			refused.Lines = append(refused.Lines, line)
		}
	}
	if j.language.nameTaken != nil {
		for _, parts := range j.language.nameTaken().FindAllStringSubmatch(output, -1) {
			refused.Taken = append(refused.Taken, parts[1])
		}
	}
	for _, familiar := range j.language.advice {
		if parts := familiar.sign().FindStringSubmatch(output); parts != nil {
			refused.Advice = familiar.words.With(parts[len(parts)-1])
			break
		}
	}
	return refused
}

// Renamer returns a function that makes a tool's output speak of the user's file.
// That has the given name, and its own text on each line that the output quotes.
func (j *Job) Renamer(name string) func(output string) string {
	quotes := j.quotes()
	mention := regexp.MustCompile(`(^|[\s"'(/\\])(?:\.[/\\])?` + regexp.QuoteMeta(j.Name) + `(:|"?, [lL]ine |\s*$)`)
	replacement := "${1}" + strings.ReplaceAll(name, "$", "$$") + "${2}"
	return func(output string) string {
		var renamed strings.Builder
		for line := range strings.Lines(output) {
			isQuoted := func(q quote) bool { return strings.HasSuffix(strings.TrimSpace(line), q.copied) }
			if i := slices.IndexFunc(quotes, isQuoted); i >= 0 {
				line = strings.Replace(line, quotes[i].copied, quotes[i].original, 1)
			} else {
				line = mention.ReplaceAllString(line, replacement)
			}
			renamed.WriteString(line)
		}
		return renamed.String()
	}
}

// A quote is a line of the copy and the same line of the user's file.
type quote struct{ copied, original string }

// quotes returns the lines that were edited, and those that renaming could damage.
func (j *Job) quotes() []quote {
	copied := source.Parse(j.Text(), nil)
	var quotes []quote
	for line := 1; line <= copied.LineAt(len(copied.Text)); line++ {
		q := quote{strings.TrimSpace(copied.Line(line)), strings.TrimSpace(j.File.Line(line))}
		if q.copied != q.original || strings.Contains(q.copied, j.Name) {
			quotes = append(quotes, q)
		}
	}
	return quotes
}
