package report

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/internal/verify"
)

// WriteJSON writes a value on one line.
func WriteJSON(w io.Writer, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	// JSON allows some characters bare that would steer a terminal.
	var safe strings.Builder
	for _, r := range string(encoded) {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	_, err = fmt.Fprintln(w, safe.String())
	return err
}

type solutionJSON struct {
	Name    string        `json:"name"`
	Student string        `json:"student,omitempty"`
	Verdict judge.Verdict `json:"verdict"`
	Cases   int           `json:"cases"`
	Passed  *int          `json:"passed,omitempty"`
	Total   *int          `json:"total,omitempty"`
	NotRun  int           `json:"not_run,omitempty"`

	Mark      *float64 `json:"mark,omitempty"` // of the student, if this file gives it
	Late      bool     `json:"late,omitempty"`
	Unclaimed string   `json:"unclaimed,omitempty"` // why it is nobody's

	Mistake       mistake.ID `json:"mistake,omitempty"`
	SecondMistake mistake.ID `json:"second_mistake,omitempty"`
	ThirdMistake  mistake.ID `json:"third_mistake,omitempty"`
	Cause         string     `json:"cause,omitempty"`
	UsualCauses   []string   `json:"usual_causes,omitempty"`
	Fix           string     `json:"fix,omitempty"`
	Evidence      string     `json:"evidence,omitempty"`
	Parting       string     `json:"parting,omitempty"`
	SetAside      string     `json:"set_aside,omitempty"`
	ExtraOutput   bool       `json:"extra_output,omitempty"`

	Counterexample *counterexampleJSON `json:"counterexample,omitempty"`
	Replay         string              `json:"replay,omitempty"`
	Patch          *patchJSON          `json:"patch,omitempty"`
	Steps          []step.Result       `json:"steps,omitempty"`

	Warnings    []string        `json:"warnings"`
	Suspicions  []suspicionJSON `json:"compiler_warnings,omitempty"`
	Undefined   *undefinedJSON  `json:"undefined_behaviour,omitempty"`
	VariesOn    string          `json:"answers_vary_on,omitempty"`
	NotRepeated string          `json:"not_repeated_on,omitempty"`
	Error       string          `json:"error,omitempty"`
	Hint        string          `json:"hint,omitempty"`

	Language   string  `json:"language,omitempty"`
	Situations int     `json:"situations"`
	TimeMS     float64 `json:"time_ms"`
	MemoryKB   int64   `json:"memory_kb"`
}

type counterexampleJSON struct {
	Input      string           `json:"input"`
	Expected   int64            `json:"expected"`
	Got        string           `json:"got"`
	References map[string]int64 `json:"references"`
	Smallest   bool             `json:"smallest"` // the search for a smaller one ran to its end
	Signal     string           `json:"signal,omitempty"`
	Stderr     string           `json:"stderr,omitempty"`
	Line       int              `json:"line,omitempty"`
	LineText   string           `json:"line_text,omitempty"`
}

type undefinedJSON struct {
	File     string `json:"file"`
	Line     int    `json:"line,omitempty"`
	LineText string `json:"line_text,omitempty"`
	Summary  string `json:"summary,omitempty"`
	Meaning  string `json:"meaning,omitempty"`
	Input    string `json:"input"`
}

type suspicionJSON struct {
	ID       string `json:"id"`
	Line     int    `json:"line"`
	LineText string `json:"line_text"`
	Meaning  string `json:"meaning"`
}

// JSON writes the results for programs. Its sentences are always English.
func (r Report) JSON(w io.Writer) error {
	r.Lang = msg.English
	solutions := []solutionJSON{}
	for _, result := range r.Results {
		solutions = append(solutions, r.solutionData(r.account(result)))
	}
	var pending []string
	for _, work := range r.Pending {
		pending = append(pending, work.Name)
	}
	return WriteJSON(w, struct {
		Solutions []solutionJSON `json:"solutions"`
		Changes   string         `json:"changes,omitempty"`
		Partial   bool           `json:"partial,omitempty"`
		Pending   []string       `json:"pending,omitempty"`
		Missing   []string       `json:"missing,omitempty"`
		checkedJSON
	}{solutions, r.join(r.Changes, "; "), r.Partial, pending, r.namesOf(isAbsent), checked(r.coverage())})
}

func (r Report) solutionData(a account) solutionJSON {
	s := solutionJSON{
		Name: a.Name, Student: a.Student, Verdict: a.Verdict, Cases: position(a.Result), Language: a.Language,
		Replay: r.Kept[a.Name].Replay, Patch: r.patchData(a.Result), Steps: a.Steps, Warnings: []string{}, Situations: len(a.Situations),
		TimeMS: float64(a.Peak.CPU.Microseconds()) / 1000, MemoryKB: a.Peak.Memory >> 10,
	}
	s.Late, s.Unclaimed = a.Late, r.Lang.Say(a.Doubt)
	if a.Student != "" {
		s.Mark = r.Book.MarkFrom(a.Result)
	}
	if r.Totals {
		s.Passed = &a.Passed
		s.Total = new(total(a.Result))
		s.NotRun = a.NotRun
	}
	for _, warning := range a.Warnings {
		s.Warnings = append(s.Warnings, warning.ID)
	}
	for _, suspicion := range a.Suspicions {
		s.Suspicions = append(s.Suspicions, suspicionJSON{suspicion.ID, suspicion.Line, suspicion.Text, r.Lang.Say(suspicion.Words)})
	}
	if place := a.Undefined; place != nil {
		s.Undefined = &undefinedJSON{a.Name, place.Line, place.Text, place.Summary, r.Lang.Say(place.Meaning), string(place.Test.Input)}
	}
	if a.Varies != nil {
		s.VariesOn = string(a.Varies.Input)
	}
	if a.Unrepeated != nil {
		s.NotRepeated = string(a.Unrepeated.Input)
	}
	if a.Counterexample != nil {
		s.Counterexample = counterexampleData(a.Result)
	}
	r.addFinding(&s, a)
	if compile, ok := errors.AsType[*lang.CompileError](a.Problem); ok {
		s.Error = cmp.Or(compile.Output, a.Brief)
		s.Hint = a.Brief
	} else if a.Problem != nil {
		s.Error = a.Problem.Error()
		s.Hint = a.Advice
	}
	return s
}

func (r Report) addFinding(s *solutionJSON, a account) {
	finding, story := a.Finding, a.Story()
	ids := []*mistake.ID{&s.Mistake, &s.SecondMistake, &s.ThirdMistake}
	for i, id := range story.Mistakes() {
		*ids[i] = id
	}
	for _, cause := range story.Causes {
		for _, usual := range cause.Usual {
			s.UsualCauses = append(s.UsualCauses, r.Lang.Say(usual))
		}
	}
	s.Cause = a.Summary
	s.Fix = a.Fix
	s.Parting = a.Parting
	s.Evidence = r.Lang.Say(finding.Evidence)
	s.SetAside = r.Lang.Say(finding.Except)
	s.ExtraOutput = finding.Cluttered
}

func counterexampleData(result verify.Result) *counterexampleJSON {
	c := result.Counterexample
	data := &counterexampleJSON{
		Input: string(c.Test.Input), Expected: c.Test.Answer, Got: lastOutput(c.Output), References: c.Test.References,
		Smallest: c.Search == explain.Finished, Signal: c.Run.Signal, Stderr: strings.Join(bothEnds(string(c.Run.Stderr)), "\n"),
	}
	if result.Crash != nil {
		data.Line = result.Crash.Line
		data.LineText = result.Crash.Text
	}
	return data
}

// lastOutput returns the end of an output, cut where no character is split.
func lastOutput(output []byte) string {
	const kept = 2 << 10
	if len(output) > kept {
		output = output[len(output)-kept:]
		output = output[slices.IndexFunc(output, func(b byte) bool { return b <= ' ' })+1:]
	}
	// Decoding would drop a byte order mark, which may be all that is wrong.
	if utf8.Valid(output) {
		return string(output)
	}
	return text.Decode(output)
}

type checkedJSON struct {
	CheckedBy []string `json:"checked_by"`
	CoreOnly  int      `json:"core_only"` // cases too large for the references
}

func checked(c judge.Coverage) checkedJSON {
	if c.TooLarge > 0 && c.TooLarge == c.Cases {
		return checkedJSON{[]string{"core"}, c.TooLarge}
	}
	return checkedJSON{[]string{"core", "padded", "lookup"}, c.TooLarge}
}
