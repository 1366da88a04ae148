package lang

import (
	"context"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

func TestFindingToolsOnWindows(t *testing.T) {
	for _, test := range []struct {
		name, tool, javaHome string
		installed            []string
		want                 string
	}{
		{"the launcher comes first", "python3", "", []string{"python", "py"}, "/real/py -3"},
		{"the Store's stub is skipped", "python3", "", []string{"WindowsApps/python", "python3"}, "/real/python3"},
		{"only the stub", "python3", "", []string{"WindowsApps/python"}, "install Python 3"},
		{"JAVA_HOME comes first", "javac", `"/jdk"`, []string{"javac", "/jdk/bin/javac"}, "/jdk/bin/javac"},
		{"java is javac's own", "java", "/jdk", []string{"java", "/jdk/bin/javac", "/jdk/bin/java"}, "/jdk/bin/java"},
		{"a stale JAVA_HOME", "javac", "/gone", []string{"javac"}, "/javac"},
		{"clang stands in", "g++", "", []string{"clang++"}, "/clang++"},
		{"no compiler", "g++", "", nil, "MinGW-w64"},
	} {
		h := Host{
			goos:   "windows",
			getenv: func(string) string { return test.javaHome },
			lookPath: func(name string) (string, error) {
				name = filepath.ToSlash(name)
				if i := slices.IndexFunc(test.installed, func(path string) bool { return path == name || path == "WindowsApps/"+name }); i >= 0 {
					return test.installed[i], nil
				}
				return "", exec.ErrNotFound
			},
			output: func(_ context.Context, args ...string) (string, error) {
				if strings.HasPrefix(args[0], "WindowsApps") {
					return "", exec.ErrNotFound
				}
				return "/real/" + strings.Join(args[:len(args)-3], " "), nil
			},
		}
		got, err := h.Find(t.Context(), ToolNamed(All("windows"), test.tool))
		if m, ok := err.(msg.Message); ok { //nolint:errorlint // It is not wrapped.
			got = msg.English.Hint(m)
		}
		if !strings.Contains(filepath.ToSlash(got), test.want) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestJavaClasses(t *testing.T) {
	for code, want := range map[string][2]string{
		"class Node {} public class A { public static void main(String[] a) {} }":      {"A", "A"},
		"public class A { public static class B { static void main(String a[]) {} } }": {"A", "A$B"},
		"class T { void main() {} } class Main { int[] x = {1}; void main() {} }":      {"", "Main"},
	} {
		if public, main := javaClasses(source.Parse(code, JavaSyntax)); [2]string{public, main} != want {
			t.Errorf("%s: got %s and %s", code, public, main)
		}
	}
}

// kotlinc is a batch file there, and cmd.exe splits the arguments of those at more than spaces.
func TestNoArgumentOfKotlincIsSplitOnWindows(t *testing.T) {
	l, _ := OfPath(All("windows"), "a.kt")
	if command := strings.Join(l.Compile, " "); l.Compile[0] != "kotlinc" || strings.ContainsAny(command, "=,;") {
		t.Error(command)
	}
}
