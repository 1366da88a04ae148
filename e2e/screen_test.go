//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// snakes returns a right Python solution, one that crashes at line 13, and one with the
// wrong end of the body at line 21.
func snakes(t *testing.T) (right, crashing, wrong string) {
	t.Helper()
	need(t, "python3")
	right = read(t, root, "testdata/solutions/right/snake.py")
	return right, strings.Replace(right, "MOVES[heading][1]", "MOVES[heading][2]", 1), strings.Replace(right, "popleft()", "pop()", 1)
}

// save writes a file as many editors do: a new one takes the old one's place.
func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.Rename(write(t, "draft", text), path); err != nil {
		t.Fatal(err)
	}
}

func TestAResultFitsOneScreen(t *testing.T) {
	t.Parallel()
	_, _, wrong := snakes(t)
	dir := filepath.Dir(write(t, "sol.py", wrong))
	for lang, cause := range map[string]string{"en": "\nCause: ", "ko": "\n원인: "} {
		term := newTerminal(t)
		term.press("exit 1", "cd "+dir+"; clear; baem verify --fix sol.py --lang "+lang+"; echo exit $?", "Enter")
		screen := term.tmux("capture-pane", "-p")
		for _, part := range []string{"WA  sol.py", "\n2\n0\n3\n1 D\n2 D\n3 D\n", cause, "\nsol.py:21: ", "  +            body.discard(snake.popleft())"} {
			if strings.Count(screen, part) != 1 {
				t.Errorf("%q is not once in\n%s", part, screen)
			}
		}
		if painted := term.tmux("capture-pane", "-p", "-e"); !regexp.MustCompile(`\[(\d+;)*7m(\x1b\[\d+m)*popleft\x1b`).MatchString(painted) {
			t.Errorf("what changes is not marked in %q", painted)
		}
	}
}

func TestWatchOnATerminal(t *testing.T) {
	t.Parallel()
	right, crashing, _ := snakes(t)
	path := write(t, "sol.py", crashing)
	term := newTerminal(t)
	term.press("Waiting for the next save", "trap : INT; cd "+filepath.Dir(path)+"; baem verify --watch sol.py --cases 40; echo exit $?", "Enter")
	save(t, path, "def (")
	term.press("it does not compile\nCE  sol.py", "")
	save(t, path, right)
	term.press("it compiles now; the crash is gone; 40 of 40 pass, up from 0; steps that pass", "")
	if screen := term.tmux("capture-pane", "-p"); !strings.HasPrefix(screen, "it compiles now") {
		t.Errorf("the screen was not cleared:\n%s", screen)
	}
	term.press("exit 130", "C-c")
}

// watch starts a watch, and returns both of its streams as one.
func watch(t *testing.T, path string, flags ...string) *bufio.Reader {
	t.Helper()
	command := exec.Command(baem, append([]string{"verify", "--watch", filepath.Base(path), "--cases", "40"}, flags...)...)
	command.Dir = filepath.Dir(path)
	out, err := command.StdoutPipe()
	command.Stderr = command.Stdout
	if err != nil || command.Start() != nil {
		t.Fatal("baem did not start:", err)
	}
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		_, _ = io.Copy(io.Discard, out)
		_ = command.Wait()
	})
	return bufio.NewReader(out)
}

func nextLine(t *testing.T, out *bufio.Reader) string {
	t.Helper()
	line, err := out.ReadString('\n')
	if err != nil {
		t.Fatal(line, err)
	}
	return strings.TrimSuffix(line, "\n")
}

func TestWatchGivesALineOfJSONForEachSave(t *testing.T) {
	t.Parallel()
	right, crashing, _ := snakes(t)
	path := write(t, "sol.py", crashing)
	out := watch(t, path, "--json")
	expect := func(wantVerdict, wantChange string) {
		t.Helper()
		var got struct {
			Changes   string
			Solutions []verdict
		}
		line := nextLine(t, out)
		for strings.HasPrefix(line, "error: ") {
			line = nextLine(t, out)
		}
		if err := json.Unmarshal([]byte(line), &got); err != nil || got.Solutions[0].Verdict != wantVerdict || !strings.HasPrefix(got.Changes, wantChange) {
			t.Fatalf("%v: %s", err, line)
		}
	}
	expect("RE", "0 of 40 pass")
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	expect("SKIP", "")
	save(t, path, right)
	expect("AC", "the crash is gone; 40 of 40 pass, up from 0")
}

func recipe(t *testing.T, fence string) []byte {
	t.Helper()
	_, block, _ := strings.Cut(read(t, root, "docs/recipes.md"), "```"+fence+"\n")
	block, _, _ = strings.Cut(block, "```")
	return []byte(block)
}

func TestTheTaskForVSCodeMarksTheLine(t *testing.T) {
	t.Parallel()
	var file struct {
		Tasks []struct {
			ProblemMatcher struct {
				Pattern struct {
					Regexp     string
					File, Line int
				}
				Background struct{ BeginsPattern, EndsPattern string }
			}
		}
	}
	if err := json.Unmarshal(recipe(t, "json"), &file); err != nil {
		t.Fatal(err)
	}
	matcher := file.Tasks[0].ProblemMatcher
	place := regexp.MustCompile(matcher.Pattern.Regexp)
	begins, ends := regexp.MustCompile(matcher.Background.BeginsPattern), regexp.MustCompile(matcher.Background.EndsPattern)
	right, crashing, wrong := snakes(t)
	refused := strings.Replace(right, "while True:", "while True", 1)
	for _, test := range []struct {
		flags []string
		lines map[string]string // by code
	}{
		{[]string{"--fix"}, map[string]string{wrong: "21"}},
		{[]string{"--lang=ko"}, map[string]string{crashing: "13", refused: "11"}},
	} {
		path := write(t, "my 뱀.py", right)
		out := watch(t, path, test.flags...)
		expect := func(want ...string) {
			t.Helper()
			for line := ""; !begins.MatchString(line); {
				line = nextLine(t, out)
			}
			var marked []string
			for line := ""; !ends.MatchString(line); line = nextLine(t, out) {
				if parts := place.FindStringSubmatch(line); parts != nil {
					marked = append(marked, parts[matcher.Pattern.File]+" "+parts[matcher.Pattern.Line])
				}
			}
			if !slices.Equal(slices.Compact(marked), want) {
				t.Errorf("with %s it marks %q, want %q", test.flags, marked, want)
			}
		}
		expect()
		for code, line := range test.lines {
			save(t, path, code)
			expect("my 뱀.py " + line)
		}
	}
}

func TestTheFileForCIFailsAWrongSolution(t *testing.T) {
	t.Parallel()
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	if err := yaml.Unmarshal(recipe(t, "yml"), &workflow); err != nil {
		t.Fatal(err)
	}
	steps := workflow.Jobs["verify"].Steps
	right, _, wrong := snakes(t)
	for code, exit := range map[string]int{right: 0, wrong: 1} {
		step := exec.Command("sh", "-c", steps[len(steps)-1].Run)
		step.Dir = filepath.Dir(write(t, "sol.py", code))
		out, _ := step.CombinedOutput()
		if step.ProcessState.ExitCode() != exit || strings.Count(read(t, step.Dir, "junit.xml"), "<failure") != exit {
			t.Errorf("%v\n%s", step.ProcessState, out)
		}
	}
}
