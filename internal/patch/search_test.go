package patch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/source"
)

const twoSlips = "left.pop()\nright.append(a)\n"

// A fake stands in for a build. Each input is a word, and the right answer is given
// if the chosen version of the text has that word.
type fake struct{ text string }

var optionLine = regexp.MustCompile(`elif \(baem_variant == (\d+)\):\n\s*pass\n(.*)\n`)

func (f fake) Run(_ context.Context, request program.Request) (program.Result, error) {
	chosen := optionLine.ReplaceAllString(f.text, "")
	for _, option := range optionLine.FindAllStringSubmatch(f.text, -1) {
		if option[1] == fmt.Sprint(request.Variant/32) {
			chosen += option[2]
		}
	}
	var result program.Result
	if strings.Contains(chosen, string(request.Input)) {
		result.Stdout = []byte("1")
	}
	return result, nil
}

func (fake) Close() {}

func taskFor(words ...string) problem {
	task := problem{
		File:     source.Parse(twoSlips, lang.PythonSyntax),
		Idioms:   edit.IdiomsOf("python"),
		Build:    func(_ context.Context, text string, _ lang.Mode) (runnable, error) { return fake{text}, nil },
		Prove:    func(context.Context, string, string) (bool, *oracle.Test, error) { return true, nil, nil },
		Jobs:     2,
		Deadline: time.Now().Add(time.Hour),
		Progress: func(int, int) {},
	}
	for _, word := range words {
		task.Tests = append(task.Tests, oracle.Test{Input: []byte(word), Answer: 1})
	}
	return task
}

func expectText(t *testing.T, task problem, want string) {
	t.Helper()
	outcome, err := mend(t.Context(), task)
	if err != nil || cmp.Or(outcome.proved, &repair{}).text != want || outcome.tried == 0 {
		t.Errorf("got %+v, %v; want %q", outcome, err, want)
	}
}

func TestOneMistake(t *testing.T) {
	expectText(t, taskFor("popleft", "right"), "left.popleft()\nright.append(a)\n")
}

func TestTwoMistakes(t *testing.T) {
	expectText(t, taskFor("popleft", "appendleft"), "left.popleft()\nright.appendleft(a)\n")
}

func TestAVersionThatOnlyHelpsIsNotReturned(t *testing.T) {
	expectText(t, taskFor("popleft", "impossible"), "")
}

func TestAVersionThatIsNotProvedIsNotReturned(t *testing.T) {
	task := taskFor("popleft", "right")
	task.Prove = func(context.Context, string, string) (bool, *oracle.Test, error) { return false, nil, nil }
	expectText(t, task, "")
}

func TestACaseThatRefutesAProofJoinsThemend(t *testing.T) {
	task := taskFor("popleft", "right")
	task.Prove = func(_ context.Context, text, _ string) (bool, *oracle.Test, error) {
		if strings.Contains(text, "appendleft") {
			return true, nil, nil
		}
		return false, &oracle.Test{Input: []byte("appendleft"), Answer: 1}, nil
	}
	expectText(t, task, "left.popleft()\nright.appendleft(a)\n")
}

func TestAVersionThatDoesNotCompileSparesItsBatch(t *testing.T) {
	task := taskFor("popleft", "right")
	task.Jobs = 1
	builds := 0
	task.Build = func(_ context.Context, text string, _ lang.Mode) (runnable, error) {
		builds++
		if before, _, found := strings.Cut(text, "extend"); found {
			return nil, &lang.CompileError{Lines: []int{strings.Count(before, "\n") + 1}}
		}
		return fake{text}, nil
	}
	expectText(t, task, "left.popleft()\nright.append(a)\n")
	if builds != 2 {
		t.Errorf("%d builds; want the batch with and without it", builds)
	}
}

func TestTheDeadlineAndTheContextEndAmend(t *testing.T) {
	task := taskFor("popleft", "right")
	task.Deadline = time.Time{}
	if outcome, err := mend(t.Context(), task); err != nil || !outcome.timedOut || outcome.tried > 0 {
		t.Errorf("past the deadline: %+v, %v", outcome, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	task = taskFor("impossible")
	task.Progress = func(int, int) { cancel() }
	if _, err := mend(ctx, task); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestNothingIsWovenBetweenTheCasesOfAMatch(t *testing.T) {
	const text = "a = b = 1\nwhile a:\n  match a:\n    case 1:\n      b = 2\n    case 2:\n      a = 0\n"
	task := taskFor("impossible")
	task.File = source.Parse(text, lang.PythonSyntax)
	task.Jobs = 1
	cases := 0
	task.Build = func(_ context.Context, woven string, _ lang.Mode) (runnable, error) {
		file := source.Parse(woven, lang.PythonSyntax)
		for s := range file.All() {
			isCase := file.At(s.First) == "case"
			if isCase != (s.Parent != nil && file.At(s.Parent.First) == "match") {
				t.Errorf("line %d is out of place:\n%s", file.Tokens[s.First].Line, woven)
			} else if isCase {
				cases++
			}
		}
		return fake{woven}, nil
	}
	if _, err := mend(t.Context(), task); err != nil || cases == 0 {
		t.Errorf("%d cases were woven: %v", cases, err)
	}
}
