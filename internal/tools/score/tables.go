package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/aymanbagabas/go-udiff"
)

// printScore prints one line, and under it the details if they are wanted.
func printScore(s score, verbose bool) {
	var marks []string
	for _, c := range columns[1:] {
		if c.holds(s) {
			marks = append(marks, c.name)
		}
	}
	fmt.Printf("%-4s %5.1fs  %s  %s  %v %v\n", s.Verdict, s.cpu.Seconds(), s.name, strings.Join(marks, ","), s.Named, s.Rules)
	if !verbose {
		return
	}
	if s.original != "" && !s.restored {
		bug, _ := udiff.ToUnified("right", "wrong", s.original, udiff.Lines(s.original, s.text), 1)
		fmt.Print(bug)
	}
	fmt.Print(s.Diff)
	for _, sentence := range slices.Concat(s.Told, s.Reasons) {
		fmt.Println(sentence)
	}
	fmt.Println()
}

var columns = []struct {
	name  string
	holds func(score) bool
}{
	{"caught", score.caught},
	{"named", score.named},
	{"misnamed", func(s score) bool { return s.misnamed }},
	{"patched", score.patched},
	{"reasons", func(s score) bool { return s.patched() && len(s.Reasons) > 0 }},
	{"workaround", func(s score) bool { return s.patched() && s.Workaround }},
	{"at-line", func(s score) bool { return s.atLine }},
	{"original", func(s score) bool { return s.restored }},
}

func printTables(scores []score) error {
	table := &strings.Builder{}
	printRates(table, "language", scores, func(s score) string { return s.language })
	printRates(table, "kind of bug", scores, func(s score) string { return s.kind })
	printRow(table, "all", scores)
	printMistakes(table, scores)
	printRules(table, scores)
	aligned := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(aligned, table.String())
	return cmp.Or(err, aligned.Flush())
}

func printRates(w *strings.Builder, heading string, scores []score, groupOf func(score) string) {
	fmt.Fprintf(w, "\n%s\tprograms", heading)
	for _, c := range columns {
		fmt.Fprintf(w, "\t%s", c.name)
	}
	fmt.Fprintln(w, "\tCPU median\tworst")
	groups := map[string][]score{}
	for _, s := range scores {
		groups[groupOf(s)] = append(groups[groupOf(s)], s)
	}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		printRow(w, name, groups[name])
	}
}

func printRow(w *strings.Builder, name string, scores []score) {
	fmt.Fprintf(w, "%s\t%d", name, len(scores))
	for _, c := range columns {
		fmt.Fprintf(w, "\t%d", count(scores, c.holds))
	}
	var times []time.Duration
	for _, s := range scores {
		times = append(times, s.cpu)
	}
	slices.Sort(times)
	fmt.Fprintf(w, "\t%.1f s\t%.1f s\n", times[len(times)/2].Seconds(), slices.Max(times).Seconds())
}

func count(scores []score, holds func(score) bool) int {
	total := 0
	for _, s := range scores {
		if holds(s) {
			total++
		}
	}
	return total
}

// printMistakes counts, as a mistake's cost, the candidates of the programs that it was named for.
func printMistakes(w *strings.Builder, scores []score) {
	namedFor := map[string][]score{}
	for _, s := range scores {
		for _, id := range s.Named {
			namedFor[id] = append(namedFor[id], s)
		}
	}
	fmt.Fprintln(w, "\nmistake\twon\tmisnamed\tpatched\tcandidates")
	for _, id := range slices.Sorted(maps.Keys(namedFor)) {
		group := namedFor[id]
		candidates := 0
		for _, cost := range costsOf(group) {
			candidates += cost
		}
		won := count(group, score.named)
		fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%d\n", id, won, len(group)-won, count(group, score.patched), candidates)
	}
}

func printRules(w *strings.Builder, scores []score) {
	costs := costsOf(scores)
	fmt.Fprintln(w, "\nedit rule\twon\tcandidates")
	for _, rule := range slices.Sorted(maps.Keys(costs)) {
		won := count(scores, func(s score) bool { return slices.Contains(s.Rules, rule) })
		fmt.Fprintf(w, "%s\t%d\t%d\n", rule, won, costs[rule])
	}
}

func costsOf(scores []score) map[string]int {
	costs := map[string]int{}
	for _, s := range scores {
		for rule, cost := range s.Costs {
			costs[rule] += cost
		}
	}
	return costs
}
