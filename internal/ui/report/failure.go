package report

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/verify"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	quotedLines = 12
	quotedWidth = 160
	inputLines  = 210 // any contest case
	briefOutput = 40  // characters that fit in a sentence
)

// counterexample shows the input, and how the program ended on it.
func (r Report) counterexample(result verify.Result) []passage {
	c := result.Counterexample
	intro := map[explain.Search]msg.Message{
		explain.NotShrunk: msgVerifyInput, explain.CutShort: msgVerifySmall, explain.Finished: msgVerifySmallest,
	}[c.Search]
	passages := []passage{inputPassage(r.Lang.T(intro, describeCase(c.Test.Case), c.Test.Answer, got(c.Attempt)), c.Test)}
	if !c.Test.Case.InContest() {
		passages = append(passages, passage{Text: r.Lang.Say(msgVerifyOutside)})
	}
	switch {
	case stoppedEarly(result) && c.Verdict == result.Verdict:
		full := ending(*result.Failure)
		passages = append(passages, passage{Text: r.Lang.T(msgVerifyStoppedEarly, result.FailedAt, full, waited(c.Attempt))})
	case result.Crash != nil && lang.LacksReturn(result.Crash.Meaning):
		// It may end with any signal, whose usual meaning would mislead.
	case c.Run.Failed() && c.Run.Crash.Line == 0:
		ended := passage{Text: r.Lang.Say(ending(c.Attempt))}
		if result.Crash != nil {
			ended.extra = evidence // The checked build has said more.
		}
		passages = append(passages, ended)
	}
	return passages
}

// stoppedEarly reports whether the counterexample is a hang that was not waited out.
func stoppedEarly(result verify.Result) bool {
	c := result.Counterexample
	return c.Verdict == judge.TimeLimit && c.Limits != result.Limits
}

func describeCase(c sim.Case) msg.Message {
	if len(c.Apples) == 0 {
		return msgGameNoApples.With(c.Size, len(c.Turns))
	}
	return film.GameAlone.With(c.Size, len(c.Apples), len(c.Turns))
}

func inputPassage(intro string, t oracle.Test) passage {
	const mostBytes = 16 << 10
	lines := msg.CleanLines(string(t.Input[:min(len(t.Input), mostBytes)]))
	if len(lines) > inputLines {
		lines = append(lines[:quotedLines], "...")
	}
	return passage{Text: intro, Quote: lines, IsInput: true}
}

// got says in a few words what the program gave.
func got(a judge.Attempt) msg.Message {
	output := text.Decode(a.Output)
	switch {
	case a.Verdict != judge.WrongAnswer:
		return a.Verdict.Words()
	case len(a.Output) == 0:
		return msgVerifyGotNothing
	case !isBrief(a.Output):
		return msgVerifyGotLines.With(strings.Count(output, "\n") + 1)
	case strings.TrimSpace(output) == strconv.FormatInt(a.Test.Answer, 10):
		// The difference is in bytes that a screen does not show.
		return msgVerifyGotHidden.With(strconv.QuoteToASCII(string(a.Output)))
	}
	return msg.Plain.With(output)
}

func isBrief(output []byte) bool {
	return len(output) <= briefOutput && !bytes.Contains(output, []byte("\n"))
}

// tellPrinted quotes the program's two streams, unless the cause or got has said it all.
func (r Report) tellPrinted(a *account) {
	c := a.Counterexample
	add := func(intro msg.Message, output string, extra extras) {
		isCrashReport := intro.Same(msgVerifyStderr) && c.Crashed()
		if len(a.Printed) == 0 && !isCrashReport {
			a.DebugLines = strings.Split(strings.Trim(output, "\r\n"), "\n")
		}
		a.Printed = append(a.Printed, passage{Text: r.Lang.Say(intro), Quote: bothEnds(output), extra: extra})
	}
	stdout := bytes.TrimSpace(c.Run.Stdout)
	if len(stdout) > 0 && (c.Verdict != judge.WrongAnswer || !isBrief(stdout)) {
		add(msgVerifyOutput, text.Decode(stdout), debugLines)
	}
	switch stderr := string(c.Run.Stderr); {
	case strings.TrimSpace(stderr) == "" || a.Symptom != nil && a.Symptom.WhileReading && a.Crash != nil:
	case c.Run.Crash.Line > 0:
		add(msgVerifyStderr, stderr, crashReport)
	default:
		add(msgVerifyStderr, stderr, debugLines)
	}
}

func waited(a judge.Attempt) time.Duration {
	const precision = time.Millisecond
	if a.Run.Broke == proc.Idle {
		return a.Limits.Idle.Round(precision)
	}
	return a.Limits.CPU.Round(precision)
}

func ending(a judge.Attempt) msg.Message {
	switch run := a.Run; {
	case run.Broke == proc.CPU:
		return msgEndedCPU.With(waited(a))
	case run.Broke == proc.Idle:
		return msgEndedWaiting.With(waited(a))
	case run.Garbage:
		return msgEndedGarbage.With(megabytes(a.Limits.Memory))
	case a.Verdict == judge.MemoryLimit:
		return msgEndedMemory.With(megabytes(a.Limits.Memory))
	case run.Broke == proc.Output:
		return msgEndedOutput.With(megabytes(a.Limits.Output))
	case run.Broke == proc.Processes:
		return msgEndedProcesses.With(proc.MaxProcesses)
	case run.Signal != "":
		return msgEndedSignal.With(run.Signal, meaningOf(run.Signal))
	}
	return msgEndedCode.With(a.Run.Exit)
}

func meaningOf(signal string) msg.Message {
	switch signal {
	case "SIGSEGV", "SIGBUS":
		return msgMeansBadMemory
	case "SIGABRT":
		return msgMeansAborted
	case "SIGFPE":
		return msgMeansDividedByZero
	case "SIGILL", "SIGTRAP":
		return msgMeansNoReturn
	case proc.StackOverflow:
		return msgMeansStackOverflow
	}
	return msgMeansOther
}

func quote(text string) []string {
	lines := msg.CleanLines(strings.Trim(text, "\r\n"))
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, quotedWidth, "...")
	}
	return lines
}

// bothEnds quotes the start and the end of a long text. Some languages say what
// went wrong first, and others last.
func bothEnds(text string) []string {
	lines := strings.Split(strings.Trim(text, "\r\n"), "\n")
	return quote(strings.Join(cutMiddle(lines, quotedLines), "\n"))
}

// cutMiddle keeps about so many lines.
func cutMiddle(lines []string, kept int) []string {
	if len(lines) <= kept+1 {
		return lines
	}
	return slices.Concat(lines[:kept/2], []string{"..."}, lines[len(lines)-kept/2:])
}
