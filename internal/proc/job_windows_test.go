package proc

import (
	"os"
	"slices"
	"testing"

	"golang.org/x/sys/windows"
)

func TestWithoutAJobObjectOnlyTheProgramIsMeasured(t *testing.T) {
	j := &job{pid: uintptr(os.Getpid()), process: windows.CurrentProcess()}
	if used, _ := j.usage(); used.processes != 1 || used.Memory == 0 {
		t.Errorf("usage is %+v", used)
	}
	if members := j.members(); !slices.Equal(members, []uintptr{j.pid}) {
		t.Errorf("members are %v", members)
	}
}
