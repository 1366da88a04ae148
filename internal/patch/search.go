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

// A runnable is a text that has been built.
type runnable interface {
	judge.Program
	Close() // may be called again
}

// A problem is a program to mend, and the means to try versions of it.
type problem struct {
	File     *source.File
	Idioms   *edit.Idioms
	Tests    []oracle.Test      // one that it fails should be first
	Failure  judge.Attempt      // a run that went wrong, if it compiles
	Refusal  *lang.CompileError // if it does not compile
	Mistakes int                // how many it is known to have; 0 if that is not known
	Hints    []string           // the tags of the edits to try early

	// Build returns a [*lang.CompileError] if the text is at fault.
	Build func(ctx context.Context, text string, mode lang.Mode) (runnable, error)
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

// A result is what came of a search.
type result struct {
	proved   *repair // or nil
	tried    int     // candidates
	costs    map[string]int
	timedOut bool
}

// A search is a problem being worked on.
type search struct {
	problem
	result
	origin string        // the first text that compiles
	tests  []oracle.Test // those that failed a candidate lately come first
	sample []oracle.Test // small ones, for a baseline
	builds int           // of single candidates
	proofs int
	err    error

	mutex sync.Mutex
	built []runnable
}

const (
	maxRounds = 5
	maxProofs = 8
)

// mend returns the first version that is proved.
func mend(ctx context.Context, task problem) (result, error) {
	s := &search{problem: task, origin: task.File.Text, tests: slices.Clone(task.Tests)}
	s.costs = map[string]int{}
	defer s.close()
	slices.SortStableFunc(s.tests[1:], func(a, b oracle.Test) int { return cmp.Compare(a.Answer/longGame, b.Answer/longGame) })
	s.sample = slices.Clone(s.tests[1:min(baselineSize, len(s.tests))])

	at := s.getPastCompiler(ctx)
	var usedTargets []oracle.Test
	for number := 0; number < maxRounds && at != nil && !s.isOver(); number++ {
		r := &round{search: s, number: number, from: at, code: edit.Read(at.text, s.Idioms), mode: lang.Quick, usedTargets: usedTargets}
		next := r.play(ctx)
		usedTargets = append(usedTargets, r.target)
		if next != at {
			usedTargets = nil
		}
		at = next
	}
	return s.result, cmp.Or(ctx.Err(), s.err)
}

// getPastCompiler returns the program as a text that compiles, or nil.
func (s *search) getPastCompiler(ctx context.Context) *repair {
	at, refusal := newRepair(s.File.Text), s.Refusal
	for range maxRounds {
		if refusal == nil {
			return at
		}
		at, refusal = s.answer(ctx, at, refusal)
	}
	return nil
}

// answer returns the first edit of a text that the compiler has less to say against,
// and what it still says.
func (s *search) answer(ctx context.Context, at *repair, refusal *lang.CompileError) (*repair, *lang.CompileError) {
	code := edit.Read(at.text, s.Idioms)
	for _, candidate := range code.ForRefusal(refusal) {
		if s.isOver() {
			break
		}
		s.count(candidate.Rule)
		next := at.then(code, candidate)
		v, still, err := s.buildAlone(ctx, next, lang.Ordinary)
		s.err = err
		if v.program != nil {
			s.origin = next.text
			s.proveIfPasses(ctx, v)
			v.program.Close()
			return next, nil
		}
		if still != nil && isProgress(refusal.Lines, still.Lines) {
			return next, still
		}
	}
	return nil, nil
}

// isProgress reports whether a compiler blames fewer lines than before, or has read further.
func isProgress(before, after []int) bool {
	return len(before) > 0 && len(after) > 0 && (len(after) < len(before) || after[0] > before[0]+1)
}

func (s *search) budget() int { return s.Idioms.Switch.Candidates }

func (s *search) buildsLeft() int { return s.Idioms.Switch.Builds - s.builds }

func (s *search) isOver() bool {
	if s.proved != nil || s.err != nil || s.tried >= s.budget() || s.proofs >= maxProofs {
		return true
	}
	s.timedOut = time.Now().After(s.Deadline)
	return s.timedOut
}

func (s *search) count(rule string) {
	s.costs[rule]++
	s.tried++
	s.Progress(s.tried, s.budget())
}

// proveIfPasses has a version proved if it passes every test.
func (s *search) proveIfPasses(ctx context.Context, v version) {
	if _, g := s.firstFailure(ctx, v); g == right {
		s.prove(ctx, v.repair())
	}
}

// prove ends the search if a text is proved, and otherwise learns the test that it failed.
func (s *search) prove(ctx context.Context, r *repair) {
	if s.err != nil {
		return
	}
	s.proofs++
	ok, failed, err := s.Prove(ctx, r.text, s.origin)
	s.err = err
	if ok {
		s.proved = r
	}
	if failed != nil {
		s.tests = slices.Insert(s.tests, 0, *failed)
	}
}

// buildAlone builds one text, as [search.build] does.
func (s *search) buildAlone(ctx context.Context, r *repair, mode lang.Mode) (version, *lang.CompileError, error) {
	woven := r.text
	if mode == lang.Quick {
		woven = weave(edit.Read(r.text, s.Idioms), nil).text.String()
	}
	built, refusal, err := s.build(ctx, woven, mode)
	return version{repair: func() *repair { return r }, program: built}, refusal, err
}

// build returns a program, or the compiler's refusal, or an error that is not the
// text's fault. Any goroutine may call it.
func (s *search) build(ctx context.Context, text string, mode lang.Mode) (runnable, *lang.CompileError, error) {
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
