package edit_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/patch/edit"
)

// hugeSources returns a wrong solution with much else round it, in several shapes.
func hugeSources(t testing.TB, size int) map[string]string {
	t.Helper()
	solution := strings.Replace(solutionText(t, "board-deque.py"), "x >= n", "x > n", 1)
	var functions, statements strings.Builder
	for i := range size / 5 {
		fmt.Fprintf(&functions, "def f%d(a, b):\n    if a < b + %d:\n        return a - 1\n    return b + 1\n\n", i, i)
	}
	for i := range size {
		fmt.Fprintf(&statements, "    v%d = x + %d\n", i, i)
	}
	row := "[" + strings.Repeat("0, ", 100) + "],"
	return map[string]string{
		"functions":  functions.String() + solution,
		"table":      "zeros = [\n" + strings.Repeat(row+"\n", size/50) + "]\n" + solution,
		"one line":   "zeros = [" + strings.Repeat(row, size/50) + "]\n" + solution,
		"statements": strings.Replace(solution, "    if time in turns", statements.String()+"    if time in turns", 1),
	}
}

// Memory stands in for time here, since it does not depend on the machine.
func TestAHugeSourceCostsLittleMoreThanALargeOne(t *testing.T) {
	allocated := func(text string) (bytes uint64, isMended bool) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		code := read(python, text)
		candidates := code.Candidates(t.Context(), nil, 100)
		runtime.ReadMemStats(&after)
		mends := func(c edit.Candidate) bool { return strings.Contains(code.Version(c), "x >= n") }
		return after.TotalAlloc - before.TotalAlloc, slices.ContainsFunc(candidates, mends)
	}
	large := hugeSources(t, 1000)
	for shape, text := range hugeSources(t, 5000) {
		few, _ := allocated(large[shape])
		many, isMended := allocated(text)
		if many > 5*few || !isMended {
			t.Errorf("%s: %d bytes for a fifth, %d for the whole; mended: %v", shape, few, many, isMended)
		}
	}
}

func TestNothingIsMadeOnceTheContextHasEnded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if made := read(python, solutionText(t, "board-deque.py")).Candidates(ctx, nil, 100); len(made) > 0 {
		t.Errorf("%d candidates are made", len(made))
	}
}

func BenchmarkCandidates(b *testing.B) {
	sources := hugeSources(b, 5000)
	sources["ordinary"] = solutionText(b, "board-deque.py")
	for shape, text := range sources {
		b.Run(shape, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(python, text).Candidates(b.Context(), nil, 5000)
			}
		})
	}
}
