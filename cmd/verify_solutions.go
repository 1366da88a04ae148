package cmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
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
	g.report = report.Report{Lang: a.lang, Totals: o.all, Filed: len(o.outputs()) > 0, Kept: map[string]report.Kept{}}
	if err := cmp.Or(g.claims.Folder(g.save), g.prepareClass()); err != nil {
		return err
	}
	plan, err := g.plan(ctx)
	if err != nil {
		return err
	}
	defer holdBrokenPipe(a)()
	g.solutions.Hide = append(o.outputs(), o.roster, o.save, o.tests)
	return a.withClass(ctx, g.solutions, func(builder *program.Builder, found class.Class) error {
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
		return cmp.Or(g.applyPatch(), g.writeClass(), g.saveAll(), g.outcome())
	})
}

// claimFolders refuses, before the work, a place that is named after a solution and cannot be written.
func (g *grading) claimFolders(found class.Class) error {
	if g.save != "" {
		saver, err := verify.NewSaver(&g.claims, g.save, found.Works)
		if err != nil {
			return err
		}
		g.saver = saver
	}
	return g.claimPages(found)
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
	single := len(found.Works) == 1 && found.Roster == nil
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
	g.report.Book = verify.Grade(found, results, verify.Scheme{All: g.all, Points: g.points})
	for i, result := range results {
		if result.Stage == verify.Explained && !single && !g.json {
			g.show(g.table.Add(i, result)) // It was interrupted on its way to a patch.
		}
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
	case !g.json && result.Stage == verify.Done:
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

func (g *grading) saveAll() error {
	if g.saver == nil {
		return nil
	}
	written, err := g.saver.Save(g.report.Results)
	for _, path := range written {
		g.note(g.lang.T(msgWrote, path))
	}
	return err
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
