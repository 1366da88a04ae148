package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baem-dev/baem/internal/film"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/solution"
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
	Mistakes        string // their ids
	Brief           string // the cause in one line
	Cautions        []string
	Passages        []passage
	Show            *film.Show
}

// A passage is a sentence, perhaps under a label and above some quoted lines.
type passage struct {
	Label, Text string
	Detail      string // a second, lesser sentence
	Quote       []string
}

const (
	quotedLines = 12
	quotedWidth = 160
	inputLines  = 210 // any contest case
)

func (r Report) account(result verify.Result) account {
	t := r.Lang.T
	a := account{Result: result, Title: msg.Clean(result.Name), Word: t("verdict." + string(result.Verdict))}
	for _, w := range result.Warnings {
		a.Cautions = append(a.Cautions, r.Lang.Say(w.Describe()))
	}
	if a.Headline = a.Word; result.Cases > 0 {
		a.Time, a.Memory = seconds(result.Peak.CPU.Seconds()), megabytes(result.Peak.Memory)
		a.Count, a.Headline = strconv.Itoa(position(result)), r.headline(result)
	}
	if result.FailedAt > 0 {
		a.Count = t("verify.at-case", result.FailedAt)
	}
	if r.Totals && result.Cases > 0 {
		a.Count = fmt.Sprintf("%d/%d", result.Passed, result.Cases)
	}
	compile, failedToCompile := errors.AsType[*solution.CompileError](result.Problem)
	switch {
	case failedToCompile:
		lines := quote(compile.Output)
		a.Passages = []passage{{Text: t("verify.compiler"), Quote: lines[:min(len(lines), quotedLines)]}}
		if !compile.Advice.IsZero() {
			a.Brief = r.Lang.Say(compile.Advice)
			a.Passages = append(a.Passages, passage{Label: t("label.hint"), Text: a.Brief})
		}
	case result.Problem != nil:
		a.Brief = t("plain", result.Problem)
		a.Passages = []passage{{Text: a.Brief}}
	case result.Counterexample != nil:
		a.Passages = slices.Concat(r.failure(result), r.causes(&a))
		a.Show = showOf(result)
	default:
		a.Passages = []passage{
			{Text: r.Lang.Say(covered(result.Coverage))},
			{Text: t("verify.peaks", a.Time, result.Limits.CPU, a.Memory, megabytes(result.Limits.Memory))},
		}
		if r.couldSanitize(result) {
			a.Passages = append(a.Passages, passage{Text: t("verify.may-sanitize")})
		}
	}
	return a
}

func (r Report) couldSanitize(result verify.Result) bool {
	return !r.Sanitized && (result.Language == "c" || result.Language == "cpp")
}

func isSanitizerReport(stderr string) bool {
	return strings.Contains(stderr, "runtime error:") || strings.Contains(stderr, "Sanitizer")
}

// position returns that of the first failing case, or else the number run.
func position(result verify.Result) int {
	if result.FailedAt > 0 {
		return result.FailedAt
	}
	return result.Cases
}

func (r Report) headline(result verify.Result) string {
	if result.FailedAt == 0 {
		return r.Lang.T("verify.passed", result.Cases)
	}
	line := r.Lang.T("verify.failed", result.FailedAt, msg.New("verdict."+string(result.Verdict)))
	if result.FailedName != "" {
		line += " (" + msg.Clean(result.FailedName) + ")"
	}
	if r.Totals {
		line += r.Lang.T("verify.totals", result.Passed, result.Cases)
	}
	return line
}

// failure shows the counterexample, and how the program ended on it.
func (r Report) failure(result verify.Result) []passage {
	t, c := r.Lang.T, result.Counterexample
	got, output := msg.New("verdict."+string(result.Verdict)), quote(c.Got)
	brief := len(output) == 1 && len(output[0]) <= 40
	if result.Verdict == verify.WrongAnswer {
		if got = msg.New("verify.got-lines"); brief {
			got = msg.New("plain", output[0])
		} else if len(output) == 0 {
			got = msg.New("verify.got-nothing")
		}
	}
	intro := "verify.input"
	if c.Shrunk {
		intro = "verify.smallest"
	}
	input := msg.CleanLines(string(c.Input[:min(len(c.Input), 16<<10)]))
	if len(input) > inputLines {
		input = append(input[:quotedLines], "...")
	}
	passages := []passage{{Text: t(intro, c.Answer, got), Quote: input}}
	if !c.Case.InContest() {
		passages = append(passages, passage{Text: t("verify.outside")})
	}
	if result.Verdict == verify.WrongAnswer && !brief && len(output) > 0 {
		passages = append(passages, passage{Text: t("verify.output"), Quote: output[max(0, len(output)-quotedLines):]})
	}
	if c.Run.Failed() {
		passages = append(passages, passage{Text: r.Lang.Say(ending(c.Run, result.Limits))})
	}
	if lines := stderrLines(c.Stderr); len(lines) > 0 && result.Verdict == verify.RuntimeError {
		passages = append(passages, passage{Text: t("verify.stderr"), Quote: lines})
	}
	return passages
}

func ending(run proc.Result, limits proc.Limits) msg.Message {
	switch {
	case run.Broke != "":
		return msg.New("broke."+string(run.Broke), map[proc.Limit]any{
			proc.CPU: limits.CPU, proc.Wall: limits.Wall, proc.Processes: proc.MaxProcesses,
			proc.Memory: megabytes(limits.Memory), proc.Output: megabytes(limits.Output),
		}[run.Broke])
	case msg.Has("signal." + run.Signal):
		return msg.New("exit.signal", run.Signal, msg.New("signal."+run.Signal))
	case run.Signal != "":
		return msg.New("exit.signal", run.Signal, msg.New("signal.other"))
	}
	return msg.New("exit.code", run.Exit)
}

func quote(text string) []string {
	lines := msg.CleanLines(strings.Trim(text, "\r\n"))
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, quotedWidth, "...")
	}
	return lines
}

// stderrLines returns the end of stderr, or the start of a report whose first
// line is the one that matters.
func stderrLines(stderr string) []string {
	lines := quote(stderr)
	from := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, "ERROR: AddressSanitizer") || strings.HasPrefix(line, "Exception in thread") ||
			strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "RangeError") || strings.HasPrefix(line, "TypeError")
	})
	if from < 0 || from > len(lines)-quotedLines {
		from = max(0, len(lines)-quotedLines)
	}
	return lines[from:min(len(lines), from+quotedLines)]
}

func (r Report) causes(a *account) []passage {
	t, finding := r.Lang.T, a.Finding
	var passages []passage
	var ids []string
	for i, cause := range finding.Causes {
		p := passage{Label: t("label.also"), Text: r.Lang.Say(cause.ID.Cause())}
		if i == 0 {
			p.Label, p.Detail, a.Brief = t("label.cause"), t("verify.matched", finding.Tried, finding.Telling), p.Text
		}
		passages, ids = append(passages, p, passage{Label: t("label.fix"), Text: r.Lang.Say(cause.ID.Fix())}), append(ids, string(cause.ID))
	}
	if a.Mistakes = strings.Join(ids, " "); len(ids) == 0 {
		a.Brief = r.Lang.Say(finding.Evidence)
		passages = []passage{{Label: t("label.cause"), Text: t("verify.unknown"), Detail: a.Brief}}
		if r.Sanitized && a.Verdict == verify.RuntimeError && isSanitizerReport(a.Counterexample.Stderr) {
			passages[0].Text = t("verify.sanitizer")
		} else if r.couldSanitize(a.Result) && a.Counterexample.Run.Signal != "" {
			passages = append(passages, passage{Label: t("label.hint"), Text: t("verify.try-sanitize")})
		}
	}
	if !finding.Except.IsZero() {
		passages = append(passages, passage{Label: t("label.also"), Text: t("verify.except", finding.Except)})
	}
	if finding.Cluttered && len(finding.Failures) > 0 {
		passages = append(passages, passage{Label: t("label.also"), Text: t("verify.cluttered")})
	}
	return passages
}

// showOf returns the game of a counterexample, beside the mistaken one if a model
// can tell how that goes.
func showOf(result verify.Result) *film.Show {
	model, c := result.Mistake(), result.Counterexample.Case
	if model != nil && (!mistake.Fits(c) || model.ID == mistake.ExtraOutput || !model.Vague && model.Predict(c).Kind == mistake.Anything) {
		model = nil
	}
	show, err := film.NewShow(c, model)
	if err != nil {
		return nil
	}
	return &show
}

// moment returns the second worth drawing.
func moment(show *film.Show) int64 {
	if show.Split >= 0 {
		return show.Split
	}
	return show.End()
}
