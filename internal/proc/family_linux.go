package proc

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const maxrssUnit = 1024

// becomeKeeper makes orphans our children, so that none escapes by leaving its
// group, and lowers our peak size, at which each child's peak starts.
func becomeKeeper() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	dropUnusedCode()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// dropUnusedCode lets go of the pages that starting the binary has touched. The
// kernel brings back those that are used again. It takes a third off the memory
// that is shown for a small C program.
func dropUnusedCode() {
	text, _ := os.ReadFile("/proc/self/smaps")
	var from, to uintptr
	readOnlyFile := false
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		switch {
		// A mapping begins with its addresses, permissions, offset, device and inode.
		case len(fields) >= 5 && !strings.HasSuffix(fields[0], ":"):
			_, err := fmt.Sscanf(fields[0], "%x-%x", &from, &to)
			readOnlyFile = err == nil && strings.HasPrefix(fields[1], "r-") && fields[4] != "0"
		// Pages that the loader has changed exist nowhere else, and must stay.
		case readOnlyFile && slices.Equal(fields, []string{"Anonymous:", "0", "kB"}):
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, from, to-from, unix.MADV_DONTNEED)
		}
	}
}

// A family is a program and all that it has started: the processes below a keeper.
type family struct {
	keeper, program int
	members         []int
	listed          time.Time
	wasBusy         bool // a main thread was, at the last call of usage
}

// list finds the processes anew, up to a few more than the limit.
func (f *family) list() []int {
	found := []int{f.keeper}
	for i := 0; i < len(found) && len(found) <= 2*MaxProcesses; i++ {
		for _, thread := range threads(found[i]) {
			children, _ := os.ReadFile(thread + "/children")
			for word := range strings.FieldsSeq(string(children)) {
				pid, err := strconv.Atoi(word)
				if err == nil && !slices.Contains(found, pid) {
					found = append(found, pid)
				}
			}
		}
	}
	f.members = found[1:]
	if len(f.members) == 0 {
		f.members = []int{f.program} // Some kernels are built without the lists of children.
	}
	f.listed = time.Now()
	return f.members
}

// usage lists the processes only now and then. That reads a file for each
// thread, and would cost a JVM a tenth of its time.
func (f *family) usage() (Usage, bool) {
	if time.Since(f.listed) > 5*tick {
		f.list()
	}
	f.wasBusy = false
	var sum Usage
	measured := false
	for _, pid := range f.members {
		s, ok := readStat("/proc/" + strconv.Itoa(pid))
		if !ok {
			continue
		}
		measured = true
		sum.CPU += max(s.cpu, exactCPU(pid)) + s.childrenCPU
		sum.Memory += s.resident
		f.wasBusy = f.wasBusy || s.busy()
		if s.state != "Z" {
			sum.processes++
		}
	}
	return sum, measured
}

func (f *family) busy() bool {
	// Before the family is called asleep, look for children that are new.
	return f.wasBusy || anyBusy(f.members) || anyBusy(f.list())
}

func anyBusy(pids []int) bool {
	for _, pid := range pids {
		for _, thread := range threads(pid) {
			s, _ := readStat(thread)
			if s.busy() {
				return true
			}
		}
	}
	return false
}

// threads returns the folders in /proc of a process's threads.
func threads(pid int) []string {
	tasks := "/proc/" + strconv.Itoa(pid) + "/task/"
	entries, _ := os.ReadDir(tasks)
	folders := make([]string, len(entries))
	for i, entry := range entries {
		folders[i] = tasks + entry.Name()
	}
	return folders
}

// exactCPU reads a process's CPU clock, or returns 0. The times in /proc are in
// steps of 10 ms, which is too coarse for a short limit.
func exactCPU(pid int) time.Duration {
	clock := int32(^pid<<3 | 2) // as clock_getcpuclockid(3) makes it
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now)
	return time.Duration(now.Nano())
}

// A stat is what the file of that name says about a process or a thread.
type stat struct {
	state            string
	cpu, childrenCPU time.Duration
	resident         int64
}

// busy is true in state R, running or ready to run, and in D, waiting for the disk.
func (s stat) busy() bool { return s.state == "R" || s.state == "D" }

func readStat(folder string) (stat, bool) {
	// Positions after the name, which may hold spaces itself. See proc_pid_stat(5).
	const state, utime, stime, cutime, cstime, rss = 0, 11, 12, 13, 14, 21
	const clockTick = 10 * time.Millisecond
	content, _ := os.ReadFile(folder + "/stat")
	fields := strings.Fields(string(content[bytes.LastIndexByte(content, ')')+1:]))
	if len(fields) <= rss {
		return stat{}, false
	}
	number := func(position int) int64 {
		n, _ := strconv.ParseInt(fields[position], 10, 64)
		return n
	}
	return stat{
		state:       fields[state],
		cpu:         time.Duration(number(utime)+number(stime)) * clockTick,
		childrenCPU: time.Duration(number(cutime)+number(cstime)) * clockTick,
		resident:    number(rss) * int64(os.Getpagesize()),
	}, true
}
