package situation

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

var (
	headings = []sim.Heading{sim.Right, sim.Down, sim.Left, sim.Up}
	sides    = []sim.Side{sim.TurnLeft, sim.TurnRight}
)

func turnRules() []rule {
	turn := func(test func(g *game, i int, t sim.Turn) bool, kind string, words msg.Message, details ...any) rule {
		return named(func(g *game) bool {
			return g.anyTurn(func(i int, t sim.Turn) bool { return test(g, i, t) })
		}, kind, words, details...)
	}
	var all []rule
	for _, side := range sides {
		letter := string(side)
		for _, h := range headings {
			all = append(all, turn(func(g *game, _ int, t sim.Turn) bool {
				return t.Side == side && g.heading(t.Second) == h
			}, "turn", msgSituationTurn, letter, h))
		}
		for _, before := range sides {
			all = append(all, turn(func(g *game, i int, t sim.Turn) bool {
				return i > 0 && t.Side == side && g.Turns[i-1] == sim.Turn{Second: t.Second - 1, Side: before}
			}, "turns-in-a-row", msgSituationTurnsInARow, string(before), letter))
		}
		all = append(all,
			turn(func(_ *game, i int, t sim.Turn) bool { return i == 0 && t.Side == side }, "first-turn", msgSituationFirstTurn, letter),
			turn(func(g *game, i int, t sim.Turn) bool { return i == len(g.Turns)-1 && t.Side == side }, "last-turn", msgSituationLastTurn, letter),
			named(func(g *game) bool { return g.reached == 0 && g.Turns[0].Side == side }, "first-turn-unreached", msgSituationFirstTurnUnreached, letter),
			turn(func(g *game, i int, _ sim.Turn) bool { return winding(g.Turns[:i+1], side) > 8 }, "winding", msgSituationWinding, letter),
		)
	}
	return append(all,
		turn(func(_ *game, _ int, t sim.Turn) bool { return t.Second == 1 }, "turn-at-1", msgSituationTurnAt1),
		turn(func(g *game, _ int, t sim.Turn) bool {
			return slices.ContainsFunc(g.meals, func(m meal) bool { return m.second == t.Second })
		}, "turn-on-apple", msgSituationTurnOnApple),
		turn(func(g *game, _ int, t sim.Turn) bool { return g.cell(t.Second) == start }, "turn-on-start", msgSituationTurnOnStart),
		named(func(g *game) bool { return g.reached > 0 && g.reached < len(g.Turns) }, "turn-unreached", msgSituationTurnUnreached),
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
