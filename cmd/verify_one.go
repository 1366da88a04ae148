package cmd

import (
	"context"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
	"github.com/baem-dev/baem/internal/watch"
)

// What verify does only for a single solution.

// requireOwnFile refuses --watch and --apply for anything but a file that was named by
// itself. As settings they give way.
func (g *grading) requireOwnFile(found class.Class) error {
	isOwn := len(found.Works) == 1 && found.Works[0].Path != "" && !found.Folder && !found.Archive
	isNotebook := isOwn && found.Works[0].Content != nil
	g.watch = g.watch && isOwn
	g.apply = g.apply && isOwn && !isNotebook && !g.hint
	if g.forOwnFile != "" && !g.watch && !g.apply {
		return msgVerifyNeedsOwnFile.Refuse(g.forOwnFile)
	}
	return nil
}

// showOne shows what is known so far. A patch can change the cause, and its absence the
// input. So a terminal gets a draft that is revised, and a pipe the verdict and then the rest.
func (g *grading) showOne(result verify.Result) {
	isFinal := result.Stage == verify.Done || g.report.Partial
	switch {
	case isFinal || !g.json && tty.Interactive(g.stdout):
	case g.watch:
		return // Nothing could be taken back if a save made it stale.
	default:
		result.Stage = verify.Judged
	}
	if g.watch {
		g.report.Changes = g.history.Changes(result)
		g.shown = &result
	}
	if g.json {
		return
	}
	screen := g.screen()
	_, rows := tty.Size(g.stdout)
	screen.Rows = rows - 2 // for a last note, and the prompt
	g.bar.Clear()
	_, _ = g.out.WriteString(g.draft.Revise(g.report.Text(result, screen), screen.Cols))
	_ = g.flush() // The error stays in the writer.
}

// watchFile verifies a file after each save. One builder serves every run, and with it
// the compilers that it keeps alive.
func (g *grading) watchFile(ctx context.Context, builder *program.Builder, file program.Source, plan judge.Plan) error {
	g.all = true
	paths := func() []string {
		return append([]string{file.Path}, builder.Inspect(file).Loads...)
	}
	return watch.Run(ctx, paths, func(ctx context.Context) error {
		g.startAfresh()
		// This reads a notebook's cells again.
		found, err := class.Read(ctx, builder, []string{file.Path}, nil)
		if err != nil {
			found.Works = []class.Work{{Source: file, Problem: err}}
		}
		if err := g.run(ctx, builder, found, plan); err != nil {
			return err
		}
		if result := g.report.Results[0]; result.Verdict == judge.Skipped {
			_ = g.skipped(result.Name, result.Problem) // No exit code depends on one save.
		}
		if !g.json {
			g.note(tty.PaletteOf(g.stderr).Paint(tty.Faint, g.lang.Say(msgVerifyWatching)))
		}
		return g.flush()
	})
}

// startAfresh makes way for the result of another save.
func (g *grading) startAfresh() {
	switch {
	case g.json:
	case tty.Interactive(g.stdout):
		_, _ = g.out.WriteString(tty.ClearScreen)
	case g.shown != nil:
		g.print("")
	}
	_ = g.flush() // The error stays in the writer.
	if g.shown != nil {
		g.history.Add(*g.shown)
	}
	g.shown = nil
	g.draft = tty.Draft{}
	g.report = report.Report{Lang: g.lang, Totals: true, Kept: map[string]report.Kept{}}
}

// applyPatch writes the patch to the user's file, if that was asked for.
func (g *grading) applyPatch() error {
	if !g.apply || g.report.Partial {
		return nil
	}
	result := g.report.Results[0]
	if result.Patching.Patch == nil {
		g.note(g.lang.T(msgVerifyNotApplied, result.Name))
		return nil
	}
	kept, err := result.Apply()
	if err == nil {
		g.note(g.lang.T(msgVerifyApplied, result.Name, kept))
	}
	return err
}

var (
	msgVerifyNeedsOwnFile = msg.New("--{0} is for one source file", "--{0} 옵션은 소스 파일 하나에만 쓸 수 있습니다").
				WithHint("name the file itself; --apply cannot write to a notebook", "파일 이름을 직접 적으세요. 노트북 파일에는 --apply 옵션을 쓸 수 없습니다")
	msgVerifyWatching   = msg.New("Waiting for the next save. Ctrl-C stops.", "다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요.")
	msgVerifyApplied    = msg.New("Patched {0}. The original is in {1}", "{0} 파일을 고쳤습니다. 원본: {1}")
	msgVerifyNotApplied = msg.New("There is no patch to apply, so {0} is unchanged.", "적용할 내용이 없어 {0} 파일은 그대로 두었습니다.")
)
