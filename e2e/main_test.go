// Package e2e tests the built binary, with real compilers, a real terminal and a
// real browser.
package e2e

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

var root, baem string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	root, _ = filepath.Abs("..")
	baem = filepath.Join(dir, "baem")
	if runtime.GOOS == "windows" {
		baem += ".exe"
	}
	if out, err := goBuild(baem, ".").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, out)
	}
	// The tester's own settings and cache stay out of it, but Go keeps its cache.
	cache, _ := exec.Command("go", "env", "GOCACHE").Output()
	for name, value := range map[string]string{
		"GOCACHE": strings.TrimSpace(string(cache)), "PATH": dir + string(os.PathListSeparator) + os.Getenv("PATH"),
		"XDG_CACHE_HOME": filepath.Join(dir, "cache"), "XDG_CONFIG_HOME": filepath.Join(dir, "config"), "LC_ALL": "C.UTF-8",
		// A search for a patch is costly, so the tests that want one ask for it. They share
		// the machine, and it must end by its budget and not by the clock.
		"BAEM_VERIFY_NO_FIX": "true", "BAEM_PATCH_TIME": "20m",
	} {
		if err := os.Setenv(name, value); err != nil {
			log.Panic(err)
		}
	}
	m.Run()
}

func goBuild(binary, pkg string) *exec.Cmd {
	build := exec.Command("go", "build", "-o", binary, pkg)
	build.Dir, build.Env = root, append(os.Environ(), "CGO_ENABLED=0")
	return build
}

// need skips a test on a machine that lacks a tool, but never in CI. Tests that
// need tools are the slow ones, so -short skips them too.
func need(t testing.TB, tools ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("needs", tools)
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

var toolFor = map[string]string{
	".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".js": "node", ".go": "go", ".rs": "rustc", ".kt": "kotlinc",
}

func write(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// run returns baem's stdout, and fails the test on an exit code above 1.
func run(t testing.TB, args ...string) string {
	t.Helper()
	out, err := exec.Command(baem, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() != 1 {
		t.Fatalf("baem %v: %v\n%s", args, err, exit.Stderr)
	} else if err != nil && !ok {
		t.Fatal(err)
	}
	return string(out)
}

// eventually waits for a condition. The deadline only ends a test that has failed.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

type verdict struct {
	Name, Verdict, Mistake, Evidence, Replay string
	Second                                   string `json:"second_mistake"`
	Cases                                    int
	MemoryKB                                 int `json:"memory_kb"`
	Counterexample                           struct {
		Input, Got string
		Expected   int64
		Smallest   bool
	}
}

func (v verdict) lines() int { return strings.Count(v.Counterexample.Input, "\n") }

func verify(t testing.TB, args ...string) verdict {
	t.Helper()
	var report struct{ Solutions []verdict }
	out := run(t, append([]string{"verify", "--json"}, args...)...)
	if err := json.NewDecoder(strings.NewReader(out)).Decode(&report); err != nil || len(report.Solutions) != 1 {
		t.Fatalf("%v\n%s", err, out)
	}
	return report.Solutions[0]
}
