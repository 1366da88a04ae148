package verify

import (
	"context"
	"errors"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/program"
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
	task.Refusal, _ = errors.AsType[*lang.CompileError](s.result.Problem)
	if s.Plan.Duration != 0 {
		task.Plan = s.Plan.First(max(s.result.Cases, patch.UsualCases))
	}
	if s.result.Counterexample != nil {
		task.Example = &s.result.Counterexample.Test
	}
	s.result.Patching, err = patch.Find(ctx, task)
	return err
}

// buildCopy builds other content in the solution's place.
func (s *session) buildCopy(ctx context.Context, content []byte, mode lang.Mode) (*program.Program, error) {
	copied := s.work.Source
	copied.Content = content
	copied.Mode = mode
	return s.Builder.Build(ctx, copied)
}
