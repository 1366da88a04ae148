package proc

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A sandbox is entered between fork and exec, where package syscall has no hook.
// Starting a second copy of this binary to do it would cost several times what a
// small program does. So the system calls are listed beforehand, and the child of
// a plain fork only goes down the list: it has one thread, and cannot use Go's runtime.

// A script is the system calls that turn a new child into the program.
type script struct {
	calls  []systemCall
	pinned runtime.Pinner // holds what the calls point to
}

type systemCall struct {
	name      string
	number    uintptr
	arguments [5]uintptr
}

// A failedCall is what the child reports if it does not become the program.
type failedCall struct {
	index int
	errno syscall.Errno
}

func (s *script) add(name string, number uintptr, arguments ...uintptr) {
	call := systemCall{name: name, number: number}
	copy(call.arguments[:], arguments)
	s.calls = append(s.calls, call)
}

// address returns an argument that stays valid until the script has run.
func address[T any](s *script, value *T) uintptr {
	s.pinned.Pin(value)
	return uintptr(unsafe.Pointer(value))
}

// forkConfined is [syscall.ForkExec] into a sandbox. The keeper stays outside it, or
// the program could signal it.
func forkConfined(args []string, attributes *syscall.ProcAttr, ruleset uintptr, filter *unix.SockFprog) (int, error) {
	argv, errArgs := syscall.SlicePtrFromStrings(args)
	envp, errEnv := syscall.SlicePtrFromStrings(attributes.Env)
	dir, errDir := syscall.BytePtrFromString(attributes.Dir)
	if err := errors.Join(errArgs, errEnv, errDir); err != nil {
		return 0, err
	}
	s := new(script)
	defer s.pinned.Unpin()
	s.add("setpgid", unix.SYS_SETPGID)
	for to, from := range attributes.Files {
		s.add("dup3", unix.SYS_DUP3, from, uintptr(to))
	}
	if attributes.Dir != "" {
		s.add("chdir", unix.SYS_CHDIR, address(s, dir))
	}
	s.add("no_new_privs", unix.SYS_PRCTL, unix.PR_SET_NO_NEW_PRIVS, 1)
	// Root's capabilities would reach around the rules.
	version := &unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	s.add("capset", unix.SYS_CAPSET, address(s, version), address(s, new([2]unix.CapUserData)))
	s.add("Landlock", unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset)
	s.add("seccomp", unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, address(s, filter))
	const signalSetSize = 8
	s.add("sigprocmask", unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, address(s, new(unix.Sigset_t)), 0, signalSetSize)
	s.add("exec", unix.SYS_EXECVE, address(s, argv[0]), address(s, &argv[0]), address(s, &envp[0]))
	return s.run()
}

// run returns once the child has become the program, or has failed to.
func (s *script) run() (int, error) {
	var pipe [2]int
	if err := unix.Pipe2(pipe[:], unix.O_CLOEXEC); err != nil {
		return 0, err
	}
	defer func() { _ = unix.Close(pipe[0]) }()
	pid, errno := s.forkWithoutSignals(uintptr(pipe[1]))
	_ = unix.Close(pipe[1])
	if errno != 0 {
		return 0, errno
	}
	// A successful exec closes the pipe with nothing in it.
	var failed failedCall
	size, _ := unix.Read(pipe[0], unsafe.Slice((*byte)(unsafe.Pointer(&failed)), unsafe.Sizeof(failed)))
	if size <= 0 {
		return pid, nil
	}
	wait(pid)
	if failed.index == len(s.calls)-1 {
		return 0, failed.errno
	}
	return 0, sandboxError(s.calls[failed.index].name, failed.errno)
}

// forkWithoutSignals keeps Go's signal handlers from running in the child.
func (s *script) forkWithoutSignals(report uintptr) (int, syscall.Errno) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var all, before unix.Sigset_t
	for i := range all.Val {
		all.Val[i] = ^all.Val[i]
	}
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &all, &before) // It fails only on bad arguments.
	pid, errno := fork(s.calls, report)
	_ = unix.PthreadSigmask(unix.SIG_SETMASK, &before, nil)
	return int(pid), errno
}

// fork returns only in the parent. It must not allocate, or grow its stack.
//
//go:nosplit
//go:norace
func fork(calls []systemCall, report uintptr) (uintptr, syscall.Errno) {
	pid, _, errno := syscall.RawSyscall6(unix.SYS_CLONE, uintptr(syscall.SIGCHLD), 0, 0, 0, 0, 0)
	if pid != 0 || errno != 0 {
		return pid, errno
	}
	var failed failedCall
	for failed.index = range calls {
		call := &calls[failed.index]
		a := &call.arguments
		_, _, failed.errno = syscall.RawSyscall6(call.number, a[0], a[1], a[2], a[3], a[4], 0)
		if failed.errno != 0 {
			break
		}
	}
	_, _, _ = syscall.RawSyscall6(unix.SYS_WRITE, report, uintptr(unsafe.Pointer(&failed)), unsafe.Sizeof(failed), 0, 0, 0)
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 1, 0, 0, 0, 0, 0)
	}
}

// sandboxError does not wrap the cause, which would then be taken for the reason
// why the program's file could not be run.
func sandboxError(step string, cause error) error {
	return fmt.Errorf("the sandbox failed at %s: %s", step, cause.Error())
}
