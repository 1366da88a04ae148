package oracle

import (
	"fmt"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Test is a case whose answer the algorithms agree on.
type Test struct {
	Name       string // of a saved case
	Case       sim.Case
	Input      []byte // in the judge's exact layout
	Answer     int64
	References map[string]int64 // empty if the case is too large for them
}

// A Disagreement between the core and a reference is a fault in baem.
type Disagreement struct{ Test }

func (d *Disagreement) Error() string {
	return fmt.Sprintf("core %d, padded %d, lookup %d", d.Answer, d.References["padded"], d.References["lookup"])
}

// Confirm solves a case with the core and with both references.
func Confirm(c sim.Case) (Test, error) { return confirmWith(All(), c) }

func confirmWith(references []Algorithm, c sim.Case) (Test, error) {
	result, err := sim.Solve(c)
	if err != nil {
		return Test{}, err
	}
	t := Test{Case: c, Input: format.Append(nil, c), Answer: result.Second, References: map[string]int64{}}
	if !Fits(c) {
		return t, nil
	}
	agreed := true
	for _, algorithm := range references {
		other := algorithm.Solve(c)
		t.References[algorithm.Name] = other.Second
		agreed = agreed && other == result
	}
	if !agreed {
		return t, &Disagreement{t}
	}
	return t, nil
}
