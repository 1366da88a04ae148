package step_test

import (
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/pkg/sim"
)

// partial is the solution of someone who has built the steps up to one, and no more.
func partial(built step.ID, c sim.Case) int64 {
	has := func(id step.ID) bool { return !id.After(built) }
	if !has(step.Wall) {
		return 0
	}
	body := []sim.Cell{{Row: 1, Col: 1}}
	apples, turns, heading := slices.Clone(c.Apples), c.Turns, sim.Right
	for second := int64(1); ; second++ {
		if !has(step.LongGame) && second > 500 || !has(step.LastRun) && has(step.Turns) && len(turns) == 0 {
			return second - 1
		}
		head := body[len(body)-1].Move(heading, 1)
		deadly := body
		if !has(step.Tail) {
			deadly = body[1:]
		}
		if !head.On(c.Size) || has(step.Body) && slices.Contains(deadly, head) {
			return second
		}
		body = append(body, head)
		if i := slices.Index(apples, head); i >= 0 && has(step.Body) {
			apples = slices.Delete(apples, i, i+1)
		} else {
			body = body[1:]
		}
		if has(step.Turns) && len(turns) > 0 && turns[0].Second == second {
			heading = heading.Turn(turns[0].Side)
			turns = turns[1:]
		}
	}
}

func TestEachCaseNeedsItsStepAndNoLaterOne(t *testing.T) {
	steps := step.All()
	for i, id := range steps[1:] {
		if len(id.Cases()) < 4 {
			t.Errorf("%s has %d cases", id, len(id.Cases()))
		}
		for n, c := range id.Cases() {
			result, err := sim.Solve(c)
			if err != nil || !c.InContest() {
				t.Fatalf("case %d of %s is not one that the judge could use: %v", n, id, err)
			}
			if partial(steps[i], c) == result.Second {
				t.Errorf("case %d of %s passes without that step", n, id)
			}
			for _, built := range steps[i+1:] {
				if got := partial(built, c); got != result.Second {
					t.Errorf("case %d of %s: a solution up to %s gives %d, want %d", n, id, built, got, result.Second)
				}
			}
		}
	}
}

func TestSentence(t *testing.T) {
	for want, failing := range map[string][]step.ID{
		"Next step: read the input and print just one number.":                   step.All(),
		"Works: output, wall, long games. Next: turn, and stop at any wall.":     {step.Turns, step.LastRun, step.Body, step.Tail},
		"Every step works on its own cases: it fails only in a rarer situation.": nil,
	} {
		results := step.Untried()
		for i, r := range results {
			results[i].Passed = r.Total
			if slices.Contains(failing, r.ID) {
				results[i].Passed--
			}
		}
		if got := msg.English.Say(step.Sentence(results)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
