package verify

import (
	"context"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/pkg/gen"
)

func TestMain(m *testing.M) {
	proc.KeepIfAsked()
	// A search must end by its budget, however busy the machine is.
	if err := os.Setenv("BAEM_PATCH_TIME", "20m"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// need skips a test that is short or lacks a tool, but never for a tool in CI.
func need(t *testing.T, tool string) {
	t.Helper()
	if testing.Short() {
		t.Skip("starts real tools")
	}
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
}

// solution writes a right solution with some of its text replaced, given in pairs.
func solution(t *testing.T, name string, pairs ...string) class.Work {
	t.Helper()
	right, err := os.ReadFile(filepath.Join("../../testdata/solutions/right", strings.Replace(name, ".cpp", ".c", 1)))
	must(t, err)
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(string(right), pairs[i]) {
			t.Fatalf("%s has no %s", name, pairs[i])
		}
	}
	return written(t, name, strings.NewReplacer(pairs...).Replace(string(right)))
}

func written(t *testing.T, name, code string) class.Work {
	t.Helper()
	need(t, map[string]string{".py": "python3", ".c": "gcc", ".cpp": "g++", ".java": "javac"}[filepath.Ext(name)])
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(code), 0o600))
	return class.Work{Source: program.Source{Name: name, Path: path}}
}

// onTheSuite returns a verifier with one job that looks for no patch.
func onTheSuite(t *testing.T) Verifier {
	t.Helper()
	builder, err := program.NewBuilder(program.Options{Languages: lang.All(runtime.GOOS)})
	must(t, err)
	t.Cleanup(builder.Close)
	plan, err := judge.Generated(gen.Options{Shape: gen.Mix, Seed: 1}, judge.SuiteSize(), 0)
	must(t, err)
	return Verifier{Builder: builder, Plan: plan, Jobs: 1, Warm: true, Progress: func(msg.Message, int, int) {}, Update: func(int, Result) {}}
}

func resultOf(t *testing.T, v Verifier, work class.Work) Result {
	t.Helper()
	results, err := v.Run(t.Context(), []class.Work{work})
	must(t, err)
	return results[0]
}

func warningIDs(r Result) []string {
	var ids []string
	for _, warning := range r.Warnings {
		ids = append(ids, warning.ID)
	}
	return ids
}

func TestEachSolutionPassesThroughTheStagesThatApplyToIt(t *testing.T) {
	works := []class.Work{
		solution(t, "snake.py"),
		solution(t, "snake.py", "body = {(1, 1)}", "body = set()"),
		solution(t, "snake.py", "while True:", "while True"),
		{Source: program.Source{Name: "essay.pdf"}, Problem: msg.Plain.With("no source")},
	}
	want := []struct {
		verdict judge.Verdict
		stages  []Stage
	}{
		{judge.Accepted, []Stage{Judged, Explained, Done}},
		{judge.WrongAnswer, []Stage{Judged, Shrunk, Explained, Done}},
		{judge.CompileError, []Stage{Explained, Done}},
		{judge.Skipped, []Stage{Explained, Done}},
	}
	v := onTheSuite(t)
	v.Jobs = 2
	stages := make([][]Stage, len(works))
	v.Update = func(index int, r Result) {
		stages[index] = append(stages[index], r.Stage)
		if r.Verdict != want[index].verdict {
			t.Errorf("solution %d is %s at stage %d", index, r.Verdict, r.Stage)
		}
	}
	results, err := v.Run(t.Context(), works)
	must(t, err)
	for i, result := range results {
		if result.Verdict != want[i].verdict || !slices.Equal(stages[i], want[i].stages) {
			t.Errorf("solution %d: %s after %v, want %v", i, result.Verdict, stages[i], want[i])
		}
	}
}

func TestAnInterruptedRunKeepsWhatWasKnown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	v := onTheSuite(t)
	v.Update = func(int, Result) { cancel() }
	results, err := v.Run(ctx, []class.Work{solution(t, "snake.py", "return second", "return second + 1")})
	if !errors.Is(err, context.Canceled) || results[0].Stage != Judged || results[0].Verdict != judge.WrongAnswer {
		t.Errorf("%v, %s at stage %d", err, results[0].Verdict, results[0].Stage)
	}
}

func TestAPatchIsOfTheTextThatWasJudged(t *testing.T) {
	work := solution(t, "snake.py", "snake.popleft()", "snake.pop()")
	v := onTheSuite(t)
	v.Fix = true
	v.Update = func(int, Result) { must(t, os.WriteFile(work.Path, []byte("saved meanwhile"), 0o600)) }
	result := resultOf(t, v, work)
	right, err := os.ReadFile(solution(t, "snake.py").Path)
	must(t, err)
	if found := result.Patching.Patch; found == nil || string(found.Content) != string(right) {
		t.Fatalf("%+v", result.Patching)
	}
	_, err = result.Apply()
	now, _ := os.ReadFile(work.Path)
	beside, _ := os.ReadDir(filepath.Dir(work.Path))
	if m, _ := errors.AsType[msg.Message](err); !m.Same(msgApplyChanged) || string(now) != "saved meanwhile" || len(beside) != 1 {
		t.Errorf("%v; the file holds %q, among %v", err, now, beside)
	}
}

func TestWithOneJobTheCheckedBuildIsMadeOnlyWhenItIsNeeded(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the compiler is wrapped in a shell script")
	}
	foreseen := solution(t, "snake.c", "board[1][1] = BODY;", "")
	gcc, err := exec.LookPath("gcc")
	must(t, err)
	calls := filepath.Join(t.TempDir(), "calls")
	script := "#!/bin/sh\necho \"$@\" >> '" + calls + "'\nexec '" + gcc + "' \"$@\"\n"
	must(t, os.WriteFile(filepath.Join(filepath.Dir(calls), "gcc"), []byte(script), 0o700))
	t.Setenv("PATH", filepath.Dir(calls)+":"+os.Getenv("PATH"))
	for _, work := range []class.Work{foreseen, solution(t, "snake.c")} {
		result := resultOf(t, onTheSuite(t), work)
		made, err := os.ReadFile(calls)
		must(t, err)
		if strings.Contains(string(made), "-fsanitize") != (result.Verdict == judge.Accepted) {
			t.Errorf("%s after these calls:\n%s", result.Verdict, made)
		}
	}
}

func TestLastLineIsAdvisedOnlyWhereItHelps(t *testing.T) {
	for _, test := range []struct {
		prints          string
		lastLine, helps bool
	}{
		{`print("debug"); print(`, false, true},
		{`print("debug"); print(1 + `, true, false},
		{`print("debug"); print("answer:", `, false, false},
	} {
		v := onTheSuite(t)
		v.LastLine = test.lastLine
		if result := resultOf(t, v, solution(t, "snake.py", "print(", test.prints)); result.Failure == nil || result.LastLineHelps != test.helps {
			t.Errorf("%+v: %s, and it helps: %v", test, result.Verdict, result.LastLineHelps)
		}
	}
}
