package step

import (
	_ "embed" // for the cases
	"strings"
	"sync"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

// cases.txt has a case on each line, each step's from small to large. Marks rest on
// them, so they do not follow the seed or the suite.
//
//go:embed cases.txt
var listed string

var casesByStep = sync.OnceValue(func() map[ID][]sim.Case {
	cases := map[ID][]sim.Case{}
	for line := range strings.Lines(listed) {
		entry, _ := format.NewReader(strings.NewReader(line), "cases.txt").Read() // A test reads them.
		id := Of(entry.Case)
		cases[id] = append(cases[id], entry.Case)
	}
	// Any input would do, and these ask for the least.
	cases[Output] = cases[Wall]
	return cases
})

// Cases returns those that need the step, and no later one.
func (id ID) Cases() []sim.Case { return casesByStep()[id] }
