package bench

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/perf/benchmath"
)

// A Table compares the contenders on one workload, the fastest first.
type Table struct {
	Workload string
	Scale    int
	Cases    int
	Rows     []Row
}

// A Row is one contender's costs per case.
type Row struct {
	Name              string
	Samples           []Sample
	Wall, CPU, Memory Estimate
	Startup           float64 // the share of Wall that is only the runtime starting
	Ratio             float64 // to the fastest
	Distinct          bool    // from the fastest, by a Mann-Whitney test at 5%
}

// An Estimate is a median and its 95% interval, which is unknown with few samples.
type Estimate struct {
	Median, Low, High float64
	Known             bool
}

func series(samples []Sample, of func(Sample) float64) *benchmath.Sample {
	values := make([]float64, len(samples))
	for i, s := range samples {
		values[i] = of(s)
	}
	return benchmath.NewSample(values, &benchmath.DefaultThresholds)
}

func wall(s Sample) float64 { return s.Wall }

func newRow(name string, samples []Sample) Row {
	estimate := func(of func(Sample) float64) Estimate {
		s := benchmath.AssumeNothing.Summary(series(samples, of), 0.95)
		return Estimate{s.Center, s.Lo, s.Hi, !math.IsInf(s.Hi, 0) && !math.IsInf(s.Lo, 0)}
	}
	row := Row{
		Name: name, Samples: samples, Wall: estimate(wall),
		CPU: estimate(func(s Sample) float64 { return s.CPU }), Memory: estimate(func(s Sample) float64 { return s.Memory }),
	}
	row.Startup = min(1, estimate(func(s Sample) float64 { return s.Startup }).Median/row.Wall.Median)
	return row
}

func (t Table) ranked() Table {
	slices.SortStableFunc(t.Rows, func(a, b Row) int { return cmp.Compare(a.Wall.Median, b.Wall.Median) })
	fastest := t.Rows[0]
	for i, row := range t.Rows {
		test := benchmath.AssumeNothing.Compare(series(fastest.Samples, wall), series(row.Samples, wall))
		t.Rows[i].Ratio = row.Wall.Median / fastest.Wall.Median
		t.Rows[i].Distinct = i > 0 && test.P < test.Alpha
	}
	return t
}

// WriteGo writes every sample in the format of Go's benchmarks.
func (r Results) WriteGo(w io.Writer) error {
	part := func(name string) string {
		return strings.Map(func(r rune) rune {
			if r == '/' || unicode.IsSpace(r) || !unicode.IsPrint(r) {
				return '_'
			}
			return r
		}, name)
	}
	// Package benchfmt would write this too, but it works at the start of every command.
	out := fmt.Appendf(nil, "goos: %s\ngoarch: %s\n\n", runtime.GOOS, runtime.GOARCH)
	for _, table := range r.Tables {
		workload := table.Workload
		if table.Scale == 0 {
			workload = part(workload)
		}
		for _, row := range table.Rows {
			for _, s := range row.Samples {
				out = fmt.Appendf(out, "BenchmarkSnake/input=%s/by=%s %d %.0f ns/op", workload, part(row.Name), s.Runs, s.Wall*1e9)
				if r.Programs {
					out = fmt.Appendf(out, " %.0f cpu-ns/op %.0f peak-B", s.CPU*1e9, s.Memory)
				}
				out = append(out, '\n')
			}
		}
	}
	_, err := w.Write(out)
	return err
}
