package report_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
	"github.com/baem-dev/baem/pkg/sim"
)

// lapsFailure is a wrong answer to a game of so many laps along the walls.
func lapsFailure(t *testing.T, size, turns int, stdout string) verify.Result {
	t.Helper()
	c := sim.Case{Size: size}
	for i := 1; i <= turns; i++ {
		c.Turns = append(c.Turns, sim.Turn{Second: int64(i * (size - 1)), Side: sim.TurnRight})
	}
	test, err := oracle.Confirm(c)
	if err != nil {
		t.Fatal(err)
	}
	failure := judge.Attempt{Test: test, Verdict: judge.WrongAnswer, Output: []byte(stdout)}
	failure.Run.Stdout = failure.Output
	return verify.Result{
		Name: "sol.py", Stage: verify.Done,
		Outcome:        judge.Outcome{Coverage: judge.Coverage{Cases: 1}, Verdict: judge.WrongAnswer, FailedAt: 1, Failure: &failure},
		Counterexample: &explain.Counterexample{Attempt: failure, Search: explain.Finished, Got: mistake.Prints(4)},
	}
}

func onTerminal(lang msg.Lang, result verify.Result) []string {
	r := report.Report{Lang: lang, Kept: map[string]report.Kept{"sol.py": {Path: "kept.in"}}}
	return r.Text(result, report.Screen{Text: render.Text{Lang: lang, Cols: 80, Rows: 22}, Terminal: true})
}

func TestVerdictInputCauseAndFixFitOneScreen(t *testing.T) {
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		for _, model := range mistake.Usual() {
			for _, turns := range []int{3, 12, 100} {
				result := lapsFailure(t, 10, turns, "4")
				result.Finding.Named = []diagnose.Cause{{ID: model.ID, Model: model, What: model.ID.Cause(), Fix: model.ID.Fix()}}
				lines := onTerminal(lang, result)
				tooWide := slices.ContainsFunc(lines, func(line string) bool { return tty.Width(line) > 80 })
				if len(lines) > 22 || tooWide || !strings.Contains(tty.Text(lines), lang.Say(render.LabelFix)) {
					t.Fatalf("%s", tty.Text(lines))
				}
			}
		}
	}
}

func TestALongInputNamesItsFile(t *testing.T) {
	if text := tty.Text(onTerminal(msg.English, lapsFailure(t, 2, 100, "4"))); !strings.Contains(text, "The whole input is in kept.in") {
		t.Error(text)
	}
}

func TestADraftNeverSaysUnknown(t *testing.T) {
	result := lapsFailure(t, 2, 3, "4")
	for stage := verify.Judged; stage <= verify.Done; stage++ {
		result.Stage = stage
		text := tty.Text(onTerminal(msg.English, result))
		hasInput := strings.Contains(text, "2×2 board, no apples, 3 turns\n2\n0\n3\n1 D\n")
		if hasInput != (stage >= verify.Shrunk) || strings.Contains(text, "unknown") != (stage == verify.Done) {
			t.Errorf("at stage %d:\n%s", stage, text)
		}
	}
}

func TestInvisibleDifferencesAreShown(t *testing.T) {
	for stdout, want := range map[string]string{"\ufeff5": `got "\ufeff5"`, "5\u200b": `got 5\u200b`, "\xff\xfe5\x00": `got "\xff\xfe5\x00"`} {
		if text := tty.Text(onTerminal(msg.English, lapsFailure(t, 2, 3, stdout))); !strings.Contains(text, want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
}

func TestDebugLinesStandBesideTheTrueSeconds(t *testing.T) {
	lines := onTerminal(msg.English, lapsFailure(t, 2, 3, "at 1\nat 2\n4"))
	if !slices.ContainsFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, "  2: head (2,2)") && strings.HasSuffix(line, "at 2")
	}) {
		t.Error(tty.Text(lines))
	}
}

func TestJSONHasWhatTheTextHas(t *testing.T) {
	result := lapsFailure(t, 2, 3, "x\n4")
	result.Finding = diagnose.Finding{
		Named:  []diagnose.Cause{{ID: "a", Model: mistake.Usual()[0], What: msg.Plain.With("what"), Fix: msg.Plain.With("how")}},
		Except: msg.Plain.With("N=100"), Cluttered: true,
	}
	result.Crash = &verify.Place{Line: 7, Text: "q.pop()"}
	var out strings.Builder
	if err := (report.Report{Lang: msg.Korean, Results: []verify.Result{result}}).JSON(&out); err != nil || !json.Valid([]byte(out.String())) {
		t.Fatal(err, out.String())
	}
	for _, want := range []string{`"cause":"what","fix":"how"`, `"set_aside":"N=100"`, `"extra_output":true`, `"line":7,"line_text":"q.pop()"`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %s in %s", want, out.String())
		}
	}
}
