package cmd

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/testset"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

type generateOptions struct {
	testset.Recipe
	seed              *uint64
	out, layout       string
	list, json, force bool
	randomFlag        string // one that was given, and that only random cases heed
}

func (a *app) newGenerate() *cobra.Command {
	var o generateOptions
	c := a.command("generate", msgHelpGenerate)
	c.Args = atMost(0)
	c.PreRunE = func(c *cobra.Command, _ []string) error {
		shaping := []string{"shape", "size", "apples", "turns"}
		o.randomFlag = firstGiven(c, append(shaping, "seed")...)
		return cmp.Or(
			apart(c, "list", append(shaping, "seed", "count", "suite", "out", "layout", "force")...),
			apart(c, "json", "out"),
			needs(c, "--out", o.out != "", "layout", "force"),
			needs(c, "--count", !o.Suite || o.Count > 0, shaping...))
	}
	c.RunE = func(c *cobra.Command, _ []string) error { return a.generate(c.Context(), o) }
	f := a.flagsOf(c)
	define(f, &o.seed, "seed", msgFlagGenerateSeed, "S", "", optional(parseSeed))
	define(f, &o.Count, "count", msgFlagGenerateCount, "N", "", parseCount)
	f.shape(&o.Options, msgFlagShape, gen.Mix)
	f.bool(&o.list, "list", msgFlagGenerateList)
	f.bool(&o.Suite, "suite", msgFlagGenerateSuite)
	f.output(&o.out, "out", msgFlagGenerateOut, "DIR|FILE.zip")
	var layouts []string
	for _, layout := range format.Layouts() {
		layouts = append(layouts, string(layout))
	}
	f.choice(&o.layout, "layout", msgFlagGenerateLayout, string(format.OJ), layouts...)
	f.bool(&o.force, "force", msgFlagGenerateForce)
	f.bool(&o.json, "json", msgFlagJSON)
	return c
}

func (a *app) generate(ctx context.Context, o generateOptions) error {
	if o.list {
		return a.listShapes(o.json)
	}
	// A short seed is easier to type again.
	o.Seed = *cmp.Or(o.seed, new(rand.Uint64N(1e9)))
	set, err := testset.New(o.Recipe)
	if err != nil {
		return err
	}
	if o.seed == nil && set.Random() {
		a.note(a.lang.T(msgGenerateSeed, o.Seed))
	}
	if o.randomFlag != "" && !set.Random() {
		a.warn(msgGenerateNoEffect.With(o.randomFlag))
	}
	bar := tty.NewProgress(a.stderr)
	defer bar.Clear()
	label := a.lang.T(msgStageGenerate)
	progress := func(done int) { bar.Show(label, done, set.Count) }
	if o.out == "" {
		if tty.Is(a.stdout) {
			progress = func(int) {}
		}
		return set.Print(a.out, o.json, progress)
	}

	a.willCleanUp()
	destination := testset.Destination{Path: o.out, Layout: format.Layout(o.layout), Force: o.force, Version: version(), Progress: progress}
	outcome, err := destination.Write(ctx, set)
	bar.Clear()
	if outcome.MovedTo != "" {
		a.warn(msgGenerateMoved.With(len(outcome.Moved), outcome.MovedTo))
	}
	if err != nil {
		return err
	}
	if len(outcome.Kept) > 0 {
		a.remark(msgGenerateKept.With(someOf(outcome.Kept)))
	}
	a.note(a.lang.T(msgGenerateWrote, set.Count, o.out), a.lang.Say(report.CheckedBy(set.Count, outcome.TooLarge)))
	return nil
}

func (a *app) listShapes(asJSON bool) error {
	if asJSON {
		return report.WriteJSON(a.out, map[string]any{"shapes": gen.Shapes()})
	}
	var rows [][]string
	for _, shape := range gen.Shapes() {
		rows = append(rows, []string{shape, a.lang.T(shapeMessage(shape))})
	}
	a.print(tty.Table(rows, "")...)
	return nil
}
