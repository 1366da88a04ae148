//go:build linux

package program

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
)

// These headers are small, which keeps the tests quick.
const someIncludes = "#define _CRT_SECURE_NO_WARNINGS\n#include <cstdio> // printf\n#include <array>\n"

// observe returns all that a user could learn from building and running a source, and
// whether a header was made and then kept.
func observe(t *testing.T, mode lang.Mode, code string) (seen string, usedHeader bool) {
	t.Helper()
	b := newBuilder(t, Options{Sandbox: proc.SandboxAvailable()})
	folders, _ := filepath.Glob(filepath.Join(b.cache.Folder, "*"))
	p, err := tryBuild(t, b, mode, "sol.cpp", someIncludes+code)
	for _, folder := range folders {
		_, missing := os.Stat(filepath.Join(folder, "precompiled.gch"))
		usedHeader = usedHeader || missing == nil
	}
	if refused, ok := errors.AsType[*lang.CompileError](err); ok && mode == lang.Quick {
		return fmt.Sprint(refused.Lines), usedHeader
	} else if ok {
		return fmt.Sprint(refused.Lines, refused.Advice, refused.Output), usedHeader
	}
	must(t, err)
	result := run(t, p, Request{})
	return fmt.Sprint(printed(result), result.Failed(), result.Crash, p.Warnings, p.Suspicions), usedHeader
}

func TestAWarmCacheChangesNoResult(t *testing.T) {
	for name, test := range map[string]struct {
		mode        lang.Mode
		code, holds string
		clang       bool
	}{
		"warning":           {lang.Ordinary, "int main() {\n int t; if (t = 4) printf(\"%d\", __LINE__); }", "5false", false},
		"name taken":        {lang.Ordinary, "int remove;\nint main() {}", "sol.cpp:4", false},
		"library assertion": {lang.Checked, "int main() {\n std::array<int, 2> a{}; int i = 2; return a[i]; }", " 5 ", false},
		"candidate":         {lang.Quick, "int main() {\n std::array<int, 2> a; a = 1; }", "[5]", false},
		"clang":             {lang.Ordinary, "int main() { printf(\"%d\", __LINE__); }", "4false", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("XDG_CACHE_HOME", t.TempDir())
			if test.clang {
				useClang(t)
			}
			cold, usedCold := observe(t, test.mode, test.code)
			warm, usedWarm := observe(t, test.mode, test.code)
			if usedCold || !usedWarm || cold != warm || !strings.Contains(cold, test.holds) {
				t.Errorf("cold, with a header %v: %s\nwarm, with one %v: %s", usedCold, cold, usedWarm, warm)
			}
		})
	}
}

func TestAHeaderThatGoesBadOnlyCostsTime(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	const code = someIncludes + "int main() { puts(\"9\"); }"
	build(t, newBuilder(t, Options{}), lang.Ordinary, "sol.cpp", code)
	b := newBuilder(t, Options{})
	build(t, b, lang.Ordinary, "sol.cpp", code)
	headers, _ := filepath.Glob(filepath.Join(b.cache.Folder, "*", "*.gch"))
	if len(headers) != 1 {
		t.Fatalf("the cache has %q", headers)
	}
	must(t, os.Truncate(headers[0], 10))
	if got := printed(run(t, build(t, b, lang.Ordinary, "sol.cpp", code), Request{})); got != "9" {
		t.Errorf("printed %q", got)
	}
	// Only a compiler that was really given the header can have found it bad.
	if _, err := os.Stat(headers[0]); err == nil {
		t.Error("the header was kept")
	}
}

// The compiler here is a script that tries to change the header which it is given.
func TestABuildCannotWriteToTheCache(t *testing.T) {
	need(t, "g++")
	if !proc.SandboxAvailable() && os.Getenv("CI") != "true" {
		t.Skip("no sandbox")
	}
	wrapTool(t, "g++", `[ "$1" = -include ] && echo >"$2.planted"`)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	const code = "#include <cstdio>\nint main() {}"
	build(t, newBuilder(t, Options{}), lang.Ordinary, "sol.cpp", code)
	for _, confined := range []bool{true, false} {
		b := newBuilder(t, Options{Sandbox: confined})
		build(t, b, lang.Ordinary, "sol.cpp", code)
		planted, _ := filepath.Glob(filepath.Join(b.cache.Folder, "*", "*.planted"))
		if (len(planted) == 0) != confined {
			t.Errorf("confined %v: %q", confined, planted)
		}
	}
}

func TestCandidatesAreLinkedStaticallyWhereTheSystemCan(t *testing.T) {
	need(t, "gcc")
	const code = "#include <stdio.h>\n#include <sys/auxv.h>\nint main(void) { puts(getauxval(AT_BASE) ? \"dynamic\" : \"static\"); }"
	linking := func() string {
		return printed(run(t, build(t, newBuilder(t, Options{}), lang.Quick, "sol.c", code), Request{}))
	}
	library, _ := exec.Command("gcc", "-print-file-name=libc.a").Output()
	if got := linking(); (got == "static") != filepath.IsAbs(string(library)) {
		t.Errorf("%s, with %s", got, library)
	}
	wrapTool(t, "gcc", `case "$*" in *-static*) echo 'ld: cannot find -lc' >&2; exit 1; esac`)
	if got := linking(); got != "dynamic" {
		t.Errorf("%s, without a static library", got)
	}
}
