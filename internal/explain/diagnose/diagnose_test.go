package diagnose_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// A program is a solution written as a Go function.
type program func(sim.Case) diagnose.Reply

func printed(number int64) diagnose.Reply { return diagnose.Printed(fmt.Appendln(nil, number)) }

func solve(c sim.Case) sim.Result {
	result, _ := sim.Solve(c)
	return result
}

func right(c sim.Case) diagnose.Reply { return printed(solve(c).Second) }

// on returns a program that plays a changed case.
func (p program) on(change func(c *sim.Case)) program {
	return func(c sim.Case) diagnose.Reply {
		c.Apples = slices.Clone(c.Apples)
		c.Turns = slices.Clone(c.Turns)
		change(&c)
		return p(c)
	}
}

// but returns a program that gives another reply on some cases.
func (p program) but(reply diagnose.Reply, where func(sim.Case, sim.Result) bool) program {
	return func(c sim.Case) diagnose.Reply {
		if where(c, solve(c)) {
			return reply
		}
		return p(c)
	}
}

func oneTooMany(c sim.Case) diagnose.Reply { return printed(solve(c).Second + 1) }

func transpose(c *sim.Case) {
	for i, apple := range c.Apples {
		c.Apples[i] = sim.Cell{Row: apple.Col, Col: apple.Row}
	}
}

func dropLastTurn(c *sim.Case) { c.Turns = c.Turns[:len(c.Turns)-1] }

func turnLeftOnly(c *sim.Case) {
	for i := range c.Turns {
		c.Turns[i].Side = sim.TurnLeft
	}
}

// subtractFromThree takes 3 - d for a left turn, with right as heading 0. That is a right
// turn whenever the snake goes up or down, as it does after an odd number of turns.
func subtractFromThree(c *sim.Case) {
	for i := 1; i < len(c.Turns); i += 2 {
		c.Turns[i].Side = sim.TurnRight
	}
}

type result struct {
	diagnose.Finding
	runs, hangs int
}

func (r result) ids() string {
	var ids []string
	for _, cause := range r.Named {
		ids = append(ids, string(cause.ID))
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

// find diagnoses a program from its first failure in the suite. Like the real
// probe, its own stops a batch at the third hang.
func find(t testing.TB, p program, subject diagnose.Subject) (r result) {
	t.Helper()
	suite := gen.Suite()
	first := slices.IndexFunc(suite, func(c gen.Case) bool { return p(c.Case) != right(c.Case) })
	if first < 0 {
		t.Fatal("the program passes the suite")
	}
	probe := func(cases []sim.Case) (trials []diagnose.Trial, _ error) {
		for hangs := 0; hangs < 3 && len(trials) < len(cases); r.runs++ {
			c := cases[len(trials)]
			trials = append(trials, diagnose.Trial{Case: c, Reply: p(c)})
			if p(c).Last.Kind == mistake.Hang {
				hangs++
				r.hangs++
			}
		}
		return trials, nil
	}
	finding, err := diagnose.Find(probe, diagnose.Trial{Case: suite[first].Case, Reply: p(suite[first].Case)}, subject)
	if err != nil {
		t.Fatal(err)
	}
	r.Finding = finding
	return r
}

func python(code string) diagnose.Subject {
	return diagnose.Subject{Language: "python", File: source.Parse(code, lang.PythonSyntax)}
}

func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays long games, or searches every combination")
	}
}

func TestNames(t *testing.T) {
	t.Parallel()
	for want, p := range map[string]program{
		"last-turn-lost":                                     program(right).on(dropLastTurn),
		"turn-rule-wrong":                                    program(right).on(subtractFromThree),
		"answer-off-by-one apples-transposed":                program(oneTooMany).on(transpose),
		"answer-off-by-one apples-transposed last-turn-lost": program(oneTooMany).on(transpose).on(dropLastTurn),
		"later-turns-lost": program(right).on(func(c *sim.Case) {
			c.Turns = slices.DeleteFunc(c.Turns, func(turn sim.Turn) bool { return turn.Second > 43 })
		}),
		"answer-off-by-one step-limit": program(oneTooMany).but(diagnose.Printed(nil), func(_ sim.Case, r sim.Result) bool { return r.Second > 250 }),
		"step-limit":                   program(right).but(printed(1), func(_ sim.Case, r sim.Result) bool { return r.Second > 250 }),
		"extra-output": func(c sim.Case) diagnose.Reply {
			return diagnose.Printed(fmt.Appendln(nil, "answer:", solve(c).Second))
		},
	} {
		if got := find(t, p, diagnose.Subject{}); got.ids() != want || got.runs > 160 {
			t.Errorf("named %q in %d runs, want %q", got.ids(), got.runs, want)
		}
	}
}

func TestTheSourceTellsAlikeFaultsApart(t *testing.T) {
	t.Parallel()
	firstTurnFatal := program(right).on(turnLeftOnly)
	crash := diagnose.Crashed(lang.Crash{BadIndex: true, Line: 3})
	crashesAtFarWalls := program(right).but(crash, func(c sim.Case, r sim.Result) bool { return max(r.Cell.Row, r.Cell.Col) > c.Size })
	for _, test := range []struct {
		p          program
		code, want string
	}{
		{firstTurnFatal, "b = [[0] * n] * n\nif c == 'D': pass", "rows-shared"},
		{firstTurnFatal, "# not [[0] * n] * n\nif c == 'D': pass", "first-turn-fatal"},
		{firstTurnFatal, "if c == 'R': pass", "turns-ignored"},
		{crashesAtFarWalls, "x, y = x + 1, y\n\nif b[x][y] or x >= n or y >= n: pass", "board-read-before-wall"},
		{crashesAtFarWalls, "x, y = x + 1, y\nif x > n or y > n: pass\nif b[x][y]: pass", "wall-off-by-one"},
		{crashesAtFarWalls, "x, y = x + 1, y\nif not inside(x, y): pass\nif b[x][y]: pass", "wall-off-by-one"},
		{crashesAtFarWalls, "play()", "crash-at-wall"},
	} {
		if got := find(t, test.p, python(test.code)).ids(); got != test.want {
			t.Errorf("%q is named %q, want %q", test.code, got, test.want)
		}
	}
}

func TestAProgramThatAlwaysDoesTheSameCostsAHandful(t *testing.T) {
	t.Parallel()
	for _, reply := range []diagnose.Reply{printed(1), diagnose.Printed(nil), diagnose.Crashed(lang.Crash{}), diagnose.Failure(mistake.Hang)} {
		got := find(t, func(sim.Case) diagnose.Reply { return reply }, python("if x <= 0 or x > n: pass"))
		if got.runs > 6 || got.ids() != "" || !got.Condition.IsZero() || !got.Evidence.Same(diagnose.EvidenceAlways) {
			t.Errorf("%+v: %d runs, %q, %v", reply, got.runs, got.ids(), got.Evidence)
		}
	}
	got := find(t, func(sim.Case) diagnose.Reply { return printed(1) }, python("if x <= 0 or x >= n: pass"))
	if got.ids() != "wall-off-by-one" {
		t.Errorf("a board without its first row is named %q", got.ids())
	}
}

func TestAHangIsNamedFromFewHangs(t *testing.T) {
	t.Parallel()
	p := program(right).but(diagnose.Failure(mistake.Hang), func(_ sim.Case, r sim.Result) bool { return r.Cause == sim.Body })
	if got := find(t, p, diagnose.Subject{}); got.ids() != "collision-does-not-end" || got.hangs > 10 {
		t.Errorf("named %q after %d hangs", got.ids(), got.hangs)
	}
}

func TestTheDepthOfRecursionIsFitted(t *testing.T) {
	slow(t)
	t.Parallel()
	p := program(right).but(diagnose.Crashed(lang.Crash{StackOverflow: true}), func(_ sim.Case, r sim.Result) bool { return r.Second > 4999 })
	long := sim.Case{Size: 100}
	for second := int64(99); second < 6000; second += 99 {
		long.Turns = append(long.Turns, sim.Turn{Second: second, Side: sim.TurnRight})
	}
	for language, hints := range map[string]int{"python": 1, "java": 0} {
		got := find(t, p, diagnose.Subject{Language: language})
		got.Settle(diagnose.Trial{Case: long, Reply: p(long)})
		flags := strings.Join(got.ReplayFlags(long), " ")
		if flags != "--mistake recursion-depth --variant 1 --limit 4999" || len(got.Named[0].Usual) != hints {
			t.Errorf("%s: %s, %+v", language, flags, got.Named)
		}
	}
}

func TestWithoutAName(t *testing.T) {
	slow(t)
	t.Parallel()
	crash := diagnose.Crashed(lang.Crash{})
	p := program(right).but(crash, func(c sim.Case, _ sim.Result) bool { return c.Size >= 65 })
	got := find(t, p, diagnose.Subject{})
	edge := sim.Case{Size: 65, Turns: []sim.Turn{{Second: 1, Side: sim.TurnLeft}}}
	got.Settle(diagnose.Trial{Case: edge, Reply: crash})
	if got.ids() != "" || !strings.Contains(got.Condition.Error(), "where N is 65 or more, and on none") {
		t.Errorf("named %q: %v", got.ids(), got.Condition)
	}

	p = program(right).but(crash, func(c sim.Case, r sim.Result) bool { return (int64(c.Size+len(c.Turns))+r.Second)%3 == 0 })
	got = find(t, p, diagnose.Subject{})
	if got.ids() != "" || !got.Condition.IsZero() || !got.Evidence.Same(diagnose.EvidenceSome) {
		t.Errorf("failures with nothing in common are named %q: %v", got.ids(), got.Evidence)
	}
}

func TestAnyCaseAndAnyReplies(t *testing.T) {
	slow(t)
	t.Parallel()
	cases := []sim.Case{
		{Size: 1}, {Size: 5}, {Size: sim.MaxSize}, {Size: 3, Apples: []sim.Cell{{Row: 1, Col: 2}}},
		{Size: 1, Turns: []sim.Turn{{Second: sim.MaxSecond, Side: sim.TurnLeft}}},
		{Size: mistake.MaxSize, Turns: []sim.Turn{{Second: 1, Side: sim.TurnRight}}}, gen.Suite()[0].Case,
	}
	models := mistake.All()
	for seed := range uint64(2 * len(cases)) {
		random := rand.New(rand.NewPCG(seed, 3190))
		model, noise := models[random.IntN(len(models))], random.IntN(3)*random.IntN(50)
		reply := func(c sim.Case) diagnose.Reply {
			odd := []diagnose.Reply{printed(-random.Int64()), printed(random.Int64()), diagnose.Printed([]byte("7\n?")), diagnose.Failure(mistake.Hang)}
			if !mistake.Fits(c) || random.IntN(100) < noise {
				return odd[random.IntN(len(odd))]
			}
			outcome := model.Predict(c)
			if outcome.Kind == mistake.Anything {
				return odd[0]
			}
			return diagnose.Reply{First: outcome, Last: outcome}
		}
		probe := func(asked []sim.Case) (trials []diagnose.Trial, _ error) {
			for _, c := range asked {
				if !c.InContest() {
					t.Fatalf("seed %d asks for a case outside the contest", seed)
				}
				trials = append(trials, diagnose.Trial{Case: c, Reply: reply(c)})
			}
			return trials, nil
		}
		failed := cases[seed%uint64(len(cases))]
		finding, err := diagnose.Find(probe, diagnose.Trial{Case: failed, Reply: reply(failed)}, python("b[x][y] = [[0]*n]*n"))
		for _, c := range cases {
			settled := finding
			settled.Settle(diagnose.Trial{Case: c, Reply: reply(c)})
			if settled.Drawing(c) != nil && len(settled.ReplayFlags(c)) == 0 {
				t.Errorf("seed %d: a drawing that cannot be replayed", seed)
			}
		}
		if err != nil || len(finding.Named) > 3 || (len(finding.Named) == 0) == finding.Evidence.IsZero() {
			t.Errorf("seed %d: %v, %d names, %v", seed, err, len(finding.Named), finding.Evidence)
		}
	}
}

// BenchmarkFind gives the cost of a diagnosis without that of the runs.
func BenchmarkFind(b *testing.B) {
	for name, p := range map[string]program{
		"one":   program(right).on(transpose),
		"two":   program(oneTooMany).on(transpose),
		"three": program(oneTooMany).on(transpose).on(dropLastTurn),
		"none":  program(right).but(printed(1), func(_ sim.Case, r sim.Result) bool { return r.Second%5 == 3 }),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				find(b, p, diagnose.Subject{})
			}
		})
	}
}

func TestCrashesOnOneLineAreOneFault(t *testing.T) {
	t.Parallel()
	hasNoApples := func(c sim.Case, _ sim.Result) bool { return len(c.Apples) == 0 }
	hitsTop := func(_ sim.Case, r sim.Result) bool { return r.Cause == sim.Wall && r.Cell.Row < 1 }
	for secondLine, want := range map[int]int{3: 0, 7: 2} {
		p := program(right).but(diagnose.Crashed(lang.Crash{Line: secondLine}), hitsTop).but(diagnose.Crashed(lang.Crash{Line: 3}), hasNoApples)
		if got := find(t, p, diagnose.Subject{}); len(got.Named) != want {
			t.Errorf("crashes on lines 3 and %d are named %q", secondLine, got.ids())
		}
	}
}
