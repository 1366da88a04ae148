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

// A request holds its strings as bytes, because JSON would mend names that are
// not UTF-8.
type request struct {
	Args, Env, Dir []byte
	Limits         Limits
}

type reply struct {
	Result Result
	Errno  syscall.Errno // why the program did not start
}

func pack(list []string) []byte { return []byte(strings.Join(list, "\x00")) }

func unpack(packed []byte) []string {
	if len(packed) == 0 {
		return nil
	}
	return strings.Split(string(packed), "\x00")
}

func (l *launcher) start(s streams) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	keeper := exec.Command(self, keeperArg)
	keeper.ExtraFiles = s[:]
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

func (l *launcher) run(ctx context.Context, c Command, s streams, limits Limits) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if l.keeper == nil {
		if err := l.start(s); err != nil {
			return Result{}, err
		}
	}
	keeper := l.keeper.Process
	intact := context.AfterFunc(ctx, func() { _ = keeper.Signal(syscall.SIGTERM) })
	var answer reply
	err := json.NewEncoder(l.requests).Encode(request{pack(c.Args), pack(c.Env), []byte(c.Dir), limits})
	if err == nil {
		err = l.replies.Decode(&answer)
	}
	if !intact() || err != nil {
		l.close()
		return Result{}, cmp.Or(ctx.Err(), fmt.Errorf("the keeper process ended: %w", err))
	}
	if answer.Errno != 0 {
		return Result{}, &os.PathError{Op: "start", Path: c.Args[0], Err: answer.Errno}
	}
	return answer.Result, nil
}

func (l *launcher) close() {
	if l.keeper != nil {
		_ = l.requests.Close()
		_ = l.keeper.Wait()
		*l = launcher{}
	}
}
