package verify

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

func TestAFindingBesideAPassIsFollowedUp(t *testing.T) {
	// Real programs go wrong by what happens to lie in memory. This one does so on purpose.
	work := solution(t, "snake.c", "if (next < l && when[next] == t)", `
		volatile int beyond = next == l ? when[101 + t % 2] : 0;
		if (next == l && l == 87) t++;
		if (next < l && when[next] == t)`)
	v := onTheSuite(t)
	result := resultOf(t, v, work)
	if result.Verdict != judge.Accepted || result.Undefined == nil || !strings.Contains(result.Undefined.Text, "beyond") {
		t.Fatalf("without a hunt: %s, %+v", result.Verdict, result.Undefined)
	}
	v.Hunt = true
	v.Update = func(_ int, r Result) {
		if r.Verdict != judge.WrongAnswer {
			t.Errorf("%s was given out at stage %d", r.Verdict, r.Stage)
		}
	}
	result = resultOf(t, v, work)
	if result.Counterexample == nil || len(result.Counterexample.Test.Case.Turns) != 87 || result.FailedAt != judge.SuiteSize()+1 {
		t.Errorf("with a hunt: %s at %d", result.Verdict, result.FailedAt)
	}
}

func TestAMissingReturnIsTheCause(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("what becomes of a missing return is the compiler's choice")
	}
	result := resultOf(t, onTheSuite(t), solution(t, "snake.cpp",
		"int main(void) {", "__attribute__((noinline)) int mark(int r, int c) { board[r][c] = BODY; }\nint main(void) {",
		"        board[r][c] = BODY;", "        mark(r, c);"))
	fault := result.Fault()
	if fault == nil || fault.Line != 8 || !strings.Contains(fault.Meaning.Error(), "without a return") || result.IsUnexplained() {
		t.Errorf("%s: %+v, with %v", result.Verdict, result.Crash, result.Story().Summary())
	}
}

func TestAFaultThatPassesElsewhereIsNotCalledTheCause(t *testing.T) {
	result := resultOf(t, onTheSuite(t), solution(t, "snake.c",
		"int t = 0,", "volatile int harmless = when[101 + n % 2];\n if (l == 100) __builtin_trap();\n int t = 0,"))
	if result.Verdict != judge.RuntimeError || result.Undefined == nil || result.Crash != nil {
		t.Errorf("%s: %+v", result.Verdict, result.Undefined)
	}
}

func TestWhichWarningsOfTheCompilerArePassedOn(t *testing.T) {
	const noEffect = "tail++; tail == 0;"
	passes := resultOf(t, onTheSuite(t), solution(t, "snake.c", "tail++;", noEffect, "int t = 0,", "int unset; when[100] = unset; int t = 0,"))
	if passes.Verdict != judge.Accepted || !slices.Equal(warningIDs(passes), []string{"unset-variable"}) || passes.Suspicions[0].Line != 18 {
		t.Errorf("%s with %+v", passes.Verdict, passes.Suspicions)
	}
	fails := resultOf(t, onTheSuite(t), solution(t, "snake.c", "tail++;", noEffect, "if (board[r][c] == BODY)", "if (board[r][c] = BODY)"))
	if !slices.Equal(warningIDs(fails), []string{"assignment-in-test", "no-effect"}) || fails.Suspicions[0].Text != "if (board[r][c] = BODY) break;" {
		t.Errorf("%s with %+v", fails.Verdict, fails.Suspicions)
	}
}

const (
	pythonStart = "n = int(input())\napples = [input() for _ in range(int(input()))]\n"
	javaStart   = "import java.io.*;\nimport java.util.*;\nclass Main { public static void main(String[] args) {\nScanner in = new Scanner(System.in);\n"
)

func TestWhatGoesWrongWithInputAndOutputIsTheOneCause(t *testing.T) {
	for _, test := range []struct{ name, code, cause, fix string }{
		{"letter.py", pythonStart + "input()\nx, c = map(int, input().split())", "line 4 of the input, `", "as a turn"},
		{"few.py", "n, k = map(int, input().split())", "line 1 of the input, `2`: the line has fewer values", "one number, N"},
		{"end.py", "import sys\nwhile True: int(sys.stdin.readline()[:1])", "reads on after line 4", "no more"},
		{"Main.java", javaStart + "in.nextInt(); in.nextInt();\nInteger.parseInt(in.nextLine()); } }", "line 2 of the input, `0`: nextInt() leaves", "once more"},
		{"Main.java", javaStart + "new PrintWriter(System.out).println(in.nextInt()); } }", "`PrintWriter` waits in a buffer", "flush it"},
	} {
		t.Run(test.name, func(t *testing.T) {
			story := resultOf(t, onTheSuite(t), written(t, test.name, test.code)).Story()
			if len(story.Causes) != 1 || story.InGame {
				t.Fatalf("%+v", story)
			}
			cause, fix := msg.English.Say(story.Causes[0].What), msg.English.Say(story.Causes[0].Fix)
			if !strings.Contains(cause, test.cause) || !strings.Contains(fix, test.fix) {
				t.Errorf("%s\n%s", cause, fix)
			}
		})
	}
}

func TestUnpackingInTheGameIsNotTakenForReading(t *testing.T) {
	result := resultOf(t, onTheSuite(t), solution(t, "snake.py", "body.discard(snake.popleft())", "a, b, c = snake.popleft()"))
	if result.Verdict != judge.RuntimeError || result.Symptom != nil {
		t.Errorf("%s: %+v", result.Verdict, result.Symptom)
	}
}

func TestTheHuntPlaysManyTurnsAndOutlastsThem(t *testing.T) {
	tests, err := casesLike(sim.Case{Size: 3, Turns: []sim.Turn{{Second: 1, Side: sim.TurnRight}}})
	must(t, err)
	long := 0
	for _, test := range tests {
		c := test.Case
		if !c.InContest() || len(turnsPlayed(c)) != len(c.Turns) {
			t.Fatalf("%s", test.Input)
		}
		if len(c.Turns) >= 86 {
			long++
		}
	}
	// So many find, 19 times in 20, a failure on 2% of such games.
	if long < 150 {
		t.Errorf("only %d games play 86 turns or more", long)
	}
}
