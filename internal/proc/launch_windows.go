package proc

import (
	"context"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// KeepIfAsked does nothing on Windows, where a job object does the keeper's work.
func KeepIfAsked() {}

type launcher struct{}

func (launcher) close() {}

// run runs a program to its end. If started is not nil, it is sent a gauge as
// soon as the program runs.
func (launcher) run(ctx context.Context, c Command, s streams, limits Limits, started chan<- gauge) (Result, error) {
	if c.Sandbox != nil {
		return Result{}, ErrNoSandbox
	}
	program := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	program.Dir = c.Dir
	program.Env = c.environment()
	program.Stdin = s.stdin
	program.Stdout = s.stdout
	program.Stderr = s.stderr
	j, err := startInJob(program)
	if err != nil {
		return Result{}, err
	}
	defer j.close()
	if started != nil {
		started <- j
	}

	w := newWatch(limits, s)
	err = waitWatched(program, j, w)
	state := program.ProcessState
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case state == nil:
		return Result{}, err
	case w.givenUp != 0:
		return Result{}, w.givenUp.err()
	}
	used, _ := j.usage()
	w.record(used, time.Now())
	w.result.Exit = state.ExitCode()
	w.result.Signal = exceptionName(uint32(state.ExitCode()))
	return w.result, nil
}

func startInJob(program *exec.Cmd) (*job, error) {
	// Suspended, it cannot start a child before it is in the job.
	program.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	// A crash must end the program, not open a dialog. Children inherit the mode.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	if err := program.Start(); err != nil {
		return nil, err
	}
	j, err := resumeInJob(program.Process.Pid)
	if err != nil {
		_ = program.Process.Kill()
		_ = program.Wait()
	}
	return j, err
}

func waitWatched(program *exec.Cmd, j *job, w *watch) error {
	done := make(chan error)
	go func() { done <- program.Wait() }()
	ticks := time.Tick(w.limits.pace())
	for {
		select {
		case err := <-done:
			return err
		case <-ticks:
			mustStop := w.poll(j, time.Now())
			if mustStop {
				_ = program.Process.Kill()
			}
		}
	}
}
