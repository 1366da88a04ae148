package program

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
)

var compilerLimits = proc.Limits{CPU: 2 * time.Minute, Idle: time.Minute, Memory: 4 << 30, Output: 16 << 20, Loose: true}

// A workshop builds one program, for as long as one call of Build lasts.
type workshop struct {
	ctx     context.Context //nolint:containedctx // A language need not pass it along.
	program *Program
}

func (w *workshop) Read(name string) []byte {
	content, _ := os.ReadFile(filepath.Join(w.program.layout.build(), name))
	return content
}

func (w *workshop) Rewrite() error {
	p := w.program
	p.rename = p.job.Renamer(filepath.Base(p.origin.Path))
	return files.WriteText(filepath.Join(p.layout.build(), p.job.Name), p.job.Text())
}

func (w *workshop) Compile(template []string, env ...string) error {
	p := w.program
	command, err := w.command(template, env)
	if err != nil {
		return err
	}
	result, err := w.compileLive(template)
	if errors.Is(err, errNotLive) {
		result, err = runCompiler(w.ctx, command, command.Dir)
	}
	if err != nil {
		return err
	}
	if !result.Failed() {
		p.job.ReadSuspicions(p.withoutFolders(result.Stderr))
		return w.ctx.Err()
	}
	refused := p.refusal(result)
	if len(refused.Lines) == 0 && result.Broke == "" {
		tool := lang.ToolNamed(p.builder.Languages, template[0])
		if err := p.builder.host.Check(w.ctx, tool, command.Args[0]); err != nil {
			return err
		}
	}
	return refused
}

func (w *workshop) command(template, env []string) (proc.Command, error) {
	p := w.program
	// Whatever a killed compiler leaves behind then goes with the scratch folder.
	command, err := p.command(w.ctx, template, p.job.CustomCompile, p.layout.build(), append(env, "TMPDIR=.")...)
	if err != nil || command.Sandbox == nil {
		return command, err
	}
	// What runs the program may run a part of it here too, and so is not trusted as a compiler.
	command.Sandbox.SetsModes = template[0] != p.job.Run[0]
	if variable := p.language.CacheVariable; variable != "" {
		cache := filepath.Join(p.builder.Scratch(), variable)
		if err := os.MkdirAll(cache, 0o700); err != nil {
			return command, files.CannotWrite.With(cache, err)
		}
		command.Env = append(command.Env, variable+"="+cache)
		command.Sandbox.Write = append(command.Sandbox.Write, cache)
	}
	return command, nil
}

// runCompiler keeps the compiler's streams in a folder.
func runCompiler(ctx context.Context, command proc.Command, folder string) (proc.Result, error) {
	box, err := proc.NewBox(folder)
	if err != nil {
		return proc.Result{}, files.CannotWrite.With(folder, err)
	}
	defer box.Close()
	box.KeepStart = true
	result, err := box.Run(ctx, command, nil, compilerLimits)
	return result, startError(ctx, filepath.Base(command.Args[0]), err)
}

// compileLive returns errNotLive if the live compiler cannot stand in for a command.
func (w *workshop) compileLive(template []string) (proc.Result, error) {
	p := w.program
	if p.job.LiveCompiler == nil || template[0] != p.job.Compile[0] {
		return proc.Result{}, errNotLive
	}
	live := p.builder.live
	start, err := p.command(w.ctx, p.job.LiveCompiler, false, live.folder)
	if err != nil {
		return proc.Result{}, errNotLive
	}
	// It may go on to compile anyone's source, so it is confined wherever it can be.
	if proc.SandboxAvailable() {
		start.Sandbox = &proc.Sandbox{Read: []string{p.precompiled}, Write: []string{live.folder}, Hide: p.builder.Hide}
	}
	args := lang.LiveArguments(p.expand(template, false, p.layout.build()))
	name := args[len(args)-1]
	result, err := live.compile(w.ctx, compileRequest{
		start: start, startFiles: p.job.Files,
		args: args, name: name, text: string(w.Read(name)), isOurs: name != p.job.Name,
	})
	if err != nil {
		return proc.Result{}, cmp.Or(w.ctx.Err(), errNotLive)
	}
	for name, content := range result.made {
		path := filepath.Join(p.layout.build(), name)
		_ = os.Remove(path) // A compile that failed may have left one.
		if err := create(path, content); err != nil {
			return proc.Result{}, files.CannotWrite.With(path, err)
		}
	}
	return result.Result, nil
}

func (p *Program) refusal(result proc.Result) *lang.CompileError {
	output := p.withoutFolders(result.Stdout) + p.withoutFolders(result.Stderr)
	if result.Broke == "" {
		output += result.Signal
	}
	refused := p.job.ReadRefusal(output)
	refused.Output = strings.Trim(p.rename(firstLines(refused.Output)), "\r\n")
	switch {
	case result.Broke != "":
		refused.Advice = lang.CompileTooCostly
	case refused.Output == "":
		refused.Advice = msgCompileSilent
	}
	return refused
}

// startError words an error of package proc.
func startError(ctx context.Context, program string, err error) error {
	switch {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, proc.ErrStarved):
		return msgRunStarved
	case errors.Is(err, proc.ErrUnmeasured):
		return msgRunUnmeasured
	}
	return msgRunCannotStart.With(program, err)
}

// firstLines returns as much of a compiler's output as anyone would read.
func firstLines(output string) string {
	const most = 16 << 10
	if len(output) <= most {
		return output
	}
	start := output[:most]
	if end := strings.LastIndexByte(start, '\n'); end > 0 {
		return start[:end]
	}
	return strings.ToValidUTF8(start, "")
}
