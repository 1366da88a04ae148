package patch

import (
	"context"
	_ "embed"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch/edit"
)

//go:embed testdata/snake.py
var snake string

func TestMistakesThatHideEachOtherAreMendedTogether(t *testing.T) {
	t.Parallel()
	wrong := replaced(snake, "print(time)", "print(time + 1)", `== "D"`, `== "L"`, "    snake.append", "    print(snake)\n    snake.append")
	outcome := must(Find(t.Context(), failingTask(t, "sol.py", wrong)))
	if outcome.Patch == nil {
		t.Fatal(outcome.WhyNone)
	}
	var lines []int
	for _, reason := range outcome.Patch.Reasons {
		lines = append(lines, reason.Line)
	}
	if want := []int{21, 28, 29}; !slices.Equal(outcome.Patch.Lines, want) || !slices.Equal(slices.Compact(lines), want) {
		t.Errorf("want changes and reasons at lines %v, got reasons at %v:\n%s", want, lines, outcome.Patch.TextDiff)
	}
	if len(outcome.Patch.Rules) != 3 || outcome.Costs[outcome.Patch.Rules[2]] == 0 {
		t.Errorf("the rules are %v, and the costs %v", outcome.Patch.Rules, outcome.Costs)
	}
}

// moveTo returns a move that replaces a text of a lead.
func moveTo(l *lead, old, text string, weight int) move {
	changed := stepTo(l.repair, old, text).steps
	p := changed[len(changed)-1].proposal
	for s := range l.code.All() {
		if l.code.Tokens[s.First].From <= p.Changes[0].Edits[0].From {
			p.Changes[0].At = s
		}
	}
	p.weight = weight
	return move{p}
}

// searchAmong searches with no other moves than those given, and returns the text that is proved.
func searchAmong(t *testing.T, wrong string, moves func(l *lead) []move) string {
	t.Helper()
	s, l := openLead(t, failingTask(t, "sol.py", wrong))
	defer s.closeAllBut(nil)
	l.waiting = moves(l)
	b := must(s.fill(t.Context(), l, s.takeWoven(t.Context(), l, firstBatch)))
	s.aim(t.Context(), l, version{program: b.program})
	s.try(t.Context(), l, b)
	if s.proved == nil {
		t.Fatalf("no patch: %v", s.err)
	}
	return s.proved.text
}

func TestTheSearchLooksPastAFarFetchedPatch(t *testing.T) {
	t.Parallel()
	got := searchAmong(t, replaced(snake, "print(time)", "print(time + 1)"), func(l *lead) []move {
		return []move{moveTo(l, "time + 1)", "time + 1 - 1)", natural+20), moveTo(l, "time + 1)", "time + 0)", natural+20), moveTo(l, "time + 1)", "time)", natural)}
	})
	if got != snake {
		t.Errorf("got\n%s", got)
	}
}

func TestAPatchLosesTheEditsThatItCanDoWithout(t *testing.T) {
	t.Parallel()
	got := searchAmong(t, replaced(snake, "c > n", "c >= n"), func(l *lead) []move {
		return []move{slices.Concat(moveTo(l, "r < 1", "r <= 0", natural), moveTo(l, "c >= n", "c > n", natural))}
	})
	if got != snake {
		t.Errorf("got\n%s", got)
	}
}

func TestALongRewriteIsNoPatch(t *testing.T) {
	s := &search{origin: newRepair("a = 1\n")}
	if !s.isSmall(stepTo(s.origin, "a = 1\n", strings.Repeat("b\n", mostLines))) || s.isSmall(stepTo(s.origin, "a = 1\n", strings.Repeat("b\n", mostLines+1))) {
		t.Errorf("the limit is not %d lines", mostLines)
	}
}

func TestWhatSpeaksAgainstAnEdit(t *testing.T) {
	plain := propose(edit.Candidate{Hinted: true, Cost: edit.Plain}, true).weight
	farFetched := propose(edit.Candidate{Hinted: true, Cost: edit.Plain + 1}, true).weight
	unasked := propose(edit.Candidate{}, true).weight
	workaround := propose(edit.Candidate{Hinted: true, Workaround: true}, true).weight
	if plain != natural || farFetched <= plain || unasked <= farFetched || unasked >= 2*plain || workaround <= 2*unasked {
		t.Errorf("the weights are %d, %d, %d and %d", plain, farFetched, unasked, workaround)
	}
}

func TestTheDeadlineAndAnInterruptEndASearch(t *testing.T) {
	task := failingTask(t, "sol.py", "n = int(input())\nprint(n + 2 - 1)\n")
	ctx, interrupt := context.WithCancel(t.Context())
	tried := 0
	task.Progress = func(msg.Message, int, int) {
		tried++
		interrupt()
	}
	if _, err := Find(ctx, task); !errors.Is(err, context.Canceled) || tried != 1 {
		t.Errorf("interrupted: %v after %d candidates", err, tried)
	}
	t.Setenv("BAEM_PATCH_TIME", "1ns")
	if outcome, err := Find(t.Context(), task); err != nil || !outcome.WhyNone.Same(msgTimedOut) || len(outcome.Costs) > 0 {
		t.Errorf("past the deadline: %+v, %v", outcome, err)
	}
}

func TestABatchDoesNotGrowWithTheSource(t *testing.T) {
	// An edit that gives a function a new variable is woven as a copy of the whole function.
	text := "def main():\n    x = 1\n" + strings.Repeat("    print()\n", 5000)
	s := &search{idioms: edit.IdiomsOf("python")}
	l := &lead{repair: newRepair(text), code: edit.Read(text, s.idioms), mode: lang.Quick}
	l.waiting = slices.Repeat([]move{moveTo(l, "x", "y", natural)}, firstBatch)
	if taken := len(s.takeWoven(t.Context(), l, firstBatch).moves); taken == 0 || taken*len(text) > 2*mostWoven {
		t.Errorf("%d copies of %d bytes", taken, len(text))
	}
}
