package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// watched returns what each run that was not dropped has read, while a function edits
// the file. A run takes five seconds of a clock that is not the real one.
func watched(t *testing.T, edit func(t *testing.T, path string)) (finished []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sol.py")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		go func() {
			time.Sleep(10*time.Second + interval/2)
			edit(t, path)
		}()
		err := Run(ctx, func() []string { return []string{path} }, func(ctx context.Context) error {
			content, _ := os.ReadFile(path)
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(5 * time.Second):
				finished = append(finished, string(content))
				return nil
			}
		})
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
	})
	return finished
}

func TestEachWayOfSavingGivesOneRun(t *testing.T) {
	save := func(t *testing.T, path, text string) { must(t, os.WriteFile(path, []byte(text), 0o600)) }
	for name, edit := range map[string]func(*testing.T, string){
		"in place": func(t *testing.T, path string) { save(t, path, "new") },
		"by renaming a draft": func(t *testing.T, path string) {
			save(t, path+".tmp", "new")
			must(t, os.Rename(path+".tmp", path))
		},
		"after moving it away": func(t *testing.T, path string) {
			must(t, os.Rename(path, path+"~"))
			time.Sleep(5 * interval)
			save(t, path, "new")
		},
		"with its date kept": func(t *testing.T, path string) {
			info, err := os.Stat(path)
			must(t, err)
			save(t, path, "new")
			must(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
		},
		"again during a run": func(t *testing.T, path string) {
			save(t, path, "stale")
			time.Sleep(2 * time.Second)
			save(t, path, "new")
		},
	} {
		if got := watched(t, edit); !slices.Equal(got, []string{"old", "new"}) {
			t.Errorf("saved %s: runs on %q", name, got)
		}
	}
}

func TestAFileThatStaysAwayIsReportedAndComesBack(t *testing.T) {
	got := watched(t, func(t *testing.T, path string) {
		must(t, os.Remove(path))
		time.Sleep(20 * time.Second)
		must(t, os.WriteFile(path, []byte("new"), 0o600))
	})
	if !slices.Equal(got, []string{"old", "", "new"}) {
		t.Errorf("runs on %q", got)
	}
}

func TestWorkThatFailsEndsTheWatch(t *testing.T) {
	broken := errors.New("broken pipe")
	err := Run(t.Context(), func() []string { return nil }, func(context.Context) error { return broken })
	if !errors.Is(err, broken) {
		t.Error(err)
	}
}
