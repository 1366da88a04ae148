package scratch

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func live(t *testing.T, temp string) *Folder {
	t.Helper()
	f, err := create(temp)
	must(t, err)
	t.Cleanup(func() { _ = f.marker.Close() })
	must(t, os.WriteFile(filepath.Join(f.Path, "work"), nil, 0o400))
	return f
}

// abandoned lets go of the lock, as the system does for a killed run.
func abandoned(t *testing.T, temp string) string {
	t.Helper()
	f := live(t, temp)
	must(t, f.marker.Close())
	return f.Path
}

func TestNewRemovesOnlyAbandonedFolders(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	kept := map[string]string{
		"a live run's":     live(t, temp).Path,
		"without a marker": filepath.Join(temp, "baem-1"),
		"a renamed one":    filepath.Join(temp, "baem-2"),
	}
	must(t, os.Mkdir(kept["without a marker"], 0o700))
	must(t, os.Rename(abandoned(t, temp), kept["a renamed one"]))
	if runtime.GOOS != "windows" {
		elsewhere := abandoned(t, t.TempDir())
		must(t, os.Symlink(elsewhere, filepath.Join(temp, filepath.Base(elsewhere))))
		kept["behind a link"] = filepath.Join(elsewhere, "work")
	}
	if os.Geteuid() == 0 {
		kept["another user's"] = abandoned(t, temp)
		must(t, os.Chown(kept["another user's"], 12345, 12345))
	}
	left := abandoned(t, temp)

	f, err := New()
	must(t, err)
	if exists(left) {
		t.Error("the abandoned folder is still there")
	}
	for what, path := range kept {
		if !exists(path) {
			t.Errorf("removed: %s", what)
		}
	}
	must(t, f.Remove())
	if exists(f.Path) {
		t.Error("Remove left the folder")
	}
}

func TestRemoveOpensLockedFolders(t *testing.T) {
	if os.Geteuid() == 0 {
		runWithoutPrivileges(t)
		return
	}
	outside := t.TempDir()
	must(t, os.Chmod(outside, 0o500))
	before, err := os.Stat(outside)
	must(t, err)
	f := live(t, t.TempDir())
	inner := filepath.Join(f.Path, "outer", "inner")
	must(t, os.MkdirAll(filepath.Join(inner, "last"), 0o700))
	if runtime.GOOS != "windows" {
		must(t, os.Symlink(outside, filepath.Join(inner, "link")))
	}
	must(t, os.Chmod(inner, 0o500))
	must(t, os.Chmod(filepath.Dir(inner), 0))

	must(t, f.Remove())
	after, err := os.Stat(outside)
	must(t, err)
	if exists(f.Path) || after.Mode() != before.Mode() {
		t.Errorf("still there: %v; a folder outside went from %v to %v", exists(f.Path), before.Mode(), after.Mode())
	}
}

// runWithoutPrivileges repeats a test as a user whom permissions bind.
func runWithoutPrivileges(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("setpriv"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	// The link in /proc reaches the binary even inside a folder of root's.
	self, err := os.Open("/proc/self/exe")
	must(t, err)
	defer self.Close()
	again := exec.Command("setpriv", "--reuid=65534", "/proc/self/fd/3", "-test.run=^"+t.Name()+"$")
	again.ExtraFiles = []*os.File{self}
	again.Env = []string{}
	if out, err := again.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
