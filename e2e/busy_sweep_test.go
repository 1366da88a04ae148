//go:build sweep && linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// All share one core, so the programs get a ninth of it on any machine.
func TestSweepABusyMachineChangesNoVerdict(t *testing.T) {
	need(t, "taskset")
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		t.Fatal(err)
	}
	core := 0
	for !allowed.IsSet(core) {
		core++
	}
	onOneCore := func(args ...string) *exec.Cmd {
		return exec.CommandContext(t.Context(), "taskset", append([]string{"--cpu-list", strconv.Itoa(core)}, args...)...)
	}
	for range 8 {
		busy := onOneCore("sh", "-c", "while :; do :; done")
		if err := busy.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = busy.Wait() })
	}

	sample := filepath.Join(root, "testdata", "samples", "1.in")
	for _, test := range []struct{ limit, body, says string }{
		{"1", `while (clock() < CLOCKS_PER_SEC / 2); puts("9");`, "AC "},
		{"0.05", "for (;;);", "of CPU time"},
	} {
		out, _ := onOneCore(baem, "verify", "--no-fix", "--time-limit", test.limit, "--input", sample, cProgram(t, test.body)).CombinedOutput()
		if !strings.Contains(string(out), test.says) {
			t.Errorf("%s: want %q in\n%s", test.body, test.says, out)
		}
	}
}
