package diagnose

import (
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// openers end in as many different ways as a handful of cases can. A program that
// does the same with all of them is not worth more runs. The first three differ
// most, since a program that hangs gets no further.
func openers() []sim.Case {
	const text = `3 0 1 5 D
		5 3 1 2 1 3 1 4 4 3 D 4 D 5 D 20 L
		4 1 2 2 1 1 L
		7 0 2 3 D 5 D
		8 1 3 3 2 2 D 30 L
		2 3 1 2 2 1 2 2 3 1 D 2 D 3 D`
	var cases []sim.Case
	for line := range strings.Lines(text) {
		entry, _ := format.NewReader(strings.NewReader(line), "opener").Read() // A test reads them.
		cases = append(cases, entry.Case)
	}
	return cases
}

// candidates are the cases that a diagnosis chooses from: the suite, then random ones.
var candidates = sync.OnceValue(func() []sim.Case {
	const count, seed = 500, 31_900
	var cases []sim.Case
	for _, c := range gen.Suite() {
		cases = append(cases, c.Case)
	}
	mix, _ := gen.New(gen.Options{Seed: seed}) // Only other options can be refused.
	for i := range count {
		cases = append(cases, mix.Case(i).Case)
	}
	return cases
})

// circling returns a game of the given length, from 2 seconds up. The snake goes round
// the edge of the board, and then turns outward.
func circling(size int, seconds int64) sim.Case {
	edge := int64(size - 1)
	c := sim.Case{Size: size}
	for second := edge; second < seconds-1; second += edge {
		c.Turns = append(c.Turns, sim.Turn{Second: second, Side: sim.TurnRight})
	}
	c.Turns = append(c.Turns, sim.Turn{Second: seconds - 1, Side: sim.TurnLeft})
	return c
}

// smallestBoardFor returns one on which the contest's turns suffice for circling so long.
func smallestBoardFor(seconds int64) int { return int(seconds)/sim.ContestMaxTurns + 2 }

// A bound is one of the contest's limits. Arrays that are one too short fail only
// there, and that second fault must not hide a mistake in all the other cases.
type bound struct {
	words msg.Message
	holds func(sim.Case) bool
}

func bounds() []bound {
	return []bound{
		{situation.WordsBound.With("N", sim.ContestMaxSize), func(c sim.Case) bool { return c.Size == sim.ContestMaxSize }},
		{situation.WordsBound.With("L", sim.ContestMaxTurns), func(c sim.Case) bool { return len(c.Turns) == sim.ContestMaxTurns }},
		{situation.WordsBound.With("K", sim.ContestMaxApples), func(c sim.Case) bool { return len(c.Apples) == sim.ContestMaxApples }},
		{situation.WordsBound.With("X", sim.ContestMaxSecond), func(c sim.Case) bool { return mistake.LastSecond(c.Turns) == sim.ContestMaxSecond }},
	}
}

func answerOf(c sim.Case) int64 {
	result, _ := sim.Solve(c) // Every case here is valid.
	return result.Second
}

// loudness is how much a program prints that shows the board every second.
func loudness(c sim.Case) int64 { return answerOf(c) * int64(c.Size*c.Size) }

func sameAs(a sim.Case) func(sim.Case) bool {
	return func(b sim.Case) bool {
		return a.Size == b.Size && slices.Equal(a.Turns, b.Turns) && slices.Equal(a.Apples, b.Apples)
	}
}
