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

// cacheLimit has room for the three builds of about ten different sets of C++ headers.
const cacheLimit = 1 << 30

// newCache returns nil if the user has no cache.
func newCache() *precompiled.Cache {
	folder, err := files.Cached("precompiled")
	if err != nil || !filepath.IsAbs(folder) {
		return nil
	}
	return &precompiled.Cache{Folder: folder, Limit: cacheLimit}
}

func (w *workshop) Precompile(r lang.Recipe) bool {
	p := w.program
	command, err := p.command(w.ctx, r.Command, false, p.layout.build())
	if err != nil || p.builder.cache == nil {
		return false
	}
	p.precompiled = p.builder.cache.Get(w.ctx, precompiled.Recipe{
		Product:  r.Product,
		Compiler: files.Resolve(command.Args[0]),
		Settings: slices.Concat(command.Args, command.Env, r.Env),
		Sources:  r.Files,
		Make:     func(folder, output string) ([]string, error) { return w.makeProduct(command, folder, output) },
	})
	return p.precompiled != ""
}

func (w *workshop) Discard() { w.program.builder.cache.Discard(w.program.precompiled) }

// precompiledFrom returns the folder of what is precompiled, for a command that runs in dir.
func (p *Program) precompiledFrom(dir string) string {
	// A relative path spares the user's name, which a tool on Windows may be unable to spell.
	if relative, err := filepath.Rel(dir, p.precompiled); err == nil && runtime.GOOS == "windows" {
		return relative
	}
	return p.precompiled
}

// makeProduct runs the only compiler that may write to the cache. It is given no file of the user's.
func (w *workshop) makeProduct(command proc.Command, folder, output string) (read []string, err error) {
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
