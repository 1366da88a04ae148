package mistake

import (
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// A limit is a number in a mistake, such as the seconds after which a program
// gives up. It is base(case) + extra, and both can be fitted to a program's answers.
type limit struct {
	base  base
	extra int64
	*family
}

// A family is what the limits of one form have in common.
type family struct {
	slip  func(most func(*program) int64) slip
	bases []base // beside a constant; none of them if the limit is not to be fitted
	least int64  // of a constant limit. Below it, the mistake is another one
	// edges returns, highest first, the limits that could have led to an
	// observation. Without a limit, its game ends at the given second.
	edges   func(o Observation, end int64) []int64
	fitted  bool
	seconds bool // it is a limit on the length of the game
}

type base func(sim.Case) int64

func size(c sim.Case) int64       { return int64(c.Size) }
func area(c sim.Case) int64       { return size(c) * size(c) }
func appleCount(c sim.Case) int64 { return int64(len(c.Apples)) }

// boardBases are the limits that people work out from N.
var boardBases = []base{
	area,
	func(c sim.Case) int64 { return (size(c) + 1) * (size(c) + 1) },
	func(c sim.Case) int64 { return (size(c) + 2) * (size(c) + 2) },
	func(c sim.Case) int64 { return 2 * area(c) },
	func(c sim.Case) int64 { return size(c) * area(c) },
	size,
}

func (l limit) of(c sim.Case) int64 {
	if l.base == nil {
		return l.extra
	}
	return l.base(c) + l.extra
}

// at returns the form of a family with its usual limit.
func (f family) at(b base, extra int64) forms { return forms{{limit: &limit{b, extra, &f}}} }

// fittedFrom is at for a form whose limit is also fitted.
func (f family) fittedFrom(b base, extra int64) forms {
	f.fitted = true
	return f.at(b, extra)
}

func (f form) apply(r *rules) {
	if f.limit == nil {
		f.slip(r)
		return
	}
	f.limit.slip(func(p *program) int64 { return f.limit.of(p.input) })(r)
}

// Limit returns the model's limit on a case, if it has one.
func (m Model) Limit(c sim.Case) (int64, bool) {
	if m.form.limit == nil {
		return 0, false
	}
	return m.form.limit.of(c), true
}

// Timed reports whether the model plays the same number of seconds on any board.
func (m Model) Timed() bool {
	return m.form.limit != nil && m.form.limit.seconds && m.form.limit.base == nil
}

// WithLimit returns a model that has a [Model.Limit] with another.
func (m Model) WithLimit(most int64) Model { return m.withLimit(nil, most) }

func (m Model) withLimit(b base, extra int64) Model {
	m.form.limit = &limit{b, extra, m.form.limit.family}
	return newModel(m.ID, m.Variant, m.form)
}

// An Observation is what a real program did with a case.
type Observation struct {
	Case   sim.Case
	Answer int64
	Got    Outcome
}

// Right reports whether the program gave the answer.
func (o Observation) Right() bool { return o.Got == Prints(o.Answer) }

// Fit returns the model with limits that explain what the other mistakes do not.
// They are guesses: the observations that needed no limit may still refute them.
func (m Model) Fit(others []Model, unexplained []Observation) []Model {
	if m.form.limit == nil || !m.form.limit.fitted || len(unexplained) == 0 {
		return nil
	}
	var models []Model
	for _, b := range append([]base{nil}, m.form.limit.bases...) {
		if fitted, ok := m.fitOn(b, others, unexplained); ok {
			models = append(models, fitted)
		}
	}
	return models
}

// fitOn lowers the limit no further than each observation in turn demands.
func (m Model) fitOn(b base, others []Model, unexplained []Observation) (Model, bool) {
	const nearBase = -3 // People write N*N - 1, but not N*N - 50.
	lowest := m.form.limit.least
	if b != nil {
		lowest = nearBase
	}
	extra := int64(Never)
	explains := func(extra int64, o Observation) bool {
		return Together(append(slices.Clip(others), m.withLimit(b, extra))...).Predict(o.Case) == o.Got
	}
	for _, o := range unexplained {
		if extra != Never && explains(extra, o) {
			continue
		}
		unlimited := play(Together(others...).rules, o.Case)
		edges := m.form.limit.edges(o, unlimited.second)
		spare.Put(unlimited)
		from := limit{base: b}.of(o.Case)
		found := slices.IndexFunc(edges, func(edge int64) bool {
			return edge-from >= lowest && edge-from < extra && explains(edge-from, o)
		})
		if found < 0 {
			return m, false
		}
		extra = edges[found] - from
	}
	return m.withLimit(b, extra), true
}

// lastSeconds are the edges of a limit on seconds: the program stopped at the
// last one, or printed the limit.
func lastSeconds(o Observation, end int64) []int64 {
	return []int64{end - 1, o.Got.Number, o.Got.Number - 1, o.Got.Number - 2}
}

func countDown(from int) []int64 {
	var counts []int64
	for count := from; count >= 0; count-- {
		counts = append(counts, int64(count))
	}
	return counts
}
