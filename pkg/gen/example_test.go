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
