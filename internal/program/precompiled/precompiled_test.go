package precompiled

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A kitchen stands in for a compiler and its library.
type kitchen struct {
	cache, compiler, library string
	made                     atomic.Int32
}

const (
	headerName = "start.gch"
	headerSize = 1000
)

func newKitchen(t *testing.T) *kitchen {
	dir := t.TempDir()
	k := &kitchen{cache: filepath.Join(dir, "cache"), compiler: filepath.Join(dir, "g++"), library: filepath.Join(dir, "vector")}
	must(t, errors.Join(os.WriteFile(k.compiler, nil, 0o600), os.WriteFile(k.library, nil, 0o600)))
	return k
}

func (k *kitchen) recipe(flag string) Recipe {
	return Recipe{
		Product: headerName, Compiler: k.compiler, Settings: []string{flag}, Sources: map[string]string{"start.h": "#include <vector>"},
		Make: func(_, output string) ([]string, error) {
			k.made.Add(1)
			return []string{k.library}, os.WriteFile(output, []byte(strings.Repeat("h", headerSize)), 0o600)
		},
	}
}

// newRun returns the cache as one more run of baem sees it. It has room for two headers.
func (k *kitchen) newRun() *Cache { return &Cache{Folder: k.cache, Limit: 3 * headerSize} }

func (k *kitchen) warm(t *testing.T, flag string) string {
	t.Helper()
	k.newRun().Get(t.Context(), k.recipe(flag))
	path := k.newRun().Get(t.Context(), k.recipe(flag))
	if path == "" {
		t.Fatal("the second run got no header")
	}
	return path
}

func TestAHeaderIsMadeOnlyOnceItPays(t *testing.T) {
	k := newKitchen(t)
	first := k.newRun()
	for build := 1; build <= worthMaking+1; build++ {
		if got := first.Get(t.Context(), k.recipe("-O2")); (got != "") != (build >= worthMaking) {
			t.Errorf("build %d got %q", build, got)
		}
	}
	if got := k.newRun().Get(t.Context(), k.recipe("-O2")); got == "" || k.made.Load() != 1 {
		t.Errorf("the next run got %q, and %d were made", got, k.made.Load())
	}
	if got := k.newRun().Get(t.Context(), k.recipe("-O0")); got != "" {
		t.Errorf("other flags got %q", got)
	}
}

func TestAClassDoesNotMakeAHeaderForEachStudent(t *testing.T) {
	k := newKitchen(t)
	for _, grading := range []*Cache{k.newRun(), k.newRun()} {
		grading.Limit = 1 << 20
		for _, student := range strings.Fields("a b c d e f") {
			grading.Get(t.Context(), k.recipe(student))
		}
	}
	if k.made.Load() != mostAtOnce {
		t.Errorf("%d were made", k.made.Load())
	}
}

func TestADamagedOrStaleHeaderIsMadeAgain(t *testing.T) {
	for name, spoil := range map[string]func(k *kitchen, folder string) error{
		"one byte changed": func(_ *kitchen, folder string) error {
			return os.WriteFile(filepath.Join(folder, headerName), []byte("x"+strings.Repeat("h", headerSize-1)), 0o600)
		},
		"cut short":     func(_ *kitchen, folder string) error { return os.Truncate(filepath.Join(folder, headerName), 9) },
		"header gone":   func(_ *kitchen, folder string) error { return os.Remove(filepath.Join(folder, headerName)) },
		"stamp emptied": func(_ *kitchen, folder string) error { return os.Truncate(filepath.Join(folder, stampName), 0) },
		"new library":   func(k *kitchen, _ string) error { return os.WriteFile(k.library, []byte("newer"), 0o600) },
		"new compiler":  func(k *kitchen, _ string) error { return os.WriteFile(k.compiler, []byte("newer"), 0o600) },
	} {
		k := newKitchen(t)
		must(t, spoil(k, k.warm(t, "-O2")))
		header, err := os.ReadFile(filepath.Join(k.warm(t, "-O2"), headerName))
		if err != nil || string(header) != strings.Repeat("h", headerSize) || k.made.Load() != 2 {
			t.Errorf("%s: %d were made, %v", name, k.made.Load(), err)
		}
	}
}

func TestTheHeaderUsedLongestAgoIsEvicted(t *testing.T) {
	k := newKitchen(t)
	paths := map[string]string{}
	for age, flag := range []string{"unused", "used again"} {
		paths[flag] = k.warm(t, flag)
		must(t, os.Chtimes(paths[flag], time.Time{}, time.Unix(int64(1000-age), 0)))
	}
	k.warm(t, "used again")
	paths["new"] = k.warm(t, "new")
	for flag, path := range paths {
		if _, err := os.Stat(filepath.Join(path, headerName)); (err != nil) != (flag == "unused") {
			t.Errorf("%s: %v", flag, err)
		}
	}
}

func TestACacheThatCannotBeWrittenGivesNoHeader(t *testing.T) {
	blocked := newKitchen(t)
	must(t, os.WriteFile(blocked.cache, nil, 0o600))
	full := newKitchen(t)
	failing := full.recipe("-O2")
	failing.Make = func(_, output string) ([]string, error) {
		full.made.Add(1)
		return nil, errors.Join(os.WriteFile(output, []byte("half"), 0o600), errors.New("no space"))
	}
	blockedRun, fullRun := blocked.newRun(), full.newRun()
	for range 2 * worthMaking {
		if got := blockedRun.Get(t.Context(), blocked.recipe("-O2")) + fullRun.Get(t.Context(), failing); got != "" {
			t.Errorf("got %q", got)
		}
	}
	left, _ := filepath.Glob(filepath.Join(full.cache, "*", "making*"))
	if blocked.made.Load() != 0 || full.made.Load() != 1 || len(left) > 0 {
		t.Errorf("tried %d and %d times, and left %q", blocked.made.Load(), full.made.Load(), left)
	}
}

func TestRunsAtOnceShareTheCache(t *testing.T) {
	k := newKitchen(t)
	k.newRun().Get(t.Context(), k.recipe("-O2"))
	var runs sync.WaitGroup
	for range 4 {
		runs.Go(func() {
			// Windows may refuse to replace a file that another run is reading.
			path := k.newRun().Get(t.Context(), k.recipe("-O2"))
			if header, err := os.ReadFile(filepath.Join(path, headerName)); err == nil && len(header) != headerSize {
				t.Errorf("a header of %d bytes", len(header))
			}
		})
	}
	runs.Wait()
	if !isIntact(filepath.Join(k.cache, k.recipe("-O2").key()), headerName) {
		t.Error("they left no header")
	}
}
