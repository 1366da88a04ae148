package program

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/proc"
)

// A liveCompiler is kept alive for all the builds of a Builder, as lang.Job.LiveCompiler
// describes. It has a folder of its own, which holds one build's source at a time, and
// can read no other. No program can read that folder, and it runs none of their code.
type liveCompiler struct {
	// lifetime bounds each compile. One whose build is cancelled runs to its end, which
	// costs less than starting the compiler again.
	lifetime context.Context //nolint:containedctx // It outlives the calls.
	end      context.CancelFunc

	turn    chan struct{} // holds a value while the rest is in use
	folder  string
	server  *proc.Server
	strikes int                    // compiles in a row that it did not finish
	ours    map[string]compilation // of baem's own sources, by the request
}

// A compilation is how a compile ended, and the files that it made.
type compilation struct {
	proc.Result
	made map[string]string
}

// A compileRequest is one source for a live compiler.
type compileRequest struct {
	start      proc.Command      // without a folder
	startFiles map[string]string // what that command needs
	args       []string
	name, text string
	isOurs     bool // then its result serves every build
}

var errNotLive = errors.New("the compile needs a fresh process")

func newLiveCompiler(scratch string) *liveCompiler {
	c := &liveCompiler{turn: make(chan struct{}, 1), folder: filepath.Join(scratch, "compiler"), ours: map[string]compilation{}}
	c.lifetime, c.end = context.WithCancel(context.Background())
	return c
}

// compile returns an error if it did not come to a result that a fresh compiler would have too.
func (c *liveCompiler) compile(ctx context.Context, r compileRequest) (compilation, error) {
	select {
	case c.turn <- struct{}{}:
	case <-ctx.Done():
		return compilation{}, ctx.Err()
	}
	var result compilation
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = c.compileInTurn(r)
		<-c.turn
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return compilation{}, ctx.Err()
	}
}

func (c *liveCompiler) compileInTurn(r compileRequest) (compilation, error) {
	line := strings.Join(r.args, "\t")
	if known, ok := c.ours[line]; ok && r.isOurs {
		return known, nil
	}
	if c.strikes == maxStrikes {
		return compilation{}, errNotLive
	}
	result, err := c.ask(r, line)
	if err != nil || result.Broke != "" {
		c.strikes++
		c.stop()
		return result, err
	}
	c.strikes = 0
	if r.isOurs && !result.Failed() {
		c.ours[line] = result
	}
	return result, nil
}

func (c *liveCompiler) ask(r compileRequest, line string) (result compilation, err error) {
	if err := errors.Join(c.empty(), c.start(r), create(filepath.Join(c.folder, r.name), r.text)); err != nil {
		return result, err
	}
	box, err := proc.NewBox(c.folder)
	if err != nil {
		return result, err
	}
	defer box.Close()
	box.KeepStart = true
	reply, err := c.server.Exchange(c.lifetime, line, box, compilerLimits)
	// Any other limit may have been broken by what earlier sources left, and then there is no line.
	if err != nil || reply.Broke == proc.CPU {
		result.Broke = reply.Broke
		return result, err
	}
	if result.Exit, err = strconv.Atoi(strings.TrimSpace(reply.Line)); err != nil {
		return result, errNotLive
	}
	if err := box.Collect(&result.Result, compilerLimits); err != nil {
		return result, err
	}
	result.made, err = classFiles(c.folder)
	return result, err
}

func (c *liveCompiler) start(r compileRequest) (err error) {
	if c.server != nil {
		return nil
	}
	if err := (layout{}).fill(c.folder, r.startFiles); err != nil {
		return err
	}
	r.start.Dir = c.folder
	c.server, err = proc.Serve(r.start, compilerLimits.Memory)
	return err
}

// empty keeps the folder itself, which the compiler runs in.
func (c *liveCompiler) empty() error {
	err := os.MkdirAll(c.folder, 0o700)
	entries, _ := os.ReadDir(c.folder)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(c.folder, entry.Name())))
	}
	return err
}

func classFiles(folder string) (map[string]string, error) {
	found := map[string]string{}
	return found, fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".class" {
			return err
		}
		content, err := os.ReadFile(filepath.Join(folder, name))
		found[name] = string(content)
		return err
	})
}

func (c *liveCompiler) stop() {
	if c.server != nil {
		c.server.Close()
		c.server = nil
	}
}

func (c *liveCompiler) close() {
	c.end()
	c.turn <- struct{}{}
	c.stop()
	<-c.turn
}
