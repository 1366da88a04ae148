// Package oracle gives answers that can be relied on: those on which the core and
// two references agree. The references are published algorithms, written plainly
// and never tuned. They are also the baseline for benchmarks, and share no movement,
// turning or collision code with the core or with each other.
package oracle

import "github.com/baem-dev/baem/pkg/sim"

// Both algorithms keep the whole board and scan the body every second.
const (
	MaxSize  = 2_000
	MaxCount = 10_000
)

// An Algorithm solves valid cases that [Fits] accepts.
type Algorithm struct {
	Name  string
	Solve func(sim.Case) sim.Result
}

// All returns the two references.
func All() []Algorithm {
	return []Algorithm{{"padded", padded}, {"lookup", lookup}}
}

// Fits reports whether c is small enough for the references.
func Fits(c sim.Case) bool {
	return c.Size <= MaxSize && len(c.Apples) <= MaxCount && len(c.Turns) <= MaxCount
}
