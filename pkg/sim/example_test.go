package sim_test

import (
	"fmt"
	"log"

	"github.com/baem-dev/baem/pkg/sim"
)

var firstSample = sim.Case{
	Size:   6,
	Apples: []sim.Cell{{Row: 3, Col: 4}, {Row: 2, Col: 5}, {Row: 5, Col: 3}},
	Turns: []sim.Turn{
		{Second: 3, Side: sim.TurnRight},
		{Second: 15, Side: sim.TurnLeft},
		{Second: 17, Side: sim.TurnRight},
	},
}

func ExampleSolve() {
	result, err := sim.Solve(firstSample)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Second, result.Cause, result.Cell)
	// Output: 9 wall {7 4}
}

func ExampleTrace() {
	path, err := sim.Trace(firstSample)
	if err != nil {
		log.Fatal(err)
	}
	cell, heading := path.Head(5)
	fmt.Println(cell, heading, path.Length(5), path.Meals())
	// Output: {3 4} down 2 [5]
}

func ExampleGame() {
	game, err := sim.NewGame(sim.Case{Size: 3})
	if err != nil {
		log.Fatal(err)
	}
	game.Step()
	game.Turn(sim.TurnRight)
	for game.Step() {
		fmt.Println(game.Second(), game.Head())
	}
	// Output:
	// 2 {2 2}
	// 3 {3 2}
}
