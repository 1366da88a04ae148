//go:build sweep && linux

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestSweepSandboxInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ language, tool, probe, name string }{
		{"c", "gcc", "probe.c", "sol.c"},
		{"cpp", "g++", "probe.c", "sol.cpp"},
		{"python", "python3", "probe.py", "sol.py"},
		{"pypy", "pypy3", "probe.py", "sol.py"},
		{"java", "javac", "probe.java", "Main.java"},
		{"kotlin", "kotlinc", "probe.kt", "sol.kt"},
		{"javascript", "node", "probe.js", "sol.js"},
		{"go", "go", "probe.go", "sol.go"},
		{"rust", "rustc", "probe.rs", "sol.rs"},
	} {
		t.Run(test.language, func(t *testing.T) {
			t.Parallel()
			need(t, test.tool)
			s := newScene(t)
			probe := read(t, "testdata", "sandbox", test.probe)
			pypy := fmt.Sprint("--pypy=", test.language == "pypy")

			confined := s.verify(t, test.name, probe, pypy, "--sandbox")
			if !strings.Contains(confined, `"verdict":"AC"`) {
				t.Errorf("in the sandbox: %s", confined)
			}
			if _, err := os.Stat(s.outside); err == nil {
				t.Error("a file was written outside the sandbox")
			}
			free := s.verify(t, test.name, probe, pypy)
			if !strings.Contains(free, allManaged) {
				t.Errorf("without the sandbox: %s", free)
			}
		})
	}
}
