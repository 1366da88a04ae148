package cmd

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/testset"
	"github.com/baem-dev/baem/pkg/format"
)

// readTests reads saved cases, and names what it passes over.
func (a *app) readTests(path string, strict bool) (format.Collection, error) {
	found, err := format.Collect(path, strict)
	if strict && len(found.Violations) > 1 {
		for _, violation := range found.Violations {
			a.note(a.lang.T(msg.Plain, violation))
		}
		return found, msgInputViolations.Refuse(len(found.Violations), path)
	}
	fault, _ := errors.AsType[*format.SyntaxError](err)
	noTests := fault != nil && fault.Problem == format.NoCase && fault.File == path && (files.IsFolder(path) || len(found.PassedOver) > 0)
	if err != nil && !noTests {
		return found, a.sourceAsInput(path, readError(err))
	}
	found.PassedOver = slices.DeleteFunc(found.PassedOver, a.isNoSurprise)
	a.warnOfPassedOver(found.PassedOver)
	if noTests {
		return found, msgInputNoTests.Refuse(path)
	}
	for _, test := range found.Tests {
		a.warnOfCase(test.Entry)
	}
	return found, a.claims.Input(append(found.Files, path)...)
}

// isNoSurprise reports whether a file is one that nobody would take for a case.
func (a *app) isNoSurprise(passed *format.SyntaxError) bool {
	known := []string{"baem.yaml", "baem.yml", "manifest.json", "testdata.yaml", "test_group.yaml", ".desc", ".hint"}
	isKnown := slices.Contains(known, filepath.Base(passed.File)) || slices.Contains(known, filepath.Ext(passed.File))
	return passed.Problem == format.NotATest && (isKnown || a.isSource(passed.File))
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

// warnOfViolations names the cases that the judge could not send, broken limits first.
func (a *app) warnOfViolations(violations []*format.SyntaxError, onlyLimits bool) {
	const most = 10
	var limits, layouts []*format.SyntaxError
	for _, v := range violations {
		switch v.Problem {
		case format.LetterR, format.DuplicateApple: // The case has had its own warning.
		case format.NotExact, format.NotOneCase:
			// One line is enough to show how a file is laid out.
			if !onlyLimits && (len(layouts) == 0 || layouts[len(layouts)-1].File != v.File) {
				layouts = append(layouts, v)
			}
		default:
			limits = append(limits, v)
		}
	}
	for _, list := range [][]*format.SyntaxError{limits, layouts} {
		for _, v := range list[:min(len(list), most)] {
			a.warn(msgInputNotForJudge.With(v))
		}
		if len(list) > most {
			a.warn(msgInputMoreViolations.With(len(list) - most))
		}
	}
}

// confirm checks the answers of saved cases.
func (a *app) confirm(ctx context.Context, found format.Collection) (testset.Audit, error) {
	for _, test := range found.Tests {
		a.warnOfAnswers(test.Entry)
	}
	return testset.NewAudit(ctx, found)
}
