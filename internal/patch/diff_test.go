package patch

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/text"
)

func TestDiffsApply(t *testing.T) {
	const snake = "\xb9\xec" // 뱀 in CP949
	for name, original := range map[string]string{
		"plain.py":                 "a\nb\nold\nc\n",
		"with space.py":            "a\nold\n",
		"뱀.py":                     "# 뱀\nold\n",
		"crlf.py":                  "a\r\nold\r\nc\r\n",
		"cr.py":                    "a\rold\rc\r",
		"bom.py":                   "\ufeffold\nb\n",
		"no-final-newline.py":      "a\nold",
		"cp949-nearby.py":          "# " + snake + "\r\na\r\nold\r\nb\r\n# " + snake + "\r\n",
		"cp949-on-line-before.py":  "a\n# " + snake + "\nold\nb\nc\n",
		"cp949-on-changed-line.py": "a\nold # " + snake + "\nb\n",
	} {
		patch := NewPatch(name, []byte(original), strings.Replace(text.Decode([]byte(original)), "old", "new", 1))
		want := strings.Replace(original, "old", "new", 1)
		if string(patch.Content) != want {
			t.Errorf("%s: the copy is %q", name, patch.Content)
		}
		expectApplies(t, name, original, patch.Diff, want)
		if name == "cp949-on-changed-line.py" {
			original, want = text.Decode([]byte(original)), text.Decode([]byte(want))
		}
		if !isText(patch.TextDiff) {
			t.Errorf("%s: JSON cannot hold %q", name, patch.TextDiff)
		}
		expectApplies(t, name, original, []byte(patch.TextDiff), want)
	}
}

func expectApplies(t *testing.T, name, original string, diff []byte, want string) {
	t.Helper()
	commands := [][]string{{"git", "-c", "core.autocrlf=false", "apply"}}
	// Windows has several programs called patch, and some refuse lines that end with LF.
	if runtime.GOOS != "windows" {
		commands = append(commands, []string{"patch", "-p1"})
	}
	for _, command := range commands {
		if _, err := exec.LookPath(command[0]); testing.Short() || err != nil && os.Getenv("CI") != "true" {
			continue
		}
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(original), 0o600); err != nil {
			t.Fatal(err)
		}
		apply := exec.Command(command[0], command[1:]...)
		apply.Dir = filepath.Dir(path)
		apply.Stdin = bytes.NewReader(diff)
		said, err := apply.CombinedOutput()
		if got, _ := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s, %s: %v %s\ngot %q from %q", name, command[0], err, said, got, diff)
		}
	}
}

// shown writes each line of an excerpt with its number, and what has changed in « ».
func shown(excerpt []Line) []string {
	var lines []string
	for _, line := range excerpt {
		text := line.Text
		for _, r := range slices.Backward(line.Changed) {
			text = text[:r.From] + "«" + text[r.From:r.To] + "»" + text[r.To:]
		}
		lines = append(lines, fmt.Sprint(line.Number, string(line.Kind), text))
	}
	return lines
}

func TestLinesAndExcerpt(t *testing.T) {
	before := "def f():\r\n    a\r\n    b\r\n    c\r\n    d\r\n    e\r\n    f\r\n\tif nr >= n or 뱀.pop():"
	after := "def f():\r\n    a\r\n    new = 1\r\n    b\r\n    c\r\n    d\r\n    e\r\n    f\r\n\tif nc > n or 뱀.popleft():"
	patch := NewPatch("sol.py", []byte(before), after)
	if want := []int{3, 8}; !slices.Equal(patch.Lines, want) {
		t.Errorf("lines are %v, want %v", patch.Lines, want)
	}
	want := []string{
		"2     a", "3+    «new = 1»", "3     b", "0...", "7     f",
		"8-\tif «nr» >«=» n or 뱀.«pop»():", "8+\tif «nc» > n or 뱀.«popleft»():",
	}
	if got := shown(patch.Excerpt); !slices.Equal(got, want) {
		t.Errorf("excerpt is %q, want %q", got, want)
	}
}
