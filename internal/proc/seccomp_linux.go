package proc

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// architecture returns the kernel's name for ours, or 0 if the filter is not made for it.
func architecture() uint32 {
	switch runtime.GOARCH {
	case "amd64":
		return unix.AUDIT_ARCH_X86_64
	case "arm64":
		return unix.AUDIT_ARCH_AARCH64
	}
	return 0
}

func canFilterCalls() bool {
	return architecture() != 0 && unix.Prctl(unix.PR_GET_SECCOMP, 0, 0, 0, 0) == nil
}

// waysOut are the system calls by which a program could get past Landlock.
func waysOut() []uint32 {
	return []uint32{
		// Landlock's rules for TCP miss Multipath TCP, which any TCP server accepts, and only the
		// newest kernels have rules for UDP and Unix sockets. So a program gets no socket at all.
		unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP,
		// The user's keyrings hold secrets, as the environment does.
		unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY,
	}
}

// modeCalls change a file's mode, owner, dates or attributes, for which Landlock has no rule.
func modeCalls() []uint32 {
	calls := []uint32{
		unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT, unix.SYS_FILE_SETATTR,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
	}
	if runtime.GOARCH == "amd64" {
		// These older calls have no names on arm64.
		const chmod, chown, lchown, utime, utimes, futimesat = 90, 92, 94, 132, 235, 261
		calls = append(calls, chmod, chown, lchown, utime, utimes, futimesat)
	}
	return calls
}

// callFilter returns the seccomp program that refuses those calls.
func callFilter(setsModes bool) *unix.SockFprog {
	// Offsets in struct seccomp_data.
	const callNumber, callArchitecture, firstArgument, secondArgument = 0, 4, 16, 24
	// From here on are the calls of x32, which has other numbers for the same things.
	const firstX32Call = 0x40000000
	// The second byte of an ioctl's request says what it is for.
	const requestKind, forStreams = 0xff00, 'T' << 8

	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	// The steps after these two are skipped if the comparison says so.
	onlyIf := func(comparison uint16, value uint32, steps uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | comparison | unix.BPF_K, K: value, Jf: steps}
	}
	unlessEqual := func(value uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jt: 1}
	}
	refuse := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)}
	allow := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW}

	filter := []unix.SockFilter{
		load(callArchitecture),
		unlessEqual(architecture()), refuse,
		load(callNumber),
		onlyIf(unix.BPF_JGE, firstX32Call, 1), refuse,
		// Another process's limits would make the kernel signal it. Process 0 is the caller.
		onlyIf(unix.BPF_JEQ, unix.SYS_PRLIMIT64, 4), load(firstArgument), unlessEqual(0), refuse, allow,
	}
	refused := waysOut()
	if !setsModes {
		refused = append(refused, modeCalls()...)
		// File systems have requests of their own that set attributes, as chattr does.
		keepKind := unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: requestKind}
		filter = append(filter, onlyIf(unix.BPF_JEQ, unix.SYS_IOCTL, 5), load(secondArgument), keepKind, unlessEqual(forStreams), refuse, allow)
	}
	for _, call := range refused {
		filter = append(filter, onlyIf(unix.BPF_JEQ, call, 1), refuse)
	}
	filter = append(filter, allow)
	return &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
}
