package lang

import (
	"cmp"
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
	// Shortage is a line of the output which says that the computer ran short of something.
	Shortage string
}

// MayBeTheToolchains reports whether a right source could be refused so by broken tools.
func (e *CompileError) MayBeTheToolchains() bool {
	return blamesToolchain(e) && !e.Advice.Same(CompileNoMain) || e.Advice.Same(msgCompileMissingFile)
}

// Reason returns the one line that says most.
func (e *CompileError) Reason() string {
	firstLine, _, _ := strings.Cut(e.Error(), "\n")
	return strings.TrimSpace(cmp.Or(errorLine().FindString(e.Output), firstLine))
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

var (
	errorLine = lazy.Regexp(`(?i).*\b(?:error|cannot)\b.*`)
	shortage  = lazy.Regexp(`(?im)^.*(no space left on device|not enough space on the disk|disk quota exceeded|read-only file system|` +
		`input/output error|file size limit|too many open files|resource temporarily unavailable|cannot allocate memory|` +
		`memory exhausted|out of memory allocating|insufficient memory|killed signal|command: killed|SIGKILL|SIGXFSZ).*`)
	// GCC adds this to a refusal for each flag of ours that only another version knows.
	unknownFlag = lazy.Regexp(`(?m)^(?:.*At top level:\n|.*At global scope:\n)?.*: unrecogni.ed command.line option .-Wno-.*\n?`)
	// With a precompiled header, the compiler does not name the line that includes it.
	includedFrom = lazy.Regexp(`(?m)^(?:In file included| +) from .*`)
)

// A remark points at a line that is not at fault, such as a declaration.
var remark = lazy.Regexp(`(?m)^.*:\d+: (?:warning:|note: .*(?:declar|candidate|previous|match)).*$`)

// ReadRefusal reads the output of a compiler that failed. It still names the copy.
func (j *Job) ReadRefusal(output string) *CompileError {
	refused := &CompileError{Output: output}
	// Refused candidates fill megabytes, so each expression is given only the part that it needs.
	const enough = 16 << 10
	end := output[max(0, len(output)-enough):]
	for _, note := range unknownFlag().FindAllString(end, -1) {
		refused.Output = strings.Replace(refused.Output, note, "", 1)
	}
	// The output may quote the source, and the source may hold any words.
	if parts := shortage().FindStringSubmatch(end); parts != nil && !strings.Contains(j.File.Text, parts[1]) {
		refused.Shortage = strings.TrimSpace(parts[0])
	}
	refused.Lines = j.blamedLines(output)
	start := output[:min(len(output), enough)]
	if j.language.nameTaken != nil {
		for _, parts := range j.language.nameTaken().FindAllStringSubmatch(linesWith(output, "error"), -1) {
			refused.Taken = append(refused.Taken, parts[1])
		}
	}
	for _, familiar := range j.language.advice {
		if parts := familiar.sign().FindStringSubmatch(start); parts != nil {
			refused.Advice = familiar.words.With(parts[len(parts)-1])
			break
		}
	}
	return refused
}

func (j *Job) blamedLines(output string) []int {
	output = remark().ReplaceAllString(linesWith(output, j.Name), "")
	if j.Mode == Quick {
		output = includedFrom().ReplaceAllString(output, "")
	}
	var lines []int
	for _, line := range linesNamed(j.Name, output) {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func linesWith(output, part string) string {
	var kept strings.Builder
	for line := range strings.Lines(output) {
		if strings.Contains(line, part) {
			kept.WriteString(line)
		}
	}
	return kept.String()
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
