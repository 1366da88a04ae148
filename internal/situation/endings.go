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
	aWall := detail{"wall", WordWall}
	theBody := detail{"body", WordBody}
	var all []rule
	for _, ending := range []struct {
		name     detail
		holds    func(*game) bool
		headings []sim.Heading
	}{
		{aWall, wall, headings},
		{theBody, func(g *game) bool { return !wall(g) && !g.hitsTail() }, headings},
		{detail{"tail", msgWordTail}, (*game).hitsTail, headings},
		// The corner has two neighbours, so it is hit only before the tail first leaves it.
		{detail{"start", msgWordStart}, func(g *game) bool { return g.end.Cell == start }, []sim.Heading{sim.Up}},
	} {
		for _, h := range ending.headings {
			for i, phase := range []detail{{"before", msgWordBefore}, {"after", msgWordAfter}} {
				all = append(all, named(func(g *game) bool {
					return ending.holds(g) && g.heading(g.end.Second) == h && (g.lastTurn() < g.end.Second) == (i == 1)
				}, "ending", msgSituationEnding, ending.name, h, phase))
			}
		}
	}
	// A program that reads past its last turn finds a small number there, such as the
	// size of a block of memory. Which one depends on the length of the list.
	for turns := 1; turns <= 4; turns++ {
		all = append(all, named(func(g *game) bool {
			return len(g.Turns) == turns && g.lastTurn() < 30 && g.outlives(90)
		}, "few-turns-long-run", msgSituationFewTurnsLongRun, turns))
	}
	return append(all,
		named(func(g *game) bool { return g.end.Second == 2 }, "dies-at-once", msgSituationDiesAtOnce),
		named(func(g *game) bool { return g.reached == 0 }, "no-turn-reached", msgSituationNoTurnReached),
		named(func(g *game) bool { return g.reached > 0 && g.Turns[g.reached-1].Second == g.end.Second-1 }, "dies-after-turn", msgSituationDiesAfterTurn),
		named(func(g *game) bool { return g.reached < len(g.Turns) && g.Turns[g.reached].Second == g.end.Second }, "dies-at-turn", msgSituationDiesAtTurn),
		named(func(g *game) bool { return g.end.Second > int64(g.Size*g.Size+1) }, "outlasts-board", msgSituationOutlastsBoard),
		named(func(g *game) bool { return g.outlives(50) }, "long-last-run", msgSituationLongLastRun),
		named(func(g *game) bool { return len(g.Turns) == sim.ContestMaxTurns && g.outlives(1) }, "outlives-most-turns", msgSituationOutlivesMostTurns),
		named(func(g *game) bool {
			return len(g.Turns) >= 85 && g.Size <= 12 && g.outlives(1) && g.end.Second > 300
		}, "outlives-many-turns", msgSituationOutlivesManyTurns),
		named(func(g *game) bool { return g.end.Second > 1000 && wall(g) }, "long-life", msgSituationLongLife, aWall),
		named(func(g *game) bool { return g.end.Second > 1000 && !wall(g) }, "long-life", msgSituationLongLife, theBody),
		named(func(g *game) bool { return g.bitten(true) }, "bites-meal", msgSituationBitesMeal),
		named(func(g *game) bool { return g.bitten(false) }, "bites-plain", msgSituationBitesPlain),
		named(func(g *game) bool {
			return !wall(g) && g.end.Length > 4 && g.end.Cell == g.cell(g.end.Second-4)
		}, "bites-neck", msgSituationBitesNeck),
	)
}

// bitten reports whether the head hits a cell where the snake did, or did not, eat.
func (g *game) bitten(eaten bool) bool {
	return g.end.Cause == sim.Body && g.end.Cell != start && slices.Contains(g.Apples, g.end.Cell) == eaten
}

// outlives reports whether the snake lives more than so many seconds after its last turn.
func (g *game) outlives(seconds int64) bool { return g.end.Second > g.lastTurn()+seconds }
