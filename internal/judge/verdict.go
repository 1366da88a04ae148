package judge

import (
	"strconv"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
)

// A Verdict is the judge's word on a solution.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
	Skipped      Verdict = "SKIP" // baem could not run it
)

// Words returns the verdict as the judge says it.
func (v Verdict) Words() msg.Message {
	return map[Verdict]msg.Message{
		Accepted: msgVerdictAC, WrongAnswer: msgVerdictWA, TimeLimit: msgVerdictTLE, MemoryLimit: msgVerdictMLE,
		OutputLimit: msgVerdictOLE, RuntimeError: msgVerdictRE, CompileError: msgVerdictCE, Skipped: msgVerdictSKIP,
	}[v]
}

// Of returns the verdict on a run of a case with the given answer.
func Of(run program.Result, answer int64) Verdict {
	switch {
	case run.Broke == proc.CPU || run.Broke == proc.Idle:
		return TimeLimit
	case run.Broke == proc.Output:
		return OutputLimit
	// A runtime may refuse a huge allocation before any of it is resident.
	case run.Broke == proc.Memory || run.Failed() && run.Crash.OutOfMemory:
		return MemoryLimit
	case run.Failed():
		return RuntimeError
	case string(trim(run.Stdout)) != strconv.FormatInt(answer, 10):
		return WrongAnswer
	}
	return Accepted
}

// An Attempt is one run of a test, judged.
type Attempt struct {
	Test     oracle.Test
	Run      program.Result
	Limits   proc.Limits // those of this run, which may be shorter than the solution's
	HashSeed int
	Output   []byte // the part of stdout that was judged
	Verdict  Verdict
}

// Assess judges a run of a test, by the last line of its output if that is asked for.
func Assess(t oracle.Test, run program.Result, onlyLastLine bool) Attempt {
	judged := run
	judged.Stdout = trim(run.Stdout)
	if onlyLastLine {
		judged.Stdout = lastLine(judged.Stdout)
	}
	return Attempt{Test: t, Run: run, Output: judged.Stdout, Verdict: Of(judged, t.Answer)}
}

// HitLimit reports whether the run was cut short, which makes it costly to repeat.
func (a Attempt) HitLimit() bool { return a.Run.Broke != "" || a.Verdict == MemoryLimit }

// Crashed reports whether the program crashed, also where its exit code hides that.
func (a Attempt) Crashed() bool {
	return a.Verdict == RuntimeError || a.Verdict == WrongAnswer && a.Run.Crash.Line > 0
}

// Agrees reports whether two runs of one test ended alike. Only the answer
// counts, since debug prints may hold times and addresses.
func (a Attempt) Agrees(other Attempt) bool {
	if a.Verdict != other.Verdict {
		return false
	}
	return a.Verdict != WrongAnswer || Read(a.Output).Last == Read(other.Output).Last
}
