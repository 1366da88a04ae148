package patch

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/judge/oracle"
)

//go:embed testdata/snake.c
var snakeInC string

const lastLine = `    printf("%d\n", t);`

// overflows has undefined behaviour on every input, and changes no answer.
func overflows(name string) string {
	return fmt.Sprintf("    volatile int %s = 1 << 30; %[1]s *= 2;\n", name)
}

func TestWhatAProofRefuses(t *testing.T) {
	t.Parallel()
	wrong := replaced(snakeInC, "c > n", "c >= n")
	task := failingTask(t, "sol.c", wrong)
	task.Plan = task.Plan.First(1)
	p := must(newProver(task))
	usual := must(generated(usualSeed, UsualCases))
	var knownAnswers strings.Builder
	for _, test := range slices.Concat(usual, p.known) {
		fmt.Fprintf(&knownAnswers, "t != %d && ", test.Answer)
	}
	last := usual[UsualCases-1]

	for _, test := range []struct {
		name, code string
		isProved   bool
		failsAt    func(oracle.Test) bool // nil if no test refutes it
	}{
		{"right", snakeInC, true, nil},
		{"does not compile", snakeInC + "}", false, nil},
		{"brings in undefined behaviour", replaced(snakeInC, lastLine, overflows("large")+lastLine), false, nil},
		{
			"fails a usual case that was not asked for",
			replaced(snakeInC, lastLine, fmt.Sprintf("t += n == %d && t == %d;", last.Case.Size, last.Answer)+lastLine), false,
			func(failed oracle.Test) bool { return failed.Answer == last.Answer },
		},
		{
			"fails only cases that the search cannot know",
			replaced(snakeInC, lastLine, "t += "+knownAnswers.String()+"1;"+lastLine), false,
			func(failed oracle.Test) bool {
				return !slices.ContainsFunc(usual, func(known oracle.Test) bool { return bytes.Equal(known.Input, failed.Input) })
			},
		},
	} {
		ok, failed, err := p.prove(t.Context(), test.code, wrong)
		if err != nil || ok != test.isProved || (failed == nil) != (test.failsAt == nil) || failed != nil && !test.failsAt(*failed) {
			t.Errorf("%s: proved %t, failed %v, %v", test.name, ok, failed, err)
		}
	}
}

func TestAProofAllowsAFindingThatWasThereBefore(t *testing.T) {
	t.Parallel()
	right := replaced(snakeInC, lastLine, overflows("large")+lastLine)
	wrong := replaced(right, "c > n", "c >= n")
	if ok, _, err := must(newProver(failingTask(t, "sol.c", wrong))).prove(t.Context(), right, wrong); !ok || err != nil {
		t.Errorf("proved %t, %v", ok, err)
	}
}

func TestLuckIsPatchedAway(t *testing.T) {
	t.Parallel()
	lucky := replaced(snakeInC, "turn[10200]", "turn[10000]", "char turn", "char spare[64], turn")
	task := builtTask(t, "sol.c", lucky)
	usual := must(task.Plan.All())
	longest := slices.MaxFunc(usual, func(a, b oracle.Test) int {
		return int(a.Case.Turns[len(a.Case.Turns)-1].Second - b.Case.Turns[len(b.Case.Turns)-1].Second)
	})
	task.Undefined = &Undefined{Line: 7, Test: &longest}
	outcome := must(Find(t.Context(), task))
	if outcome.Patch == nil || !slices.Equal(outcome.Patch.Lines, []int{3}) {
		t.Errorf("want a larger array on line 3: %+v", outcome)
	}
}
