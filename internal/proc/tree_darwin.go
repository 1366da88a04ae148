package proc

import (
	"os/exec"
	"strconv"
)

const maxrssUnit = 1

// macOS has no subreaper, so a process that leaves its group is not found.
func becomeKeeper() {}

func descendants(program int) []int { return []int{program} }

// measure asks ps, because the system's own call for this needs cgo.
func measure(program int) Usage {
	table, _ := exec.Command("/bin/ps", "-o", "rss=,time=", "-g", strconv.Itoa(program)).Output()
	return parsePS(string(table))
}
