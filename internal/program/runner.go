package program

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
)

// A runner runs one program on one input at a time, in a folder of its own.
type runner struct {
	program *Program
	dir     string
	box     *proc.Box
	variant string // what the file of that name holds

	server     *proc.Server
	serverSeed int
}

func (p *Program) newRunner() (*runner, error) {
	dir, err := os.MkdirTemp(p.layout.home, "")
	if err != nil {
		return nil, files.CannotWrite.With(p.layout.home, err)
	}
	if err := p.layout.fill(dir, nil); err != nil {
		return nil, err
	}
	box, err := proc.NewBox(dir)
	if err != nil {
		return nil, files.CannotWrite.With(dir, err)
	}
	return &runner{program: p, dir: dir, box: box}, nil
}

func (r *runner) choose(variant int) error {
	number := strconv.Itoa(variant)
	if r.program.origin.Mode != lang.Quick || number == r.variant {
		return nil
	}
	// A new file costs less than emptying the old one, which some file systems write to disk.
	path := filepath.Join(r.dir, "variant")
	_ = os.Remove(path)
	if err := os.WriteFile(path, []byte(number), 0o600); err != nil {
		return files.CannotWrite.With(path, err)
	}
	r.variant = number
	return nil
}

func (r *runner) runFresh(ctx context.Context, request Request) (proc.Result, error) {
	command, err := r.freshCommand(ctx, request.HashSeed)
	if err != nil {
		return proc.Result{}, err
	}
	result, err := r.box.Run(ctx, command, request.Input, request.Limits)
	return result, startError(ctx, command.Args[0], err)
}

// fitsWithoutGarbage repeats a run with garbage collected early. Once that has not helped,
// it is not tried again, since it may mean waiting out a hang.
func (r *runner) fitsWithoutGarbage(ctx context.Context, request Request) (bool, error) {
	p := r.program
	if p.job == nil || p.job.Thrifty == nil || p.origin.Mode == lang.Quick || p.notGarbage.Load() {
		return false, nil
	}
	command, err := r.command(ctx, p.job.Thrifty, request.HashSeed)
	if err != nil {
		return false, err
	}
	result, err := r.box.Run(ctx, command, request.Input, request.Limits)
	if err != nil {
		return false, startError(ctx, command.Args[0], err)
	}
	if result.Failed() {
		p.notGarbage.Store(true)
	}
	return !result.Failed(), nil
}

func (r *runner) freshCommand(ctx context.Context, seed int) (proc.Command, error) {
	p := r.program
	if p.job != nil {
		return r.command(ctx, p.job.Run, seed)
	}
	// Any argument of the user's command may be a file that it needs.
	args, err := p.builder.resolve(ctx, p.origin.Command)
	return proc.Command{Args: args, Unset: p.unset, Sandbox: p.sandbox(args, r.dir)}, err
}

func (r *runner) command(ctx context.Context, template []string, seed int) (proc.Command, error) {
	p := r.program
	var env []string
	if variable := p.language.SeedVariable; variable != "" {
		env = append(env, fmt.Sprint(variable, "=", seed))
	}
	return p.command(ctx, template, p.job.CustomRun, r.dir, env...)
}

func (r *runner) close() {
	r.stopServer()
	r.box.Close()
}
