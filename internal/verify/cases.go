// Package verify runs solutions on cases and explains their failures.
package verify

import (
	"context"
	"fmt"
	"iter"
	"math"
	"time"

	"github.com/baem-dev/baem/internal/reference"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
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
func Confirm(c sim.Case) (Test, error) { return confirmWith(reference.All(), c) }

func confirmWith(references []reference.Algorithm, c sim.Case) (Test, error) {
	result, err := sim.Solve(c)
	if err != nil {
		return Test{}, err
	}
	t := Test{Case: c, Input: format.Append(nil, c), Answer: result.Second, References: map[string]int64{}}
	if !reference.Fits(c) {
		return t, nil
	}
	agreed := true
	for _, algorithm := range references {
		other := algorithm.Solve(c)
		t.References[algorithm.Name], agreed = other.Second, agreed && other == result
	}
	if !agreed {
		return t, &Disagreement{t}
	}
	return t, nil
}

// A Plan is the cases to run, in order.
type Plan struct {
	Count    int
	Duration time.Duration // if not 0, no case starts later than this
	fresh    int           // the first so many never run warm
	test     func(i int) (Test, error)
}

// Unlimited is the Count of a plan that only its Duration ends.
const Unlimited = math.MaxInt

// Generated returns a plan of generated cases. The suite comes first unless the
// options ask for particular ones.
func Generated(o gen.Options, count int, duration time.Duration) (Plan, error) {
	g, err := gen.New(o)
	suite := gen.Suite()
	plan := Plan{Count: count, Duration: duration, fresh: len(suite)}
	if o != (gen.Options{Shape: gen.Mix, Seed: o.Seed}) {
		suite = nil
	}
	plan.test = func(i int) (Test, error) {
		if i < len(suite) {
			return Confirm(suite[i].Case)
		}
		return Confirm(g.Case(i - len(suite)).Case)
	}
	return plan, err
}

// Given returns a plan of tests at hand.
func Given(tests []Test) Plan {
	return Plan{Count: len(tests), fresh: len(tests), test: func(i int) (Test, error) { return tests[i], nil }}
}

func (p Plan) tests() iter.Seq2[Test, error] {
	return func(yield func(Test, error) bool) {
		for i, began := 0, time.Now(); i < p.Count && (i == 0 || p.Duration == 0 || time.Since(began) < p.Duration); i++ {
			if !yield(p.test(i)) {
				return
			}
		}
	}
}

// progress returns how far the plan has come, as a part and a whole.
func (p Plan) progress(done int, began time.Time) (int, int) {
	if p.Count == Unlimited {
		return int(time.Since(began).Milliseconds()), int(p.Duration.Milliseconds())
	}
	return done, p.Count
}

// Coverage is what a run of cases amounted to.
type Coverage struct {
	Cases      int
	TooLarge   int // cases that only the core could solve
	Situations situation.Set
}

func (c *Coverage) add(t Test) {
	if c.Situations == nil {
		c.Situations = situation.Set{}
	}
	if c.Cases++; len(t.References) == 0 {
		c.TooLarge++
	}
	c.Situations.Add(t.Case)
}

// CheckCore holds the core against both references on a plan's cases.
func CheckCore(ctx context.Context, plan Plan, progress func(done, total int)) (Coverage, error) {
	var covered Coverage
	began := time.Now()
	for t, err := range plan.tests() {
		if err != nil {
			return covered, err
		}
		if err := ctx.Err(); err != nil {
			return covered, err
		}
		covered.add(t)
		progress(plan.progress(covered.Cases, began))
	}
	return covered, nil
}
