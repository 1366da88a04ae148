package judge

import (
	"context"
	"iter"
	"math"
	"sync"
	"time"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/gen"
)

// A Plan is the cases to run, in order.
type Plan struct {
	Count    int
	Duration time.Duration // if not 0, no case starts later than this
	test     func(i int) (oracle.Test, error)
	options  *gen.Options // of generated cases
}

// Unlimited is the Count of a plan that only its Duration ends.
const Unlimited = math.MaxInt

// SuiteSize is how many cases at the start of a plan get the extra runs: with
// other hash seeds, and in the checked build.
func SuiteSize() int { return len(gen.Suite()) }

// Generated returns a plan of generated cases. The suite comes first unless the
// options ask for particular ones.
func Generated(o gen.Options, count int, duration time.Duration) (Plan, error) {
	generator, err := gen.New(o)
	if err != nil {
		return Plan{}, err
	}
	var suite []gen.Case
	if o == (gen.Options{Shape: gen.Mix, Seed: o.Seed}) {
		suite = gen.Suite()
	}
	// A class meets the same cases, so the usual ones are solved once for all.
	const mostKept = 1000
	var kept sync.Map
	test := func(i int) (oracle.Test, error) {
		if t, ok := kept.Load(i); ok {
			return t.(oracle.Test), nil
		}
		var c gen.Case
		if i < len(suite) {
			c = suite[i]
		} else {
			c = generator.Case(i - len(suite))
		}
		t, err := oracle.Confirm(c.Case)
		if err == nil && i < mostKept && c.InContest() {
			kept.Store(i, t)
		}
		return t, err
	}
	return Plan{Count: count, Duration: duration, test: test, options: &o}, nil
}

// Reseeded returns so many other cases of the same kind, without the suite, which has no
// seed. It returns none for a plan of given tests.
func (p Plan) Reseeded(seed uint64, count int) (Plan, error) {
	if p.options == nil {
		return Plan{}, nil
	}
	o := *p.options
	o.Seed ^= seed
	generator, err := gen.New(o)
	return Plan{Count: count, test: func(i int) (oracle.Test, error) { return oracle.Confirm(generator.Case(i).Case) }}, err
}

// Given returns a plan of tests at hand.
func Given(tests []oracle.Test) Plan {
	return Plan{Count: len(tests), test: func(i int) (oracle.Test, error) { return tests[i], nil }}
}

// First returns the plan of at most so many of the first cases, however long they take.
func (p Plan) First(count int) Plan { return Plan{Count: min(p.Count, count), test: p.test} }

// Then returns a plan that goes on with more tests. The plan must have no Duration.
func (p Plan) Then(more []oracle.Test) Plan {
	return Plan{Count: p.Count + len(more), test: func(i int) (oracle.Test, error) {
		if i < p.Count {
			return p.test(i)
		}
		return more[i-p.Count], nil
	}}
}

// positions counts from 0 for as long as the plan lasts.
func (p Plan) positions() iter.Seq[int] {
	return func(yield func(int) bool) {
		began := time.Now()
		for i := range p.Count {
			timeIsUp := p.Duration > 0 && time.Since(began) >= p.Duration
			if i > 0 && timeIsUp || !yield(i) {
				return
			}
		}
	}
}

// All returns the cases with their confirmed answers.
func (p Plan) All() ([]oracle.Test, error) {
	var tests []oracle.Test
	for i := range p.positions() {
		t, err := p.test(i)
		if err != nil {
			return nil, err
		}
		tests = append(tests, t)
	}
	return tests, nil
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

// Add counts a case.
func (c *Coverage) Add(t oracle.Test) {
	c.Cases++
	if len(t.References) == 0 {
		c.TooLarge++
	}
	if c.Situations == nil {
		c.Situations = situation.Set{}
	}
	c.Situations.Add(t.Case)
}

// CheckCore holds the core against both references on a plan's cases.
func CheckCore(ctx context.Context, plan Plan, progress func(done, total int)) (Coverage, error) {
	var covered Coverage
	began := time.Now()
	for i := range plan.positions() {
		t, err := plan.test(i)
		if err != nil {
			return covered, err
		}
		if err := ctx.Err(); err != nil {
			return covered, err
		}
		covered.Add(t)
		progress(plan.progress(covered.Cases, began))
	}
	return covered, nil
}
