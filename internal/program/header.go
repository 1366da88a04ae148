package program

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program/precompiled"
	"github.com/baem-dev/baem/internal/text"
)

// headerCacheLimit has room for the three builds of about ten different sets of headers.
const headerCacheLimit = 1 << 30

// newHeaderCache returns nil if the user has no cache.
func newHeaderCache() *precompiled.Cache {
	folder, err := files.Cached("headers")
	if err != nil || !filepath.IsAbs(folder) {
		return nil
	}
	return &precompiled.Cache{Folder: folder, Limit: headerCacheLimit}
}

func (w *workshop) Precompiled(h lang.Header) string {
	p := w.program
	command, err := p.command(w.ctx, h.Command, false, p.layout.build())
	if err != nil || p.builder.headers == nil {
		return ""
	}
	w.header = p.builder.headers.Get(w.ctx, precompiled.Recipe{
		Compiler: files.Resolve(command.Args[0]),
		Settings: slices.Concat(command.Args, command.Env, h.Env),
		Sources:  h.Files,
		Make:     func(folder, output string) ([]string, error) { return w.makeHeader(command, folder, output) },
	})
	// A path from the build's folder spares the user's name, which MinGW may be unable to spell.
	if relative, err := filepath.Rel(p.layout.build(), w.header); err == nil && runtime.GOOS == "windows" {
		return relative
	}
	return w.header
}

func (w *workshop) Discard() { w.program.builder.headers.Discard(w.header) }

// makeHeader runs the only compiler that may write to the cache. It sees no file of the user's.
func (w *workshop) makeHeader(command proc.Command, folder, output string) (read []string, err error) {
	work := filepath.Dir(output)
	command.Dir = folder
	command.Args = append(slices.Clip(command.Args), filepath.Join(filepath.Base(work), filepath.Base(output)))
	command.Env = append(slices.Clip(command.Env), "TMPDIR="+work)
	if command.Sandbox != nil {
		command.Sandbox = w.program.sandbox([]string{folder}, work)
	}
	result, err := runCompiler(w.ctx, command, work)
	if err != nil {
		return nil, err
	}
	if result.Failed() {
		return nil, os.ErrInvalid
	}
	for line := range strings.Lines(text.Decode(result.Stderr)) {
		dots, path, _ := strings.Cut(strings.TrimSpace(line), " ")
		// The other paths are the recipe's own sources.
		if strings.Trim(dots, ".") == "" && filepath.IsAbs(path) {
			read = append(read, path)
		}
	}
	slices.Sort(read)
	return slices.Compact(read), nil
}
