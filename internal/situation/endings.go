package situation

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

func (g *game) hitsTail() bool {
	return g.end.Cause == sim.Body && g.end.Cell == g.cell(g.end.Second-int64(g.end.Length))
}

func endingRules() []rule {
	wall := func(g *game) bool { return g.end.Cause == sim.Wall }
	var all []rule
	for _, ending := range []struct {
		name     string
		holds    func(*game) bool
		headings []sim.Heading
	}{
		{"wall", wall, headings},
		{"body", func(g *game) bool { return !wall(g) && !g.hitsTail() }, headings},
		{"tail", (*game).hitsTail, headings},
		// The corner has two neighbours, so it is hit only before the tail first leaves it.
		{"start", func(g *game) bool { return g.end.Cell == start }, []sim.Heading{sim.Up}},
	} {
		for _, h := range ending.headings {
			for i, phase := range []string{"before", "after"} {
				all = append(all, named(func(g *game) bool {
					return ending.holds(g) && g.heading(g.end.Second) == h && (g.lastTurn() < g.end.Second) == (i == 1)
				}, "ending", ending.name, h.String(), phase))
			}
		}
	}
	return append(all,
		named(func(g *game) bool { return g.end.Second == 2 }, "dies-at-once"),
		named(func(g *game) bool { return g.reached == 0 }, "no-turn-reached"),
		named(func(g *game) bool { return g.reached > 0 && g.Turns[g.reached-1].Second == g.end.Second-1 }, "dies-after-turn"),
		named(func(g *game) bool { return g.reached < len(g.Turns) && g.Turns[g.reached].Second == g.end.Second }, "dies-at-turn"),
		named(func(g *game) bool { return g.end.Second > int64(g.Size*g.Size+1) }, "outlasts-board"),
		named(func(g *game) bool { return g.end.Second > g.lastTurn()+50 }, "long-last-run"),
		named(func(g *game) bool { return g.end.Second > 1000 && wall(g) }, "long-life", "wall"),
		named(func(g *game) bool { return g.end.Second > 1000 && !wall(g) }, "long-life", "body"),
		named(func(g *game) bool { return g.bitten(true) }, "bites-meal"),
		named(func(g *game) bool { return g.bitten(false) }, "bites-plain"),
		named(func(g *game) bool {
			return !wall(g) && g.end.Length > 4 && g.end.Cell == g.cell(g.end.Second-4)
		}, "bites-neck"),
	)
}

// bitten reports whether the head hits a cell where the snake did, or did not, eat.
func (g *game) bitten(eaten bool) bool {
	return g.end.Cause == sim.Body && g.end.Cell != start && slices.Contains(g.Apples, g.end.Cell) == eaten
}
