package mistake_test

import (
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	sample1 = "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D"
	sample3 = "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L"
)

func parse(t *testing.T, text string) sim.Case {
	t.Helper()
	entry, err := format.NewReader(strings.NewReader(strings.ReplaceAll(text, "/", "\n")), "case").Read()
	if err != nil {
		t.Fatal(err)
	}
	return entry.Case
}

func TestUsualForms(t *testing.T) {
	prints := mistake.Prints
	for _, test := range []struct {
		id    mistake.ID
		input string
		want  mistake.Outcome
	}{
		{"start-cell-not-body", "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D", prints(5)},
		{"step-limit", "2/0/4/1 D/2 D/3 D/4 D", mistake.Outcome{Kind: mistake.Nothing}},
		{"stops-after-last-turn", "2/0/1/1 D", prints(1)},
		{"times-are-durations", "2/0/2/1 D/2 D", prints(3)},
		{"apple-cell-not-body", "4/3/1 2/1 3/1 4/3/3 D/4 D/5 D", prints(7)},
		{"apple-not-removed", "3/2/1 2/2 2/4/2 D/3 D/4 D/5 D", prints(6)},
		{"no-apples-after-last-turn", "3/5/1 2/2 1/2 2/3 1/3 2/3/1 D/3 D/4 D", prints(7)},
		{"apples-transposed", "3/3/1 3/2 2/2 3/3/2 D/3 D/4 D", prints(6)},
		{"no-self-collision", "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D", prints(5)},
		{"negative-direction", "2/0/1/1 L", mistake.Outcome{Kind: mistake.Crash}},
		{"tail-moves-first", sample3, prints(21)},
		{"apples-zero-based", sample3, prints(21)},
		{"wall-off-by-one", sample1, prints(10)},
		{"turns-before-moving", sample1, prints(8)},
		{"answer-off-by-one", sample1, prints(8)},
		{"turns-ignored", sample1, prints(6)},
		{"turns-mirrored", sample1, prints(4)},
		{"extra-output", sample1, mistake.Outcome{Kind: mistake.Cluttered, Number: 9}},
	} {
		model, c := mistake.Variants(test.id)[0], parse(t, test.input)
		if got := model.Predict(c); got != test.want {
			t.Errorf("%s predicts %+v, want %+v", test.id, got, test.want)
		}
		if got := model.Trace(c).Outcome; got != test.want {
			t.Errorf("%s traces %+v, want %+v", test.id, got, test.want)
		}
	}
}

func TestEveryMistakeHasItsWords(t *testing.T) {
	for _, model := range mistake.Usual() {
		if model.ID.Cause().IsZero() || model.ID.Fix().IsZero() {
			t.Errorf("%s lacks a cause or a fix", model.ID)
		}
	}
}

func TestFitFindsAnUnusualLimit(t *testing.T) {
	laps := func(turns int) mistake.Observation {
		c := sim.Case{Size: 11}
		for i := 1; i <= turns; i++ {
			c.Turns = append(c.Turns, sim.Turn{Second: int64(10 * i), Side: sim.TurnRight})
		}
		answer := int64(10*turns + 11)
		return mistake.Observation{Case: c, Answer: answer, Got: mistake.Prints(min(answer, 345))}
	}
	fresh := laps(60)
	for _, variant := range mistake.Variants("step-limit") {
		for _, model := range variant.Fit(nil, []mistake.Observation{laps(90)}) {
			if model.Predict(fresh.Case) == fresh.Got {
				return
			}
		}
	}
	t.Error("no fitted model stops at second 345")
}
