package verify

import (
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
)

// saved is a result with so many cases that pass, and steps that work. The other cases
// have the verdicts in turn.
func saved(passed, works int, verdicts ...judge.Verdict) Result {
	r := Result{Outcome: judge.Outcome{Coverage: judge.Coverage{Cases: 200}, Passed: passed, Verdict: verdicts[0], Verdicts: map[judge.Verdict]int{}}}
	for _, verdict := range verdicts {
		r.Verdicts[verdict]++
	}
	for i, id := range step.All() {
		r.Steps = append(r.Steps, step.Result{ID: id, Total: 1})
		if i < works {
			r.Steps[i].Passed = 1
		}
	}
	return r
}

func TestEachSaveIsComparedWithTheLastThatRan(t *testing.T) {
	refused := Result{Outcome: judge.Outcome{Verdict: judge.CompileError}, Steps: step.Untried()}
	var history History
	for _, save := range []struct {
		result Result
		want   string
	}{
		{saved(11, 1, judge.RuntimeError), "11 of 200 pass"},
		{saved(11, 1, judge.WrongAnswer, judge.RuntimeError), "11 of 200 pass, as before"},
		{saved(153, 2, judge.WrongAnswer), "the crash is gone; 153 of 200 pass, up from 11; steps that pass now: wall"},
		{refused, "it does not compile"},
		{refused, "it still does not compile"},
		{saved(90, 2, judge.TimeLimit), "it compiles now; it runs out of time now; 90 of 200 pass, down from 153"},
		{Result{Outcome: judge.Outcome{Verdict: judge.Skipped}}, ""},
		{saved(160, 4, judge.WrongAnswer), "it ends in time now; 160 of 200 pass, up from 90; steps that pass now: turns, last run"},
	} {
		var clauses []string
		for _, change := range history.Changes(save.result) {
			clauses = append(clauses, msg.English.Say(change))
		}
		if got := strings.Join(clauses, "; "); got != save.want {
			t.Errorf("got %q, want %q", got, save.want)
		}
		history.Add(save.result)
	}
}
