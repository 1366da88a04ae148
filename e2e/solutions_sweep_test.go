//go:build sweep

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
)

const (
	suiteSize  = 40
	shortInput = 15
)

func TestSweepEveryMistakeIsCaughtShrunkAndNamed(t *testing.T) {
	t.Parallel()
	paths := eachSolution(t, "wrong", func(t *testing.T, path string, got verdict) {
		want := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		if got.Mistake != want || got.Second != "" || got.Cases > suiteSize || got.lines() > shortInput {
			t.Errorf("%+v", got)
		}
		if !strings.Contains(got.Replay, "--mistake "+want) {
			t.Errorf("replay: %s", got.Replay)
		}
		run(t, "solve", "--strict", write(t, "in", got.Counterexample.Input))
	})
	for _, id := range mistake.IDs() {
		if !strings.Contains(strings.Join(paths, " "), string(filepath.Separator)+id+".") {
			t.Errorf("no solution has the mistake %s", id)
		}
	}
}

// Small slips, of which the catalogue holds about half. Where one needs more lines
// than a short input has, its bound says so.
func TestSweepSlipsAreCaughtShrunkAndNotMisnamed(t *testing.T) {
	t.Parallel()
	names := map[string]string{
		"first turn left":         "first-turn-shortcut",
		"dr for dc at the end":    "last-run-differs",
		"no bite at the end":      "last-run-differs",
		"bites the vacated cell":  "body-starts-wrong",
		"start stays deadly":      "body-starts-wrong",
		"length capped at 10":     "growth-wrong",
		"last apple dropped":      "apples-lost",
		"first apple dropped":     "apples-lost",
		"one apple per row":       "apples-lost",
		"last turn dropped":       "last-turn-lost",
		"turn 100 dropped":        "later-turns-lost",
		"seconds in a byte":       "later-turns-lost",
		"no turn on an apple":     "turn-lost-when-eating",
		"left from up goes right": "turn-rule-wrong",
		"starts downward":         "start-wrong",
		"absolute direction":      "turn-rule-wrong",
		"no apples, no game":      "no-apples-mishandled",
		"crash if nothing eaten":  "no-meal-mishandled",
	}
	for name, slip := range map[string]struct {
		old, new string
		lines    int
	}{
		"first turn left":         {begin, `if (letter[0] == 'L') return !printf("%d", when[0] + 1); ` + begin, 0},
		"dr for dc at the end":    {"c += dc[d];", "c += next == l && d == 2 ? dr[d] : dc[d];", 0},
		"crash if nothing eaten":  {`printf("%d\n", t);`, `if (k && tail == t - 1) return 1; printf("%d\n", t);`, 0},
		"no bite going up":        {bite, "if (d != 3 && board[r][c] == BODY) break;", 0},
		"no bite going right":     {bite, "if (d != 0 && board[r][c] == BODY) break;", 0},
		"no bite at the end":      {bite, "if (next < l && board[r][c] == BODY) break;", 0},
		"no bite after a turn":    {bite, "if (!(next && when[next - 1] == t - 1) && board[r][c] == BODY) break;", 0},
		"bites the vacated cell":  {bite, "if (board[r][c] == BODY || tail && rows[tail - 1] == r && cols[tail - 1] == c) break;", 0},
		"start stays deadly":      {bite, "if (board[r][c] == BODY || r + c == 2) break;", 0},
		"no meal going left":      {eat, eat + " && d != 2", 0},
		"no meal at a turn":       {eat, eat + " && when[next] != t", 0},
		"no meal at second 1":     {eat, eat + " && t > 1", 0},
		"length capped at 99":     {eat, eat + " && t - tail < 99", 110},
		"length capped at 10":     {eat, eat + " && t - tail < 10", 20},
		"last apple dropped":      {place, "if (i < k - 1) " + place, 0},
		"first apple dropped":     {place, "if (i) " + place, 0},
		"last column dropped":     {place, "if (c < n) " + place, 0},
		"first column dropped":    {place, "if (c > 1) " + place, 0},
		"row 100 dropped":         {place, "if (r < 100) " + place, 0},
		"one apple per row":       {place, "for (int j = 0; j < 103; j++) board[r][j] = 0; " + place, 0},
		"one digit of a column":   {place, "board[r][c % 10] = APPLE;", 0},
		"last turn dropped":       {"next < l &&", "next < l - 1 &&", 0},
		"turn 100 dropped":        {"next < l &&", "next < l && next < 99 &&", 110},
		"seconds in a byte":       {due, "when[next] == (unsigned char)t", 0},
		"no turn on an apple":     {due + ") d = (d + (", due + ") d = (d + !ate * (", 0},
		"no turn at second 1":     {due, due + " && t > 1", 0},
		"left from up goes right": {"? 1 : 3", "? 1 : d == 3 ? 1 : 3", 0},
		"board of 99":             {begin, "if (n > 99) n = 99; " + begin, 0},
		"second 10000 overflows":  {begin, "if (when[l - 1] > 9999) return 1; " + begin, 0},
		"always crashes":          {begin, "return 1; " + begin, 0},
		"starts downward":         {"d = 0,", "d = 1,", 0},
		"absolute direction":      {"(d + (letter[next++] == 'D' ? 1 : 3)) % 4", "letter[next++] == 'D' ? (d + 1) % 4 : __builtin_abs(d - 1) % 4", 0},
		"digits joined":           {place, "if (r < 10 && c > 10 && c < 100 && c % 10) board[r * 10 + c / 10][c % 10] = APPLE; if (r > 10 && r < 100 && r % 10 && c < 10) board[r / 10][r % 10 * 10 + c] = APPLE; " + place, 0},
		"no apples, no game":      {begin, `if (!k) return !printf("%d", n); ` + begin, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := verify(t, edited(t, slip.old, slip.new))
			if got.Verdict == "AC" || got.Cases > suiteSize || got.Mistake != names[name] || got.lines() == 0 || got.lines() > max(slip.lines, shortInput) {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestSweepDiagnosisInHarderCases(t *testing.T) {
	t.Parallel()
	const startMark = "board[1][1] = BODY;"
	for name, test := range map[string]struct {
		edits                     []string
		mistake, second, evidence string
	}{
		"a fitted limit":         {[]string{"for (;;)", "while (t < 777)"}, "step-limit", "", ""},
		"a silent limit":         {[]string{"t++;", "if (++t > 2000) return 0;"}, "step-limit", "", ""},
		"under debug prints":     {[]string{startMark, "", eat, `printf("%d %d\n", r, c); ` + eat}, "start-cell-not-body", "", ""},
		"a limit under prints":   {[]string{"for (;;)", "while (t < 1000)", eat, `printf("%d %d\n", r, c); ` + eat}, "step-limit", "", ""},
		"silence under prints":   {[]string{eat, `if (next == l) return 0; printf("at %d\n", c); ` + eat}, "stops-after-last-turn", "", ""},
		"giving up with -1":      {[]string{"t++;", `if (++t > 300) return !puts("-1");`}, "step-limit", "", ""},
		"looking ahead":          {[]string{due, due + " + 1"}, "turns-before-moving", "", ""},
		"under a label":          {[]string{`"%d\n", t`, `"#1 %d\n", t`}, "extra-output", "", ""},
		"beside a short array":   {[]string{startMark, "if (n == 100) return 1;"}, "start-cell-not-body", "", ""},
		"two mistakes":           {[]string{startMark, "", "for (;;)", "while (next < l)"}, "stops-after-last-turn", "start-cell-not-body", ""},
		"an undefined direction": {[]string{"? 1 : 3", "? 1 : -1"}, "negative-direction", "", ""},
		"a bound":                {[]string{begin, "if (n == 100) return 1; " + begin}, "", "", "cases where N is 100, and on none of the other"},
		"a constant":             {[]string{`"%d\n", t`, `"1"`}, "", "", "fails on all"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := verify(t, edited(t, test.edits...))
			if got.Mistake != test.mistake || got.Second != test.second || !strings.Contains(got.Evidence, test.evidence) {
				t.Errorf("%+v", got)
			}
		})
	}
}

func eachSolution(t *testing.T, folder string, check func(t *testing.T, path string, got verdict)) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(root, "testdata", "solutions", folder, "*.*"))
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			extension := filepath.Ext(path)
			need(t, toolFor[extension])
			got := verify(t, "--cases", "70", path)
			check(t, path, got)
			if extension == ".py" || extension == ".java" {
				cold := verify(t, "--cases", "70", "--no-warm", path)
				cold.MemoryKB = got.MemoryKB
				// Where a runtime is slow to start, fresh runs may use up the time for shrinking.
				if !cold.Counterexample.Smallest {
					cold.Counterexample, cold.Replay = got.Counterexample, got.Replay
				}
				if cold != got {
					t.Errorf("warm: %+v\ncold: %+v", got, cold)
				}
			}
		})
	}
	return paths
}

func TestSweepRightSolutionsPass(t *testing.T) {
	t.Parallel()
	paths := eachSolution(t, "right", func(t *testing.T, _ string, got verdict) {
		if got.Verdict != "AC" || got.Cases != 70 {
			t.Errorf("%+v", got)
		}
	})
	if len(paths) != len(toolFor) {
		t.Errorf("%d solutions for %d languages", len(paths), len(toolFor))
	}
}
