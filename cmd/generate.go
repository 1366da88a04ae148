package cmd

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/testset"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

type generateOptions struct {
	testset.Recipe
	seed                 *uint64
	out, layout, mistake string
	list, json, force    bool
	randomFlag           string // one that was given, and that only random cases heed
}

func (a *app) newGenerate() *cobra.Command {
	var o generateOptions
	c := a.command("generate", msgHelpGenerate)
	c.Args = atMost(0)
	c.PreRunE = func(c *cobra.Command, _ []string) error {
		shaping := []string{"shape", "size", "apples", "turns"}
		o.randomFlag = firstGiven(c, append(shaping, "seed")...)
		err := cmp.Or(
			apart(c, "list", append(shaping, "seed", "count", "suite", "from", "mistake", "out", "layout", "force")...),
			apart(c, "json", "out"),
			apart(c, "mistake", "suite"),
			needs(c, "--out", o.out != "", "layout", "force"))
		isFixed := o.Suite || o.From != "" && o.mistake == ""
		return cmp.Or(err, needs(c, "--count", !isFixed || o.Count > 0, shaping...))
	}
	c.RunE = func(c *cobra.Command, _ []string) error { return a.generate(c.Context(), o) }
	f := a.flagsOf(c)
	define(f, &o.seed, "seed", msgFlagGenerateSeed, "S", "", optional(parseSeed))
	define(f, &o.Count, "count", msgFlagGenerateCount, "N", "", parseCount)
	f.shape(&o.Options, msgFlagShape, gen.Mix)
	f.bool(&o.list, "list", msgFlagGenerateList)
	f.bool(&o.Suite, "suite", msgFlagGenerateSuite)
	f.choice(&o.mistake, "mistake", msgFlagGenerateMistake, "", mistake.IDs()...)
	f.path(&o.From, "from", msgFlagGenerateFrom, "PATH")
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
	set, err := a.newSet(ctx, o)
	if err != nil {
		return err
	}
	bar := tty.NewProgress(a.stderr)
	defer bar.Clear()
	label := a.lang.T(msgStageGenerate)
	progress := func(done int) { bar.Show(label, done, set.Total) }
	if o.out == "" {
		if tty.Is(a.stdout) {
			progress = func(int) {}
		}
		beyond, err := set.Print(ctx, a.out, o.json, progress)
		bar.Clear()
		a.warnOfBeyond(beyond)
		return err
	}

	a.willCleanUp()
	destination := testset.Destination{
		Path: o.out, Layout: format.Layout(o.layout), Force: o.force, Version: version(), Progress: progress, Allow: a.claims.Permit,
		Waiting: func() {
			bar.Clear()
			a.remark(msgGenerateWaiting.With(o.out))
		},
	}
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
	a.warnOfBeyond(outcome.Beyond)
	a.note(a.lang.T(msgGenerateWrote, set.Total, o.out), a.lang.Say(report.CheckedBy(set.Total, outcome.TooLarge)))
	return nil
}

// newSet also says where the set is not what the flags may suggest.
func (a *app) newSet(ctx context.Context, o generateOptions) (set *testset.Set, err error) {
	// A short seed is easier to type again.
	o.Seed = *cmp.Or(o.seed, new(rand.Uint64N(1e9)))
	o.Mistake = mistake.ID(o.mistake)
	if o.From != "" {
		o.Own, err = a.readOwn(ctx, o.From)
		if err != nil {
			return nil, err
		}
	}
	set, err = testset.New(o.Recipe)
	if err != nil {
		return nil, err
	}
	if o.seed == nil && set.Random() {
		a.note(a.lang.T(msgGenerateSeed, o.Seed))
	}
	if o.randomFlag != "" && !set.Random() {
		a.warn(msgGenerateNoEffect.With(o.randomFlag))
		return set, nil
	}
	for _, stray := range set.SuiteOutside() {
		a.warn(msgGenerateSuiteOutside.With(stray.Count, stray.Flag))
	}
	return set, nil
}

// readOwn reads and checks the cases of --from.
func (a *app) readOwn(ctx context.Context, path string) ([]oracle.Test, error) {
	found, err := a.readTests(path, false)
	if err != nil {
		return nil, err
	}
	audit, err := a.confirm(ctx, found)
	for _, d := range audit.Disputes {
		a.warn(msgGenerateCorrected.With(d.Name, d.Saved, d.Expected))
	}
	for _, pair := range audit.Duplicates {
		a.remark(msgGenerateRepeat.With(pair[0], pair[1]))
	}
	a.warnOfViolations(found.Violations, true)
	return audit.Tests, err
}

func (a *app) warnOfBeyond(beyond testset.Beyond) {
	if beyond.Count > 0 {
		a.warn(msgGenerateBeyond.With(beyond.Count, beyond.First))
	}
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
