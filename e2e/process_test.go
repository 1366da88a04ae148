//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// survivors returns the processes that were started from a folder.
func survivors(dir string) []string {
	var found []string
	lines, _ := filepath.Glob("/proc/*/cmdline")
	for _, path := range lines {
		if text, _ := os.ReadFile(path); strings.HasPrefix(string(text), dir) {
			found = append(found, path)
		}
	}
	return found
}

func cProgram(t *testing.T, body string) string {
	t.Helper()
	need(t, "gcc")
	return write(t, "p.c", "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>\nint main(void) {"+body+"}")
}

// The child leaves its process group and session, and keeps stdout open.
const escape = "if (!fork()) { setsid(); if (fork()) _exit(0); for (;;) pause(); }"

func TestUnrulyPrograms(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ body, verdict, says string }{
		"spins":         {"for (;;);", "TLE", "time limit exceeded"},
		"sleeps":        {"signal(SIGTERM, SIG_IGN); for (;;) pause();", "TLE", "still waiting after 900ms"},
		"stops":         {"raise(SIGSTOP);", "TLE", "still waiting"},
		"floods":        {"static char b[1 << 16]; for (;;) write(1, b, sizeof b);", "OLE", "more than 16 MB"},
		"floods stderr": {"static char b[1 << 16]; for (;;) write(2, b, sizeof b);", "TLE", "time limit exceeded"},
		"eats memory":   {"for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }", "MLE", "more than 24 MB of memory, often because"},
		"crashes":       {`fputs("last words", stderr); raise(SIGSEGV);`, "RE", "SIGSEGV: it used memory"},
		"exits":         {`puts("9"); return 3;`, "RE", "exit code 3"},
		"forks":         {"for (int i = 0; i < 100; i++) if (!fork()) break; for (;;) pause();", "RE", "more than 64 processes"},
		"escapes":       {escape, "WA", "got no output"},
		"paints":        {`printf("\033[2J\a\302\233x");`, "WA", `got \x1b[2J\a\u009bx`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scratch := t.TempDir()
			memory := "128"
			if test.verdict == "MLE" {
				memory = "24"
			}
			// These programs reach their other limit long before any time limit.
			limit := map[bool]string{true: "0.3", false: "10"}[test.verdict == "TLE"]
			verify := exec.Command(baem, "verify", "--time-limit", limit, "--memory-limit", memory, cProgram(t, test.body))
			verify.Env = append(os.Environ(), "TMPDIR="+scratch)
			out, _ := verify.CombinedOutput()
			if !strings.HasPrefix(string(out), test.verdict+" ") || !strings.Contains(string(out), test.says) || strings.ContainsAny(string(out), "\x1b\a\x00\u009b") {
				t.Errorf("%q", out)
			}
			if left, _ := os.ReadDir(scratch); len(left)+len(survivors(scratch)) > 0 {
				t.Errorf("left behind: %v %v", left, survivors(scratch))
			}
		})
	}
}

func TestSignalsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	for signal, code := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGKILL: -1} {
		scratch := t.TempDir()
		verify := exec.Command(baem, "verify", "--jobs", "1", "--time-limit", "600", cProgram(t, escape+"for (;;) pause();"))
		verify.Env = append(os.Environ(), "TMPDIR="+scratch)
		if err := verify.Start(); err != nil {
			t.Fatal(err)
		}
		eventually(t, "the program and its child run", func() bool { return len(survivors(scratch)) >= 2 })
		_ = verify.Process.Signal(signal)
		_ = verify.Wait()
		if verify.ProcessState.ExitCode() != code {
			t.Errorf("%v: %v", signal, verify.ProcessState)
		}
		eventually(t, "no process is left", func() bool { return len(survivors(scratch)) == 0 })
		if signal == syscall.SIGKILL {
			// A killed run cannot remove its folder, so the next one does.
			next := exec.Command(baem, "verify", "--cases", "1", filepath.Join(root, "testdata/solutions/right/snake.c"))
			next.Env = verify.Env
			if out, err := next.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
		}
		if left, _ := os.ReadDir(scratch); len(left) > 0 {
			t.Errorf("%v left behind: %v", signal, left)
		}
	}
}

func TestInterruptedGenerateLeavesWholeFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	generate := exec.Command(baem, "generate", "--seed", "1", "--count", "20000", "--out", dir)
	if err := generate.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "some cases are written", func() bool {
		names, _ := os.ReadDir(dir)
		return len(names) > 10
	})
	_ = generate.Process.Signal(syscall.SIGINT)
	_ = generate.Wait()
	drafts, _ := filepath.Glob(filepath.Join(dir, ".baem-*"))
	if out := run(t, "verify", "--strict", "--tests", dir); generate.ProcessState.ExitCode() != 130 || len(drafts) > 0 ||
		!strings.Contains(out, "0 with a wrong one, 0 with none") {
		t.Errorf("%v, drafts %v\n%s", generate.ProcessState, drafts, out)
	}
}
