package program

import (
	"context"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/text"
)

// A Request is one run of a program.
type Request struct {
	Input  []byte
	Limits proc.Limits

	// Fresh asks for a new process. Without it the run may be warm.
	Fresh bool
	// HashSeed decides the order of sets, where a language has one.
	HashSeed int
	// Variant is put in a file named "variant" in the folder where a [lang.Quick] build runs.
	// A program that holds many candidate patches chooses one by it.
	Variant int
}

// A Result is how a run ended. Its Stdout is as the program wrote it. Its Stderr is
// UTF-8, and names the user's file where the program named the copy.
type Result struct {
	proc.Result
	Warm  bool // then the figures of time and memory are not a fresh process's
	Crash lang.Crash
	// Garbage is set if it broke the memory limit, and keeps to it when garbage is collected early.
	Garbage bool
}

// answerRoom is too much for the corners where a file system keeps tiny files.
const answerRoom = 16 << 10

// Run runs the program once. Any goroutine may call it. An error is baem's fault
// or the context's, and never the program's.
func (p *Program) Run(ctx context.Context, request Request) (Result, error) {
	r, err := p.borrow()
	if err != nil {
		return Result{}, err
	}
	defer p.giveBack(r)
	if err := r.choose(request.Variant); err != nil {
		return Result{}, err
	}
	var result Result
	if !request.Fresh && p.CanRunWarm() {
		result, err = r.runWarm(ctx, request)
	}
	if err == nil && !result.Warm {
		result.Result, err = r.runFresh(ctx, request)
	}
	if err == nil && result.Broke == proc.Memory {
		result.Garbage, err = r.fitsWithoutGarbage(ctx, request)
	}
	// On a full disk a right program's answer is lost, and most programs do not notice.
	if err == nil && len(result.Stdout) == 0 && p.origin.Mode != lang.Quick {
		err = files.CheckRoom(p.builder.Scratch(), answerRoom)
	}
	if err != nil {
		return Result{}, err
	}
	p.readStderr(&result)
	return result, nil
}

func (p *Program) readStderr(result *Result) {
	// A crash in a thread, or one that is caught and printed, leaves the exit code 0.
	mayHaveCrashed := result.Failed() || len(result.Stdout) == 0
	switch {
	case len(result.Stderr) == 0:
	case p.job == nil:
		stderr := text.Decode(result.Stderr)
		result.Stderr = []byte(stderr)
		if mayHaveCrashed {
			result.Crash = lang.GuessCrash(stderr)
		}
	default:
		stderr := p.withoutFolders(result.Stderr)
		result.Stderr = []byte(p.rename(stderr))
		if mayHaveCrashed {
			result.Crash = p.job.ReadCrash(stderr)
			result.Crash.Summary = p.rename(result.Crash.Summary)
		}
	}
	if result.Signal == proc.StackOverflow {
		result.Crash.StackOverflow = true
	}
}

// borrow returns a runner that no other goroutine has.
func (p *Program) borrow() (*runner, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		return p.newRunner()
	}
	r := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return r, nil
}

func (p *Program) giveBack(r *runner) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, r)
}
