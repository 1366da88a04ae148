package gen_test

import (
	"fmt"
	"log"

	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func Example() {
	g, err := gen.New(gen.Options{Shape: "longest", Seed: 1, Size: &gen.Range{Min: 50, Max: 50}})
	if err != nil {
		log.Fatal(err)
	}
	result, err := sim.Solve(g.Case(0).Case)
	fmt.Println(result.Second, result.Length, err)
	// Output: 4950 101 <nil>
}

func ExampleRequestError() {
	_, err := gen.New(gen.Options{Size: &gen.Range{Min: 2, Max: 2}, Apples: &gen.Range{Min: 9, Max: 9}})
	fmt.Println(err)
	// Output: 9 apples do not fit on a 2×2 board, which holds at most 3
}

func ExampleSuite() {
	for _, c := range gen.Suite()[:3] {
		result, _ := sim.Solve(c.Case)
		fmt.Println(c.Shape, result.Second)
	}
	// Output:
	// sample 9
	// sample 21
	// sample 13
}
