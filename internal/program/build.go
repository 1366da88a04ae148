package program

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program/scratch"
	"github.com/baem-dev/baem/internal/source"
)

// A Program is a solution that is ready to run.
type Program struct {
	Language     string       // "" for a command
	File         *source.File // as the user wrote it; nil for a command
	Limits       proc.Limits
	Warnings     []lang.Warning
	Suspicions   []lang.Suspicion
	OrderMayVary bool // what it prints could depend on Request.HashSeed

	builder     *Builder
	origin      Source
	language    lang.Language
	job         *lang.Job // nil for a command
	precompiled string    // the folder in the cache that its commands may read, or ""
	layout      layout
	folders     func() *regexp.Regexp
	rename      func(output string) string
	unset       []string
	strikes     atomic.Int32 // warm runs in a row that came to nothing
	notGarbage  atomic.Bool  // a run has failed with garbage collected early too

	mutex sync.Mutex
	idle  []*runner
}

// Build makes a source runnable. A [*lang.CompileError] is the source's fault; any other
// error means that baem cannot judge it. With an error there may still be a closed
// Program, which tells what was learnt of the source.
func (b *Builder) Build(ctx context.Context, s Source) (*Program, error) {
	l, known := b.LanguageOf(s)
	if s.Mode == lang.Checked && !l.Checked {
		return nil, ErrNoCheckedBuild
	}
	if s.Command == nil && !known {
		if advice := lang.Suggestion(s.Path + s.Ending); !advice.IsZero() {
			return nil, advice
		}
		return nil, UnknownLanguage.With(filepath.Base(s.Path))
	}
	root, err := os.MkdirTemp(b.Scratch(), "")
	if err != nil {
		return nil, files.CannotWrite.With(b.Scratch(), err)
	}
	p := &Program{Language: l.Name, builder: b, origin: s, language: l, layout: layout{root: root, home: root}}
	b.remember(p)
	if s.Command != nil {
		err = p.buildCommand(ctx)
	} else {
		err = p.buildFile(ctx)
	}
	if err != nil {
		p.Close()
	}
	return p, err
}

func (p *Program) buildCommand(ctx context.Context) error {
	p.Limits = p.builder.limits(lang.ContestTime, lang.ContestMemory)
	p.unset = lang.Unwanted(os.Environ())
	_, err := p.builder.resolve(ctx, p.origin.Command)
	return err
}

func (p *Program) buildFile(ctx context.Context) error {
	if err := p.adapt(); err != nil {
		return err
	}
	err := p.layout.fill(p.layout.build(), p.job.Files)
	if err == nil && !p.serverAccepts(ctx) {
		err = p.job.Build(&workshop{ctx: ctx, program: p})
	}
	if refused, isRefusal := errors.AsType[*lang.CompileError](err); isRefusal {
		err = p.blame(ctx, refused)
	}
	p.Warnings = p.job.Warnings
	p.Suspicions = p.job.Suspicions
	if err != nil {
		return err
	}
	_, err = p.builder.resolve(ctx, p.expand(p.job.Run, p.job.CustomRun, p.layout.build()))
	return err
}

// adapt reads the source and its neighbours, and has their language make the copies.
func (p *Program) adapt() (err error) {
	b := p.builder
	s := p.origin
	l := p.language
	p.File, err = s.read(l)
	if err != nil {
		return err
	}
	mode := s.Mode
	if b.Sanitize && l.Checked {
		mode = cmp.Or(mode, lang.Sanitized)
	}
	p.Limits = b.limits(l.Time, l.Memory)
	if mode.HasChecks() {
		// The checks cost time and memory that the judge's build does not use.
		p.Limits = b.limits(3*l.Time, 4*l.Memory)
	}

	neighbours := b.neighbours(s, l, p.File)
	p.job = l.Adapt(s.Path+s.Ending, p.File, neighbours, mode)
	p.job.Known = s.Known
	p.job.Learnt = &b.learnt
	p.OrderMayVary = p.job.OrderMayVary
	p.unset = lang.Unwanted(os.Environ(), l)
	p.rename = p.job.Renamer(filepath.Base(s.Path))

	copies := map[string]string{}
	for _, n := range neighbours {
		copies[n.Path] = l.Adapt(n.Path, n.File, nil, mode).Text()
	}
	copies[p.job.Name] = p.job.Text()
	p.layout = newLayout(p.layout.root, copies)
	p.folders = sync.OnceValue(p.layout.folders)
	return nil
}

// serverAccepts starts the server, where that can stand in for a compile command which
// only checks the syntax. It saves starting the runtime once more.
func (p *Program) serverAccepts(ctx context.Context) bool {
	if !p.job.ServerCompiles || p.job.CustomCompile {
		return false
	}
	r, err := p.borrow()
	if err != nil {
		return false
	}
	defer p.giveBack(r)
	return r.startServer(ctx, 0) == nil
}

// Close ends the program's processes and removes its files, once no run is under way.
func (p *Program) Close() {
	for _, r := range p.idle {
		r.close()
	}
	p.idle = nil
	_ = scratch.RemoveAll(p.layout.root) // Closing the builder tries again.
	p.builder.forget(p)
}

func (p *Program) isConfined() bool { return p.builder.Sandbox || p.origin.Confined }

// sandbox returns what a process may read and write, or nil if it is not confined.
func (p *Program) sandbox(read []string, write ...string) *proc.Sandbox {
	if !p.isConfined() {
		return nil
	}
	return &proc.Sandbox{Read: read, Write: write, Hide: p.builder.Hide}
}

// command returns what is started for one of the job's commands, in a folder that it may change.
func (p *Program) command(ctx context.Context, template []string, custom bool, dir string, env ...string) (proc.Command, error) {
	args, err := p.builder.resolve(ctx, p.expand(template, custom, dir))
	return proc.Command{
		Args:    args,
		Dir:     dir,
		Env:     slices.Concat(p.job.Env, env),
		Unset:   p.unset,
		Sandbox: p.sandbox([]string{p.layout.root, p.precompiled}, dir),
	}, err
}
