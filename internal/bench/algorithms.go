package bench

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	// sampleTime is long enough for the clock and the collector to average out.
	sampleTime = 40 * time.Millisecond
	// referenceSteps is about five seconds of a reference's body scans.
	referenceSteps = 1e10
)

// Algorithms times the core and both references in this process.
func (b Bench) Algorithms(ctx context.Context, workloads []Workload) (Results, error) {
	core := func(c sim.Case) sim.Result {
		result, _ := sim.Solve(c) // Workloads are valid.
		return result
	}
	tooLarge := func(c sim.Case) bool {
		end := core(c)
		return !oracle.Fits(c) || float64(end.Second)*float64(end.Length) > referenceSteps
	}
	field := []*contender{{name: "core", prepare: func(_ context.Context, cases []sim.Case) (timer, error) {
		return loop(core, cases, nil)
	}}}
	for _, algorithm := range oracle.All() {
		field = append(field, &contender{name: algorithm.Name, prepare: func(_ context.Context, cases []sim.Case) (timer, error) {
			if slices.ContainsFunc(cases, tooLarge) {
				return nil, &Dropout{Why: msgBenchTooLarge}
			}
			return loop(algorithm.Solve, cases, core)
		}})
	}
	return b.run(ctx, Results{}, field, workloads)
}

// loop checks an algorithm against another, and finds how often to repeat it.
func loop(solve func(sim.Case) sim.Result, cases []sim.Case, check func(sim.Case) sim.Result) (timer, error) {
	began := time.Now()
	for _, c := range cases {
		result := solve(c)
		if check != nil && result != check(c) {
			_, err := oracle.Confirm(c)
			return nil, err
		}
	}
	repeats := 1
	run := func() time.Duration {
		began := time.Now()
		for range repeats {
			for _, c := range cases {
				solve(c)
			}
		}
		return time.Since(began)
	}
	for took := time.Since(began); took < sampleTime/2; took = run() {
		repeats *= 2
	}
	return func(context.Context) (Sample, error) {
		// One contender's garbage must not be collected on another's time.
		runtime.GC()
		runs := repeats * len(cases)
		return Sample{Wall: run().Seconds() / float64(runs), Runs: runs}, nil
	}, nil
}
