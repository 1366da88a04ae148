package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/judge"
)

func rights(t *testing.T) []right {
	t.Helper()
	all, err := readRights(filepath.Join("../../..", materialFolder))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheMaterialCoversThePatchableLanguages(t *testing.T) {
	all := rights(t)
	endings := map[string]bool{}
	for _, r := range all {
		endings[filepath.Ext(r.name)] = true
		for _, bug := range r.bugs {
			if len(bug.causes) == 0 && !strings.HasSuffix(bug.name, "-none") {
				t.Errorf("%s expects a mistake that is not in the catalogue", bug.name)
			}
		}
	}
	if len(all) < 20 || len(endings) != 5 {
		t.Errorf("%d solutions in %v", len(all), endings)
	}
}

func anyChangeIsABug(context.Context, string, string) (bool, error) { return true, nil }

func TestASeedDecidesTheMutants(t *testing.T) {
	texts := func(seed uint64, singles, jobs int) []string {
		mutants, err := mutator{rights(t), seed, anyChangeIsABug}.make(t.Context(), singles, 0, jobs)
		if err != nil {
			t.Fatal(err)
		}
		var all []string
		for _, m := range mutants {
			all = append(all, m.text)
		}
		return all
	}
	first := texts(1, 20, 1)
	if !slices.Equal(first, texts(1, 30, 4)[:20]) || slices.Equal(first, texts(2, 20, 1)) {
		t.Error("the mutants depend on more than their seed, or not on it")
	}
}

func TestEachHalfOfAPairIsABugAlone(t *testing.T) {
	r := right{name: "a.py", text: "a = 1\nb = 5\nc = 9\n"}
	onlyAOrB := func(_ context.Context, _, text string) (bool, error) {
		return !strings.Contains(text, "a = 1\n") || !strings.Contains(text, "b = 5\n"), nil
	}
	pairs, err := mutator{[]right{r}, 1, onlyAOrB}.make(t.Context(), 0, 10, 1)
	for _, pair := range pairs {
		if !strings.HasSuffix(pair.text, "c = 9\n") || strings.Contains(pair.text, "a = 1\n") || strings.Contains(pair.text, "b = 5\n") {
			t.Errorf("%q", pair.text)
		}
	}
	if len(pairs) != 10 {
		t.Errorf("%d pairs: %v", len(pairs), err)
	}
}

func TestMutations(t *testing.T) {
	file := parse("a.py", "while x < 2 or (y and z):\n    if x:\n        y = 0\n    x += y\n")
	got := map[string][]string{}
	for _, kind := range mutationKinds {
		for s := range file.All() {
			for _, edits := range kind.offer(file, s) {
				got[kind.name] = append(got[kind.name], file.Apply(edits...))
			}
		}
	}
	for kind, parts := range map[string][]string{
		"token":    {"x <= 2", "x < 3", "y < 2", "x -= y"},
		"deleted":  {"z):\n    x += y\n"},
		"moved":    {"z):\n    x += y\n    if x:"},
		"test":     {"while x < 2:", "while (y and z):", "or (y):", "or (z):"},
		"indented": {"\n        x += y", "\nx += y"},
	} {
		for _, part := range parts {
			if !slices.ContainsFunc(got[kind], func(text string) bool { return strings.Contains(text, part) }) {
				t.Errorf("%s gives no %q", kind, part)
			}
		}
	}
}

func TestPlainlyAlike(t *testing.T) {
	const original = "void f() { if (a < 0 || b < 0) { t++; u = 1; } v = 2; }"
	for other, want := range map[string]bool{
		"void f() { if (b < 0 || (a < 0)) { u = 1; t += 1; } v = 2; }":   true,
		"void f() { if (a < 0 || b < 0) { t++; } u = 1; v = 2; }":        false,
		"void f() { if (a < 0 || b < 0) { t++; u = 1; } v = 2; v = 2; }": false,
		"void f() { if (a < 0 && b < 0) { t++; u = 1; } v = 2; }":        false,
	} {
		if plainlyAlike(parse("a.c", original), parse("a.c", other)) != want {
			t.Errorf("%s: want %v", other, want)
		}
	}
}

func TestALossFailsTheCheck(t *testing.T) {
	good := score{subject: subject{name: "a"}, examination: examination{Verdict: judge.WrongAnswer, Named: []string{"x"}, Mended: "y"}}
	record := recordOf([]score{good})
	unpatched, misnamed := good, good
	unpatched.Mended = ""
	misnamed.misnamed = true
	for want, scores := range map[string][]score{
		"<nil>":                  {good},
		"a is no longer patched": {unpatched},
		"a is no longer free of false names\na is no longer named":                                                {misnamed},
		"a is no longer caught\na is no longer free of false names\na is no longer named\na is no longer patched": nil,
	} {
		if got := fmt.Sprint(errors.Join(lossesSince(record, scores)...)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOutsideProgramsTakeTheirLabels(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string]string{"a.py": "", "b.c": "", labelsFile: "cause\tpath\nstep-limit\ta.py\nreads too much\tb.c\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	subjects, err := readOutside(folder)
	if len(subjects) != 2 || !slices.Equal(subjects[0].causes, []string{"step-limit"}) || len(subjects[1].causes) != 0 {
		t.Errorf("%+v: %v", subjects, err)
	}
}
