//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A timedSolution is a right one, with the replacements that make it wrong.
type timedSolution struct {
	name, file, header string
	oneSlip            []string // which a patch mends
	moreSlips          []string // with which there are too many for one
}

var timedSolutions = []timedSolution{
	{"c++-all-headers", "snake.cpp", "#include <bits/stdc++.h>\n", []string{"second > n", "second >= n"}, cppSlips},
	{"c++-few-headers", "snake.cpp", "", []string{"second > n", "second >= n"}, cppSlips},
	{"java", "Main.java", "", []string{"c > n", "c >= n"}, []string{
		"? 1 : 3", "? 3 : 1", "r > n", "r > n / 2 + 3", "apple[r][c]) {", "apple[c][n - r]) {", "containsKey(second)", "containsKey(second) && r < c",
	}},
	{"python", "snake.py", "", []string{"col <= size", "col < size"}, []string{
		"1 if turns", "2 + row % 2 if turns", "row <= size", "row <= size // 2 + 3", "(row, col) in apples", "(row, col) in apples and row < col",
	}},
	{"node", "snake.js", "", []string{"col > size", "col >= size"}, []string{
		"[right, -down]", "[-right, down]", "row > size", "row > size / 2 + 3", "!apples.delete(head)", "!apples.delete(`${col} ${size - row}`)",
	}},
}

var cppSlips = []string{"? 1 : 3", "? 3 : 1", "first > n", "first > n / 2 + 3", "erase(head)", "erase({head.second, n - head.first})"}

// BenchmarkVerify gives the CPU time of the whole command, with one job and a warm cache,
// in units of one plain build and one start. "first" is a right program with an empty cache.
func BenchmarkVerify(b *testing.B) {
	b.Setenv("BAEM_VERIFY_NO_FIX", "false")
	sample := filepath.Join(root, "testdata/samples/1.in")
	for _, s := range timedSolutions {
		b.Run(s.name, func(b *testing.B) {
			need(b, toolFor[filepath.Ext(s.file)])
			text := s.header + read(b, root, "testdata/solutions/right", s.file)
			oneSlip := strings.NewReplacer(s.oneSlip...).Replace(text)
			right, patched := write(b, s.file, text), write(b, s.file, oneSlip)
			unpatched := write(b, s.file, strings.NewReplacer(s.moreSlips...).Replace(oneSlip))
			b.Setenv("XDG_CACHE_HOME", b.TempDir())
			first := timeVerify(b, right, `"verdict":"AC"`)
			for range 2 {
				timeVerify(b, patched, `"patch":{`) // This fills the cache.
			}
			medians(b, func() map[string]float64 {
				unit, start := buildByHand(b, right, b.TempDir())
				unit += measure(b, sample, start...).cpu
				return map[string]float64{
					"unit-s": unit, "first": first / unit, "right": timeVerify(b, right, `"verdict":"AC"`) / unit,
					"patch": timeVerify(b, patched, `"patch":{`) / unit, "no-patch": timeVerify(b, unpatched, `"verdict":"WA"`) / unit,
				}
			})
		})
	}
}

// timeVerify returns the CPU seconds of a verify whose result must hold a text, and a patch only if that does.
func timeVerify(b *testing.B, path, holds string) float64 {
	b.Helper()
	verify := exec.Command(baem, "verify", "--jobs", "1", "--json", path)
	out, _ := verify.Output()
	if !strings.Contains(string(out), holds) || strings.Contains(string(out), `"patch":{`) != strings.Contains(holds, "patch") {
		b.Fatalf("%s gave %s", path, out)
	}
	return (verify.ProcessState.UserTime() + verify.ProcessState.SystemTime()).Seconds()
}

// buildByHand returns the CPU seconds of a plain build, and the command that starts the program.
func buildByHand(b *testing.B, source, out string) (float64, []string) {
	b.Helper()
	binary := filepath.Join(out, "program")
	switch ending := filepath.Ext(source); ending {
	case ".c", ".cpp":
		return measure(b, os.DevNull, toolFor[ending], "-O2", "-o", binary, source).cpu, []string{binary}
	case ".java":
		return measure(b, os.DevNull, "javac", "-d", out, source).cpu, []string{"java", "-cp", out, "Main"}
	case ".py":
		// A version manager's wrapper would make each start several times slower.
		python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
		if err != nil {
			b.Fatal(err)
		}
		return 0, []string{strings.TrimSpace(string(python)), source}
	}
	return 0, []string{"node", source}
}
