package proc

import (
	"context"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// KeepIfAsked does nothing on Windows, where a job object does the keeper's work.
func KeepIfAsked() {}

type launcher struct{}

func (launcher) close() {}

func (launcher) run(ctx context.Context, c Command, s streams, limits Limits) (Result, error) {
	program := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	program.Dir, program.Env = c.Dir, append(os.Environ(), c.Env...)
	program.Stdin, program.Stdout, program.Stderr = s[0], s[1], s[2]
	// Suspended, it cannot start a child before it is in the job.
	program.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	// A crash must end the program, not open a dialog. Children inherit the mode.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	w := watch{limits: limits, streams: s, began: time.Now()}
	if err := program.Start(); err != nil {
		return Result{}, err
	}
	done := make(chan error, 1)
	j, err := resumeInJob(program.Process.Pid)
	go func() { done <- program.Wait() }()
	if err != nil {
		_ = program.Process.Kill()
		<-done
		return Result{}, err
	}
	defer j.close()

	for ticks := time.Tick(tick); ; {
		select {
		case <-ticks:
			if w.poll(j.measure()) {
				_ = program.Process.Kill()
			}
		case err := <-done:
			state := program.ProcessState
			if state == nil {
				return Result{}, err
			}
			w.check(Usage{CPU: state.UserTime() + state.SystemTime(), Memory: j.measure().Memory})
			w.result.Exit, w.result.Signal = state.ExitCode(), exceptionName(uint32(state.ExitCode()))
			return w.result, ctx.Err()
		}
	}
}
