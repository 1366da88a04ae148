package cmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
	"github.com/baem-dev/baem/pkg/gen"
)

// A grading is one run of verify on solutions.
type grading struct {
	*app
	verifyOptions
	report        report.Report
	bar           *tty.Progress
	table         *report.Table // of several
	saver         *verify.Saver
	feedbackPaths map[string]string // by student

	draft   tty.Draft      // of the only solution's result
	shown   *verify.Result // of the last save, under --watch
	history verify.History // of the saves before it
}

func (a *app) verifySolutions(ctx context.Context, o verifyOptions) error {
	g := &grading{app: a, verifyOptions: o, bar: tty.NewProgress(a.stderr)}
	g.report = report.Report{Lang: a.lang, Totals: o.all, Filed: len(o.reports) > 0 || o.feedback != "", Kept: map[string]report.Kept{}}
	if err := g.claimOutputs(); err != nil {
		return err
	}
	plan, err := g.plan(ctx)
	if err != nil {
		return err
	}
	defer holdBrokenPipe(a)()
	o.solutions.Hide = slices.Concat(o.reports, []string{o.feedback, o.save, o.tests})
	return a.withClass(ctx, o.solutions, func(builder *program.Builder, found class.Class) error {
		if err := cmp.Or(g.requireOwnFile(found), g.claimFolders(found)); err != nil {
			return err
		}
		if g.watch {
			return g.watchFile(ctx, builder, found.Works[0].Source, plan)
		}
		if err := g.run(ctx, builder, found, plan); err != nil {
			return err
		}
		// One failed write must not cost the others.
		return cmp.Or(g.applyPatch(), g.writeOutputs(), g.outcome(found))
	})
}

// claimOutputs refuses, before the work, an output that cannot be written.
func (g *grading) claimOutputs() error {
	for _, path := range g.reports {
		if _, err := report.WriterFor(path); err != nil {
			return err
		}
	}
	return cmp.Or(g.claims.Folder(g.save, g.feedback), g.claims.Output(g.reports...))
}

// claimFolders is claimOutputs for the places that are named after the solutions.
func (g *grading) claimFolders(found class.Class) error {
	if g.save != "" {
		saver, err := verify.NewSaver(&g.claims, g.save, found.Works)
		if err != nil {
			return err
		}
		g.saver = saver
	}
	if g.feedback == "" {
		return nil
	}
	g.feedbackPaths = report.FeedbackPaths(g.feedback, found.Works)
	return g.claims.Output(slices.Sorted(maps.Values(g.feedbackPaths))...)
}

func (g *grading) plan(ctx context.Context) (judge.Plan, error) {
	if g.input == "" && g.tests == "" {
		return judge.Generated(g.generated, g.cases, g.duration)
	}
	tests, err := g.rightTests(ctx, g.verifyOptions)
	return judge.Given(tests), err
}

// run shows results as they come, and leaves them in the report. After Ctrl-C the
// report holds those that were finished.
func (g *grading) run(ctx context.Context, builder *program.Builder, found class.Class, plan judge.Plan) error {
	single := len(found.Works) == 1
	v := verify.Verifier{
		Builder: builder, Plan: plan, Jobs: g.jobCount(),
		All: g.all, Warm: !g.noWarm, LastLine: g.lastLine,
		Fix: g.fix.or(single && g.feedback == "" || g.hint || g.apply), OnlyHint: g.hint,
		Hunt:     g.input == "" && g.tests == "" && g.generated == gen.Options{Shape: gen.Mix, Seed: g.generated.Seed},
		Progress: func(stage msg.Message, done, total int) { g.bar.Show(g.lang.Say(stage), done, total) },
		Update:   g.update,
	}
	if !single {
		g.table = g.report.NewTable(found.Works, g.screen())
	}
	results, err := v.Run(ctx, found.Works)
	g.bar.Clear()
	if err != nil && (ctx.Err() == nil || g.watch) {
		return err
	}
	g.report.Partial = ctx.Err() != nil && !g.watch
	for i, result := range results {
		if result.Stage >= verify.Explained {
			g.report.Results = append(g.report.Results, result)
		} else {
			g.report.Pending = append(g.report.Pending, found.Works[i])
		}
	}
	switch {
	case g.json:
		_ = g.report.JSON(g.out) // The error stays in the writer.
	case !single:
		g.show(g.table.Footer())
	case g.report.Partial && results[0].Stage > verify.Waiting:
		g.showOne(results[0])
	}
	return nil
}

// update shows each part of the only result as it comes, or a row of the table.
func (g *grading) update(index int, result verify.Result) {
	g.keep(result)
	switch {
	case g.table == nil:
		g.showOne(result)
	case !g.json && result.Stage == verify.Explained:
		g.show(g.table.Add(index, result))
	}
}

func (g *grading) screen() report.Screen {
	return report.Screen{Text: g.textBoard(), Terminal: tty.Is(g.stdout)}
}

// show prints lines at once, in place of the progress bar.
func (g *grading) show(lines []string) {
	g.bar.Clear()
	g.print(lines...)
	_ = g.flush() // The error stays in the writer.
}

func (g *grading) writeOutputs() error {
	var failed error
	for _, path := range g.reports {
		write, err := report.WriterFor(path)
		if err == nil {
			err = g.writeFile(path, func(w io.Writer) error { return write(g.report, w) })
		}
		failed = cmp.Or(failed, err)
	}
	if g.feedback != "" {
		written, err := g.report.Feedback(&g.claims, g.feedbackPaths)
		g.note(g.lang.T(msgClassWroteFeedback, written, g.feedback))
		failed = cmp.Or(failed, err)
	}
	if g.saver != nil {
		written, err := g.saver.Save(g.report.Results)
		for _, path := range written {
			g.note(g.lang.T(msgWrote, path))
		}
		failed = cmp.Or(failed, err)
	}
	return failed
}

// outcome says why solutions were skipped, and returns the error that sets the exit code.
func (g *grading) outcome(found class.Class) error {
	var outcome error
	for _, result := range g.report.Deciding(found.BestCounts) {
		if result.Verdict == judge.Skipped {
			outcome = g.skipped(result.Name, result.Problem)
		} else if result.Verdict != judge.Accepted {
			outcome = cmp.Or(outcome, errCheckFailed)
		}
	}
	return outcome
}

// holdBrokenPipe keeps a closed stdout, as after "| head", from ending baem before
// it has cleaned up. The function that it returns lets that happen.
func holdBrokenPipe(a *app) func() {
	closed := make(chan os.Signal, 1)
	signal.Notify(closed, syscall.SIGPIPE)
	return func() {
		signal.Stop(closed)
		if errors.Is(a.out.Flush(), syscall.EPIPE) {
			_, _ = io.WriteString(a.stdout, "\n")
		}
	}
}
