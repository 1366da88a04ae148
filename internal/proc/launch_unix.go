//go:build unix

package proc

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
)

// A launcher starts programs through a keeper: a second, idle copy of this
// binary. A child's peak memory starts at its parent's size, and its limits must
// be set before exec, so the parent has to be small and ours to change.
type launcher struct {
	keeper   *exec.Cmd
	requests io.WriteCloser
	replies  *json.Decoder
}

// A request asks the keeper for one run.
type request struct {
	Args, Env, Unset, Dir packed
	Limits                Limits
	Announce              bool // asks for a first reply, with the PID alone

	Confined, SetsModes bool
	Read, Write, Hide   packed
}

func newRequest(c Command, limits Limits) request {
	r := request{Args: pack(c.Args), Env: pack(c.Env), Unset: pack(c.Unset), Dir: packed(c.Dir), Limits: limits}
	if s := c.Sandbox; s != nil {
		r.Confined, r.SetsModes = true, s.SetsModes
		r.Read, r.Write, r.Hide = pack(s.Read), pack(s.Write), pack(s.Hide)
	}
	return r
}

func (r request) command() Command {
	c := Command{Args: r.Args.unpack(), Env: r.Env.unpack(), Unset: r.Unset.unpack(), Dir: string(r.Dir)}
	if r.Confined {
		c.Sandbox = &Sandbox{Read: r.Read.unpack(), Write: r.Write.unpack(), Hide: r.Hide.unpack(), SetsModes: r.SetsModes}
	}
	return c
}

type reply struct {
	PID        int
	Result     Result
	GivenUp    givenUp
	NotStarted *startError
}

// A startError is an error in a form that can pass between processes.
type startError struct {
	Text  string
	Errno syscall.Errno // 0 unless the system refused the program itself
}

func newStartError(err error) *startError {
	e := &startError{Text: err.Error()}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		e.Errno = errno
	}
	return e
}

func (e *startError) Error() string { return e.Text }
func (e *startError) Unwrap() error { return e.Errno }

// packed holds strings as bytes, because JSON would mend names that are not UTF-8.
type packed []byte

func pack(list []string) packed { return packed(strings.Join(list, "\x00")) }

func (p packed) unpack() []string {
	if len(p) == 0 {
		return nil
	}
	return strings.Split(string(p), "\x00")
}

func (l *launcher) start(s streams) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	keeper := exec.Command(self, keeperArg)
	keeper.ExtraFiles = []*os.File{s.stdin, s.stdout, s.stderr}
	// In a group of its own, Ctrl-C cannot end it before it has cleaned up.
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	requests, errIn := keeper.StdinPipe()
	replies, errOut := keeper.StdoutPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return err
	}
	if err := keeper.Start(); err != nil {
		return err
	}
	if pipe, ok := replies.(*os.File); ok {
		pipe.Fd() // This makes reads block, which wakes us sooner than the poller does.
	}
	*l = launcher{keeper, requests, json.NewDecoder(replies)}
	return nil
}

// run runs a program to its end. If started is not nil, it is sent a gauge as
// soon as the program runs.
func (l *launcher) run(ctx context.Context, c Command, s streams, limits Limits, started chan<- gauge) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if l.keeper == nil {
		if err := l.start(s); err != nil {
			return Result{}, err
		}
	}
	keeper := l.keeper.Process
	disarm := context.AfterFunc(ctx, func() { _ = keeper.Signal(syscall.SIGTERM) })
	answer, err := l.ask(newRequest(c, limits), started)
	signalled := !disarm()
	switch {
	case signalled || err != nil:
		l.close()
		return Result{}, cmp.Or(ctx.Err(), fmt.Errorf("the process that watches the program ended: %w", err))
	case answer.NotStarted != nil:
		return Result{}, &os.PathError{Op: "start", Path: c.Args[0], Err: answer.NotStarted}
	case answer.GivenUp != 0:
		return Result{}, answer.GivenUp.err()
	}
	return answer.Result, nil
}

func (l *launcher) ask(r request, started chan<- gauge) (reply, error) {
	r.Announce = started != nil
	if err := json.NewEncoder(l.requests).Encode(r); err != nil {
		return reply{}, err
	}
	for {
		var answer reply
		err := l.replies.Decode(&answer)
		if err != nil || answer.PID == 0 {
			return answer, err
		}
		started <- &family{keeper: l.keeper.Process.Pid, program: answer.PID}
	}
}

func (l *launcher) close() {
	if l.keeper != nil {
		_ = l.requests.Close()
		_ = l.keeper.Wait()
		*l = launcher{}
	}
}
