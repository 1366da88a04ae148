package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/pkg/gen"
)

// A score is how baem did on one subject.
type score struct {
	subject
	examination
	language string
	cpu      time.Duration

	misnamed bool
	atLine   bool // the patch changes the lines of the bug
	restored bool // it gives back the original, or its plain equivalent
}

func (s score) caught() bool  { return s.Verdict != judge.Accepted && s.Verdict != judge.Skipped }
func (s score) named() bool   { return len(s.Named) > 0 && !s.misnamed }
func (s score) patched() bool { return s.caught() && s.Mended != "" }

// A bench scores subjects. Any goroutine may use it.
type bench struct {
	builder *program.Builder // for the runs that check on baem
	folder  string           // where subjects are written
	samples []oracle.Test
	screen  []oracle.Test // a text that passes all these has no bug
}

func newBench(keep string) (*bench, error) {
	usual, err := judge.Generated(gen.Options{Shape: gen.Mix, Seed: 1}, judge.SuiteSize(), 0)
	if err != nil {
		return nil, err
	}
	suite, err := usual.All()
	if err != nil {
		return nil, err
	}
	more, err := unseenTests(500)
	if err != nil {
		return nil, err
	}
	// No right solution here comes near this limit, and a mutant that hangs wastes less.
	builder, err := newBuilder(program.Options{Time: time.Second})
	if err != nil {
		return nil, err
	}
	if keep == "" {
		keep = filepath.Join(builder.Scratch(), "subjects")
	}
	const samples = 3 // The suite begins with them.
	return &bench{builder: builder, folder: keep, samples: suite[:samples], screen: slices.Concat(suite, more)}, nil
}

func (b *bench) close() { b.builder.Close() }

// passes reports whether a source gives the answers of some tests.
func (b *bench) passes(ctx context.Context, s program.Source, tests []oracle.Test) (bool, error) {
	built, err := b.builder.Build(ctx, s)
	if err != nil {
		return false, err
	}
	defer built.Close()
	j := &judge.Judge{Program: built, Limits: built.Limits, Warm: built.CanRunWarm()}
	for attempt, err := range j.QuickSweep(ctx, judge.Given(tests), 0) {
		if err != nil || attempt.Verdict != judge.Accepted {
			return false, err
		}
	}
	return true, nil
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*lang.CompileError](err)
	return refused
}

func (b *bench) isBug(ctx context.Context, file, text string) (bool, error) {
	passes, err := b.passes(ctx, program.Source{Path: filepath.Join(b.builder.Scratch(), file), Content: []byte(text)}, b.screen)
	if isRefusal(err) {
		return false, nil
	}
	return !passes && err == nil, err
}

func (b *bench) score(ctx context.Context, wrong subject) (s score, err error) {
	language, _ := languageOf(wrong.file)
	s = score{subject: wrong, language: language.Name}
	path, err := b.pathOf(wrong)
	if err != nil {
		return s, err
	}
	s.examination, s.cpu, err = examineApart(ctx, path)
	if err != nil {
		return s, err
	}
	if s.patched() && s.original != "" {
		s.atLine = touchesAll(changedLines(s.text, s.Mended), changedLines(s.text, s.original))
		s.restored = plainlyAlike(parse(s.file, s.Mended), parse(s.file, s.original))
	}
	s.misnamed, err = b.isMisnamed(ctx, s, path)
	if err == nil && s.kind == outsideKind {
		s.kind, err = b.kindOfOutside(ctx, s, path)
	}
	return s, err
}

// pathOf writes a subject to disk, unless it came from there.
func (b *bench) pathOf(s subject) (string, error) {
	if s.text == "" {
		return s.file, nil
	}
	path := filepath.Join(b.folder, s.name, s.file)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, []byte(s.text), 0o600)
}

func examineApart(ctx context.Context, path string) (e examination, cpu time.Duration, err error) {
	self, err := os.Executable()
	if err != nil {
		return e, 0, err
	}
	child := exec.CommandContext(ctx, self, examineArg, path)
	child.Cancel = func() error { return child.Process.Signal(os.Interrupt) }
	// Only the count of candidates ends a search, so a busy machine gives the same scores.
	child.Env = append(os.Environ(), "BAEM_PATCH_TIME=1h")
	child.Stderr = os.Stderr
	out, err := child.Output()
	if err != nil {
		return e, 0, fmt.Errorf("verifying %s: %w", path, err)
	}
	err = json.Unmarshal(out, &e)
	return e, child.ProcessState.UserTime() + child.ProcessState.SystemTime(), err
}

// isMisnamed holds the names against the label, or else against the program's own answers.
func (b *bench) isMisnamed(ctx context.Context, s score, path string) (bool, error) {
	if len(s.causes) > 0 {
		return slices.ContainsFunc(s.Named, func(id string) bool { return !slices.Contains(s.causes, id) }), nil
	}
	if len(s.Foreseen) == 0 || s.Verdict == judge.CompileError {
		return false, nil
	}
	asForeseen, err := b.passes(ctx, program.Source{Path: path}, s.Foreseen)
	return !asForeseen, err
}

// kindOfOutside sets apart the programs whose authors have no failing input of their own.
func (b *bench) kindOfOutside(ctx context.Context, s score, path string) (string, error) {
	if s.Verdict == judge.CompileError || s.Verdict == judge.Skipped {
		return "fails samples", nil
	}
	passes, err := b.passes(ctx, program.Source{Path: path}, b.samples)
	if !passes {
		return "fails samples", err
	}
	return "passes samples", nil
}

// changedLines returns the lines of a text that change, or that come after a new one.
func changedLines(before, after string) []int {
	file := parse("", before)
	var lines []int
	for _, edit := range udiff.Lines(before, after) {
		for line := file.LineAt(edit.Start); line <= file.LineAt(max(edit.Start, edit.End-1)); line++ {
			lines = append(lines, line)
		}
	}
	return lines
}

// touchesAll allows for two lines, since a missing statement can stand in several places.
func touchesAll(patched, broken []int) bool {
	const slack = 2
	for _, line := range broken {
		if !slices.ContainsFunc(patched, func(other int) bool { return line-slack <= other && other <= line+slack }) {
			return false
		}
	}
	return true
}
