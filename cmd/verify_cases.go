package cmd

import (
	"context"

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

// rightTests returns the cases of --input or --tests, and refuses a wrong answer among them.
func (a *app) rightTests(ctx context.Context, o verifyOptions) ([]oracle.Test, error) {
	audit, err := a.audit(ctx, o)
	if err == nil && len(audit.Disputes) > 0 {
		d := audit.Disputes[0]
		err = report.Disputed.Refuse(d.Name, d.Saved, d.Expected)
	}
	return audit.Tests, err
}

// audit reads and confirms the cases of --input or --tests.
func (a *app) audit(ctx context.Context, o verifyOptions) (testset.Audit, error) {
	if o.input != "" {
		found, err := a.readInput(o)
		if err != nil {
			return testset.Audit{}, err
		}
		return a.confirm(ctx, found)
	}
	found, err := a.readTests(o.tests, o.strict)
	if err != nil {
		return testset.Audit{}, err
	}
	// A solution is sent each case in the judge's layout, however that was saved.
	a.warnOfViolations(found.Violations, o.solutions.given())
	return a.confirm(ctx, found)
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
