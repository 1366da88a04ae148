package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/bench"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// Timings are the results of bench.
type Timings struct{ Results bench.Results }

// Text gives a table per workload, or one table of growth.
func (t Timings) Text(lang msg.Lang) []string {
	var lines []string
	if t.Results.Scaling && len(t.Results.Tables) > 0 {
		lines = append(t.growth(lang), "")
	} else {
		for _, table := range t.Results.Tables {
			lines = slices.Concat(lines, t.table(lang, table), []string{""})
		}
	}
	lines = append(lines, t.Dropouts(lang)...)
	if len(t.Results.Tables) > 0 {
		lines = append(lines, lang.T(msgBenchMethod))
	}
	return lines
}

// Dropouts says who was not timed, and why.
func (t Timings) Dropouts(lang msg.Lang) []string {
	var lines []string
	for _, d := range t.Results.Dropouts {
		if d.Verdict != judge.Skipped {
			lines = append(lines, lang.T(msgBenchDropout, d.Name, d.Why))
		}
	}
	return lines
}

func spread(e bench.Estimate) string {
	if !e.Known {
		return "± ?"
	}
	return fmt.Sprintf("± %.0f%%", 100*max(e.High-e.Median, e.Median-e.Low)/e.Median)
}

func (t Timings) table(lang msg.Lang, table bench.Table) []string {
	header := msgBenchColumns
	align := "lr"
	if t.Results.Programs {
		header = msgBenchProgramColumns
		align = "lrlrrr"
	}
	rows := [][]string{strings.Split(lang.T(header), "\t")}
	for i, row := range table.Rows {
		cells := []string{msg.Clean(row.Name), seconds(row.Wall.Median), spread(row.Wall)}
		if t.Results.Programs {
			cells = append(cells, seconds(row.CPU.Median), megabytes(row.Memory.Median), fmt.Sprintf("%.0f%%", 100*row.Startup))
		}
		switch {
		case row.Distinct:
			cells = append(cells, lang.T(msgBenchSlower, threeDigits(row.Ratio)))
		case i > 0:
			cells = append(cells, lang.T(msgBenchSame))
		case len(table.Rows) > 1 && table.Rows[1].Distinct:
			cells = append(cells, lang.T(msgBenchFastest))
		}
		rows = append(rows, cells)
	}
	title := lang.T(msgBenchTitle, table.Workload, table.Cases, len(table.Rows[0].Samples))
	return append([]string{title}, tty.Indent(tty.Table(rows, align))...)
}

func (t Timings) curves() []render.Curve {
	var curves []render.Curve
	for _, table := range t.Results.Tables {
		for _, row := range table.Rows {
			i := slices.IndexFunc(curves, func(c render.Curve) bool { return c.Name == row.Name })
			if i < 0 {
				i = len(curves)
				curves = append(curves, render.Curve{Name: row.Name})
			}
			curves[i].X = append(curves[i].X, float64(table.Scale))
			curves[i].Y = append(curves[i].Y, row.Wall.Median)
		}
	}
	slices.SortFunc(curves, func(a, b render.Curve) int { return strings.Compare(a.Name, b.Name) })
	return curves
}

func (t Timings) growth(lang msg.Lang) []string {
	rows := [][]string{{"n"}}
	for _, table := range t.Results.Tables {
		rows = append(rows, []string{strconv.Itoa(table.Scale)})
	}
	last := []string{lang.T(msgBenchGrowth)}
	for _, curve := range t.curves() {
		rows[0] = append(rows[0], msg.Clean(curve.Name), "")
		exponent := ""
		for i := range t.Results.Tables {
			cost := "-"
			factor := ""
			if i < len(curve.Y) {
				cost = seconds(curve.Y[i])
			}
			if i > 0 && i < len(curve.Y) {
				factor = "x" + threeDigits(curve.Y[i]/curve.Y[i-1])
				exponent = fmt.Sprintf("n^%.1f", math.Log(curve.Y[i]/curve.Y[i-1])/math.Log(curve.X[i]/curve.X[i-1]))
			}
			rows[i+1] = append(rows[i+1], cost, factor)
		}
		last = append(last, exponent, "")
	}
	align := "r" + strings.Repeat("rl", len(rows[0]))
	return append([]string{t.Plot(lang).Title}, tty.Indent(tty.Table(append(rows, last), align))...)
}

// Plot draws the growth.
func (t Timings) Plot(lang msg.Lang) render.Plot {
	shape := ""
	if tables := t.Results.Tables; len(tables) > 0 {
		shape, _, _ = strings.Cut(tables[0].Workload, "/")
	}
	return render.Plot{
		Title: lang.T(msgBenchPlot, shape), XLabel: lang.T(msgBenchAxis), Curves: t.curves(),
		XTick: func(n float64) string { return strconv.FormatFloat(n, 'f', 0, 64) },
		YTick: func(s float64) string { return strings.NewReplacer(".00", "", ".0", "").Replace(seconds(s)) },
	}
}

// Data returns the timings for JSON, in seconds and bytes.
func (t Timings) Data() any {
	type object = map[string]any
	estimate := func(e bench.Estimate) object {
		if !e.Known {
			return object{"median": e.Median}
		}
		return object{"median": e.Median, "low": e.Low, "high": e.High}
	}
	tables := []object{}
	dropped := []object{}
	for _, table := range t.Results.Tables {
		var rows []object
		for _, row := range table.Rows {
			o := object{"name": row.Name, "samples": len(row.Samples), "wall": estimate(row.Wall), "ratio": row.Ratio, "distinct": row.Distinct}
			if t.Results.Programs {
				o["cpu"] = estimate(row.CPU)
				o["memory"] = estimate(row.Memory)
				o["startup_share"] = row.Startup
			}
			rows = append(rows, o)
		}
		tables = append(tables, object{"input": table.Workload, "n": table.Scale, "cases": table.Cases, "contenders": rows})
	}
	for _, d := range t.Results.Dropouts {
		dropped = append(dropped, object{"name": d.Name, "verdict": d.Verdict, "reason": msg.English.Say(d.Why)})
	}
	return object{"workloads": tables, "dropped": dropped}
}
