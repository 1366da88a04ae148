//go:build unix

package proc

import (
	"errors"
	"os"
	"syscall"
	"time"
)

// patrol measures the running program, and cleans up if baem stops us or dies.
// One steady ticker costs a short run less than a timer of its own would.
func (k *keeper) patrol(stop <-chan os.Signal, parent int) {
	for os.Getppid() == parent {
		select {
		case <-stop:
			k.quit()
		case <-k.ticker.C:
			k.poll()
		}
	}
	k.quit()
}

func (k *keeper) poll() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.family == nil || !k.watch.limits.timed() {
		k.setPace(slowTick)
	}
	if k.family == nil || time.Since(k.watch.began) < tick {
		return
	}
	mustStop := k.watch.poll(k.family, time.Now())
	if mustStop {
		k.kill()
	}
}

func (k *keeper) setPace(pace time.Duration) {
	if pace != k.pace {
		k.pace = pace
		k.ticker.Reset(pace)
	}
}

// quit keeps the lock, so that no other program starts.
func (k *keeper) quit() {
	k.mutex.Lock()
	k.sweep()
	os.Exit(1)
}

// kill names each process as well as the group, which it may have left.
func (k *keeper) kill() {
	_ = syscall.Kill(-k.family.program, syscall.SIGKILL)
	for _, pid := range k.family.list() {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

// sweep ends and reaps all that is left of a run.
func (k *keeper) sweep() {
	if k.family == nil {
		return
	}
	_ = syscall.Kill(-k.family.program, syscall.SIGKILL)
	for {
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.ECHILD) {
			k.family = nil
			return
		}
		if pid == 0 {
			k.kill()
			time.Sleep(time.Millisecond)
		}
	}
}
