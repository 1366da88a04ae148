package e2e

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// runWithoutLandlock runs baem as on a kernel that lacks it, and returns its stdout.
func runWithoutLandlock(t *testing.T, args ...string) string {
	t.Helper()
	// A filter is a thread's, and passes to what that starts. The thread ends with the test.
	runtime.LockOSThread()
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_LANDLOCK_CREATE_RULESET, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		t.Fatal(err)
	}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(program))); errno != 0 {
		t.Fatal(errno)
	}
	out, _ := exec.Command(baem, args...).Output() // It exits with 1, for the verdict.
	return string(out)
}

func TestAPatchSearchCostsNoFile(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	const patched = "This change makes it pass"
	wrong := broken(t, "snake.py", "popleft", "pop")
	marks := write(t, "marks.csv", "mine")
	saving := write(t, "sol.py", savingBehindAGuard(marks)+wrong)

	if out := run(t, "verify", "--fix", "--no-sandbox", saving); !strings.Contains(out, patched) {
		t.Errorf("with a sandbox, no patch:\n%s", out)
	}
	if out := runWithoutLandlock(t, "verify", "--fix", saving); !strings.Contains(out, "uses `open`") {
		t.Errorf("without one, the name that stops the search is not told:\n%s", out)
	}
	if out := runWithoutLandlock(t, "verify", "--fix", write(t, "sol.py", wrong)); !strings.Contains(out, patched) {
		t.Errorf("without one, an ordinary program has no patch:\n%s", out)
	}
	if got := read(t, marks); got != "mine" {
		t.Errorf("the user's file now has %q", got)
	}
}
