package format

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// CheckLimits names the first of the contest's limits that c breaks, as in
// "N is 500, outside 2..100". It returns nil if c keeps to them all.
func CheckLimits(c sim.Case) error {
	broken := brokenLimits(c, "", caseLines{})
	if len(broken) == 0 {
		return nil
	}
	return wordsOf(broken[0].Problem).With(broken[0].Args...)
}

// caseLines are the lines of N, of K, of L, of the first X that is too large, and the last.
type caseLines struct{ size, apples, turns, lateTurn, last int }

// brokenLimits names only the first X that is too large, since all after it are.
func brokenLimits(c sim.Case, file string, lines caseLines) []*SyntaxError {
	var broken []*SyntaxError
	check := func(line int, problem Problem, value, least, most int64) {
		if value < least || value > most {
			broken = append(broken, &SyntaxError{File: file, Line: line, Problem: problem, Args: []any{value, least, most}})
		}
	}
	check(lines.size, SizeRange, int64(c.Size), sim.ContestMinSize, sim.ContestMaxSize)
	check(lines.apples, AppleCountRange, int64(len(c.Apples)), 0, sim.ContestMaxApples)
	check(lines.turns, TurnCountRange, int64(len(c.Turns)), 1, sim.ContestMaxTurns)
	if late := slices.IndexFunc(c.Turns, func(t sim.Turn) bool { return t.Second > sim.ContestMaxSecond }); late >= 0 {
		check(lines.lateTurn, SecondRange, c.Turns[late].Second, 1, sim.ContestMaxSecond)
	}
	return broken
}
