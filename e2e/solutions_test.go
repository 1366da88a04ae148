package e2e

import (
	"strings"
	"testing"
)

// edited returns the right C solution with pairs of texts replaced.
func edited(t *testing.T, pairs ...string) string {
	t.Helper()
	need(t, "gcc")
	code := read(t, root, "testdata/solutions/right/snake.c")
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(code, pairs[i]) {
			t.Fatalf("no %q in the solution", pairs[i])
		}
		code = strings.Replace(code, pairs[i], pairs[i+1], 1)
	}
	return write(t, "slip.c", code)
}

const (
	bite  = "if (board[r][c] == BODY) break;"
	eat   = "int ate = board[r][c] == APPLE"
	place = "board[r][c] = APPLE;"
	due   = "when[next] == t"
	begin = "int t = 0,"
)

func TestCounterexampleShowsTheCauseUnderDebugPrints(t *testing.T) {
	t.Parallel()
	got := verify(t, edited(t, begin, `puts("debug"); `+begin, "t++;", "if (++t > n * n) return 1;"))
	if got.Verdict != "WA" || got.Mistake != "step-limit" || got.Counterexample.Expected != 5 {
		t.Errorf("%+v", got)
	}
}

func TestJobsAndLanguageDoNotChangeAResult(t *testing.T) {
	t.Parallel()
	source := edited(t, eat, eat+" && d != 2")
	one, many := verify(t, "--jobs", "1", source), verify(t, "--jobs", "5", "--lang", "ko", source)
	many.MemoryKB = one.MemoryKB
	if one != many {
		t.Errorf("%+v\n%+v", one, many)
	}
}

func TestMemoryIsMeasuredTruly(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		code     string
		from, to int
	}{{"", 0, 16}, {"static volatile char big[60 << 20]; for (int i = 0; i < 60 << 20; i += 4096) big[i] = 1; ", 60, 70}} {
		got := verify(t, "--cases", "3", edited(t, begin, test.code+begin))
		if mb := got.MemoryKB >> 10; got.Verdict != "AC" || mb < test.from || mb > test.to {
			t.Errorf("want %d to %d MB: %+v", test.from, test.to, got)
		}
	}
}
