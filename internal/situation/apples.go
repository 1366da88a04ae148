package situation

import (
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

func eating(test func(*game, meal) bool, kind string, words msg.Message, details ...any) rule {
	return named(func(g *game) bool { return g.anyMeal(func(m meal) bool { return test(g, m) }) }, kind, words, details...)
}

func appleRules() []rule {
	pair := func(test func(a, b meal) bool, kind string, words msg.Message) rule {
		return named(func(g *game) bool { return g.twoMeals(test) }, kind, words)
	}
	var all []rule
	for _, h := range headings {
		all = append(all,
			eating(func(_ *game, m meal) bool { return m.heading == h }, "eat", msgSituationEat, h),
			named(func(g *game) bool {
				return g.anyChase(func(second int64) bool { return g.heading(second) == h })
			}, "chase", msgSituationChase, h))
	}
	return append(all,
		eating(func(_ *game, m meal) bool { return m.second == 1 }, "eat-at-1", msgSituationEatAt1),
		eating(func(g *game, m meal) bool { return m.second > g.lastTurn() }, "eat-after-last-turn", msgSituationEatAfterLastTurn),
		eating(func(g *game, m meal) bool { return m.second == g.end.Second-1 }, "eat-before-death", msgSituationEatBeforeDeath),
		eating(func(g *game, m meal) bool { return g.heading(m.second+1) != m.heading }, "eat-at-turn", msgSituationEatAtTurn),
		eating(func(g *game, m meal) bool { return m.apple == 0 && len(g.meals) < len(g.Apples) }, "eat-first-listed", msgSituationEatFirstListed),
		eating(func(g *game, m meal) bool { return m.apple == len(g.Apples)-1 }, "eat-last-listed", msgSituationEatLastListed),
		eating(func(_ *game, m meal) bool { return m.cell.Row == m.cell.Col }, "eat-on-diagonal", msgSituationEatOnDiagonal),
		pair(func(a, b meal) bool { return b.second == a.second+1 }, "eat-twice", msgSituationEatTwice),
		pair(func(a, b meal) bool { return a.cell.Row == b.cell.Row }, "apples-share-row", msgSituationApplesShareRow),
		pair(func(a, b meal) bool { return a.cell.Col == b.cell.Col }, "apples-share-column", msgSituationApplesShareColumn),
		pair(func(a, b meal) bool { return a.apple > b.apple }, "apples-out-of-order", msgSituationApplesOutOfOrder),
		named(func(g *game) bool { return len(g.Apples) > 0 && len(g.meals) == 0 }, "nothing-eaten", msgSituationNothingEaten),
		named(func(g *game) bool { return len(g.meals) < len(g.Apples) && g.chasesAfter(0) }, "apples-left", msgSituationApplesLeft),
		named(func(g *game) bool { return len(g.meals) == len(g.Apples) && g.chasesAfter(0) }, "all-eaten", msgSituationAllEaten),
		named(func(g *game) bool { return g.chasesAfter(g.lastTurn()) }, "chase-after-last-turn", msgSituationChaseAfterLastTurn),
		named((*game).reEntersMeal, "re-enter-meal", msgSituationReEnterMeal),
		named((*game).passesTwin, "twin-digits", msgSituationTwinDigits),
		named((*game).touchesItself, "touches-itself", msgSituationTouchesItself),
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

// passesTwin reports whether an uneaten apple such as 1 12 would change the answer
// if it lay on 11 2. A key made by joining the two numbers mixes them up.
func (g *game) passesTwin() bool {
	for i, apple := range g.Apples {
		digits := strconv.Itoa(apple.Row) + strconv.Itoa(apple.Col)
		for cut := 1; cut < len(digits); cut++ {
			row, _ := strconv.Atoi(digits[:cut])
			col, _ := strconv.Atoi(digits[cut:])
			twin := sim.Cell{Row: row, Col: col}
			if twin == apple || digits[cut] == '0' || slices.ContainsFunc(g.meals, func(m meal) bool { return m.apple == i }) {
				continue
			}
			moved := g.Case
			moved.Apples = append(slices.Clone(g.Apples), twin)
			if g.differs(moved) {
				return true
			}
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
