package proc

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	memoryInfo    = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// A job holds a program and its children, and ends them all when it is closed,
// also if baem dies. Without one, which a policy may forbid, handle is 0 and the
// program runs under the wall and memory limits alone.
type job struct{ handle, process windows.Handle }

func resumeInJob(pid int) (job, error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return job{}, err
	}
	j := job{newJob(process), process}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		j.close()
		return job{}, windows.NTStatus(status)
	}
	return j, nil
}

func newJob(process windows.Handle) windows.Handle {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0
	}
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err != nil || windows.AssignProcessToJobObject(handle, process) != nil {
		_ = windows.CloseHandle(handle)
		return 0
	}
	return handle
}

// measure leaves at zero whatever the system will not tell.
func (j job) measure() Usage {
	// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, with times in units of 100 ns.
	accounts := new(struct {
		user, kernel, _, _ int64
		_, _, active, _    uint32
	})
	_ = windows.QueryInformationJobObject(j.handle, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(accounts)), uint32(unsafe.Sizeof(*accounts)), nil)
	// PROCESS_MEMORY_COUNTERS.
	memory := new(struct {
		size, _        uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	})
	memory.size = uint32(unsafe.Sizeof(*memory))
	_, _, _ = memoryInfo.Call(uintptr(j.process), uintptr(unsafe.Pointer(memory)), uintptr(memory.size))
	return Usage{
		CPU:    time.Duration(accounts.user+accounts.kernel) * 100,
		Memory: int64(memory.peakWorkingSet), processes: int(accounts.active),
	}
}

func (j job) close() {
	if j.handle != 0 {
		_ = windows.CloseHandle(j.handle)
	}
	_ = windows.CloseHandle(j.process)
}
