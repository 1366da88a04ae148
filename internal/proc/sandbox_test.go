package proc

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// try does one thing that a sandbox may forbid, and prints "done" or the error.
func try(action, target string) {
	var err error
	switch action {
	case "read":
		_, err = os.ReadFile(target)
	case "list":
		_, err = os.ReadDir(target)
	case "write":
		err = os.WriteFile(target, []byte("changed"), 0o600)
	case "write to TMPDIR":
		_, err = os.CreateTemp("", "")
	case "truncate":
		err = os.Truncate(target, 0)
	case "chmod":
		err = os.Chmod(target, 0o700)
	case "chown":
		err = os.Chown(target, os.Getuid(), os.Getgid())
	case "set dates":
		err = os.Chtimes(target, time.Now(), time.Now())
	case "remove":
		err = os.Remove(target)
	case "symlink":
		err = os.Symlink(target, "link")
	case "hard link":
		err = os.Link(target, "link")
	case "tcp", "udp", "unix":
		_, err = net.Dial(action, target)
	case "multipath":
		var dialer net.Dialer
		dialer.SetMultipathTCP(true)
		_, err = dialer.Dial("tcp", target)
	case "signal":
		pid, _ := strconv.Atoi(target)
		if pid == 0 {
			pid = os.Getppid()
		}
		process, _ := os.FindProcess(pid)
		err = process.Signal(syscall.Signal(0)) // checked like any other, but never sent
	default:
		panic(action)
	}
	if err != nil {
		fmt.Print(err)
		return
	}
	fmt.Print("done")
}

func TestWithoutASandboxNothingRunsInOne(t *testing.T) {
	if SandboxAvailable() {
		t.Skip("this system has one")
	}
	c := actor(t, "echo")
	c.Sandbox = &Sandbox{}
	if _, err := newBox(t, t.TempDir()).Run(t.Context(), c, nil, Limits{}); err == nil || errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
