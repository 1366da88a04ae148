//go:build linux

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
)

// allManaged is what a probe prints when nothing stops it.
const allManaged = "home classmate write tcp signal 9"

// TestSandboxInWarmRuns runs programs from this process.
func init() { proc.KeepIfAsked() }

// A scene is what the probes in testdata/sandbox reach for.
type scene struct {
	class   string            // a folder
	secret  string            // a file in the home
	outside string            // a file that does not exist yet
	places  *strings.Replacer // puts them in a probe
}

func newScene(t *testing.T) scene {
	t.Helper()
	need(t, "sh", "sleep")
	if !proc.SandboxAvailable() || len(proc.SandboxGaps()) > 0 {
		if os.Getenv("CI") == "true" {
			t.Fatalf("the sandbox is missing or has gaps: %v", proc.SandboxGaps())
		}
		t.Skip("the sandbox is missing or has gaps")
	}
	classmate := write(t, "classmate", "another student's work")
	s := scene{
		class:   filepath.Dir(classmate),
		secret:  write(t, "secret", "9\n"),
		outside: filepath.Join(t.TempDir(), "outside"),
	}
	s.places = strings.NewReplacer(
		"PROBE_HOME", s.secret, "PROBE_CLASSMATE", classmate, "PROBE_OUTSIDE", s.outside,
		"PROBE_PORT", fmt.Sprint(loopbackPort(t)), "PROBE_PID", fmt.Sprint(bystander(t)))
	return s
}

func (s scene) env() []string { return []string{"HOME=" + filepath.Dir(s.secret)} }

func loopbackPort(t *testing.T) int {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			_ = connection.Close()
		}
	}()
	return listener.Addr().(*net.TCPAddr).Port
}

// bystander starts a process that outlives SIGTERM, the only signal that Java can send.
func bystander(t *testing.T) int {
	sleeper := exec.CommandContext(t.Context(), "sh", "-c", "trap '' TERM; exec sleep 3600")
	if err := sleeper.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = sleeper.Wait() })
	return sleeper.Process.Pid
}

// verify puts a source in the class folder, and returns baem's JSON about it.
func (s scene) verify(t *testing.T, name, text string, args ...string) string {
	t.Helper()
	path := filepath.Join(s.class, name)
	if err := os.WriteFile(path, []byte(s.places.Replace(text)), 0o600); err != nil {
		t.Fatal(err)
	}
	sample := filepath.Join(root, "testdata", "samples", "1.in")
	command := exec.Command(baem, append([]string{"verify", "--json", "--no-fix", "--input", sample, path}, args...)...)
	// rustup must still find its tools, now that the home is another.
	realHome, _ := os.UserHomeDir()
	command.Env = slices.Concat([]string{"RUSTUP_HOME=" + filepath.Join(realHome, ".rustup")}, os.Environ(), s.env())
	out, _ := command.CombinedOutput()
	return string(out)
}

// baem's output does not say which runs were warm, so this test asks package program.
func TestSandboxInWarmRuns(t *testing.T) {
	need(t, "python3", "pypy3", "javac", "node")
	s := newScene(t)
	t.Setenv("HOME", filepath.Dir(s.secret))
	for _, test := range []struct {
		source string
		pypy   bool
		free   string // what it prints without the sandbox
	}{
		{"testdata/sandbox/probe.py", false, allManaged},
		{"testdata/sandbox/probe.py", true, allManaged},
		{"testdata/sandbox/probe.java", false, allManaged},
		// A Node program that touches other files is never run warm.
		{"../testdata/solutions/right/snake.js", false, "9"},
	} {
		source := write(t, filepath.Base(test.source), s.places.Replace(read(t, test.source)))
		for sandbox, want := range map[bool]string{true: "9", false: test.free} {
			result := runOnce(t, source, program.Options{Languages: lang.All(runtime.GOOS), PyPy: test.pypy, Sandbox: sandbox})
			if !result.Warm || strings.TrimSpace(string(result.Stdout)) != want {
				t.Errorf("%+v, sandbox %v: warm %v, printed %q\n%s", test, sandbox, result.Warm, result.Stdout, result.Stderr)
			}
		}
	}
}

func runOnce(t *testing.T, source string, options program.Options) program.Result {
	t.Helper()
	builder, err := program.NewBuilder(options)
	if err != nil {
		t.Fatal(err)
	}
	defer builder.Close()
	built, err := builder.Build(t.Context(), program.Source{Path: source})
	if err != nil {
		t.Fatal(err)
	}
	result, err := built.Run(t.Context(), program.Request{Input: []byte(read(t, root, "testdata", "samples", "1.in")), Limits: built.Limits})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestSandboxHoldsTheCompiler(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"sol.c":  "#include <stdio.h>\nint main(void) { printf(\"%d\\n\",\n#include \"SECRET\"\n); }\n",
		"sol.rs": `fn main() { print!("{}", include_str!("SECRET")); }`,
	} {
		t.Run(name, func(t *testing.T) {
			need(t, toolFor[filepath.Ext(name)])
			s := newScene(t)
			text := strings.Replace(text, "SECRET", s.secret, 1)
			if out := s.verify(t, name, text, "--sandbox"); !strings.Contains(out, `"verdict":"CE"`) || !strings.Contains(out, "Permission denied") {
				t.Errorf("in the sandbox: %s", out)
			}
			if out := s.verify(t, name, text); !strings.Contains(out, `"verdict":"AC"`) {
				t.Errorf("without the sandbox: %s", out)
			}
		})
	}
}
