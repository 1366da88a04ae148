package situation

import (
	"slices"
	"strconv"

	"github.com/baem-dev/baem/pkg/sim"
)

var (
	headings = []sim.Heading{sim.Right, sim.Down, sim.Left, sim.Up}
	sides    = []sim.Side{sim.TurnLeft, sim.TurnRight}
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

func turnRules() []rule {
	turn := func(test func(g *game, i int, t sim.Turn) bool, parts ...string) rule {
		return named(func(g *game) bool {
			return g.anyTurn(func(i int, t sim.Turn) bool { return test(g, i, t) })
		}, parts...)
	}
	var all []rule
	for _, side := range sides {
		letter := string(side)
		for _, h := range headings {
			all = append(all, turn(func(g *game, _ int, t sim.Turn) bool {
				return t.Side == side && g.heading(t.Second) == h
			}, "turn", letter, h.String()))
		}
		for _, before := range sides {
			all = append(all, turn(func(g *game, i int, t sim.Turn) bool {
				return i > 0 && t.Side == side && g.Turns[i-1] == sim.Turn{Second: t.Second - 1, Side: before}
			}, "turns-in-a-row", string(before), letter))
		}
		all = append(all,
			turn(func(_ *game, i int, t sim.Turn) bool { return i == 0 && t.Side == side }, "first-turn", letter),
			turn(func(g *game, i int, t sim.Turn) bool { return i == len(g.Turns)-1 && t.Side == side }, "last-turn", letter),
			named(func(g *game) bool { return g.reached == 0 && g.Turns[0].Side == side }, "first-turn-unreached", letter),
			turn(func(g *game, i int, _ sim.Turn) bool { return winding(g.Turns[:i+1], side) > 8 }, "winding", letter),
		)
	}
	return append(all,
		turn(func(_ *game, _ int, t sim.Turn) bool { return t.Second == 1 }, "turn-at-1"),
		turn(func(g *game, _ int, t sim.Turn) bool {
			return slices.ContainsFunc(g.meals, func(m meal) bool { return m.second == t.Second })
		}, "turn-on-apple"),
		turn(func(g *game, _ int, t sim.Turn) bool { return g.cell(t.Second) == start }, "turn-on-start"),
		named(func(g *game) bool { return g.reached > 0 && g.reached < len(g.Turns) }, "turn-unreached"),
	)
}

// winding returns how many more of the turns go to a side than to the other.
func winding(turns []sim.Turn, side sim.Side) int {
	net := -len(turns)
	for _, turn := range turns {
		if turn.Side == side {
			net += 2
		}
	}
	return net
}

func eating(test func(*game, meal) bool, parts ...string) rule {
	return named(func(g *game) bool { return g.anyMeal(func(m meal) bool { return test(g, m) }) }, parts...)
}

func appleRules() []rule {
	pair := func(test func(a, b meal) bool, name string) rule {
		return named(func(g *game) bool { return g.twoMeals(test) }, name)
	}
	var all []rule
	for _, h := range headings {
		all = append(all,
			eating(func(_ *game, m meal) bool { return m.heading == h }, "eat", h.String()),
			named(func(g *game) bool {
				return g.anyChase(func(second int64) bool { return g.heading(second) == h })
			}, "chase", h.String()))
	}
	return append(all,
		eating(func(_ *game, m meal) bool { return m.second == 1 }, "eat-at-1"),
		eating(func(g *game, m meal) bool { return m.second > g.lastTurn() }, "eat-after-last-turn"),
		eating(func(g *game, m meal) bool { return m.second == g.end.Second-1 }, "eat-before-death"),
		eating(func(g *game, m meal) bool { return g.heading(m.second+1) != m.heading }, "eat-at-turn"),
		eating(func(g *game, m meal) bool { return m.apple == 0 && len(g.meals) < len(g.Apples) }, "eat-first-listed"),
		eating(func(g *game, m meal) bool { return m.apple == len(g.Apples)-1 }, "eat-last-listed"),
		eating(func(_ *game, m meal) bool { return m.cell.Row == m.cell.Col }, "eat-on-diagonal"),
		pair(func(a, b meal) bool { return b.second == a.second+1 }, "eat-twice"),
		pair(func(a, b meal) bool { return a.cell.Row == b.cell.Row }, "apples-share-row"),
		pair(func(a, b meal) bool { return a.cell.Col == b.cell.Col }, "apples-share-column"),
		pair(func(a, b meal) bool { return a.apple > b.apple }, "apples-out-of-order"),
		named(func(g *game) bool { return len(g.Apples) > 0 && len(g.meals) == 0 }, "nothing-eaten"),
		named(func(g *game) bool { return len(g.meals) < len(g.Apples) && g.chasesAfter(0) }, "apples-left"),
		named(func(g *game) bool { return len(g.meals) == len(g.Apples) && g.chasesAfter(0) }, "all-eaten"),
		named(func(g *game) bool { return g.chasesAfter(g.lastTurn()) }, "chase-after-last-turn"),
		named((*game).reEntersMeal, "re-enter-meal"),
		named((*game).touchesItself, "touches-itself"),
	)
}

// reEntersMeal reports whether the head enters an eaten cell again, where
// growing once more would be fatal.
func (g *game) reEntersMeal() bool {
	for second := int64(4); g.chasesAfter(second); second++ {
		cell := g.cell(second)
		if slices.ContainsFunc(g.meals, func(m meal) bool { return m.cell == cell && m.second < second }) {
			return true
		}
	}
	return false
}

// touchesItself reports whether the tail moves off a cell that has two
// neighbours in the body, before an ending or a near miss that depends on the body.
func (g *game) touchesItself() bool {
	for _, turn := range g.Turns[:g.reached] {
		a, b := g.cell(turn.Second-1), g.cell(turn.Second+2)
		leaves := turn.Second + int64(g.end.Length)
		if a.Move(g.heading(turn.Second+1), 1) == b && g.path.Length(turn.Second+2) >= 4 &&
			leaves < g.end.Second && (g.end.Cause == sim.Body || g.chasesAfter(leaves)) {
			return true
		}
	}
	return false
}

func boundRules() []rule {
	const most = sim.ContestMaxSize
	is := func(name string, value int, holds func(*game) bool) rule {
		return named(holds, "bound", name, strconv.Itoa(value))
	}
	all := []rule{
		is("N", 2, func(g *game) bool { return g.Size == 2 }),
		is("N", most, func(g *game) bool { return g.Size == most }),
		is("K", 0, func(g *game) bool { return len(g.Apples) == 0 }),
		is("K", most, func(g *game) bool { return g.anyMeal(func(m meal) bool { return m.apple == most-1 }) }),
		is("L", 1, func(g *game) bool { return len(g.Turns) == 1 }),
		is("L", most, func(g *game) bool { return g.reached == most && g.turnBears(most-1) }),
		is("X", sim.ContestMaxSecond, func(g *game) bool { return g.lastTurn() == sim.ContestMaxSecond }),
		named(func(g *game) bool { return g.end.Second == sim.ContestMaxSecond }, "longest-game"),
		// Loops have an even number of cells, so no longer snake can hit its tail.
		named(func(g *game) bool { return g.end.Length == most && g.hitsTail() }, "longest-snake-bites"),
		named(func(g *game) bool { return g.end.Length > most && g.chasesAfter(g.meals[most-1].second) }, "longest-snake-chases"),
		named(func(g *game) bool { return g.end.Length == g.Size*g.Size && g.Size > 2 }, "full-board"),
		named(func(g *game) bool { return g.end.Cell.Row > most }, "far-wall", "down"),
		named(func(g *game) bool { return g.end.Cell.Col > most }, "far-wall", "right"),
	}
	for axis, of := range []func(sim.Cell) int{func(c sim.Cell) int { return c.Row }, func(c sim.Cell) int { return c.Col }} {
		line := []string{"row", "column"}[axis]
		all = append(all,
			eating(func(_ *game, m meal) bool { return of(m.cell) == 1 }, "eat-in-first", line),
			eating(func(g *game, m meal) bool { return of(m.cell) == g.Size }, "eat-in-last", line))
		for digits := 2; digits <= 3; digits++ {
			all = append(all, eating(func(_ *game, m meal) bool {
				return len(strconv.Itoa(of(m.cell))) == digits
			}, "apple-digits", line, strconv.Itoa(digits)))
		}
	}
	for digits := 1; digits <= 4; digits++ {
		all = append(all, named(func(g *game) bool {
			return g.anyTurn(func(_ int, t sim.Turn) bool { return len(strconv.FormatInt(t.Second, 10)) == digits })
		}, "second-digits", strconv.Itoa(digits)))
	}
	return all
}
