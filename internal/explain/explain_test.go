package explain_test

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/verify"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// A fake is a program written as a function of a case and its right answer.
type fake struct {
	play  func(c sim.Case, answer int64, request program.Request) program.Result
	runs  int
	spent time.Duration // in hangs
}

func (f *fake) Run(_ context.Context, request program.Request) (program.Result, error) {
	entry, err := format.NewReader(bytes.NewReader(request.Input), "input").Read()
	if err != nil {
		return program.Result{}, err
	}
	solved, _ := sim.Solve(entry.Case)
	result := f.play(entry.Case, solved.Second, request)
	result.Warm = !request.Fresh
	f.runs++
	if result.Broke == proc.Idle {
		f.spent += request.Limits.Idle
	}
	return result, nil
}

func prints(value any) program.Result {
	return program.Result{Result: proc.Result{Stdout: fmt.Appendln(nil, value)}}
}

var (
	crashes = program.Result{Result: proc.Result{Exit: 1}}
	sleeps  = program.Result{Result: proc.Result{Broke: proc.Idle}}
	limits  = proc.Limits{CPU: 5 * time.Second, Idle: 15 * time.Second}
)

func usualPlan() judge.Plan {
	plan, _ := judge.Generated(gen.Options{Shape: gen.Mix, Seed: 1}, 200, 0)
	return plan
}

// examine judges a program, and explains its failure if it has one.
func examine(t *testing.T, f *fake, plan judge.Plan, found func(explain.Counterexample)) (judge.Outcome, explain.Explanation) {
	t.Helper()
	j := &judge.Judge{Program: f, Limits: limits, Warm: true}
	outcome, err := j.Run(t.Context(), plan, judge.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if outcome.Failure == nil {
		return outcome, explain.Explanation{}
	}
	explanation, err := explain.Explainer{Judge: j, Found: found}.Explain(t.Context(), *outcome.Failure)
	if err != nil {
		t.Fatal(err)
	}
	return outcome, explanation
}

func TestTheCounterexampleComesBeforeTheCause(t *testing.T) {
	model := mistake.Variants("start-cell-not-body")[0]
	f := &fake{play: func(c sim.Case, _ int64, _ program.Request) program.Result { return prints(model.Predict(c).Number) }}
	runsWhenFound := 0
	_, got := examine(t, f, usualPlan(), func(explain.Counterexample) { runsWhenFound = f.runs })
	c := got.Counterexample
	if len(got.Finding.Named) != 1 || got.Finding.Named[0].ID != model.ID || c.Test.Answer != 4 || c.Run.Warm || c.Search != explain.Finished {
		t.Errorf("%+v on %s", got.Finding.Named, c.Test.Input)
	}
	if runsWhenFound == 0 || runsWhenFound+40 > f.runs {
		t.Errorf("found after %d of %d runs", runsWhenFound, f.runs)
	}
}

func TestTheBoardIsAsSmallAsTheFailureAllows(t *testing.T) {
	// As Java's Integer ==, it loses a turn after second 127.
	f := &fake{play: func(c sim.Case, _ int64, _ program.Request) program.Result {
		for len(c.Turns) > 0 && c.Turns[len(c.Turns)-1].Second > 127 {
			c.Turns = c.Turns[:len(c.Turns)-1]
		}
		result, _ := sim.Solve(c)
		return prints(result.Second)
	}}
	first, _ := oracle.Confirm(sim.Case{Size: 100, Turns: []sim.Turn{{Second: 99, Side: sim.TurnRight}, {Second: 150, Side: sim.TurnRight}}})
	_, got := examine(t, f, judge.Given([]oracle.Test{first}), nil)
	if input := string(got.Counterexample.Test.Input); input != "65\n0\n2\n64 D\n128 D\n" {
		t.Errorf("%q", input)
	}
}

func TestASearchThatRunsOutSaysSo(t *testing.T) {
	f := &fake{play: func(c sim.Case, answer int64, _ program.Request) program.Result {
		if len(c.Turns) >= 60 && len(c.Apples) >= 30 {
			return sleeps
		}
		return prints(answer)
	}}
	if _, got := examine(t, f, usualPlan(), nil); got.Counterexample.Search != explain.CutShort {
		t.Errorf("search %d ended on\n%s", got.Counterexample.Search, got.Counterexample.Test.Input)
	}
}

func TestAProgramThatAlwaysFailsAlikeCostsLittle(t *testing.T) {
	for name, result := range map[string]program.Result{"crashes": crashes, "sleeps": sleeps} {
		f := &fake{play: func(sim.Case, int64, program.Request) program.Result { return result }}
		_, got := examine(t, f, usualPlan(), nil)
		if f.runs > 25 || f.spent > 4*limits.CPU || len(got.Finding.Named) > 0 || got.Counterexample.Test.Case.Size != 2 {
			t.Errorf("%s: %d runs, %v of waiting, %+v", name, f.runs, f.spent, got.Finding.Named)
		}
	}
}

func TestChangingAnswersAreNoticed(t *testing.T) {
	f := &fake{}
	f.play = func(sim.Case, int64, program.Request) program.Result { return prints(-f.runs) }
	if _, got := examine(t, f, usualPlan(), nil); got.Varies == nil {
		t.Error("nothing was noticed")
	}
}

// anyCase returns a case that can be read, often far outside the contest's limits.
func anyCase(random *rand.Rand) sim.Case {
	sizes := []int{1, 2, 3, 7, 100, 101, 1001, 2001, sim.MaxSize}
	c := sim.Case{Size: sizes[random.IntN(len(sizes))]}
	second := int64(0)
	for range random.IntN(4) * random.IntN(3) {
		second += 1 + random.Int64N([]int64{2, int64(c.Size), 1e15}[random.IntN(3)])
		c.Turns = append(c.Turns, sim.Turn{Second: second, Side: []sim.Side{sim.TurnLeft, sim.TurnRight}[random.IntN(2)]})
	}
	for col := 2; col <= min(c.Size, 1+random.IntN(4)); col++ {
		c.Apples = append(c.Apples, sim.Cell{Row: 1, Col: col})
	}
	return c
}

func TestAnyCaseAndAnyAnswersCanBeExplainedAndShown(t *testing.T) {
	rounds := 20
	if testing.Short() {
		rounds = 2
	}
	for seed := range uint64(rounds) {
		random := rand.New(rand.NewPCG(seed, 0))
		test, err := oracle.Confirm(anyCase(random))
		if err != nil {
			t.Fatal(err)
		}
		kinds, firstKind := 1+random.Uint64N(9), random.Uint64N(9)
		f := &fake{play: func(_ sim.Case, answer int64, request program.Request) program.Result {
			hash := fnv.New64a()
			_, _ = hash.Write(request.Input)
			return []program.Result{
				prints(answer), prints(answer - 1), prints(answer + 1), prints(0), prints(int64(9e18)),
				prints(""), prints(fmt.Sprint("\x1b[2J\xff\n", answer)), crashes, sleeps,
			}[(firstKind+hash.Sum64()>>8%kinds)%9]
		}}
		outcome, got := examine(t, f, judge.Given([]oracle.Test{test}), nil)
		if outcome.Failure == nil {
			continue
		}
		c := got.Counterexample
		if c.Verdict == judge.Accepted || c.Run.Warm || c.Test.Case.Validate() != nil {
			t.Errorf("seed %d: the counterexample is %s:\n%s", seed, c.Verdict, c.Test.Input)
		}
		result := verify.Result{Stage: verify.Done, Limits: limits, Outcome: outcome, Counterexample: &c, Finding: got.Finding}
		text := strings.Join(report.Report{Lang: msg.Korean}.Text(result, report.Screen{}), "\n")
		if !strings.Contains(text, string(c.Test.Input)) || strings.ContainsAny(text, "\x1b{") {
			t.Errorf("seed %d:\n%s", seed, text)
		}
	}
}

func TestANumberInOtherTextIsNotTakenForAnAnswer(t *testing.T) {
	f := &fake{play: func(sim.Case, int64, program.Request) program.Result { return prints("version 1") }}
	if _, got := examine(t, f, usualPlan(), nil); got.Counterexample.Got.Kind == mistake.Number {
		t.Errorf("%+v", got.Counterexample.Got)
	}
}

func TestWhatAProgramAlwaysDoesIsSaid(t *testing.T) {
	for want, play := range map[string]func(answer int64) program.Result{
		"printed nothing":  func(int64) program.Result { return program.Result{} },
		`printed "9" on`:   func(int64) program.Result { return prints(9) },
		`written as "2.0"`: func(answer int64) program.Result { return prints(fmt.Sprint(answer, ".0")) },
		`written as "2n"`:  func(answer int64) program.Result { return prints(fmt.Sprint(answer, "n")) },
		"to stderr": func(answer int64) program.Result {
			return program.Result{Result: proc.Result{Stderr: fmt.Appendln(nil, answer)}}
		},
		"crashes after": func(answer int64) program.Result {
			return program.Result{Result: proc.Result{Stdout: fmt.Appendln(nil, answer), Exit: 1}, Crash: lang.Crash{Line: 7, Summary: "IndexError"}}
		},
		"exit code 3": func(answer int64) program.Result {
			return program.Result{Result: proc.Result{Stdout: fmt.Appendln(nil, answer), Exit: 3}}
		},
	} {
		f := &fake{play: func(_ sim.Case, answer int64, _ program.Request) program.Result { return play(answer) }}
		_, got := examine(t, f, usualPlan(), nil)
		if got.Symptom == nil || !strings.Contains(got.Symptom.What.Error(), want) || len(got.Finding.Named) > 0 {
			t.Errorf("want %q and no name, got %+v and %v", want, got.Symptom, got.Finding.Named)
		}
	}
}

func TestWhatAProgramOnlySometimesDoesIsNoSymptom(t *testing.T) {
	f := &fake{play: func(c sim.Case, answer int64, _ program.Request) program.Result {
		if c.Size == 5 {
			return prints(answer + 7)
		}
		return program.Result{}
	}}
	if _, got := examine(t, f, usualPlan(), nil); got.Symptom != nil {
		t.Errorf("got %+v", got.Symptom)
	}
}

func TestListsPrintedAfterTheAnswerDoNotHideItsMistake(t *testing.T) {
	model := mistake.Variants("only-first-turn")[0]
	f := &fake{play: func(c sim.Case, _ int64, _ program.Request) program.Result {
		return prints(fmt.Sprintf("1 1\n%d\n[(3, 'D')]\ndeque([(1, 2)])", model.Predict(c).Number))
	}}
	if _, got := examine(t, f, usualPlan(), nil); len(got.Finding.Named) != 1 || got.Finding.Named[0].ID != model.ID {
		t.Errorf("got %+v", got.Finding.Named)
	}
}

func TestDebugPrintsAreSparedThoughTheFirstFailureIsACrash(t *testing.T) {
	model := mistake.Variants("only-first-turn")[0]
	var loudest int64
	f := &fake{play: func(c sim.Case, answer int64, _ program.Request) program.Result {
		boards := answer * int64(c.Size*c.Size)
		loudest = max(loudest, boards)
		result := prints(fmt.Sprintln(strings.Repeat("0 ", int(min(boards, 1000))), "\n", answer))
		if model.Predict(c).Number != answer {
			result.Exit = 1
		}
		return result
	}}
	turns := []sim.Turn{{Second: 1, Side: sim.TurnRight}, {Second: 2, Side: sim.TurnRight}}
	first, _ := oracle.Confirm(sim.Case{Size: 5, Turns: turns})
	outcome, got := examine(t, f, judge.Given([]oracle.Test{first}), nil)
	if outcome.Verdict != judge.RuntimeError || got.Finding.Tried < 50 || loudest > 2<<20 {
		t.Errorf("%s after %d cases, one of which shows %d cells", outcome.Verdict, got.Finding.Tried, loudest)
	}
}
