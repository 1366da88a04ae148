package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/verify"
)

// An account is one result in words, each harmless on a terminal. Every kind of
// report lays out the same account.
type account struct {
	verify.Result
	Title, Headline string
	Word            string // the verdict, as the judge says it
	Count           string // of cases
	Time, Memory    string
	Mistakes        string   // their ids
	Summary, Fix    string   // the cause and its fix, each in one line, or ""
	Brief, Advice   string   // the same, or else the nearest to them that is known
	Parting         string   // where its game leaves the true one, if no mistake is named
	Cautions        []string // the texts of Warned
	DebugLines      []string // all of the first of Printed, as the program wrote them, unless that is a crash report

	// The passages, in the order in which they are read.
	Input   []passage // the counterexample
	Cause   []passage // why it fails, or what a pass amounts to
	Warned  []passage
	Notes   []passage // the details behind the warnings
	Patch   []passage // or that there is none, and then what to do next
	Printed []passage // what the program wrote on the counterexample

	Show   *film.Show
	Moment int64 // the second of Show that is worth drawing
}

// A passage is a sentence, perhaps under a label and above some quoted lines.
type passage struct {
	Label, Text string
	Detail      string // a second, lesser sentence
	Quote       []string
	IsInput     bool       // the quote is a case, to be pasted as it is
	Diff        []diffLine // the quote with what changes in it, if it is a patch
	AboutFlags  bool       // it is of use only to someone who runs baem

	// What a screen needs room for to show the passage at all, its detail and its quote.
	extra, detailExtra, quoteExtra extras
}

// Passages returns all the passages.
func (a account) Passages() []passage {
	return slices.Concat(a.Input, a.Cause, a.Notes, a.Patch, a.Printed)
}

func (r Report) account(result verify.Result) account {
	a := account{Result: result, Title: msg.Clean(result.Name), Word: r.Lang.Say(result.Verdict.Words())}
	a.Headline = a.Word
	if result.Cases > 0 {
		a.Headline = r.headline(result)
		a.Count = r.count(result)
		a.Time = seconds(result.Peak.CPU.Seconds())
		a.Memory = megabytes(result.Peak.Memory)
	}
	a.Warned = r.warnings(result)
	for _, warning := range a.Warned {
		a.Cautions = append(a.Cautions, warning.Text)
	}
	if result.Counterexample != nil {
		a.Input = r.counterexample(result)
		r.tellPrinted(&a)
	}
	story := result.Story()
	r.summarise(&a, story)
	switch {
	case result.Problem != nil:
		r.tellProblem(&a, story)
	case result.Counterexample != nil:
		r.tellCause(&a, story)
	case result.Failure == nil:
		peaks := r.Lang.T(msgVerifyPeaks, a.Time, result.Limits.CPU, a.Memory, megabytes(result.Limits.Memory))
		a.Cause = []passage{{Text: peaks}}
	}
	a.Notes = r.notes(result)
	hasCause := len(story.Causes) > 0 || result.Failure == nil
	a.Patch = r.patchPassages(result, hasCause)
	if next := result.NextStep(); !next.IsZero() {
		a.Patch = append(a.Patch, passage{Text: r.Lang.Say(next)})
	}
	if result.IsUnexplained() && result.Crash == nil && a.Show != nil && len(a.DebugLines) == 0 && !r.isToCome(result) {
		a.Patch = append(a.Patch, passage{Label: r.Lang.Say(msgLabelTry), Text: r.Lang.Say(msgVerifyPrintSnake), AboutFlags: true})
	}
	return a
}

// position returns that of the first failing case, or else the number run.
func position(result verify.Result) int {
	if result.FailedAt > 0 {
		return result.FailedAt
	}
	return result.Cases
}

// total counts the cases that were left out as not passed.
func total(result verify.Result) int { return result.Cases + result.NotRun }

func (r Report) count(result verify.Result) string {
	switch {
	case r.Totals:
		return fmt.Sprintf("%d/%d", result.Passed, total(result))
	case result.FailedAt > 0:
		return r.Lang.T(msgVerifyAtCase, result.FailedAt)
	}
	return strconv.Itoa(result.Cases)
}

func (r Report) headline(result verify.Result) string {
	if result.Failure == nil {
		return r.Lang.T(msgVerifyPassed, result.Cases)
	}
	line := r.Lang.T(msgVerifyFailed, result.FailedAt, result.Verdict.Words())
	if name := result.Failure.Test.Name; name != "" {
		line += " (" + msg.Clean(name) + ")"
	}
	if r.Totals {
		line += r.Lang.T(msgVerifyTotals, result.Passed, total(result))
	}
	if r.Totals && result.NotRun > 0 {
		line += r.Lang.T(msgVerifyNotRun, result.NotRun)
	}
	return line
}

// tellProblem says why the logic was not judged.
func (r Report) tellProblem(a *account, story explain.Story) {
	compile, failedToCompile := errors.AsType[*lang.CompileError](a.Problem)
	if !failedToCompile {
		a.Brief = r.Lang.T(msg.Plain, a.Problem)
		if m, ok := errors.AsType[msg.Message](a.Problem); ok {
			a.Advice = r.Lang.Hint(m)
		}
		a.Cause = []passage{{Text: a.Brief, Detail: a.Advice}}
		if a.Crash != nil {
			a.Cause[0].Text = r.at(a.Result, a.Crash.Line, a.Brief)
		}
		return
	}
	if lines := quote(compile.Output); len(lines) > 0 {
		says := passage{Text: r.Lang.Say(msgVerifyCompiler), Quote: lines}
		if len(compile.Lines) > 0 {
			says.Text = r.at(a.Result, compile.Lines[0], says.Text)
		}
		a.Cause = []passage{says}
	}
	a.Mistakes = "" // A row is about what keeps the program from being judged.
	a.Brief = r.Lang.Say(compile.Advice)
	a.Advice = ""
	if a.Brief != "" {
		a.Cause = append(a.Cause, passage{Label: r.Lang.Say(LabelHint), Text: a.Brief})
	}
	if len(story.Causes) > 0 {
		a.Cause = append(a.Cause, passage{Text: r.Lang.Say(msgVerifyStillWrong)})
		a.Cause = append(a.Cause, r.causes(story, a.Patching.Patch != nil)...)
	}
}
