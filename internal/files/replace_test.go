package files_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/files"
)

func TestOnlyBaemsOwnUnchangedFileIsReplaced(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	t.Chdir(t.TempDir())
	var moved []string
	claims := files.Claims{Moved: func(_, to string) { moved = append(moved, to) }}
	for _, step := range []struct {
		why, path, before string
		write             func(string, files.Fill) error
		moves             bool
	}{
		{"the user's", "a.csv", "mine", claims.Write, true},
		{"baem's", "a.csv", "new: the user's", claims.Write, false},
		{"in a copied folder", "copy/a.csv", "new: the user's", claims.Write, false},
		{"renamed", "b.csv", "new: the user's", claims.Write, true},
		{"edited", "a.csv", "new: baem's!", claims.Write, true},
		{"empty", "c.csv", "", claims.Write, false},
		{"equal", "d.csv", "new: equal", claims.Write, false},
		{"amended", "a.csv", "new: edited", claims.Amend, true},
		{"amended before", "a.csv", "new: amended", claims.Write, true},
	} {
		moved = nil
		if err := errors.Join(files.WriteText(step.path, step.before), step.write(step.path, files.Text("new: "+step.why))); err != nil {
			t.Fatal(err)
		}
		if now, _ := os.ReadFile(step.path); string(now) != "new: "+step.why || (len(moved) == 1) != step.moves {
			t.Fatalf("%s: holds %q, and moved %q", step.why, now, moved)
		}
		for _, path := range moved {
			if kept, _ := os.ReadFile(path); string(kept) != step.before {
				t.Errorf("%s: kept %q", step.why, kept)
			}
		}
	}
	if kept, _ := filepath.Glob(".replaced-*/a.csv"); len(kept) != 4 {
		t.Errorf("one file moved aside has replaced another: %q", kept)
	}
}

func TestAFailedWriteMovesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.csv")
	if err := files.WriteText(path, "mine"); err != nil {
		t.Fatal(err)
	}
	claims := files.Claims{Moved: func(from, _ string) { t.Error("told of moving", from) }}
	err := claims.Write(path, func(io.Writer) error { return errors.New("the disk is full") })
	if kept, _ := os.ReadFile(path); err == nil || string(kept) != "mine" {
		t.Errorf("got %v, and %q is left", err, kept)
	}
	if claims.MoveAside(filepath.Dir(path), "missing") == nil {
		t.Error("a missing file was moved")
	}
}

func TestReadStopsAtItsLimit(t *testing.T) {
	for limit, want := range map[int64]error{2: files.ErrTooLarge, 3: nil} {
		if got, err := files.ReadAll(strings.NewReader("abc"), limit); string(got) != "abc"[:limit] || !errors.Is(err, want) {
			t.Errorf("limit %d: got %q, %v", limit, got, err)
		}
	}
}
