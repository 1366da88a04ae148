package format

import (
	"fmt"
	"path"
	"strconv"
)

// A Layout is the way that a contest tool keeps its tests in a folder.
type Layout string

// The layouts.
const (
	// OJ is online-judge-tools: NAME.in and NAME.out.
	OJ Layout = "oj"
	// Kattis is the problem package format: NAME.in and NAME.ans under
	// data/sample and data/secret.
	Kattis Layout = "kattis"
	// BOJCLI is boj-cli: testcases/1/input.txt and output.txt.
	BOJCLI Layout = "boj-cli"
	// CPH is what Competitive Programming Helper imports: one JSON array of
	// objects with "input" and "output".
	CPH Layout = "cph"
	// Polygon is the tests folder of a Polygon package: 01 and 01.a.
	Polygon Layout = "polygon"
)

// Layouts returns every layout.
func Layouts() []Layout { return []Layout{OJ, Kattis, BOJCLI, CPH, Polygon} }

// Paths returns the slash-separated paths of a test's input and answer. The
// number counts from 1. [CPH] keeps everything in one file.
func (l Layout) Paths(number int, name string, sample bool) (input, answer string) {
	switch l {
	case Kattis:
		group := "data/secret"
		if sample {
			group = "data/sample"
		}
		return path.Join(group, name+".in"), path.Join(group, name+".ans")
	case BOJCLI:
		folder := path.Join("testcases", strconv.Itoa(number))
		return path.Join(folder, "input.txt"), path.Join(folder, "output.txt")
	case CPH:
		return "tests.json", "tests.json"
	case Polygon:
		input := fmt.Sprintf("%02d", number)
		return input, input + ".a"
	default:
		return name + ".in", name + ".out"
	}
}
