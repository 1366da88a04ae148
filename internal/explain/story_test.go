package explain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/pkg/sim"
)

func findingOf(ids ...mistake.ID) diagnose.Finding {
	finding := diagnose.Finding{Tried: 100, Telling: 10}
	for _, id := range ids {
		cause := diagnose.Cause{ID: id, Model: mistake.Variants(id)[0], What: msg.Plain.With(id), Fix: id.Fix()}
		finding.Named = append(finding.Named, cause)
	}
	return finding
}

func repairOf(tags ...mistake.Tag) *explain.Repair {
	repair := &explain.Repair{}
	for i, tag := range tags {
		repair.Mends = append(repair.Mends, explain.Mend{Line: i + 1, Words: msg.Plain.With(tag), Tags: []mistake.Tag{tag}})
	}
	return repair
}

// outline gives each sentence of a story, with the usual causes and whether there is advice.
func outline(story explain.Story) string {
	var parts []string
	for i, sentence := range story.Summary() {
		part := sentence.Error()
		if i < len(story.Causes) && len(story.Causes[i].Usual) > 0 {
			part += fmt.Sprint(story.Causes[i].Usual)
		}
		if i < len(story.Causes) && !story.Causes[i].Fix.IsZero() {
			part += "+fix"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func TestAStoryHoldsWhatThePatchBearsOut(t *testing.T) {
	workaround := repairOf(mistake.MarkStart)
	workaround.Workaround = true
	for _, test := range []struct {
		finding diagnose.Finding
		repair  *explain.Repair
		want    string
	}{
		{findingOf("tail-moves-first"), nil, "tail-moves-first+fix"},
		{findingOf("tail-moves-first"), repairOf(mistake.Order), "tail-moves-first[the tail is dropped before the test]+fix"},
		{findingOf("tail-moves-first"), repairOf(mistake.Name), "tail-moves-first"},
		{findingOf("tail-moves-first"), workaround, "tail-moves-first+fix"},
		{findingOf("headings-out-of-order"), repairOf(mistake.Name), "line 1: name."},
		// Two mistakes are told in general words, without the details of their forms.
		{
			findingOf("headings-out-of-order", "apples-transposed"), repairOf(mistake.Swap, mistake.Swap),
			"the table of directions is not in turning order.+fix it plays as if the row and the column of each apple were swapped.+fix",
		},
		{findingOf("apples-transposed"), repairOf(mistake.Guard, mistake.Swap), "apples-transposed+fix line 1: guard."},
		{findingOf("no-self-collision", "no-apples-mishandled"), repairOf(mistake.Branch), "line 1: branch."},
		{findingOf(), repairOf(mistake.Guard, mistake.Swap), "line 1: guard. line 2: swap."},
	} {
		story := explain.Tell(test.finding, nil, nil, test.repair)
		if got := outline(story); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
		if story.Evidence.IsZero() != (len(story.Mistakes()) == 0) {
			t.Errorf("%q has the evidence %q", test.want, story.Evidence)
		}
	}
}

func climb(t *testing.T, f *fake) (marks string, shown explain.Explanation) {
	t.Helper()
	outcome, shown := examine(t, f, usualPlan(), nil)
	c := explain.Climb{Judge: &judge.Judge{Program: f, Limits: limits}, Verdict: outcome.Verdict, Finding: shown.Finding}
	if _, err := c.Judge.Run(t.Context(), usualPlan().First(1), judge.Options{}); err != nil {
		t.Fatal(err)
	}
	err := c.Run(t.Context())
	if err == nil && c.Stumble != nil {
		shown, _, err = shown.From(t.Context(), *c.Stumble)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range c.Results {
		marks += map[bool]string{true: "+", false: "-"}[result.Works()]
	}
	return marks, shown
}

func TestTheInputComesFromTheFirstStepThatFails(t *testing.T) {
	// The first sample already needs turns, and its smallest form outlives them.
	straight := &fake{play: func(c sim.Case, _ int64, _ program.Request) program.Result { return prints(c.Size) }}
	marks, shown := climb(t, straight)
	if c := shown.Counterexample; marks != "++-----" || step.Of(c.Test.Case) != step.Turns || c.Verdict != judge.WrongAnswer {
		t.Errorf("%s, with\n%s", marks, c.Test.Input)
	}
	if ids := explain.Tell(shown.Finding, &shown.Counterexample, nil, nil).Mistakes(); !slices.Equal(ids, []mistake.ID{"turns-ignored"}) {
		t.Errorf("named %v", ids)
	}
}

func TestARightGameWithAWrongOutputLosesOneStep(t *testing.T) {
	for name, play := range map[string]func(answer int64) program.Result{
		"a label": func(answer int64) program.Result { return prints(fmt.Sprint("정답: ", answer)) },
		"a print in long games": func(answer int64) program.Result {
			if answer > 20 {
				return prints(fmt.Sprint("long\n", answer))
			}
			return prints(answer)
		},
		"a fraction": func(answer int64) program.Result { return prints(fmt.Sprint(answer, ".0")) },
		"an exit code": func(answer int64) program.Result {
			result := prints(answer)
			result.Exit = 3
			return result
		},
	} {
		marks, shown := climb(t, &fake{play: func(_ sim.Case, answer int64, _ program.Request) program.Result { return play(answer) }})
		if story := explain.Tell(shown.Finding, &shown.Counterexample, shown.Symptom, nil); marks != "-++++++" || !story.OnlyOutput {
			t.Errorf("%s: %s, %+v", name, marks, story)
		}
	}
}

func TestARightAnswerOverALimitFailsItsStep(t *testing.T) {
	f := &fake{play: func(_ sim.Case, answer int64, _ program.Request) program.Result {
		result := prints(answer)
		if answer > 1000 {
			result.Broke = proc.Memory
		}
		return result
	}}
	if marks, _ := climb(t, f); marks != "++++++-" {
		t.Error(marks)
	}
}
