// Package program makes a source file or a command runnable, in fresh processes
// or in a runtime that is kept warm. It works on a copy in a scratch folder, and
// never writes to the user's. What it knows of a language comes from package lang.
package program

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program/precompiled"
	"github.com/baem-dev/baem/internal/program/scratch"
)

// Options change how sources are built.
type Options struct {
	Languages []lang.Language // a later one wins an extension
	PyPy      bool            // use a language that replaces the file's own, as PyPy does Python
	Sandbox   bool            // confine compilers and programs to their scratch folder
	Hide      []string        // what a sandbox must keep unreadable, wherever it lies
	Sanitize  bool            // build with run-time checks where a language has them
	Time      time.Duration   // if not 0, replaces each language's allowance
	Memory    int             // the same, in MB
}

// limits turns an allowance of CPU time and MB into limits, unless the user set others.
func (o Options) limits(cpu time.Duration, memory int) proc.Limits {
	cpu = cmp.Or(o.Time, cpu)
	memory = cmp.Or(o.Memory, memory)
	return proc.Limits{CPU: cpu, Idle: 3 * cpu, Memory: int64(memory) << 20, Output: 16 << 20}
}

// A Builder turns sources into programs. It is safe for concurrent use.
type Builder struct {
	Options
	host    lang.Host
	scratch *scratch.Folder
	cache   *precompiled.Cache // nil if the user has no cache
	live    *liveCompiler
	learnt  sync.Map // for lang.Job

	mutex sync.Mutex
	tools map[string]string // the path of each that has been found
	open  map[*Program]bool
}

// NewBuilder creates the scratch folder that Close removes.
func NewBuilder(o Options) (*Builder, error) {
	folder, err := scratch.New()
	if err != nil {
		return nil, files.CannotWrite.With(os.TempDir(), err)
	}
	return &Builder{
		Options: o, host: lang.ThisHost(), scratch: folder, cache: newCache(), live: newLiveCompiler(folder.Path),
		tools: map[string]string{}, open: map[*Program]bool{},
	}, nil
}

// Scratch returns the folder that Close removes.
func (b *Builder) Scratch() string { return b.scratch.Path }

// Close ends and removes every program, once no build or run is under way.
func (b *Builder) Close() {
	for _, p := range slices.Collect(maps.Keys(b.open)) {
		p.Close()
	}
	b.live.close()
	_ = b.scratch.Remove() // A later run removes what is left.
}

func (b *Builder) remember(p *Program) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.open[p] = true
}

func (b *Builder) forget(p *Program) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	delete(b.open, p)
}

// resolve returns a command with the absolute path of its program.
func (b *Builder) resolve(ctx context.Context, command []string) ([]string, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	name := command[0]
	if _, known := b.tools[name]; !known {
		path, err := b.host.Find(ctx, lang.ToolNamed(b.Languages, name))
		if err != nil {
			return nil, err
		}
		b.tools[name] = path
	}
	return append([]string{b.tools[name]}, command[1:]...), nil
}
