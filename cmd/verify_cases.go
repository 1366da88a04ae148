package cmd

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/testset"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/format"
)

// The calls of verify that judge no solution.

func (a *app) verifyCore(ctx context.Context, o verifyOptions) error {
	plan, err := judge.Generated(o.generated, o.cases, o.duration)
	if err != nil {
		return err
	}
	a.willCleanUp()
	bar := tty.NewProgress(a.stderr)
	covered, err := judge.CheckCore(ctx, plan, func(done, total int) { bar.Show(a.lang.T(msgStageCore), done, total) })
	bar.Clear()
	if err != nil {
		return err
	}
	if covered.TooLarge == covered.Cases {
		return msgSelfNothing.Refuse(oracle.MaxSize, oracle.MaxCount)
	}
	return a.present(report.Core{Coverage: covered}, o.json)
}

func (a *app) verifySaved(ctx context.Context, o verifyOptions) error {
	audit, err := a.audit(ctx, o)
	if err != nil {
		return err
	}
	var shown view = report.Saved{Audit: audit}
	if o.input != "" {
		shown = report.OneCase{Audit: audit}
	}
	if err := a.present(shown, o.json); err != nil {
		return err
	}
	if len(audit.Disputes) > 0 {
		return errCheckFailed
	}
	return nil
}

// audit reads and confirms the cases of --input or --tests.
func (a *app) audit(ctx context.Context, o verifyOptions) (testset.Audit, error) {
	read := a.readTests
	if o.input != "" {
		read = a.readInput
	}
	found, err := read(o)
	if err != nil {
		return testset.Audit{}, err
	}
	for _, test := range found.Tests {
		a.warnOfAnswers(test.Entry)
	}
	return testset.NewAudit(ctx, found)
}

func (a *app) readInput(o verifyOptions) (format.Collection, error) {
	test, err := a.readOne(o.input, o.strict)
	if err == nil && o.output != "" {
		err = a.withInput(o.output, func(in *input) error {
			answer, err := format.ReadAnswer(in, in.name)
			test.AddAnswer(answer)
			return err
		})
	}
	return format.Collection{Tests: []format.Test{test}}, err
}

func (a *app) readTests(o verifyOptions) (format.Collection, error) {
	found, err := format.Collect(o.tests, o.strict)
	fault, _ := errors.AsType[*format.SyntaxError](err)
	noTests := fault != nil && fault.Problem == format.NoCase && fault.File == o.tests && (files.IsFolder(o.tests) || len(found.PassedOver) > 0)
	if err != nil && !noTests {
		return found, a.sourceAsInput(o.tests, readError(err))
	}
	found.PassedOver = slices.DeleteFunc(found.PassedOver, a.isNoSurprise)
	a.warnOfPassedOver(found.PassedOver)
	if noTests {
		return found, msgInputNoTests.Refuse(o.tests)
	}
	for _, test := range found.Tests {
		a.warnOfCase(test.Entry)
	}
	return found, a.claims.Input(append(found.Files, o.tests)...)
}

// isNoSurprise reports whether a file is one that nobody would take for a case.
func (a *app) isNoSurprise(passed *format.SyntaxError) bool {
	ours := []string{"baem.yaml", "baem.yml", "manifest.json"}
	return passed.Problem == format.NotATest && (a.isSource(passed.File) || slices.Contains(ours, filepath.Base(passed.File)))
}

// warnOfPassedOver gives a line to each file that looked like a test, and one to all the rest.
func (a *app) warnOfPassedOver(files []*format.SyntaxError) {
	var others []string
	for _, file := range files {
		switch file.Problem {
		case format.NotATest:
			others = append(others, file.File)
		case format.AnswerAlone:
			a.warn(msgInputAnswerAlone.With(file.File))
		default:
			a.warn(msgInputPassedOver.With(file))
		}
	}
	if len(others) > 0 {
		a.warn(msgInputNotTests.With(someOf(others)))
	}
}
