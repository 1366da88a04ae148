package testset

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// stored copies a folder of testdata/formats.
func stored(t *testing.T, name string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../testdata/formats/"+name)); err != nil {
		t.Fatal(err)
	}
	return folder
}

// spirals is the recipe of the stored folders, if seed is 1 and count is 2.
func spirals(seed uint64, count int) Recipe {
	return Recipe{Count: count, Options: gen.Options{
		Shape: "spiral", Seed: seed, Size: &gen.Range{Min: 3, Max: 4}, Apples: &gen.Range{Min: 2, Max: 4}, Turns: &gen.Range{Min: 3, Max: 6},
	}}
}

func write(t *testing.T, path string, layout format.Layout, recipe Recipe, force bool) (Outcome, error) {
	t.Helper()
	set, err := New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	destination := Destination{Path: path, Layout: layout, Force: force, Version: "(devel)", Progress: func(int) {}, Waiting: func() {}}
	return destination.Write(t.Context(), set)
}

func mustWrite(t *testing.T, path string, layout format.Layout, recipe Recipe, force bool) Outcome {
	t.Helper()
	outcome, err := write(t, path, layout, recipe, force)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func put(t *testing.T, folder, name, content string) {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		all[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func wantRefusal(t *testing.T, err error, want msg.Message) {
	t.Helper()
	if refusal, ok := errors.AsType[msg.Refusal](err); !ok || !refusal.Same(want) {
		t.Errorf("got %v, want the refusal %q", err, want)
	}
}

func TestTheSameRunTurnsFormat1IntoFormat2(t *testing.T) {
	for _, layout := range []format.Layout{format.OJ, format.Kattis, format.BOJCLI, format.CPH} {
		folder := stored(t, "manifest-1/"+string(layout))
		mustWrite(t, folder, layout, spirals(1, 2), false)
		got := contents(t, os.DirFS(folder))
		if want := contents(t, os.DirFS(stored(t, "manifest-2/"+string(layout)))); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", layout, got, want)
		}
	}
}

func TestForceRemovesOnlyWhatBaemWrote(t *testing.T) {
	for _, version := range []string{"manifest-1/", "manifest-2/"} {
		for layout, own := range map[format.Layout][]string{
			format.OJ:     {"100-spiral.in", "tests.json", "manifest.txt"},
			format.Kattis: {"data/secret/003-spiral.in", "problem.yaml"},
			format.BOJCLI: {"testcases/4/input.txt", "testcases/4/output.txt"},
			format.CPH:    {"001-spiral.in"},
		} {
			fresh := t.TempDir()
			mustWrite(t, fresh, layout, spirals(2, 1), false)
			folder := stored(t, version+string(layout))
			for _, name := range own {
				put(t, folder, name, "mine")
				put(t, fresh, name, "mine")
			}
			before := contents(t, os.DirFS(folder))
			if _, err := write(t, folder, layout, spirals(2, 1), false); err == nil || !maps.Equal(contents(t, os.DirFS(folder)), before) {
				t.Errorf("%s%s changed without force: %v", version, layout, err)
			}
			mustWrite(t, folder, layout, spirals(2, 1), true)
			if got, want := contents(t, os.DirFS(folder)), contents(t, os.DirFS(fresh)); !maps.Equal(got, want) {
				t.Errorf("%s%s: got %v, want %v", version, layout, got, want)
			}
		}
	}
}

func TestChangedCasesAreNeverLost(t *testing.T) {
	for _, version := range []string{"manifest-1/oj", "manifest-2/oj"} {
		folder := stored(t, version)
		put(t, folder, "001-spiral.in", "in the way")
		put(t, folder, "002-spiral.out", "left over")
		outcome := mustWrite(t, folder, format.OJ, spirals(2, 1), true)
		if want := []string{"002-spiral.in", "002-spiral.out"}; !slices.Equal(outcome.Kept, want) {
			t.Errorf("%s: kept %v, want %v", version, outcome.Kept, want)
		}
		if contents(t, os.DirFS(folder))["002-spiral.out"] != "left over" || contents(t, os.DirFS(outcome.MovedTo))["001-spiral.in"] != "in the way" {
			t.Errorf("%s: got %v", version, contents(t, os.DirFS(folder)))
		}
	}
}

// The mix changes between releases, so format 1 cannot show which of its files are untouched.
func TestUnprovenCasesAreMovedAside(t *testing.T) {
	folder := stored(t, "manifest-1/mix")
	put(t, folder, "002-longest.in", "edited")
	put(t, folder, "100-spiral.in", "mine")
	outcome := mustWrite(t, folder, format.OJ, spirals(1, 1), true)
	got := contents(t, os.DirFS(folder))
	if got["100-spiral.in"] != "mine" || got["002-longest.in"] != "" || contents(t, os.DirFS(outcome.MovedTo))["002-longest.in"] != "edited" {
		t.Errorf("got %v", got)
	}
}

func TestOnlyForceMovesSomeoneElsesFileAside(t *testing.T) {
	for name, layout := range map[string]format.Layout{
		"tests.json": format.CPH, "testcases/1/input.txt": format.BOJCLI, "manifest.json": format.Kattis, ".manifest.json": format.OJ, "02": format.Polygon,
	} {
		folder := t.TempDir()
		put(t, folder, name, "{}")
		_, err := write(t, folder, layout, spirals(1, 2), false)
		wantRefusal(t, err, msgGenerateNotOurs)
		if got := contents(t, os.DirFS(folder)); !maps.Equal(got, map[string]string{name: "{}"}) {
			t.Errorf("got %v", got)
		}
		outcome := mustWrite(t, folder, layout, spirals(1, 2), true)
		if got := contents(t, os.DirFS(outcome.MovedTo)); !maps.Equal(got, map[string]string{name: "{}"}) {
			t.Errorf("moved %v", got)
		}
	}
}

func TestPolygonsLayoutIsKnownAgain(t *testing.T) {
	folder := stored(t, "manifest-2/polygon")
	before := contents(t, os.DirFS(folder))
	mustWrite(t, folder, format.Polygon, spirals(1, 2), false)
	if got := contents(t, os.DirFS(folder)); !maps.Equal(got, before) {
		t.Errorf("got %v, want %v", got, before)
	}
	mustWrite(t, folder, format.OJ, spirals(1, 2), true)
	if got, want := contents(t, os.DirFS(folder)), contents(t, os.DirFS(stored(t, "manifest-2/oj"))); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOfTwoRunsAtOnceOneIsRefused(t *testing.T) {
	for _, name := range []string{"cases", "cases.zip"} {
		for range 5 {
			path := filepath.Join(t.TempDir(), name)
			var errs [2]error
			var runs sync.WaitGroup
			for i := range errs {
				runs.Go(func() { _, errs[i] = write(t, path, format.OJ, spirals(uint64(i), 20), false) })
			}
			runs.Wait()
			found, err := format.Collect(path, true)
			audit, _ := NewAudit(t.Context(), found)
			if (errs[0] == nil) == (errs[1] == nil) || err != nil || audit.Cases != 20 || len(audit.Disputes) > 0 {
				t.Fatalf("%s: %v, then %d cases with %v, %v", name, errs, audit.Cases, audit.Disputes, err)
			}
		}
	}
}

func TestARunWaitsForTheFolder(t *testing.T) {
	folder := t.TempDir()
	unlock, err := files.LockFolder(t.Context(), folder, func() { t.Error("nobody holds the folder") })
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	set, _ := New(spirals(1, 2))
	ctx, cancel := context.WithCancel(t.Context())
	_, err = Destination{Path: folder, Progress: func(int) {}, Waiting: cancel}.Write(ctx, set)
	if written, _ := filepath.Glob(filepath.Join(folder, "0*")); !errors.Is(err, context.Canceled) || len(written) > 0 {
		t.Errorf("got %v and %v", err, written)
	}
}

func TestAnEqualFileOfTheUsersStaysTheirs(t *testing.T) {
	folder := stored(t, "manifest-2/boj-cli")
	if err := os.Remove(filepath.Join(folder, "manifest.json")); err != nil {
		t.Fatal(err)
	}
	mustWrite(t, folder, format.BOJCLI, spirals(1, 2), false)
	if outcome := mustWrite(t, folder, format.BOJCLI, spirals(1, 1), true); len(outcome.Kept) != 2 {
		t.Errorf("kept %v", outcome.Kept)
	}
}

func TestAManifestOfALaterFormatIsRefused(t *testing.T) {
	folder := stored(t, "manifest-2/oj")
	put(t, folder, ".manifest.json", strings.Replace(contents(t, os.DirFS(folder))[".manifest.json"], `"format": 2`, `"format": 3`, 1))
	_, err := write(t, folder, format.OJ, spirals(2, 1), true)
	wantRefusal(t, err, msgGenerateNewer)
}

func TestAReadOnlyCaseStopsTheRunBeforeAnyChange(t *testing.T) {
	folder := stored(t, "manifest-2/oj")
	before := contents(t, os.DirFS(folder))
	if err := os.Chmod(filepath.Join(folder, "002-spiral.out"), 0o400); err != nil {
		t.Fatal(err)
	}
	_, err := write(t, folder, format.OJ, spirals(2, 1), true)
	wantRefusal(t, err, files.CannotWrite)
	if !maps.Equal(contents(t, os.DirFS(folder)), before) {
		t.Error("the folder has changed")
	}
}

func TestAZipHoldsWhatTheFolderWould(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "data.zip")
	mustWrite(t, path, format.Kattis, spirals(2, 3), false)
	_, err := write(t, path, format.Kattis, spirals(1, 2), false)
	wantRefusal(t, err, msgGenerateDifferent)
	mustWrite(t, path, format.Kattis, spirals(1, 2), true)

	raw := []byte(contents(t, os.DirFS(folder))["data.zip"])
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := contents(t, archive), contents(t, os.DirFS(stored(t, "manifest-2/kattis"))); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	put(t, folder, "data.zip", "my own archive")
	_, err = write(t, path, format.Kattis, spirals(1, 2), false)
	wantRefusal(t, err, msgGenerateNotOurs)
	outcome := mustWrite(t, path, format.Kattis, spirals(1, 2), true)
	if got := contents(t, os.DirFS(outcome.MovedTo)); got["data.zip"] != "my own archive" {
		t.Errorf("moved %v", got)
	}
}
