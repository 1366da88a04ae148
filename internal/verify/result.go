package verify

import (
	"crypto/sha256"
	"fmt"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/step"
)

// A Stage says how much of a Result is known.
type Stage int

// The stages, in their order. A result passes over those that do not apply to it.
const (
	Waiting   Stage = iota
	Judged          // the verdict
	Shrunk          // the counterexample
	Explained       // the cause, and every warning
	Done            // the patch
)

// A Result is all that is known of one solution.
type Result struct {
	Name     string
	Student  string // "" if the file was named by itself
	Path     string // "" for a command
	Content  []byte // what was judged, whatever has been saved since
	Language string
	Stage    Stage
	Limits   proc.Limits
	Warnings []lang.Warning

	class.Provenance
	fingerprint string // of its text; see [findTwins]

	judge.Outcome
	Problem error // why the logic was not judged

	Counterexample *explain.Counterexample
	Finding        diagnose.Finding
	Symptom        *explain.Symptom
	Crash          *Place      // where the program crashes on the counterexample
	Undefined      *Place      // where the checked build first finds undefined behaviour
	Suspicions     []Suspicion // what the compiler warns of; each is among the Warnings too
	Patching       patch.Outcome
	Steps          []step.Result // if there is no patch, or every case was asked for

	OnlyHint      bool // the patch has lost its change, and the story gives no fix
	LastLineHelps bool // the answer stands alone on the last line, and other lines were judged with it
}

// A Place is where in the user's file something went wrong, and on which input.
type Place struct {
	Line    int         // 0 if it is not known
	Text    string      // of that line
	Summary string      // what went wrong, in the words of the language's own tools
	Meaning msg.Message // the same in plain words, or zero
	Test    oracle.Test
}

// A Suspicion is a compiler's warning, with the text of its line.
type Suspicion struct {
	lang.Suspicion
	Text string
}

// Example returns the input that a reader most needs to see, or nil.
func (r Result) Example() *oracle.Test {
	switch {
	case r.Counterexample != nil:
		return &r.Counterexample.Test
	case r.Undefined != nil:
		return &r.Undefined.Test
	}
	return r.Unrepeated
}

// Files returns what is worth keeping of a result, by file name: the example with its
// answer, and the patched copy with its diff.
func (r Result) Files() map[string][]byte {
	files := map[string][]byte{}
	if t := r.Example(); t != nil {
		files[CaseName(*t)+".in"] = t.Input
		files[CaseName(*t)+".out"] = fmt.Appendln(nil, t.Answer)
	}
	if patch := r.Patching.Patch; patch != nil && !r.OnlyHint {
		files[patch.Name] = patch.Content
		files[patch.Name+".diff"] = patch.Diff
	}
	return files
}

// CaseName names a case after its content, so that it never replaces another.
func CaseName(t oracle.Test) string {
	hash := sha256.Sum256(t.Input)
	return fmt.Sprintf("case-%x", hash[:5])
}
