// Package patch searches for a small change that makes a program pass.
//
// Package edit proposes candidates, the most natural first. They are built many at a
// time and run on a test that the program fails. The first that passes every test goes
// to the caller to be proved. If none does, the one that helps most is taken as the
// program, and the search goes on from there: that is how two mistakes are mended.
package patch

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/source"
)

// A Program is a text that has been built.
type Program interface {
	judge.Program
	Close() // may be called again
}

// A Task is a program to mend, and the means to try versions of it.
type Task struct {
	File     *source.File
	Idioms   *edit.Idioms
	Tests    []oracle.Test      // one that it fails should be first
	Failure  judge.Attempt      // a run that went wrong, if it compiles
	Refusal  *lang.CompileError // if it does not compile
	Mistakes int                // how many it is known to have; 0 if that is not known
	Hints    []string           // the tags of the edits to try early

	// Build returns a [*lang.CompileError] if the text is at fault.
	Build func(ctx context.Context, text string, mode lang.Mode) (Program, error)
	// Prove has the last word on a text that passes the tests. If it refuses the text
	// for failing a test, it returns that test. The origin is the user's text, with
	// only those edits that get it past the compiler.
	Prove func(ctx context.Context, text, origin string) (ok bool, failed *oracle.Test, err error)

	Limits   proc.Limits
	Jobs     int
	LastLine bool      // the lines above the answer are ignored
	Deadline time.Time // no candidate is tried after it
	Progress func(done, total int)
}

// An Outcome is what came of a search.
type Outcome struct {
	Text     string // of the mended program, or ""
	Tried    int    // candidates
	TimedOut bool
}

// A search is a task under way.
type search struct {
	Task
	Outcome
	origin string        // the first text that compiles
	tests  []oracle.Test // those that failed a candidate lately come first
	sample []oracle.Test // small ones, for a baseline
	builds int           // of single candidates
	proofs int
	err    error

	mutex sync.Mutex
	built []Program
}

const (
	maxRounds = 5
	maxProofs = 8
)

// Search returns the first version that is proved. Its budget is counted in
// candidates, so the outcome is the same on any computer that keeps the deadline.
func Search(ctx context.Context, task Task) (Outcome, error) {
	s := &search{Task: task, origin: task.File.Text, tests: slices.Clone(task.Tests)}
	defer s.close()
	slices.SortStableFunc(s.tests[1:], func(a, b oracle.Test) int { return cmp.Compare(a.Answer/longGame, b.Answer/longGame) })
	s.sample = slices.Clone(s.tests[1:min(baselineSize, len(s.tests))])

	text := s.getPastCompiler(ctx)
	var usedTargets []oracle.Test
	for number := 0; number < maxRounds && text != "" && !s.isOver(); number++ {
		r := &round{search: s, number: number, code: edit.Read(text, s.Idioms), mode: lang.Quick, usedTargets: usedTargets}
		next := r.play(ctx)
		usedTargets = append(usedTargets, r.target)
		if next != text {
			usedTargets = nil
		}
		text = next
	}
	return s.Outcome, cmp.Or(ctx.Err(), s.err)
}

// getPastCompiler returns the program as a text that compiles, or "".
func (s *search) getPastCompiler(ctx context.Context) string {
	text, refusal := s.File.Text, s.Refusal
	for range maxRounds {
		if refusal == nil {
			return text
		}
		text, refusal = s.answer(ctx, text, refusal)
	}
	return ""
}

// answer returns the first edit of a text that the compiler has less to say against,
// and what it still says.
func (s *search) answer(ctx context.Context, text string, refusal *lang.CompileError) (string, *lang.CompileError) {
	code := edit.Read(text, s.Idioms)
	for _, candidate := range code.ForRefusal(refusal) {
		if s.isOver() {
			break
		}
		s.count()
		v, still, err := s.buildAlone(ctx, code.Version(candidate), lang.Ordinary)
		s.err = err
		if v.program != nil {
			s.origin = v.text()
			s.proveIfPasses(ctx, v)
			v.program.Close()
			return v.text(), nil
		}
		if still != nil && isProgress(refusal.Lines, still.Lines) {
			return v.text(), still
		}
	}
	return "", nil
}

// isProgress reports whether a compiler blames fewer lines than before, or has read further.
func isProgress(before, after []int) bool {
	return len(before) > 0 && len(after) > 0 && (len(after) < len(before) || after[0] > before[0]+1)
}

func (s *search) budget() int { return s.Idioms.Switch.Candidates }

func (s *search) buildsLeft() int { return s.Idioms.Switch.Builds - s.builds }

func (s *search) isOver() bool {
	if s.Text != "" || s.err != nil || s.Tried >= s.budget() || s.proofs >= maxProofs {
		return true
	}
	s.TimedOut = time.Now().After(s.Deadline)
	return s.TimedOut
}

func (s *search) count() {
	s.Tried++
	s.Progress(s.Tried, s.budget())
}

// proveIfPasses has a version proved if it passes every test.
func (s *search) proveIfPasses(ctx context.Context, v version) {
	if _, g := s.firstFailure(ctx, v); g == right {
		s.prove(ctx, v.text())
	}
}

// prove ends the search if a text is proved, and otherwise learns the test that it failed.
func (s *search) prove(ctx context.Context, text string) {
	if s.err != nil {
		return
	}
	s.proofs++
	ok, failed, err := s.Prove(ctx, text, s.origin)
	s.err = err
	if ok {
		s.Text = text
	}
	if failed != nil {
		s.tests = slices.Insert(s.tests, 0, *failed)
	}
}

// buildAlone builds one text, as [search.build] does.
func (s *search) buildAlone(ctx context.Context, text string, mode lang.Mode) (version, *lang.CompileError, error) {
	woven := text
	if mode == lang.Quick {
		woven = weave(edit.Read(text, s.Idioms), nil).text.String()
	}
	built, refusal, err := s.build(ctx, woven, mode)
	return version{text: func() string { return text }, program: built}, refusal, err
}

// build returns a program, or the compiler's refusal, or an error that is not the
// text's fault. Any goroutine may call it.
func (s *search) build(ctx context.Context, text string, mode lang.Mode) (Program, *lang.CompileError, error) {
	built, err := s.Build(ctx, text, mode)
	if refusal, refused := errors.AsType[*lang.CompileError](err); refused {
		return nil, refusal, nil
	}
	if err != nil {
		return nil, nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.built = append(s.built, built)
	return built, nil, nil
}

// close also closes the programs that were built ahead, and never tried.
func (s *search) close() {
	for _, built := range s.built {
		built.Close()
	}
}
