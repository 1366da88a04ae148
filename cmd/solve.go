package cmd

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

type solveOptions struct {
	algorithm             string
	explain, json, strict bool
}

func (a *app) newSolve() *cobra.Command {
	var o solveOptions
	c := a.command("solve [FILE...]", msgHelpSolve)
	c.PreRunE = func(c *cobra.Command, _ []string) error { return apart(c, "explain", "json") }
	c.RunE = func(_ *cobra.Command, paths []string) error { return a.solveFiles(paths, o) }
	f := a.flagsOf(c)
	f.bool(&o.explain, "explain", msgFlagSolveExplain)
	f.bool(&o.json, "json", msgFlagJSON)
	f.choice(&o.algorithm, "algorithm", msgFlagSolveAlgorithm, "core", "core", "padded", "lookup")
	f.bool(&o.strict, "strict", msgFlagSolveStrict)
	return c
}

func (a *app) solveFiles(paths []string, o solveOptions) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	for _, path := range paths {
		if err := a.withInput(path, func(in *input) error { return a.solveAll(in, o) }); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) solveAll(in *input, o solveOptions) error {
	if o.strict {
		c, err := format.ReadStrict(in, in.name)
		if err != nil {
			return err
		}
		return a.solve(format.Entry{Case: c, Line: 1}, in.name, o)
	}
	reader := format.NewReader(in, in.name)
	reader.Eager = in.typed
	for {
		entry, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		a.warnOfCase(entry)
		if err := a.solve(entry, in.name, o); err != nil {
			return err
		}
	}
}

func (a *app) solve(entry format.Entry, file string, o solveOptions) error {
	result, err := solveBy(o.algorithm, entry, file)
	if err != nil {
		return err
	}
	if o.json {
		a.print(fmt.Sprintf(`{"answer":%d,"cause":%q,"row":%d,"col":%d,"length":%d}`,
			result.Second, result.Cause, result.Cell.Row, result.Cell.Col, result.Length))
		return nil
	}
	a.print(strconv.FormatInt(result.Second, 10))
	if o.explain {
		return a.explain(entry.Case)
	}
	return nil
}

func solveBy(algorithm string, entry format.Entry, file string) (sim.Result, error) {
	for _, reference := range oracle.All() {
		if reference.Name != algorithm {
			continue
		}
		if !oracle.Fits(entry.Case) {
			return sim.Result{}, msgAtLine.Refuse(file, entry.Line, msgInputTooLargeFor.With(algorithm, oracle.MaxSize, oracle.MaxCount))
		}
		return reference.Solve(entry.Case), nil
	}
	return sim.Solve(entry.Case)
}

func (a *app) explain(c sim.Case) error {
	show, err := film.NewShow(c, nil)
	if err != nil {
		return err
	}
	game := show.Films[0]
	text := a.textBoard()
	a.print(text.Show(show, game.End)...)
	a.print(a.lang.T(msgGameSummary, len(game.Turns), len(game.Meals), len(game.Meals)+1), text.Legend(show, game.End))
	return nil
}

// textBoard draws boards that fit stdout.
func (a *app) textBoard() render.Text {
	cols, rows := tty.Size(a.stdout)
	return render.Text{Lang: a.lang, Palette: tty.PaletteOf(a.stdout), Cols: cols, Rows: rows - 3}
}
