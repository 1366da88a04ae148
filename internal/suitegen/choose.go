package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/shrink"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

const suiteSize = 40

// chooseSuite picks greedily. A goal is worth more the fewer cases reach it, and
// keeps a little worth once reached, so that spare places go to second witnesses:
// one witness of a situation can hide a slip by luck.
func chooseSuite(g goals, pool []candidate) (string, error) {
	witnesses, reached := make([]int, g.count()), make([]int, g.count())
	for _, c := range pool {
		for _, goal := range c.goals {
			witnesses[goal]++
		}
	}
	worth := func(c candidate) int {
		sum := 0
		for _, goal := range c.goals {
			switch {
			case reached[goal] == 0 && g.usual(goal):
				sum += 20_000 + 2_000_000/(witnesses[goal]+10)
			case reached[goal] == 0:
				sum += 2_000
			case g.usual(goal):
				sum += 4_000 >> (2 * reached[goal])
			}
		}
		return sum * 400 / (400 + shrink.Lines(c.Case.Case))
	}
	var suite []candidate
	pool = slices.Clone(pool)
	for len(suite) < suiteSize {
		best := len(suite)
		if best >= len(samples) {
			most := -1
			for i, c := range pool {
				if w := worth(c); w > most {
					best, most = i, w
				}
			}
		}
		suite = append(suite, pool[best])
		for _, goal := range pool[best].goals {
			reached[goal]++
		}
		pool[best].goals = nil
	}
	if goal := slices.Index(reached, 0); goal >= 0 {
		return "", fmt.Errorf("the suite misses %s, which %d cases of the pool reach", g.name(goal), witnesses[goal])
	}

	// A few lines on a large board are not small to the person who reads them.
	bulk := func(c candidate) int { return shrink.Lines(c.Case.Case) + c.Size }
	slices.SortStableFunc(suite[len(samples):], func(a, b candidate) int { return bulk(a) - bulk(b) })
	var blocks []string
	for _, c := range suite {
		blocks = append(blocks, "# "+c.Shape+"\n"+format.Text(c.Case.Case))
	}
	return strings.Join(blocks, "\n"), nil
}

// chooseSeeds shrinks the smallest few witnesses of each goal, and keeps the best.
func chooseSeeds(g goals, pool []candidate) string {
	pool = slices.Clone(pool)
	slices.SortStableFunc(pool, func(a, b candidate) int { return shrink.Lines(a.Case.Case) - shrink.Lines(b.Case.Case) })
	seeds := laps()
	for goal := range g.count() {
		var found []sim.Case
		for _, c := range pool {
			if g.usual(goal) && len(found) < 5 && slices.Contains(c.goals, goal) && shrink.Lines(c.Case.Case) <= 60 {
				search := shrink.Search{Holds: func(c sim.Case) bool { return g.reaches(goal, c) }}
				found = append(found, search.From(c.Case.Case))
			}
		}
		if len(found) > 0 {
			seeds = append(seeds, slices.MinFunc(found, shrink.Compare))
		}
	}
	slices.SortStableFunc(seeds, shrink.Compare)
	var texts []string
	for _, seed := range seeds {
		// One line each keeps the file short.
		if text := strings.Join(strings.Fields(format.Text(seed)), " ") + "\n"; !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "")
}

// laps are the longest games for their number of lines, on the smallest and the
// largest board.
func laps() []sim.Case {
	var cases []sim.Case
	for _, size := range []int{sim.ContestMinSize, sim.ContestMaxSize} {
		for _, turns := range []int{1, 2, 3, 4, 5, 6, 8, 10, 12, 25, 50} {
			c := sim.Case{Size: size}
			for i := 1; i <= turns; i++ {
				c.Turns = append(c.Turns, sim.Turn{Second: int64(i * (size - 1)), Side: sim.TurnRight})
			}
			cases = append(cases, c)
		}
	}
	return cases
}
