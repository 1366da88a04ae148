package gen_test

import (
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

const sampleSize = 3000

func draw(from func(i int) gen.Case) []gen.Case {
	cases := make([]gen.Case, sampleSize)
	for i := range cases {
		cases[i] = from(i)
	}
	return cases
}

// exposure returns the percentage of cases that expose a model.
func exposure(model mistake.Model, cases []gen.Case) float64 {
	exposed := 0
	for _, c := range cases {
		if result, _ := sim.Solve(c.Case); model.Exposed(c.Case, result.Second) {
			exposed++
		}
	}
	return 100 * float64(exposed) / float64(len(cases))
}

// With -v this prints the table in docs/dev/strength.md.
func TestExposure(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays half a million games")
	}
	uniform := draw(generator(t, gen.Options{Shape: "uniform", Seed: 1}).Case)
	mix := draw(generator(t, gen.Options{Seed: 1}).Case)
	loop := draw(func(i int) gen.Case { return generator(t, gen.Options{Seed: uint64(i + 1)}).Case(0) })
	for _, model := range mistake.Usual() {
		inMix, inLoop := exposure(model, mix), exposure(model, loop)
		t.Logf("| `%s` | %.1f%% | %.1f%% | %.1f%% |", model.ID, exposure(model, uniform), inMix, inLoop)
		least := 5.0
		// These two need a dull game, which the mix keeps rare on purpose.
		if model.ID == "first-turn-shortcut" || model.ID == "no-apples-mishandled" {
			least = 1.5
		}
		if min(inMix, inLoop) < least {
			t.Errorf("%s is exposed by under %v%% of the mix", model.ID, least)
		}
	}
	for _, cases := range [][]gen.Case{mix, loop} {
		distinct := map[string]bool{}
		for _, c := range cases {
			distinct[format.Text(c.Case)] = true
		}
		t.Logf("%d of %d cases are distinct", len(distinct), sampleSize)
		if len(distinct) < sampleSize*85/100 {
			t.Error("under 85% of the cases are distinct")
		}
	}
}

func TestSuiteCoversEverything(t *testing.T) {
	suite, met := gen.Suite(), situation.Set{}
	if len(suite) > 40 || suite[2].Shape != gen.Sample {
		t.Errorf("the suite has %d cases, and its third is %s", len(suite), suite[2].Shape)
	}
	for _, c := range suite {
		met.Add(c.Case)
		if !c.InContest() {
			t.Errorf("outside the contest's limits:\n%s", format.Text(c.Case))
		}
	}
	if missing := met.Missing(); len(missing) > 0 {
		t.Errorf("not met: %v", missing)
	}
	for _, model := range mistake.All() {
		if !slices.ContainsFunc(suite, func(c gen.Case) bool { return exposure(model, []gen.Case{c}) > 0 }) {
			t.Errorf("not exposed: %s (variant %d)", model.ID, model.Variant)
		}
	}
}

func TestShapesKeepTheirPromises(t *testing.T) {
	meets := func(ids ...situation.ID) func(sim.Case, sim.Result) bool {
		return func(c sim.Case, _ sim.Result) bool {
			return slices.ContainsFunc(ids, func(id situation.ID) bool { return id.In(c) })
		}
	}
	for shape, holds := range map[string]func(sim.Case, sim.Result) bool{
		"early-death":     func(_ sim.Case, r sim.Result) bool { return r.Second < 40 },
		"wander":          func(_ sim.Case, r sim.Result) bool { return r.Second > 200 },
		"hungry":          func(_ sim.Case, r sim.Result) bool { return r.Length > 3 },
		"tail-chase":      meets("eat-last-listed", "eat/right", "eat/down", "eat/left", "eat/up", "apples-left", "all-eaten"),
		"return-to-start": func(_ sim.Case, r sim.Result) bool { return r.Cell == sim.Cell{Row: 1, Col: 1} },
		"full-board":      func(c sim.Case, r sim.Result) bool { return r.Length == c.Size*c.Size },
		"after-last-turn": func(c sim.Case, r sim.Result) bool { return r.Second > c.Turns[len(c.Turns)-1].Second+1 },
		"longest":         func(_ sim.Case, r sim.Result) bool { return r.Second == 10_000 && r.Length == 101 },
	} {
		g := generator(t, gen.Options{Shape: shape})
		for i := range 200 {
			c := g.Case(i).Case
			if result, _ := sim.Solve(c); !holds(c, result) {
				t.Errorf("%s, case %d, ends with %+v:\n%s", shape, i, result, format.Text(c))
				break
			}
		}
	}
}
