package proc

import (
	"os/exec"
	"strconv"
)

const maxrssUnit = 1

// macOS has no subreaper, so a process that leaves its group is not found.
func becomeKeeper() {}

func descendants(program int) []int { return []int{program} }

// measure asks ps about the group, because the system's own call for this needs cgo.
func measure(family []int) Usage {
	table, _ := exec.Command("/bin/ps", "-o", "rss=,time=", "-g", strconv.Itoa(family[0])).Output()
	return parsePS(string(table))
}
