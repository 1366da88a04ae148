package files_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/baem-dev/baem/internal/files"
)

func TestAFailedWriteChangesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := files.WriteText(path, "old"); err != nil {
		t.Fatal(err)
	}
	err := files.Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return errors.New("failed halfway")
	})
	text, _ := os.ReadFile(path)
	if names, _ := os.ReadDir(filepath.Dir(path)); err == nil || string(text) != "old" || len(names) != 1 {
		t.Errorf("error %v, %d bytes, files %v", err, len(text), names)
	}
}

func TestSavedCounterexamplesStayInTheirFolder(t *testing.T) {
	for name, want := range map[string]string{"../../a.py": "a.py", "/a:b?.c": "a_b_.c", "..\\x\x1b.c": "x_.c"} {
		if got := files.Relative(name); got != want {
			t.Errorf("Relative(%q) = %q, want %q", name, got, want)
		}
	}
}
