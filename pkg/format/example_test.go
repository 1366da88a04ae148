package format_test

import (
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

func ExampleReader() {
	notes := "My case\n2\n0\n1\n1, d  (turn right)\nanswer: 3\n"
	entry, err := format.NewReader(strings.NewReader(notes), "notes.txt").Read()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q %d\n", format.Text(entry.Case), entry.Answer)
	// Output: "2\n0\n1\n1 D\n" 3
}

func ExampleReadStrict() {
	_, err := format.ReadStrict(strings.NewReader("101\n0\n1\n1 D\n"), "big.in")
	fmt.Println(err)
	if fault, ok := errors.AsType[*format.SyntaxError](err); ok {
		fmt.Println(fault.Problem == format.SizeRange, fault.Args)
	}
	// Output:
	// big.in:1: N is 101, outside 2..100
	// true [101 2 100]
}

func ExampleCollect() {
	found, err := format.Collect("../../testdata/formats/manifest-2/polygon", true)
	if err != nil {
		log.Fatal(err)
	}
	for _, test := range found.Tests {
		fmt.Println(filepath.Base(test.File), test.Answer)
	}
	// Output:
	// 01 10
	// 02 10
}

func ExampleText() {
	c := sim.Case{Size: 3, Apples: []sim.Cell{{Row: 1, Col: 2}}}
	fmt.Print(format.Text(c))
	fmt.Println(format.CheckLimits(c))
	// Output:
	// 3
	// 1
	// 1 2
	// 0
	// L is 0, outside 1..100
}

func ExampleLayout_Paths() {
	fmt.Println(format.Kattis.Paths(4, "spiral", false))
	fmt.Println(format.Polygon.Paths(4, "spiral", false))
	// Output:
	// data/secret/spiral.in data/secret/spiral.ans
	// 04 04.a
}
