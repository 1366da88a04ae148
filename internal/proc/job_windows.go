package proc

import (
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A pointer may be passed as a uintptr to Call, which keeps its target in place. It may
// not be passed so to the wrappers in package windows, since the stack could move.
var (
	setJobInformation = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetInformationJobObject")
	jobInformation    = windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryInformationJobObject")
	resumeProcess     = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	memoryInfo        = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// A job holds a program and its children, and ends them all when it is closed,
// also if baem dies. A policy may forbid job objects. Then only the program's own
// process is measured and ended.
type job struct {
	pid uintptr

	mutex   sync.Mutex     // A server's job is measured while another goroutine may close it.
	process windows.Handle // 0 once closed
	// object is 0 if there is none. It must not be queried then, because Windows
	// takes 0 for the job that baem itself is in.
	object windows.Handle
}

func resumeInJob(pid int) (*job, error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return nil, err
	}
	j := &job{pid: uintptr(pid), process: process, object: newJobObject(process)}
	status, _, _ := resumeProcess.Call(uintptr(process))
	if status != 0 {
		j.close()
		return nil, windows.NTStatus(status)
	}
	return j, nil
}

func newJobObject(process windows.Handle) windows.Handle {
	object, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0
	}
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	succeeded, _, _ := setJobInformation.Call(uintptr(object), windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), unsafe.Sizeof(*limits))
	if succeeded == 0 || windows.AssignProcessToJobObject(object, process) != nil {
		_ = windows.CloseHandle(object)
		return 0
	}
	return object
}

// Windows counts CPU time in units of 100 ns.
const timeUnit = 100 * time.Nanosecond

func (j *job) usage() (Usage, bool) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.process == 0 {
		return Usage{}, false
	}
	if j.object == 0 {
		return Usage{CPU: processCPU(j.process), Memory: peakMemory(j.process), processes: 1}, true
	}
	// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
	accounts := new(struct {
		user, kernel, _, _ int64
		_, _, active, _    uint32
	})
	succeeded, _, _ := jobInformation.Call(uintptr(j.object), windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(accounts)), unsafe.Sizeof(*accounts), 0)
	return Usage{
		CPU:       time.Duration(accounts.user+accounts.kernel) * timeUnit,
		Memory:    peakMemory(j.process),
		processes: int(accounts.active),
	}, succeeded != 0
}

func processCPU(process windows.Handle) time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(process, &created, &exited, &kernel, &user)
	span := func(t windows.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * timeUnit
	}
	return span(kernel) + span(user)
}

func peakMemory(process windows.Handle) int64 {
	// PROCESS_MEMORY_COUNTERS
	counters := new(struct {
		size, _        uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	})
	counters.size = uint32(unsafe.Sizeof(*counters))
	_, _, _ = memoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(counters)), uintptr(counters.size))
	return int64(counters.peakWorkingSet)
}

func (j *job) busy() bool { return anyBusy(j.members()) }

// members returns the IDs of the job's processes.
func (j *job) members() []uintptr {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.object == 0 {
		return []uintptr{j.pid}
	}
	// JOBOBJECT_BASIC_PROCESS_ID_LIST
	list := new(struct {
		_, count uint32
		pids     [2 * MaxProcesses]uintptr
	})
	_, _, _ = jobInformation.Call(uintptr(j.object), windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(list)), unsafe.Sizeof(*list), 0)
	return append(list.pids[:list.count], j.pid)
}

func (j *job) close() {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.object != 0 {
		_ = windows.CloseHandle(j.object)
	}
	_ = windows.CloseHandle(j.process)
	j.object = 0
	j.process = 0
}
