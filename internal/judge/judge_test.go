package judge_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

var limits = proc.Limits{CPU: 5 * time.Second, Idle: 15 * time.Second, Memory: 256 << 20}

// A run is what a fake program is asked, with the right answer.
type run struct {
	program.Request
	sim.Case
	answer int64
}

// A fake is a program written as a function. It counts what its runs would cost.
type fake struct {
	play func(run) program.Result

	mutex       sync.Mutex
	fresh, warm int
	spent       time.Duration
}

func (f *fake) Run(_ context.Context, request program.Request) (program.Result, error) {
	entry, err := format.NewReader(bytes.NewReader(request.Input), "input").Read()
	if err != nil {
		return program.Result{}, err
	}
	solved, _ := sim.Solve(entry.Case)
	result := f.play(run{request, entry.Case, solved.Second})
	result.Warm = !request.Fresh
	if result.CPU > request.Limits.CPU {
		result.CPU, result.Broke = request.Limits.CPU, proc.CPU
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.spent += result.CPU
	if request.Fresh {
		f.fresh++
	} else {
		f.warm++
	}
	return result, nil
}

func prints(value any) program.Result {
	return program.Result{Result: proc.Result{Stdout: fmt.Appendln(nil, value), Usage: proc.Usage{CPU: time.Millisecond}}}
}

func takes(cpu time.Duration, r run) program.Result {
	result := prints(r.answer)
	result.CPU = cpu
	return result
}

func wrongIf(condition bool, r run) program.Result {
	if condition {
		return prints(r.answer + 1)
	}
	return prints(r.answer)
}

func outcomeOf(t *testing.T, j *judge.Judge, all bool, play func(run) program.Result) (judge.Outcome, *fake) {
	t.Helper()
	plan, err := judge.Generated(gen.Options{Shape: gen.Mix, Seed: 1}, 200, 0)
	if err != nil {
		t.Fatal(err)
	}
	f := &fake{play: play}
	j.Program, j.Limits = f, limits
	outcome, err := j.Run(t.Context(), plan, judge.Options{All: all})
	if err != nil {
		t.Fatal(err)
	}
	return outcome, f
}

func TestVerdictOfARun(t *testing.T) {
	crash := func(change func(*program.Result)) program.Result {
		result := prints(9)
		change(&result)
		return result
	}
	for _, test := range []struct {
		run  program.Result
		want judge.Verdict
	}{
		{prints(" 9\r\n"), judge.Accepted},
		{prints("\ufeff9"), judge.WrongAnswer},
		{prints("9\n9"), judge.WrongAnswer},
		{crash(func(r *program.Result) { r.Exit = 1 }), judge.RuntimeError},
		{crash(func(r *program.Result) { r.Broke = proc.Processes }), judge.RuntimeError},
		{crash(func(r *program.Result) { r.Broke = proc.Idle }), judge.TimeLimit},
		{crash(func(r *program.Result) { r.Broke = proc.Output }), judge.OutputLimit},
		{crash(func(r *program.Result) { r.Exit, r.Crash.OutOfMemory = 1, true }), judge.MemoryLimit},
	} {
		if got := judge.Of(test.run, 9); got != test.want {
			t.Errorf("%+v is %s, want %s", test.run, got, test.want)
		}
	}
}

func TestARightProgramNeedsFewFreshRuns(t *testing.T) {
	got, f := outcomeOf(t, &judge.Judge{Warm: true}, false, func(r run) program.Result { return prints(r.answer) })
	if got.Verdict != judge.Accepted || got.Passed != 200 || f.fresh < 3 || f.fresh > 6 {
		t.Errorf("%s, %d passed, %d fresh runs", got.Verdict, got.Passed, f.fresh)
	}
}

func TestJobsAndWarmthDoNotChangeTheFailure(t *testing.T) {
	play := func(r run) program.Result { return wrongIf(len(r.Turns) > 20, r) }
	want, _ := outcomeOf(t, &judge.Judge{}, true, play)
	got, f := outcomeOf(t, &judge.Judge{Jobs: 7, Warm: true}, true, play)
	if want.FailedAt == 0 || got.FailedAt != want.FailedAt || got.Passed != want.Passed || got.Failure.Run.Warm || f.fresh > 2 {
		t.Errorf("case %d with %d passed, want case %d with %d; %d fresh runs", got.FailedAt, got.Passed, want.FailedAt, want.Passed, f.fresh)
	}
}

func TestWhatOnlyAFreshProcessFailsIsFound(t *testing.T) {
	play := func(r run) program.Result { return wrongIf(r.Fresh && r.answer > 100, r) }
	want, _ := outcomeOf(t, &judge.Judge{}, false, play)
	got, _ := outcomeOf(t, &judge.Judge{Warm: true}, false, play)
	if got.Verdict != judge.WrongAnswer || got.FailedAt != want.FailedAt {
		t.Errorf("%s at %d, want WA at %d", got.Verdict, got.FailedAt, want.FailedAt)
	}
}

func TestAWarmFailureAloneIsToldButDoesNotCount(t *testing.T) {
	got, f := outcomeOf(t, &judge.Judge{Warm: true}, false, func(r run) program.Result { return wrongIf(!r.Fresh, r) })
	if got.Verdict != judge.Accepted || got.Unrepeated == nil || f.warm > 2 {
		t.Errorf("%s, unrepeated %v, %d warm runs", got.Verdict, got.Unrepeated, f.warm)
	}
}

func TestAnswersThatDependOnTheHashSeedFail(t *testing.T) {
	for _, warm := range []bool{false, true} {
		got, _ := outcomeOf(t, &judge.Judge{Warm: warm, OrderMayVary: true}, false, func(r run) program.Result {
			return wrongIf(r.HashSeed == 3 && r.answer == sim.ContestMaxSecond && len(r.Apples) > 0, r)
		})
		if got.Verdict != judge.WrongAnswer || got.Failure.HashSeed != 3 {
			t.Errorf("warm %v: %s", warm, got.Verdict)
		}
	}
}

func TestAFullLimitIsPaidOnce(t *testing.T) {
	for name, test := range map[string]struct {
		hangs      func(run) bool
		notRun     int
		mostLimits float64
	}{
		"always":    {func(run) bool { return true }, 195, 1.5},
		"sometimes": {func(r run) bool { return len(r.Apples) == 0 }, 0, 4},
	} {
		got, f := outcomeOf(t, &judge.Judge{Warm: true}, true, func(r run) program.Result {
			if test.hangs(r) {
				return takes(time.Hour, r)
			}
			return prints(r.answer)
		})
		paid := f.spent.Seconds() / limits.CPU.Seconds()
		if got.Verdict != judge.TimeLimit || got.Failure.Limits != limits || got.NotRun != test.notRun || paid > test.mostLimits {
			t.Errorf("%s: %s, %d not run, %.1f limits paid", name, got.Verdict, got.NotRun, paid)
		}
	}
}

func TestASlowProgramWithinItsLimitPasses(t *testing.T) {
	for name, cpu := range map[string]func(run) time.Duration{
		"by the second":    func(r run) time.Duration { return time.Duration(r.answer) * 490 * time.Microsecond },
		"on a large board": func(r run) time.Duration { return time.Duration(r.Size*r.Size) * 490 * time.Microsecond },
	} {
		got, _ := outcomeOf(t, &judge.Judge{Warm: true}, false, func(r run) program.Result { return takes(cpu(r), r) })
		if got.Verdict != judge.Accepted || got.Unrepeated != nil || got.Peak.CPU != 4900*time.Millisecond {
			t.Errorf("%s: %s, peak %v", name, got.Verdict, got.Peak.CPU)
		}
	}
}

type broken struct{ err error }

func (b broken) Run(context.Context, program.Request) (program.Result, error) {
	return program.Result{}, b.err
}

func TestOurOwnErrorIsNoVerdict(t *testing.T) {
	plan, _ := judge.Generated(gen.Options{Shape: gen.Mix}, 10, 0)
	ours := errors.New("disk full")
	j := &judge.Judge{Program: broken{ours}, Jobs: 3}
	if got, err := j.Run(t.Context(), plan, judge.Options{}); !errors.Is(err, ours) || got.Failure != nil {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAPrintedRunningTimeIsNoChangeOfAnswer(t *testing.T) {
	printed := func(output string) judge.Attempt {
		return judge.Attempt{Verdict: judge.WrongAnswer, Output: []byte(output)}
	}
	if !printed("9\n0.0012").Agrees(printed("9\n2.2e-05")) || printed("9\n0.1").Agrees(printed("8\n0.1")) {
		t.Error("the answer above the time must decide")
	}
}

func TestTheAnswerAmongOtherText(t *testing.T) {
	nine, one := judge.Number{Value: 9, Found: true}, judge.Number{Value: 1, Found: true}
	for output, want := range map[string]judge.Reading{
		"":                      {},
		"9\r\n":                 {Last: nine, First: nine},
		"1\n2\n9\n":             {Last: nine, First: one, Cluttered: true, LastLineHelps: true},
		"9\r\n0.0012\r\n":       {Last: nine, First: nine, Cluttered: true},
		"answer: 9\ntook 0.3 s": {Last: nine, First: nine, Cluttered: true},
		"9\n[1, 2]\n{3: 'D'}":   {Last: nine, First: nine, Cluttered: true},
		"9\n[1, 2]\n1.5":        {Last: nine, First: nine, Cluttered: true},
		"go\nanswer (9)":        {Last: nine, Cluttered: true},
		"9.0":                   {Cluttered: true},
	} {
		if got := judge.Read([]byte(output)); got != want {
			t.Errorf("%q: got %+v, want %+v", output, got, want)
		}
	}
}
