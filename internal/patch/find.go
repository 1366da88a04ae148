// Package patch finds a small change that makes a program pass, and proves it.
//
// Package edit proposes candidates, the most natural first. They are built many at a
// time, in the sandbox, and run on a test that the program fails. One that passes every
// test is proved: built and judged as the user's own file is, on new cases too. If none
// passes, the search goes on from those that help most, and so mends several mistakes.
package patch

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/source"
)

// A Task is a program to mend, what is known of its fault, and the means to try
// versions of it.
type Task struct {
	Source  program.Source
	Program *program.Program // what building the source gave, even if that failed; may be nil
	Plan    judge.Plan       // the cases that the user asked for, with no Duration

	// What is wrong. One of these three is set.
	Failure   *judge.Attempt     // a run that went wrong
	Refusal   *lang.CompileError // it does not compile
	Undefined *Undefined         // it passes, but only by luck

	Example *oracle.Test     // the smallest input that it fails, if one is known
	Finding diagnose.Finding // its named mistakes

	Builder *program.Builder
	// Checked returns the program's own checked build, which stays the caller's to close.
	Checked func() (*program.Program, error)
	// Judge returns a judge that treats a version as the user's own file is treated.
	Judge func(*program.Program) *judge.Judge

	Began    time.Time // when the work on this program began
	Progress func(stage msg.Message, done, total int)
}

// Undefined is undefined behaviour that a checked build or a compiler has found.
type Undefined struct {
	Line int          // 0 if it is not known
	Test *oracle.Test // on which it shows; nil if only the compiler saw it
}

// An Outcome is what came of looking for a patch. It is zero if nobody looked.
type Outcome struct {
	Patch   *Patch
	Cases   int            // of the plan, which the patched file has passed
	WhyNone msg.Message    // if there is no patch
	Costs   map[string]int // how many candidates were tried, by the name of their rule
}

// Find returns a proved patch, or why there is none. Its budget is counted in
// candidates, so the outcome is the same on any computer that keeps the deadline.
// An error is the context's, or an [*oracle.Disagreement].
func Find(ctx context.Context, task Task) (Outcome, error) {
	if task.Program == nil || task.Program.File == nil || edit.IdiomsOf(task.Program.Language) == nil {
		return Outcome{WhyNone: msgUnsupported}, nil
	}
	outcome, err := task.find(ctx)
	if _, baemsFault := errors.AsType[*oracle.Disagreement](err); baemsFault || ctx.Err() != nil {
		return Outcome{}, cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		return Outcome{WhyNone: msgFailed.With(err)}, nil
	}
	return outcome, nil
}

func (t Task) find(ctx context.Context) (Outcome, error) {
	s, err := newSearch(t)
	if err != nil {
		return Outcome{}, err
	}
	if name := s.guard.doubt(t.Program.File.Text); name != "" {
		return Outcome{WhyNone: msgUnsafe.With(name)}, nil
	}
	err = s.run(ctx)
	outcome := Outcome{Costs: s.costs}
	switch {
	case s.proved != nil:
		outcome.Patch = s.prover.patchTo(s.proved.text)
		s.proved.explain(outcome.Patch, t.Program.File)
		outcome.Cases = t.Plan.Count
	case t.Undefined != nil:
		outcome.WhyNone = msgStillUndefined
	case s.timedOut:
		outcome.WhyNone = msgTimedOut
	default:
		outcome.WhyNone = msgNone
	}
	return outcome, err
}

// timeAllowed is the backstop of a search, whose budget is counted in candidates.
func (t Task) timeAllowed(jobs int) time.Duration {
	if set, err := time.ParseDuration(os.Getenv("BAEM_PATCH_TIME")); err == nil {
		return set
	}
	// The whole command should end within half a minute, the last proof included. A slow
	// verdict shortens the search, but only so far.
	const least, most, whole = 11 * time.Second, 22 * time.Second, 26 * time.Second
	allowed := min(max(whole-time.Since(t.Began), least), most)
	if jobs == 1 {
		return 2 * allowed
	}
	return allowed
}

// build builds other content in the solution's place.
func (t Task) build(ctx context.Context, content []byte, mode lang.Mode) (*program.Program, error) {
	copied := t.Source
	copied.Content = content
	copied.Mode = mode
	copied.Confined = proc.SandboxAvailable()
	if mode == lang.Quick {
		copied.Known = t.Program.Warnings
	}
	return t.Builder.Build(ctx, copied)
}

// original returns the bytes of the user's file.
func (t Task) original() ([]byte, error) {
	if t.Source.Content != nil {
		return t.Source.Content, nil
	}
	content, err := os.ReadFile(t.Source.Path)
	if err != nil {
		return nil, files.CannotRead.With(t.Source.Path, err)
	}
	return content, nil
}

// fileName names the file that a patch is for. A notebook's patch is for its joined
// code, and must not be applied to it.
func (t Task) fileName() string {
	name := filepath.Base(t.Source.Path)
	if strings.EqualFold(filepath.Ext(name), ".ipynb") {
		return name + t.Source.Ending
	}
	return name
}

// WithoutClash returns a C++ file with other names for the globals that the library has too.
func WithoutClash(file *source.File, refusal *lang.CompileError) []byte {
	return []byte(edit.Read(file.Text, edit.IdiomsOf("cpp")).Renamed(refusal.Taken...))
}
