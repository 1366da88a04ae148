package situation

import (
	"strconv"

	"github.com/baem-dev/baem/pkg/sim"
)

func boundRules() []rule {
	const most = sim.ContestMaxSize
	is := func(name string, value int, holds func(*game) bool) rule {
		return named(holds, "bound", WordsBound, name, value)
	}
	all := []rule{
		is("N", 2, func(g *game) bool { return g.Size == 2 }),
		is("N", most, func(g *game) bool { return g.Size == most }),
		is("K", 0, func(g *game) bool { return len(g.Apples) == 0 }),
		is("K", most, func(g *game) bool { return g.anyMeal(func(m meal) bool { return m.apple == most-1 }) }),
		is("L", 1, func(g *game) bool { return len(g.Turns) == 1 }),
		is("L", most, func(g *game) bool { return g.reached == most && g.turnBears(most-1) }),
		is("X", sim.ContestMaxSecond, func(g *game) bool { return g.lastTurn() == sim.ContestMaxSecond }),
		named(func(g *game) bool { return g.end.Second == sim.ContestMaxSecond }, "longest-game", msgSituationLongestGame),
		// Loops have an even number of cells, so no longer snake can hit its tail.
		named(func(g *game) bool { return g.end.Length == most && g.hitsTail() }, "longest-snake-bites", msgSituationLongestSnakeBites),
		named(func(g *game) bool { return g.end.Length > most && g.chasesAfter(g.meals[most-1].second) }, "longest-snake-chases", msgSituationLongestSnakeChases),
		named(func(g *game) bool { return g.end.Length == g.Size*g.Size && g.Size > 2 }, "full-board", msgSituationFullBoard),
		named(func(g *game) bool { return g.end.Cell.Row > most }, "far-wall", msgSituationFarWall, sim.Down),
		named(func(g *game) bool { return g.end.Cell.Col > most }, "far-wall", msgSituationFarWall, sim.Right),
	}
	for axis, of := range []func(sim.Cell) int{func(c sim.Cell) int { return c.Row }, func(c sim.Cell) int { return c.Col }} {
		line := []detail{{"row", msgWordRow}, {"column", msgWordColumn}}[axis]
		all = append(all,
			eating(func(_ *game, m meal) bool { return of(m.cell) == 1 }, "eat-in-first", msgSituationEatInFirst, line),
			eating(func(g *game, m meal) bool { return of(m.cell) == g.Size }, "eat-in-last", msgSituationEatInLast, line))
		for digits := 2; digits <= 3; digits++ {
			all = append(all, eating(func(_ *game, m meal) bool {
				return len(strconv.Itoa(of(m.cell))) == digits
			}, "apple-digits", msgSituationAppleDigits, line, digits))
		}
	}
	for digits := 1; digits <= 4; digits++ {
		all = append(all, named(func(g *game) bool {
			return g.anyTurn(func(_ int, t sim.Turn) bool { return len(strconv.FormatInt(t.Second, 10)) == digits })
		}, "second-digits", msgSituationSecondDigits, digits))
	}
	return all
}
