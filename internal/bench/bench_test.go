package bench

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func quiet(samples int) Bench {
	return Bench{Samples: samples, Progress: func(msg.Message, int, int) {}}
}

// costing is a contender that takes what cost says, and a little more each time.
func costing(name string, order *string, cost func(size int) float64) *contender {
	return &contender{name: name, prepare: func(_ context.Context, cases []sim.Case) (timer, error) {
		calls := 0.0
		return func(context.Context) (Sample, error) {
			*order += name
			calls++
			return Sample{Wall: cost(cases[0].Size) * (1 + calls/100), Runs: 1}, nil
		}, nil
	}}
}

func TestSamplesAreInterleavedAndOnlyClearDifferencesCount(t *testing.T) {
	var order string
	fixed := func(name string, seconds float64) *contender {
		return costing(name, &order, func(int) float64 { return seconds })
	}
	field := []*contender{fixed("a", 3), fixed("b", 1), fixed("c", 1.001)}
	results, err := quiet(6).run(t.Context(), Results{}, field, []Workload{OneCase("one case", sim.Case{Size: 2})})
	if err != nil {
		t.Fatal(err)
	}
	if want := "bcacababcbcacababc"; order != want {
		t.Errorf("ran in the order %s, want %s", order, want)
	}
	var got []string
	for _, row := range results.Tables[0].Rows {
		got = append(got, fmt.Sprintf("%s %.1f %t", row.Name, row.Ratio, row.Distinct))
	}
	if want := "b 1.0 false, c 1.0 false, a 3.0 true"; strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	var text bytes.Buffer
	if err := results.WriteGo(&text); err != nil || strings.Count(text.String(), "BenchmarkSnake/input=one_case/by=a ") != 6 {
		t.Errorf("%v\n%s", err, &text)
	}
}

func TestScalingDropsWhatWouldBeTooSlow(t *testing.T) {
	var order string
	field := []*contender{
		costing("linear", &order, func(size int) float64 { return float64(size) / 1e6 }),
		costing("cubic", &order, func(size int) float64 { return math.Pow(float64(size), 3) / 1e8 }),
	}
	workloads := []Workload{OneCase("10", sim.Case{Size: 10}), OneCase("100", sim.Case{Size: 100}), OneCase("1000", sim.Case{Size: 1000})}
	b := quiet(1)
	b.Scaling = true
	results, err := b.run(t.Context(), Results{}, field, workloads)
	if err != nil || len(results.Dropouts) != 1 || results.Dropouts[0].Name != "cubic" || len(results.Tables[1].Rows) != 2 || len(results.Tables[2].Rows) != 1 {
		t.Errorf("got %+v, %v", results, err)
	}
}

// An answerer is a program that takes a millisecond for each row of the board.
type answerer func(sim.Result) int64

func (answer answerer) Run(_ context.Context, request program.Request) (program.Result, error) {
	entry, err := format.NewReader(bytes.NewReader(request.Input), "in").Read()
	end, _ := sim.Solve(entry.Case)
	var result program.Result
	result.Stdout = fmt.Append(nil, answer(end))
	result.Wall = time.Duration(entry.Case.Size) * time.Millisecond
	return result, err
}

func TestProgramsAreCheckedBeforeTheyAreTimed(t *testing.T) {
	wrong := entrant{&judge.Judge{Program: answerer(func(end sim.Result) int64 { return min(end.Second, 20) })}}
	if verdict := dropoutFor("wrong", wrong.passSuite(t.Context())).Verdict; verdict != judge.WrongAnswer {
		t.Errorf("got %s", verdict)
	}
	// Above the contest's limits, a failure is nobody's fault.
	_, err := wrong.prepare(t.Context(), []sim.Case{{Size: 1000}})
	if d := dropoutFor("wrong", err); d.Verdict != "" || !d.Why.Same(msgBenchBeyond) {
		t.Errorf("got %+v", d)
	}

	right := entrant{&judge.Judge{Program: answerer(func(end sim.Result) int64 { return end.Second })}}
	if err := right.passSuite(t.Context()); err != nil {
		t.Fatal(err)
	}
	once, err := right.prepare(t.Context(), []sim.Case{{Size: 250}, {Size: 750}})
	if err != nil {
		t.Fatal(err)
	}
	if sample, err := once(t.Context()); err != nil || sample.Wall != 0.5 || sample.Startup != 0.002 {
		t.Errorf("got %+v, %v", sample, err)
	}
}

func TestGrowingKeepsWhatIsFixed(t *testing.T) {
	if testing.Short() {
		t.Skip("makes a case of a million turns")
	}
	workloads, err := Growing(gen.Options{Shape: "uniform", Apples: &gen.Range{Min: 3, Max: 3}})
	if err != nil {
		t.Fatal(err)
	}
	if c := workloads[1].cases()[0]; workloads[1].Scale != 100 || c.Size != 100 || len(c.Turns) != 100 || len(c.Apples) != 3 {
		t.Errorf("the second step has N %d, K %d and L %d", c.Size, len(c.Apples), len(c.Turns))
	}
}
