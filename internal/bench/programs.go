package bench

import (
	"context"
	"errors"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// Programs times whole processes. Those that fail the suite are not timed.
func (b Bench) Programs(ctx context.Context, builder *program.Builder, works []class.Work, workloads []Workload) (Results, error) {
	results := Results{Programs: true}
	var field []*contender
	for i, work := range works {
		b.Progress(judge.StageRun.With(work.Name), i, len(works))
		built, err := build(ctx, builder, work)
		if err == nil {
			defer built.Close()
			entry := entrant{&judge.Judge{Program: built, Limits: built.Limits, Warm: true}}
			err = entry.passSuite(ctx)
			if err == nil {
				field = append(field, &contender{name: work.Name, prepare: entry.prepare})
				continue
			}
		}
		if ctx.Err() != nil {
			return results, ctx.Err()
		}
		if _, ours := errors.AsType[*oracle.Disagreement](err); ours {
			return results, err
		}
		results.Dropouts = append(results.Dropouts, dropoutFor(work.Name, err))
	}
	return b.run(ctx, results, field, workloads)
}

func build(ctx context.Context, builder *program.Builder, work class.Work) (*program.Program, error) {
	if work.Problem != nil {
		return nil, work.Problem
	}
	built, err := builder.Build(ctx, work.Source)
	if _, theirs := errors.AsType[*lang.CompileError](err); theirs {
		return nil, failed(judge.CompileError)
	}
	return built, err
}

func dropoutFor(name string, err error) Dropout {
	if d, ok := errors.AsType[*Dropout](err); ok {
		return Dropout{Name: name, Verdict: d.Verdict, Why: d.Why}
	}
	return Dropout{Name: name, Verdict: judge.Skipped, Why: msg.Plain.With(err)}
}

func failed(v judge.Verdict) *Dropout { return &Dropout{Verdict: v, Why: msgBenchWrong.With(v)} }

// An entrant is a program that has been built.
type entrant struct{ judge *judge.Judge }

func (e entrant) passSuite(ctx context.Context) error {
	for _, c := range gen.Suite() {
		test, err := oracle.Confirm(c.Case)
		if err != nil {
			return err
		}
		if quick, err := e.judge.Quick(ctx, test, 0); err == nil && quick.Verdict == judge.Accepted {
			continue
		}
		if _, err := e.run(ctx, test); err != nil {
			return err
		}
	}
	return nil
}

// run starts a fresh process, and makes a [*Dropout] of any failure.
func (e entrant) run(ctx context.Context, test oracle.Test) (program.Result, error) {
	attempt, err := e.judge.Fresh(ctx, test, 0)
	switch {
	case err != nil || attempt.Verdict == judge.Accepted:
		return attempt.Run, err
	case test.Case.InContest():
		return attempt.Run, failed(attempt.Verdict)
	}
	return attempt.Run, &Dropout{Why: msgBenchBeyond.With(attempt.Verdict)}
}

func (e entrant) prepare(ctx context.Context, cases []sim.Case) (timer, error) {
	// This game ends at second 2, so its time is the runtime starting.
	shortest, err := oracle.Confirm(sim.Case{Size: 2, Turns: []sim.Turn{{Second: 1, Side: sim.TurnLeft}}})
	if err != nil {
		return nil, err
	}
	tests := make([]oracle.Test, len(cases))
	for i, c := range cases {
		tests[i], err = oracle.Confirm(c)
		if err != nil {
			return nil, err
		}
	}
	once := func(ctx context.Context) (Sample, error) {
		start, err := e.run(ctx, shortest)
		if err != nil {
			return Sample{}, err
		}
		s := Sample{Runs: len(tests), Startup: start.Wall.Seconds()}
		for _, test := range tests {
			result, err := e.run(ctx, test)
			if err != nil {
				return s, err
			}
			s.Wall += result.Wall.Seconds() / float64(s.Runs)
			s.CPU += result.CPU.Seconds() / float64(s.Runs)
			s.Memory = max(s.Memory, float64(result.Memory))
		}
		return s, nil
	}
	_, err = once(ctx)
	return once, err
}
