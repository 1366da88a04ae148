package program

import (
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

func (w workshop) Read(name string) []byte {
	content, _ := os.ReadFile(filepath.Join(w.program.layout.build(), name))
	return content
}

func (w workshop) Compile(template []string, env ...string) error {
	p := w.program
	dir := p.layout.build()
	// Whatever a killed compiler leaves behind then goes with the scratch folder.
	command, err := p.command(w.ctx, template, p.job.CustomCompile, dir, append(env, "TMPDIR=.")...)
	if err != nil {
		return err
	}
	if command.Sandbox != nil {
		// What runs the program may run a part of it here too, and so is not trusted as a compiler.
		command.Sandbox.SetsModes = template[0] != p.job.Run[0]
	}
	if variable := p.language.CacheVariable; variable != "" && command.Sandbox != nil {
		cache := filepath.Join(p.builder.Scratch(), variable)
		if err := os.MkdirAll(cache, 0o700); err != nil {
			return files.CannotWrite.With(cache, err)
		}
		command.Env = append(command.Env, variable+"="+cache)
		command.Sandbox.Write = append(command.Sandbox.Write, cache)
	}
	box, err := proc.NewBox(dir)
	if err != nil {
		return files.CannotWrite.With(dir, err)
	}
	defer box.Close()
	box.KeepStart = true
	result, err := box.Run(w.ctx, command, nil, compilerLimits)
	if err != nil {
		return startError(w.ctx, template[0], err)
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

func (p *Program) refusal(result proc.Result) *lang.CompileError {
	refused := p.job.ReadRefusal(p.withoutFolders(result.Stdout) + p.withoutFolders(result.Stderr))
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
