//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// A trustReport is the part of a result that says how far its verdict can be trusted.
type trustReport struct {
	Verdict       string
	Passed, Total int
	NotRun        int `json:"not_run"`
	Warnings      []string
	Undefined     struct {
		File, Input string
		Line        int
	} `json:"undefined_behaviour"`
	Counterexample struct {
		Line     int
		LineText string `json:"line_text"`
	}
}

func trustOf(t *testing.T, args ...string) trustReport {
	t.Helper()
	var report struct{ Solutions []trustReport }
	out := run(t, append([]string{"verify", "--json", "--no-fix"}, args...)...)
	if err := json.Unmarshal([]byte(out), &report); err != nil || len(report.Solutions) != 1 {
		t.Fatalf("%v\n%s", err, out)
	}
	return report.Solutions[0]
}

// changed returns a right solution with one text replaced, and the line of that text.
func changed(t testing.TB, name, old, replacement string) (path string, line int) {
	t.Helper()
	need(t, toolFor[filepath.Ext(name)])
	before, after, found := strings.Cut(read(t, root, "testdata/solutions/right", name), old)
	if !found {
		t.Fatalf("no %q in %s", old, name)
	}
	return write(t, name, before+replacement+after), strings.Count(before, "\n") + 1
}

func TestUndefinedBehaviourIsAWarningWithItsLine(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]string{
		"past an array":  "volatile int far = dr[d + (n == 3) * 4]; t++;",
		"an empty queue": "std::deque<int> q; if (n != 3) q.push_back(1); volatile int first = q.front(); t++;",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, line := changed(t, "snake.cpp", "t++;", fault)
			got := trustOf(t, path)
			found := got.Undefined
			if got.Verdict != "AC" || !slices.Equal(got.Warnings, []string{"undefined-behaviour"}) ||
				found.Line != line || found.File != path || !strings.HasPrefix(found.Input, "3\n") {
				t.Errorf("want line %d: %+v", line, got)
			}
		})
	}
}

func TestACrashPointsAtItsLine(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ file, old, crash string }{
		{"snake.c", "t++;", "t++; if (n > 5) *(volatile int *)0 = 1;"},
		{"snake.cpp", "t++;", "t++; if (n > 5) turns.at(-1) = 'L';"},
		{"snake.py", "second += 1", "second += [1][size > 5]"},
	} {
		t.Run(test.file, func(t *testing.T) {
			t.Parallel()
			path, line := changed(t, test.file, test.old, test.crash)
			got := trustOf(t, path)
			if got.Verdict != "RE" || got.Counterexample.Line != line || got.Counterexample.LineText != test.crash {
				t.Errorf("want line %d: %+v", line, got)
			}
			if text := run(t, "verify", "--no-fix", path); !strings.Contains(text, fmt.Sprintf("%s:%d: ", test.file, line)) || !strings.Contains(text, "\n  "+test.crash+"\n") {
				t.Error(text)
			}
		})
	}
}

func TestAnswersThatDependOnTheOrderOfASetAreCaught(t *testing.T) {
	t.Parallel()
	// One of the two passes under any one hash seed.
	for _, letters := range []string{`[*{"L", "D"}][0]`, `[*{"L", "D"}][1]`} {
		path, _ := changed(t, "snake.py", `"D"`, letters)
		got := trustOf(t, path)
		if got.Verdict != "WA" || !slices.Contains(got.Warnings, "answers-vary") {
			t.Errorf("%s: %+v", letters, got)
		}
	}
}

func TestAFullRunStopsWhenEveryCaseHangs(t *testing.T) {
	t.Parallel()
	path, _ := changed(t, "snake.c", "t++;", "for (;;);")
	got := trustOf(t, "--all", "--time-limit", "0.3", path)
	if got.Verdict != "TLE" || got.Passed != 0 || got.Total != 200 || got.NotRun != 195 {
		t.Errorf("%+v", got)
	}
}

// The program answers the first sample wrongly, and sleeps on any other input. So
// the verdict can be read only if it is printed before the explanation.
func TestTheVerdictIsPrintedAtOnceAndSurvivesCtrlC(t *testing.T) {
	t.Parallel()
	need(t, "sh")
	script := `read n; read k; if [ "$n $k" = "6 3" ]; then echo 1; else sleep 600; fi`
	command := exec.Command(baem, "verify", "--time-limit", "600", "--", "sh", "-c", script)
	stdout, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	first, _ := bufio.NewReader(stdout).ReadString('\n')
	_ = command.Process.Signal(syscall.SIGINT)
	_ = command.Wait()
	if !strings.HasPrefix(first, "WA ") || command.ProcessState.ExitCode() != 130 {
		t.Errorf("%q, %v", first, command.ProcessState)
	}
}

func TestAMistakeIsNamedBehindAClashOfNames(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	code := strings.NewReplacer("when", "time", "board[1][1] = BODY;", "").Replace(read(t, root, "testdata/solutions/right/snake.c"))
	got := verify(t, "--no-fix", write(t, "clash.c", "#include <time.h>\n"+code))
	if got.Verdict != "CE" || got.Mistake != "start-cell-not-body" {
		t.Errorf("%+v", got)
	}
}
