//go:build sweep

package e2e

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSweepPatches(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		tool, file, verdict string
		slips               []string
		mended              string // a part of the patched file
	}{
		"c start cell":              {"gcc", "snake.c", "WA", []string{"    board[1][1] = BODY;\n", ""}, "    board[1][1] = BODY;\n"},
		"c two mistakes":            {"gcc", "snake.c", "WA", []string{"c > n)", "c >= n)", "board[r][c] = APPLE", "board[c][r] = APPLE"}, "c > n) break"},
		"c++ hang":                  {"g++", "snake.cpp", "TLE", []string{"> n) break", "> n) continue"}, "> n) break;"},
		"c++ name clash":            {"g++", "snake.cpp", "CE", []string{"int main() {\n    int n,", "int time;\nint main() {\n    time++;\n    int n,"}, "int my_time;"},
		"c++ clash and old finding": {"g++", "snake.cpp", "CE", []string{"int main() {\n    int n,", "int time = 1 << 30;\nint main() {\n    time = time * 2;\n    int n,"}, "my_time = my_time * 2;"},
		"c++ clash, finding, slip":  {"g++", "snake.cpp", "CE", []string{"int main() {\n    int n,", "int time = 1 << 30;\nint main() {\n    time = time * 2;\n    int n,", "> n) break", ">= n) break"}, "> n) break;"},
		"c++ below define":          {"g++", "snake.cpp", "WA", []string{"#include <algorithm>", "#define _CRT_SECURE_NO_WARNINGS\n#include <algorithm>", "> n) break", ">= n) break"}, "> n) break;"},
		"c++ old finding":           {"g++", "snake.cpp", "WA", []string{"    int n,", "    volatile int large = 1 << 30;\n    large = large * 2;\n    int n,", "> n) break", ">= n) break"}, "> n) break;"},
		"java never ends":           {"javac", "Main.java", "WA", []string{"System.exit(0);", "return;", "        body[1][1] = true;\n", "", "    static int second = 0;", "    static int second = 0;\n    Main(int r, int c) {\n        super();\n        snake.add(new int[] {r, c});\n    }"}, "body[1][1] = true;"},
		"java apple":                {"javac", "Main.java", "WA", []string{"                apple[r][c] = false;\n", ""}, "                apple[r][c] = false;\n"},
		"python debug":              {"python3", "snake.py", "WA", []string{"        if second in", "        print(snake)\n        if second in", "popleft", "pop"}, "snake.popleft())\n        if second in"},
		"python windows":            {"python3", "snake.py", "WA", []string{"import sys\n", "import sys  # \xb9\xec\n", "else 3)", "else 2)", "\n", "\r\n"}, "else 3)) % 4\r\n"},
		"javascript wall":           {"node", "snake.js", "WA", []string{"col > size", "col >= size"}, "col > size"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			need(t, test.tool, "patch")
			code := broken(t, test.file, test.slips...)
			path, saved := write(t, test.file, code), t.TempDir()
			var report struct {
				Solutions []struct {
					Verdict string
					Patch   struct {
						Diff  string
						Lines []int
					}
				}
			}
			out := run(t, "verify", "--json", "--fix", "--save", saved, path)
			if err := json.Unmarshal([]byte(out), &report); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			solution := report.Solutions[0]
			if solution.Verdict != test.verdict || len(solution.Patch.Lines) == 0 || read(t, path) != code {
				t.Fatalf("want %s, a patch and the file untouched:\n%s", test.verdict, out)
			}

			apply := exec.Command("patch", path)
			apply.Stdin = strings.NewReader(solution.Patch.Diff)
			if said, err := apply.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s\n%s", err, said, solution.Patch.Diff)
			}
			if patched := read(t, path); !strings.Contains(patched, test.mended) || patched != savedCopy(t, saved, test.file) {
				t.Errorf("want %q and the same as the saved copy:\n%s", test.mended, solution.Patch.Diff)
			}
		})
	}
}

// savedCopy returns the text of the file with a name, wherever it is in a folder.
func savedCopy(t *testing.T, dir, name string) string {
	t.Helper()
	for pattern := dir; len(pattern) < len(dir)+40; pattern = filepath.Join(pattern, "*") {
		if diffs, _ := filepath.Glob(filepath.Join(pattern, name+".diff")); len(diffs) > 0 {
			return read(t, strings.TrimSuffix(diffs[0], ".diff"))
		}
	}
	t.Fatalf("%s has no diff", dir)
	return ""
}
