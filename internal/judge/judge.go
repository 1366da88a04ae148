// Package judge runs a program on cases and gives the verdict. It also decides,
// for everything that runs the program later, when a run may be warm and how long
// a hang is waited for.
package judge

import (
	"context"
	"sync/atomic"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
)

// A Program can be run, from any goroutine. Tests supply Go functions.
type Program interface {
	Run(context.Context, program.Request) (program.Result, error)
}

// A Judge tries one program. It must not be copied once it is in use.
type Judge struct {
	Program      Program
	Limits       proc.Limits
	Jobs         int  // runs at once; 0 is one
	Warm         bool // runs may share a runtime that is kept alive
	OrderMayVary bool // the answers could depend on the hash seed
	LastLine     bool // the lines above the answer are ignored

	pace       pace
	warmMisled atomic.Bool // a warm run has differed from a fresh one
}

// Fresh runs a test as the real judge would: in a new process, under the full limits.
func (j *Judge) Fresh(ctx context.Context, t oracle.Test, hashSeed int) (Attempt, error) {
	return j.attempt(ctx, t, program.Request{Limits: j.Limits, Fresh: true, HashSeed: hashSeed})
}

// Quick runs a test as cheaply as can be: warm, and stopping a hang early. A
// failure that it finds is not yet proof.
func (j *Judge) Quick(ctx context.Context, t oracle.Test, hashSeed int) (Attempt, error) {
	fresh := !j.RunsWarm() || !t.Case.InContest()
	return j.attempt(ctx, t, program.Request{Limits: j.pace.shorten(j.Limits, t), Fresh: fresh, HashSeed: hashSeed})
}

// Confirm runs a test in a new process, for a program whose verdict is known. The
// full time limit has been paid for that verdict, so a hang in a short game is not
// waited out again.
func (j *Judge) Confirm(ctx context.Context, t oracle.Test, hashSeed int) (Attempt, error) {
	limits := j.Limits
	if t.Answer <= shortGame {
		limits = j.pace.shorten(limits, t)
	}
	return j.attempt(ctx, t, program.Request{Limits: limits, Fresh: true, HashSeed: hashSeed})
}

// RunsWarm reports whether quick runs are warm.
func (j *Judge) RunsWarm() bool { return j.Warm && !j.warmMisled.Load() }

// DistrustWarm makes every later run a fresh one.
func (j *Judge) DistrustWarm() { j.warmMisled.Store(true) }

func (j *Judge) attempt(ctx context.Context, t oracle.Test, request program.Request) (Attempt, error) {
	request.Input = t.Input
	run, err := j.Program.Run(ctx, request)
	if err != nil {
		return Attempt{}, err
	}
	a := Assess(t, run, j.LastLine)
	a.Limits = request.Limits
	a.HashSeed = request.HashSeed
	j.pace.learn(a)
	return a, nil
}
