package proc

import (
	"fmt"
	"os"
	"path/filepath"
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

// dropUnusedCode lets go of the pages that starting the binary has touched. They
// are most of our size, and the kernel brings back those that are used again.
func dropUnusedCode() {
	text, _ := os.ReadFile("/proc/self/smaps")
	var from, to uintptr
	readOnlyFile := false
	for line := range strings.Lines(string(text)) {
		switch fields := strings.Fields(line); {
		case len(fields) >= 5 && !strings.HasSuffix(fields[0], ":"):
			_, err := fmt.Sscanf(fields[0], "%x-%x", &from, &to)
			readOnlyFile = err == nil && strings.HasPrefix(fields[1], "r-") && fields[4] != "0"
		// Pages that the loader has changed exist nowhere else, and must stay.
		case readOnlyFile && slices.Equal(fields, []string{"Anonymous:", "0", "kB"}):
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, from, to-from, unix.MADV_DONTNEED)
		}
	}
}

// descendants returns the processes below us, up to a few more than the limit.
func descendants(program int) []int {
	found := []int{os.Getpid()}
	for i := 0; i < len(found) && len(found) <= 2*MaxProcesses; i++ {
		lists, _ := filepath.Glob("/proc/" + strconv.Itoa(found[i]) + "/task/*/children")
		if i == 0 && len(lists) == 0 {
			return []int{program} // Some kernels are built without these lists.
		}
		for _, list := range lists {
			text, _ := os.ReadFile(list)
			for word := range strings.FieldsSeq(string(text)) {
				if pid, err := strconv.Atoi(word); err == nil && !slices.Contains(found, pid) {
					found = append(found, pid)
				}
			}
		}
	}
	return found[1:]
}

func measure(family []int) Usage {
	// Positions in /proc/PID/stat after the name, which may hold spaces itself.
	const state, utime, cstime, rss, clockTick = 0, 11, 14, 21, 10 * time.Millisecond
	var sum Usage
	for _, pid := range family {
		text, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
		fields := strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:]))
		if len(fields) <= rss {
			continue
		}
		for _, field := range fields[utime : cstime+1] {
			ticks, _ := strconv.ParseInt(field, 10, 64)
			sum.CPU += time.Duration(ticks) * clockTick
		}
		pages, _ := strconv.ParseInt(fields[rss], 10, 64)
		if sum.Memory += pages * int64(os.Getpagesize()); fields[state] != "Z" {
			sum.processes++
		}
	}
	return sum
}
