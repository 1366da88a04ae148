package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/bench"
	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/gen"
)

type benchOptions struct {
	solutions           solutions
	generated           gen.Options
	input, plot, format string
	samples             int
	scaling, json       bool
}

func (a *app) newBench() *cobra.Command {
	var o benchOptions
	c := a.command("bench [SOURCE...] [-- COMMAND ARG...]", msgHelpBench)
	c.PreRunE = func(c *cobra.Command, args []string) error {
		return cmp.Or(o.solutions.take(c, args), apart(c, "json", "format"),
			apart(c, "input", "shape", "size", "apples", "turns", "seed", "scaling", "plot"))
	}
	c.RunE = func(c *cobra.Command, _ []string) error {
		defer a.warnOfUnusedStdin(o.input)
		return a.bench(c.Context(), o)
	}
	f := a.flagsOf(c)
	f.shape(&o.generated, msgFlagBenchShape, "")
	define(f, &o.generated.Seed, "seed", msgFlagSeed, "S", "1", parseSeed)
	f.path(&o.input, "input", msgFlagBenchInput, "FILE")
	define(f, &o.samples, "samples", msgFlagBenchSamples, "N", "", between(1, 10_000))
	f.bool(&o.scaling, "scaling", msgFlagBenchScaling)
	f.output(&o.plot, "plot", msgFlagBenchPlot, "FILE.svg")
	f.choice(&o.format, "format", msgFlagBenchFormat, "table", "table", "go", "json")
	f.bool(&o.json, "json", msgFlagJSON)
	o.solutions.define(f)
	return c
}

func (a *app) bench(ctx context.Context, o benchOptions) error {
	_, err := files.Choose(o.plot, map[string]bool{".svg": true})
	if err := cmp.Or(err, a.claims.Output(o.plot)); err != nil {
		return err
	}
	// Only growth can be plotted.
	o.scaling = o.scaling || o.plot != ""
	bar := tty.NewProgress(a.stderr)
	b := bench.Bench{
		Samples: o.samples, Scaling: o.scaling,
		Progress: func(stage msg.Message, done, total int) { bar.Show(a.lang.Say(stage), done, total) },
	}
	workloads, err := a.workloads(o)
	if err != nil {
		return err
	}
	var results bench.Results
	if o.solutions.given() {
		err = a.withClass(ctx, o.solutions, func(builder *program.Builder, found class.Class) (err error) {
			results, err = b.Programs(ctx, builder, found.Works, workloads)
			return err
		})
	} else {
		a.willCleanUp()
		results, err = b.Algorithms(ctx, workloads)
	}
	bar.Clear()
	if err != nil {
		return err
	}

	view := report.Timings{Results: results}
	if o.format == "go" && !o.json {
		err = results.WriteGo(a.out)
		a.note(view.Dropouts(a.lang)...)
	} else {
		err = a.present(view, o.json || o.format == "json")
	}
	var outcome error
	for _, d := range results.Dropouts {
		if d.Verdict == judge.Skipped {
			outcome = a.skipped(d.Name, d.Why)
		} else if d.Verdict != "" {
			outcome = cmp.Or(outcome, errCheckFailed)
		}
	}
	return cmp.Or(err, a.writeFile(o.plot, view.Plot(a.lang).SVG), outcome)
}

func (a *app) workloads(o benchOptions) ([]bench.Workload, error) {
	switch {
	case o.input != "" && o.scaling:
		return nil, msgUsageConflict.Refuse("input", "plot")
	case o.input != "":
		test, err := a.readOne(o.input, false)
		return []bench.Workload{bench.OneCase(test.File, test.Case)}, err
	case o.scaling:
		return bench.Growing(o.generated)
	}
	return bench.Generated(o.generated, o.solutions.given())
}
