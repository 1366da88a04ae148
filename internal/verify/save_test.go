package verify_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/verify"
)

func TestEachSolutionIsSavedInAFolderOfItsOwn(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	long := strings.Repeat("가", 70)
	var works []class.Work
	var results []verify.Result
	for _, name := range []string{long + "1.py", long + "2.py", "a.py", "../a.py", "A.py", "a:b.c", "a?b.c"} {
		works = append(works, class.Work{Source: program.Source{Name: name}})
		results = append(results, verify.Result{Name: name, Undefined: &verify.Place{Test: oracle.Test{Input: []byte("2\n0\n0\n"), Answer: 2}}})
	}
	top := t.TempDir()
	saver, err := verify.NewSaver(new(files.Claims), top, works)
	if err == nil {
		_, err = saver.Save(results)
	}
	if saved, _ := filepath.Glob(filepath.Join(top, "*", "case-*.in")); err != nil || len(saved) != len(works) {
		t.Errorf("saved %q, %v", saved, err)
	}
}
