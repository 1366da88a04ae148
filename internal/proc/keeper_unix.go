//go:build unix

package proc

import (
	"encoding/json"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	keeperArg = "__keeper"
	stackSize = 512 << 20
)

// KeepIfAsked does not return if this package started the process as a keeper.
// A program that uses this package calls it first.
func KeepIfAsked() {
	if len(os.Args) == 2 && os.Args[1] == keeperArg {
		keep()
		os.Exit(0)
	}
}

// A keeper starts the programs that a launcher asks for, and watches them.
type keeper struct {
	streams  streams
	replies  *json.Encoder
	confiner confiner

	mutex  sync.Mutex
	family *family // nil between runs
	watch  *watch
	ticker *time.Ticker
	pace   time.Duration // of the ticker
}

func keep() {
	k := &keeper{
		streams: streams{inherited(3), inherited(4), inherited(5)},
		replies: json.NewEncoder(os.Stdout),
		ticker:  time.NewTicker(tick),
	}
	// Children inherit these. Setting them after the start would be a race.
	setSoftLimit(syscall.RLIMIT_STACK, stackSize)
	setSoftLimit(syscall.RLIMIT_CORE, 0)
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGPIPE)
	go k.patrol(stop, os.Getppid())
	debug.SetGCPercent(25) // A small heap keeps the floor under the peaks low.
	becomeKeeper()

	requests := json.NewDecoder(os.Stdin)
	for {
		var r request
		if err := requests.Decode(&r); err != nil {
			return
		}
		if err := k.replies.Encode(k.run(r)); err != nil {
			return
		}
	}
}

func inherited(descriptor int) *os.File {
	syscall.CloseOnExec(descriptor)
	return os.NewFile(uintptr(descriptor), "stream")
}

func setSoftLimit(resource int, value uint64) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(resource, &limit); err == nil {
		limit.Cur = min(value, limit.Max)
		_ = syscall.Setrlimit(resource, &limit) // The program then keeps the usual limit.
	}
}

func (k *keeper) run(r request) reply {
	pid, err := k.start(r)
	if err != nil {
		return reply{NotStarted: newStartError(err)}
	}
	if r.Announce {
		_ = k.replies.Encode(reply{PID: pid}) // If baem is gone, patrol ends the run.
	}
	status, used := wait(pid)

	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.watch.record(used, time.Now())
	k.sweep()
	result := k.watch.result
	result.Exit = status.ExitStatus()
	if status.Signaled() {
		result.Signal = unix.SignalName(status.Signal())
	}
	return reply{Result: result, GivenUp: k.watch.givenUp}
}

func (k *keeper) start(r request) (pid int, err error) {
	c := r.command()
	attributes := &syscall.ProcAttr{
		Dir:   c.Dir,
		Env:   c.environment(),
		Files: []uintptr{3, 4, 5},
		Sys:   &syscall.SysProcAttr{Setpgid: true},
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if c.Sandbox != nil {
		pid, err = k.confiner.start(c.Args, attributes, *c.Sandbox)
	} else {
		pid, err = syscall.ForkExec(c.Args[0], c.Args, attributes)
	}
	if err == nil {
		k.watch = newWatch(r.Limits, k.streams)
		k.setPace(r.Limits.pace())
		k.family = &family{keeper: os.Getpid(), program: pid}
	}
	return pid, err
}

func wait(pid int) (syscall.WaitStatus, Usage) {
	for {
		var status syscall.WaitStatus
		var used syscall.Rusage
		_, err := syscall.Wait4(pid, &status, 0, &used)
		if !errors.Is(err, syscall.EINTR) {
			return status, Usage{CPU: time.Duration(used.Utime.Nano() + used.Stime.Nano()), Memory: used.Maxrss * maxrssUnit}
		}
	}
}
