package lang

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
)

// A Suspicion is one of the few compiler warnings that mean a bug.
type Suspicion struct {
	Warning
	Line int
	// Certain is not set where right programs get the warning too, since the compiler
	// cannot tell which branches are taken.
	Certain bool
}

// UnsetVariable is the id of the warning that a variable is read before it is set.
const UnsetVariable = "unset-variable"

// suspicionFlags ask GCC and Clang for those warnings. They change no generated code.
const suspicionFlags = "-Wuninitialized -Wreturn-type -Wparentheses -Wunused-value -Wempty-body -Wformat"

// suspicionSigns hold GCC's words and Clang's. The group of a sign is a variable's name.
var suspicionSigns = []struct {
	id      string
	certain bool
	words   msg.Message
	sign    pattern
}{
	{UnsetVariable, true, msgSuspectUnset, lazy.Regexp(`[‘']([A-Za-z_]\w*)[^’' ]*[’'] is (?:used uninitialized(?: in this function)? \[|uninitialized when used)`)},
	{UnsetVariable, false, msgSuspectMaybeUnset, lazy.Regexp(`[‘']([A-Za-z_]\w*)[^’' ]*[’'] (?:may be used uninitialized|is used uninitialized whenever)`)},
	{"missing-return", true, msgSuspectNoReturn, lazy.Regexp(`no return statement in function|does not return a value \[`)},
	{"missing-return", false, msgSuspectMaybeNoReturn, lazy.Regexp(`control reaches end of non-void|does not return a value in all`)},
	{"assignment-in-test", true, msgSuspectAssignment, lazy.Regexp(`assignment used as truth value|assignment as a condition`)},
	{"no-effect", true, msgSuspectNoEffect, lazy.Regexp(`statement (?:has|with) no effect|(?:comparison|expression) result unused`)},
	{"empty-body", true, msgSuspectEmptyBody, lazy.Regexp(`empty body in an [‘']if|if statement has empty body`)},
	{"scanf-address", true, msgSuspectNoAddress, lazy.Regexp(`type [‘'](?:int|char) ?\*[’'],? but .*has type [‘'](?:int|char)[’']`)},
}

// ReadSuspicions adds those in the output of a compiler that has accepted the source.
func (j *Job) ReadSuspicions(output string) {
	found := j.Suspicions
	warning := regexp.MustCompile(`(?m)(?:^|[/\\])` + regexp.QuoteMeta(j.Name) + `:(\d+):(?:\d+:)? warning: (.*)`)
	for _, parts := range warning.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(parts[1]) // It is all digits.
		for _, known := range suspicionSigns {
			match := known.sign().FindStringSubmatch(parts[2])
			if match != nil {
				words := known.words.With(match[len(match)-1])
				found = append(found, Suspicion{Warning{ID: known.id, Words: words}, line, known.certain})
				break
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Suspicion) int { return cmp.Compare(a.Line, b.Line) })
	// A line is warned of again for each copy that the optimiser has made of it.
	j.Suspicions = slices.CompactFunc(found, func(a, b Suspicion) bool { return a.Line == b.Line && a.ID == b.ID })
}

// compileWithWarnings asks for the suspicions, unless the source is only a candidate patch.
func (j *Job) compileWithWarnings(w Workshop, command []string) error {
	quiet := slices.Index(command, "-w")
	if quiet < 0 || j.Mode == Quick || j.CustomCompile {
		return w.Compile(command)
	}
	err := w.Compile(slices.Concat(command[:quiet], strings.Fields(suspicionFlags), command[quiet+1:]))
	if refused := refusal(err); refused != nil && strings.Contains(refused.Output, "warning:") {
		return w.Compile(command) // Warnings would bury the error.
	}
	return err
}
