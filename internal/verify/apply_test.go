package verify

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/baem-dev/baem/internal/patch"
)

func patched(path, from, to string) Result {
	return Result{Path: path, Content: []byte(from), Patching: patch.Outcome{Patch: &patch.Patch{Content: []byte(to)}}}
}

func expectFolder(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	if len(entries) != len(want) {
		t.Errorf("the folder holds %v", entries)
	}
	for name, content := range want {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); string(got) != content {
			t.Errorf("%s holds %q, want %q", name, got, content)
		}
	}
}

func TestApplyKeepsEveryOriginal(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "sol.py")
	must(t, os.WriteFile(path, []byte("one"), 0o600))
	for _, step := range []struct{ from, to, kept string }{{"one", "two", ".orig"}, {"two", "three", ".2.orig"}, {"three", "four", ".3.orig"}} {
		if kept, err := patched(path, step.from, step.to).Apply(); err != nil || kept != path+step.kept {
			t.Errorf("kept in %s: %v", kept, err)
		}
	}
	expectFolder(t, dir, map[string]string{"sol.py": "four", "sol.py.orig": "one", "sol.py.2.orig": "two", "sol.py.3.orig": "three"})
}

func TestApplyLeavesAReadOnlyFileAndADeletedOne(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "locked.py"), []byte("one"), 0o400))
	for _, name := range []string{"locked.py", "deleted.py"} {
		if _, err := patched(filepath.Join(dir, name), "one", "two").Apply(); err == nil {
			t.Errorf("%s was patched", name)
		}
	}
	expectFolder(t, dir, map[string]string{"locked.py": "one"})
}
