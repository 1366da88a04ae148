package program

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
)

func TestMain(m *testing.M) {
	proc.KeepIfAsked()
	// The tester's own cache stays out of it, but Go keeps its cache.
	cache, _ := os.MkdirTemp("", "cache")
	defer os.RemoveAll(cache)
	goCache, _ := exec.Command("go", "env", "GOCACHE").Output()
	if err := errors.Join(os.Setenv("GOCACHE", strings.TrimSpace(string(goCache))), os.Setenv("XDG_CACHE_HOME", cache)); err != nil {
		log.Panic(err)
	}
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// need skips a test that is short or lacks a tool, but never for a tool in CI.
func need(t testing.TB, tool string) {
	t.Helper()
	if testing.Short() {
		t.Skip("starts real tools")
	}
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
}

func newBuilder(t testing.TB, o Options) *Builder {
	t.Helper()
	if o.Languages == nil {
		o.Languages = lang.All(runtime.GOOS)
	}
	o.Time = time.Minute
	b, err := NewBuilder(o)
	must(t, err)
	t.Cleanup(b.Close)
	return b
}

// write makes files from pairs of name and content, and returns the path of the first.
func write(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		must(t, create(filepath.Join(dir, files[i]), files[i+1]))
	}
	return filepath.Join(dir, files[0])
}

func tryBuild(t testing.TB, b *Builder, mode lang.Mode, files ...string) (*Program, error) {
	t.Helper()
	s := Source{Path: write(t, files...), Mode: mode}
	l, _ := b.LanguageOf(s)
	need(t, l.Compile[0])
	p, err := b.Build(t.Context(), s)
	if err == nil {
		t.Cleanup(p.Close)
	}
	return p, err
}

func build(t testing.TB, b *Builder, mode lang.Mode, files ...string) *Program {
	t.Helper()
	p, err := tryBuild(t, b, mode, files...)
	must(t, err)
	return p
}

func run(t testing.TB, p *Program, request Request) Result {
	t.Helper()
	if request.Limits == (proc.Limits{}) {
		request.Limits = p.Limits
	}
	result, err := p.Run(t.Context(), request)
	must(t, err)
	return result
}

func printed(result Result) string { return strings.TrimSpace(string(result.Stdout)) }
