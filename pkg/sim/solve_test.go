package sim_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/sim"
)

// agree fails unless Solve, the path, the stepping game and both references
// tell the same story, and returns it.
func agree(t *testing.T, c sim.Case) sim.Result {
	t.Helper()
	want, err := sim.Solve(c)
	if err != nil {
		t.Fatal(err)
	}
	path, _ := sim.Trace(c)
	game, _ := sim.NewGame(c)
	for game.Step() {
		head, _ := path.Head(game.Second())
		if head != game.Head() || path.Length(game.Second()) != game.Length() {
			t.Fatalf("%v: path and game differ at second %d", c, game.Second())
		}
	}
	if got, over := game.Result(); !over || got != want || path.Result() != want {
		t.Fatalf("%v: game gives %v, Trace %v, Solve %v", c, got, path.Result(), want)
	}
	for _, algorithm := range oracle.All() {
		if got := algorithm.Solve(c); got != want {
			t.Fatalf("%v: %s gives %v, Solve %v", c, algorithm.Name, got, want)
		}
	}
	return want
}

// steer plays a game that avoids death for the given number of seconds, then
// adds blind turns, so that the route goes on over the body after the end.
func steer(rng *rand.Rand, size, seconds int, apples float64) sim.Case {
	c := sim.Case{Size: size}
	for range int(apples * float64(size*size)) {
		if cell := (sim.Cell{Row: 1 + rng.IntN(size), Col: 1 + rng.IntN(size)}); cell != (sim.Cell{Row: 1, Col: 1}) {
			c.Apples = append(c.Apples, cell)
		}
	}
	game, _ := sim.NewGame(c)
	sides, restless := []sim.Side{sim.TurnLeft, sim.TurnRight}, 1+rng.IntN(6)
	for range seconds {
		if !game.Step() {
			break
		}
		free := func(h sim.Heading) bool { return game.Free(game.Head().Move(h, 1)) }
		side := sides[rng.IntN(2)]
		if !free(game.Heading().Turn(side)) {
			side = side.Opposite()
		}
		if free(game.Heading().Turn(side)) && (!free(game.Heading()) || rng.IntN(restless) == 0) {
			game.Turn(side)
			c.Turns = append(c.Turns, sim.Turn{Second: game.Second(), Side: side})
		}
	}
	second := game.Second()
	for range rng.IntN(seconds) {
		second += 1 + rng.Int64N(2)
		c.Turns = append(c.Turns, sim.Turn{Second: second, Side: sides[min(rng.IntN(4), 1)]})
	}
	return c
}

func TestSteeredGames(t *testing.T) {
	for _, tt := range []struct {
		name                 string
		games, size, seconds int
		apples               float64
	}{
		{"small", 20000, 8, 60, 0.6},
		{"contest", 2000, 40, 300, 0.2},
		{"indexed and split", 400, 120, 4000, 0.05},
		{"sparse board", 30, 400, 6000, 0.03},
	} {
		t.Run(tt.name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(3190, uint64(tt.size)))
			if testing.Short() {
				tt.games = max(tt.games/20, 10)
			}
			bites := 0
			for range tt.games {
				size := tt.size/4 + rng.IntN(tt.size)
				if agree(t, steer(rng, size, 1+rng.IntN(tt.seconds), tt.apples*rng.Float64())).Cause == sim.Body {
					bites++
				}
			}
			if bites < tt.games/10 {
				t.Errorf("only %d of %d games end on the body", bites, tt.games)
			}
		})
	}
}

// TestEveryTinyGame tries every set of apples with every way to turn in the
// first 16 seconds on a 2×2 board, and in the first 11 on a 3×3 board.
func TestEveryTinyGame(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for size, seconds := range map[int]int64{2: 16, 3: 11} {
		for set := range 1 << (size*size - 1) {
			c := sim.Case{Size: size}
			for i := 1; i < size*size; i++ {
				if set>>(i-1)&1 == 1 {
					c.Apples = append(c.Apples, sim.Cell{Row: 1 + i/size, Col: 1 + i%size})
				}
			}
			everyContinuation(t, c, 1, seconds)
		}
	}
}

func everyContinuation(t *testing.T, c sim.Case, from, until int64) {
	end := agree(t, c).Second
	for second := from; second <= min(end, until); second++ {
		for _, side := range []sim.Side{sim.TurnLeft, sim.TurnRight} {
			next := c
			next.Turns = append(slices.Clip(c.Turns), sim.Turn{Second: second, Side: side})
			everyContinuation(t, next, second+1, until)
		}
	}
}

func TestLargestValues(t *testing.T) {
	const n = sim.MaxSize
	c := sim.Case{Size: n, Apples: []sim.Cell{{Row: n, Col: n}, {Row: n, Col: 1}, {Row: 1, Col: n}}}
	for i := range int64(1000) {
		c.Turns = append(c.Turns, sim.Turn{Second: (i + 1) * (n - 1), Side: sim.TurnRight})
	}
	c.Turns = append(c.Turns, sim.Turn{Second: sim.MaxSecond, Side: sim.TurnLeft})
	want := sim.Result{Second: 1001*(n-1) + 1, Cause: sim.Wall, Cell: sim.Cell{Row: 1, Col: n + 1}, Length: 4}
	if got, err := sim.Solve(c); got != want || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestInvalidCases(t *testing.T) {
	for name, c := range map[string]sim.Case{
		"no board":        {},
		"huge board":      {Size: sim.MaxSize + 1},
		"apple off board": {Size: 2, Apples: []sim.Cell{{Row: 3, Col: 1}}},
		"apple on start":  {Size: 2, Apples: []sim.Cell{{Row: 1, Col: 1}}},
		"second zero":     {Size: 2, Turns: []sim.Turn{{Side: 'L'}}},
		"second repeated": {Size: 2, Turns: []sim.Turn{{Second: 1, Side: 'L'}, {Second: 1, Side: 'L'}}},
		"other letter":    {Size: 2, Turns: []sim.Turn{{Second: 1, Side: 'R'}}},
	} {
		_, solveErr := sim.Solve(c)
		_, traceErr := sim.Trace(c)
		_, gameErr := sim.NewGame(c)
		for _, err := range []error{solveErr, traceErr, gameErr} {
			if !errors.Is(err, sim.ErrInvalid) || c.InContest() {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func TestInContest(t *testing.T) {
	turn, apple := []sim.Turn{{Second: 10000, Side: 'D'}}, sim.Cell{Row: 100, Col: 100}
	if !(sim.Case{Size: 100, Apples: []sim.Cell{apple}, Turns: turn}).InContest() {
		t.Error("a case on the bounds is refused")
	}
	for _, c := range []sim.Case{
		{Size: 1, Turns: turn},
		{Size: 101, Turns: turn},
		{Size: 2},
		{Size: 2, Turns: []sim.Turn{{Second: 10001, Side: 'D'}}},
		{Size: 100, Apples: []sim.Cell{apple, apple}, Turns: turn},
	} {
		if c.InContest() {
			t.Errorf("%v is accepted", c)
		}
	}
}
