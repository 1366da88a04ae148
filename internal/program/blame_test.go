//go:build linux

package program

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
)

// wrapTool puts a script first on PATH, which runs a line of shell and then the real tool.
func wrapTool(t *testing.T, tool, line string) {
	t.Helper()
	need(t, tool)
	path, err := exec.LookPath(tool)
	must(t, err)
	script := write(t, tool, "#!/bin/sh\ncase \"$1\" in --version) ;; *) "+line+" ;; esac\nexec "+path+" \"$@\"\n")
	must(t, os.Chmod(script, 0o700))
	t.Setenv("PATH", filepath.Dir(script)+":"+os.Getenv("PATH"))
}

func TestABuildThatTheComputerFailsIsNoCompileError(t *testing.T) {
	for line, reason := range map[string]string{
		"echo 'main.c:2:1: fatal error: error writing to x.s: No space left on device' >&2; exit 1": "No space left",
		"echo 'gcc: fatal error: Killed signal terminated program cc1' >&2; exit 1":                 "Killed signal",
		"kill -9 $$":                 "SIGKILL",
		"ulimit -f 1":                "File size limit",
		`set -- "$@" -lnone`:         "cannot find -lnone",
		`set -- "$@" -nostdinc`:      "stdio.h",
		`set -- "$@" -B/none -wrong`: "-wrong",
	} {
		t.Run(reason, func(t *testing.T) {
			wrapTool(t, "gcc", line)
			_, err := tryBuild(t, newBuilder(t, Options{}), lang.Ordinary, "sol.c", "#include <stdio.h>\nint main(void) { puts(\"9\"); }")
			if _, refused := errors.AsType[*lang.CompileError](err); refused || err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("got %T: %v", err, err)
			}
		})
	}
}

func TestASourceCannotBlameTheComputer(t *testing.T) {
	b := newBuilder(t, Options{})
	for _, code := range []string{"#error No space left on device", "#include <none.h>", "int f(void); int main(void) { return f(); }"} {
		_, err := tryBuild(t, b, lang.Ordinary, "sol.c", code)
		refused, ok := errors.AsType[*lang.CompileError](err)
		if !ok || strings.Contains(refused.Output, "-Wno-") {
			t.Errorf("%s: %v", code, err)
		}
	}
}

func TestJavaRunsWhereTheJudgesHeapDoesNotFit(t *testing.T) {
	need(t, "javac")
	wrapTool(t, "java", `case "$*" in *-Xms1024m*) echo 'Could not reserve enough space'; exit 1; esac`)
	languages := lang.All("linux")
	for i := range languages {
		languages[i].Tools = nil // The java beside javac is then not looked for.
	}
	p := build(t, newBuilder(t, Options{Languages: languages}), lang.Ordinary, "Main.java", javaMain("System.out.println(9);"))
	if got := printed(run(t, p, Request{Fresh: true})); got != "9" {
		t.Errorf("printed %q", got)
	}
}

func TestClangTakesWhatTheJudgesGCCTakes(t *testing.T) {
	useClang(t)
	b := newBuilder(t, Options{})
	for _, test := range [][2]string{
		{"narrowing.cpp", "struct P { int a, b; }; P f(unsigned long n) { return {0, n}; } int main() {}"},
		{"register.cpp", "int main() { register int i = 0; return i; }"},
		{"suffix.cpp", "#define D \"d\"\nconst char *s = \"%\"D; int main() {}"},
		{"varargs.cpp", "struct S { S() {} S(const S &) {} }; void f(...) {} int main() { if (0) f(S()); }"},
		{"typeless.cpp", "main() {}"},
		{"return.c", "int f(void) { return; } void g(void) { return 1; } main() { h(); } h() {}"},
		{"pointers.c", "int less(int *a) { return 0; } int (*f)(const void *) = less; int *p = 1; int main(void) {}"},
	} {
		if _, err := tryBuild(t, b, lang.Ordinary, test[0], test[1]); err != nil {
			t.Errorf("%s: %v", test[0], err)
		}
	}
	zeroed := build(t, b, lang.Ordinary, "zeroed.cpp", `int sum(int n) {
			int row[n], board[n + 1][n] = {0,}, total = 0; bool seen[n] = {false};
			for (int i = 0; i < n; i++) { total += board[n][i] + seen[i]; *(volatile int *)&board[n][i] = 1; }
			return total;
		}
		int main() { volatile int n = 50; return sum(n) + sum(n); }`)
	if result := run(t, zeroed, Request{}); result.Failed() {
		t.Errorf("the arrays were not zeroed: exit %d", result.Exit)
	}
}
