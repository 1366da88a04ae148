//go:build unix

package proc

import (
	"encoding/json"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	keeperArg = "__keeper"
	stackSize = 512 << 20
)

// KeepIfAsked turns this process into a keeper if it was started as one, and
// then does not return. A program that uses this package calls it first.
func KeepIfAsked() {
	if len(os.Args) != 2 || os.Args[1] != keeperArg {
		return
	}
	k := &keeper{}
	for i := range k.streams {
		syscall.CloseOnExec(3 + i)
		k.streams[i] = os.NewFile(uintptr(3+i), "stream")
	}
	// Children inherit these. Setting them after the start would be a race.
	setSoftLimit(syscall.RLIMIT_STACK, stackSize)
	setSoftLimit(syscall.RLIMIT_CORE, 0)
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT)
	go k.patrol(stop, os.Getppid())
	debug.SetGCPercent(25) // A small heap keeps the floor under the peaks low.
	becomeKeeper()

	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for r := new(request); requests.Decode(r) == nil && replies.Encode(k.run(r)) == nil; {
		*r = request{}
	}
	os.Exit(0)
}

func setSoftLimit(resource int, value uint64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) == nil {
		limit.Cur = min(value, limit.Max)
		_ = syscall.Setrlimit(resource, &limit) // The program then keeps the usual limit.
	}
}

type keeper struct {
	streams streams
	mutex   sync.Mutex
	pid     int // of the running program, which leads a group; 0 between runs
	watch   watch
	family  []int // its processes, as last listed
	polls   int
}

func (k *keeper) run(r *request) reply {
	args, added := unpack(r.Args), unpack(r.Env)
	env := slices.DeleteFunc(os.Environ(), func(old string) bool {
		name, _, _ := strings.Cut(old, "=")
		return slices.ContainsFunc(added, func(entry string) bool { return strings.HasPrefix(entry, name+"=") })
	})
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.watch = watch{limits: r.Limits, streams: k.streams, began: time.Now()}
	pid, err := syscall.ForkExec(args[0], args, &syscall.ProcAttr{
		Dir: string(r.Dir), Env: append(env, added...), Files: []uintptr{3, 4, 5}, Sys: &syscall.SysProcAttr{Setpgid: true},
	})
	if err != nil {
		errno := syscall.EINVAL
		errors.As(err, &errno)
		return reply{Errno: errno}
	}

	k.pid, k.polls = pid, 0
	k.mutex.Unlock()
	var status syscall.WaitStatus
	var used syscall.Rusage
	for err = syscall.EINTR; errors.Is(err, syscall.EINTR); {
		_, err = syscall.Wait4(pid, &status, 0, &used)
	}
	k.mutex.Lock()
	k.watch.check(Usage{CPU: time.Duration(used.Utime.Nano() + used.Stime.Nano()), Memory: used.Maxrss * maxrssUnit})
	k.sweep()

	result := k.watch.result
	if result.Exit = status.ExitStatus(); status.Signaled() {
		result.Signal = unix.SignalName(status.Signal())
	}
	return reply{Result: result}
}

// patrol measures the running program, and cleans up if baem stops us or dies.
// One steady ticker costs a short run less than a timer of its own would.
func (k *keeper) patrol(stop <-chan os.Signal, parent int) {
	for ticks := time.Tick(tick); ; {
		quit := false
		select {
		case <-stop:
			quit = true
		case <-ticks:
			quit = os.Getppid() != parent
		}
		k.mutex.Lock()
		if quit {
			k.sweep()
			os.Exit(1)
		}
		if k.pid != 0 && time.Since(k.watch.began) > tick && k.watch.poll(k.measure()) {
			k.kill()
		}
		k.mutex.Unlock()
	}
}

// measure lists the processes only now and then. That reads a file for each
// thread, and would cost a JVM a tenth of its time.
func (k *keeper) measure() Usage {
	if k.polls%5 == 0 {
		k.family = descendants(k.pid)
	}
	k.polls++
	return measure(k.family)
}

// kill names the program as well as its group, which it may have left.
func (k *keeper) kill() {
	_ = syscall.Kill(-k.pid, syscall.SIGKILL)
	for _, pid := range descendants(k.pid) {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

// sweep ends and reaps all that is left of a run.
func (k *keeper) sweep() {
	if k.pid == 0 {
		return
	}
	_ = syscall.Kill(-k.pid, syscall.SIGKILL)
	for {
		switch pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); {
		case errors.Is(err, syscall.ECHILD):
			k.pid = 0
			return
		case pid == 0:
			k.kill()
			time.Sleep(time.Millisecond)
		}
	}
}
