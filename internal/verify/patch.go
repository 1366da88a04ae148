package verify

import (
	"context"
	"errors"
	"slices"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/source"
)

// patch fills in s.result.Patching. An error is the context's, or baem's own.
func (s *session) patch(ctx context.Context) (err error) {
	if s.result.Problem != nil && s.result.Verdict != judge.CompileError {
		return nil // Such as a missing module. That has been said, and no edit mends it.
	}
	task := patch.Task{
		Source: s.work.Source, Program: s.program, Plan: s.Plan,
		Failure: s.result.Failure, Finding: s.result.Finding,
		Builder: s.Builder, Checked: s.checked.wait, Judge: s.judgeOf,
		Began: s.began, Progress: s.progress,
	}
	if s.result.Verdict == judge.Accepted {
		task.Undefined = s.result.luck()
		if task.Undefined == nil {
			return nil
		}
	}
	task.Refusal, _ = errors.AsType[*lang.CompileError](s.result.Problem)
	if s.Plan.Duration != 0 {
		task.Plan = s.Plan.First(max(s.result.Cases, patch.UsualCases))
	}
	if s.result.Counterexample != nil {
		task.Example = &s.result.Counterexample.Test
	}
	s.result.Patching, err = patch.Find(ctx, task)
	found := s.result.Patching.Patch
	if found != nil {
		s.result.dropDoubts()
	}
	if found != nil && s.OnlyHint {
		s.result.Patching.Patch = withoutChange(found, s.program.File)
	}
	return err
}

// luck returns what makes a pass a matter of luck, or nil.
func (r Result) luck() *patch.Undefined {
	switch {
	case len(r.Suspicions) > 0 && (r.Undefined == nil || r.Undefined.Line == 0):
		return &patch.Undefined{Line: r.Suspicions[0].Line}
	case r.Undefined != nil:
		return &patch.Undefined{Line: r.Undefined.Line, Test: &r.Undefined.Test}
	}
	return nil
}

// withoutChange returns what a hint tells of a patch: its reasons, and their lines as
// they are now. No report can give away what a result does not hold.
func withoutChange(found *patch.Patch, file *source.File) *patch.Patch {
	hint := &patch.Patch{Name: found.Name, Reasons: found.Reasons, Workaround: found.Workaround, Rules: found.Rules}
	for _, reason := range found.Reasons {
		if !slices.Contains(hint.Lines, reason.Line) {
			hint.Lines = append(hint.Lines, reason.Line)
			hint.Excerpt = append(hint.Excerpt, patch.Line{Kind: patch.Kept, Number: reason.Line, Text: file.Line(reason.Line)})
		}
	}
	return hint
}

// buildCopy builds other content in the solution's place.
func (s *session) buildCopy(ctx context.Context, content []byte, mode lang.Mode) (*program.Program, error) {
	copied := s.work.Source
	copied.Content = content
	copied.Mode = mode
	return s.Builder.Build(ctx, copied)
}
