package testset

import (
	"bytes"
	"io"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func from(t *testing.T, path string) Recipe {
	t.Helper()
	found, err := format.Collect(path, false)
	if err != nil {
		t.Fatal(err)
	}
	audit, err := NewAudit(t.Context(), found)
	if err != nil || len(audit.Disputes)+audit.Unanswered > 0 {
		t.Fatalf("%s: %+v, %v", path, audit, err)
	}
	return Recipe{Own: audit.Tests}
}

func TestCasesSurviveEveryLayoutInTurn(t *testing.T) {
	folder := stored(t, "manifest-2/oj")
	inputs := func() (all []string) {
		for _, test := range from(t, folder).Own {
			all = append(all, string(test.Input))
		}
		return all
	}
	want := inputs()
	for _, layout := range format.Layouts() {
		recipe := from(t, folder)
		folder = t.TempDir()
		mustWrite(t, folder, layout, recipe, false)
		if got := inputs(); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", layout, got, want)
		}
	}
}

func TestOwnCasesComeFirstAndOnce(t *testing.T) {
	mine := t.TempDir()
	put(t, mine, "07-no turns.txt", "5 0 0 # 5")
	put(t, mine, "again.in", "5 0 0 # 5")
	put(t, mine, "b.in", format.Text(gen.Suite()[1].Case)+"21")
	put(t, mine, "반례.in", "6 0 0 # 6")
	recipe := from(t, mine)
	recipe.Suite, recipe.Count = true, 2
	folder := t.TempDir()
	mustWrite(t, folder, format.Kattis, recipe, false)
	got := slices.Sorted(maps.Keys(contents(t, os.DirFS(folder))))
	got = slices.DeleteFunc(got, func(name string) bool { return name[len(name)-3:] != ".in" })
	want := []string{"data/sample/002-sample.in", "data/sample/004-sample.in", "data/sample/005-sample.in", "data/secret/001-no-turns.in", "data/secret/003-own.in"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEachMistakeGetsCasesThatExposeIt(t *testing.T) {
	for _, model := range mistake.Usual() {
		set, err := New(Recipe{Mistake: model.ID, Count: 2})
		var text bytes.Buffer
		if err == nil {
			_, err = set.Print(t.Context(), &text, false, func(int) {})
		}
		if err != nil {
			t.Fatal(err)
		}
		reader := format.NewReader(&text, "stdout")
		for range 2 {
			entry, err := reader.Read()
			result, _ := sim.Solve(entry.Case)
			if err != nil || !model.Exposed(entry.Case, result.Second) {
				t.Errorf("%s passes %v, %v", model.ID, entry.Case, err)
			}
		}
	}
}

func TestAMistakeThatCannotShowIsRefused(t *testing.T) {
	set, _ := New(Recipe{Mistake: "apple-not-removed", Options: gen.Options{Apples: &gen.Range{}}})
	_, err := set.Print(t.Context(), io.Discard, false, func(int) {})
	wantRefusal(t, err, msgGenerateNoneExposes)
}

func TestAFolderConvertedInPlaceKeepsItsOldFiles(t *testing.T) {
	folder := stored(t, "manifest-2/oj")
	before := contents(t, os.DirFS(folder))
	recipe := from(t, folder)
	recipe.From = folder
	outcome := mustWrite(t, folder, format.Kattis, recipe, true)
	if kept := contents(t, os.DirFS(outcome.MovedTo)); !maps.Equal(kept, before) || len(from(t, folder).Own) != 2 {
		t.Errorf("kept %v", kept)
	}
}
