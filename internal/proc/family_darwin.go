package proc

import (
	"os/exec"
	"strconv"
)

const maxrssUnit = 1

// macOS has no subreaper, so a process that leaves its group is not found.
func becomeKeeper() {}

// A family is a program and the other processes of its group.
type family struct {
	keeper, program int
	wasBusy         bool // at the last call of usage
}

func (f *family) list() []int { return []int{f.program} }

// usage asks ps, because the system's own call for this needs cgo.
func (f *family) usage() (Usage, bool) {
	// However ps fails, it lists no process.
	table, _ := exec.Command("/bin/ps", "-o", "state=,rss=,time=", "-g", strconv.Itoa(f.program)).Output()
	var used Usage
	used, f.wasBusy = parsePS(string(table))
	return used, used.processes > 0
}

func (f *family) busy() bool { return f.wasBusy }
