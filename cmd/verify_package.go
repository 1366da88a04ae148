package cmd

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/kattis"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

var (
	msgPackageFlag = msg.New("--{0} does not apply to a problem package", "--{0} 옵션은 문제 패키지에는 쓸 수 없습니다").
			WithHint("to judge its submissions as ordinary solutions, name their files", "제출을 보통 풀이처럼 채점하려면 파일을 직접 지정하세요")
	msgPackageUnchecked = msg.New("not judged, since nothing says what to expect of them: {0}", "어떤 판정을 받아야 하는지 정해져 있지 않아 채점하지 않았습니다: {0}")
)

// packageFlags are those that mean something for a Kattis package.
var packageFlags = []string{
	"tests", "strict", "time-limit", "memory-limit", "pypy", "sandbox", "no-sandbox", "sanitize",
	"jobs", "all", "no-warm", "no-fix", "save", "json", "lang", "config",
}

// packageRoot returns the folder of the Kattis package that is all that verify was given, or "".
func (o verifyOptions) packageRoot() string {
	if len(o.solutions.paths) == 1 && len(o.solutions.command) == 0 {
		if root, found := kattis.Find(o.solutions.paths[0]); found {
			return root
		}
	}
	return ""
}

func (a *app) verifyPackage(c *cobra.Command, o verifyOptions) (err error) {
	c.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains(packageFlags, flag.Name) && !slices.Contains(generating, flag.Name) {
			err = msgPackageFlag.Refuse(flag.Name)
		}
	})
	if o.input == "-" {
		err = msgPackageFlag.Refuse("input")
	}
	if err != nil {
		return err
	}
	// A package's own data wins over the cases of a setting.
	o.input = ""
	if !c.Flags().Changed("tests") {
		o.tests = ""
	}
	ctx := c.Context()
	check, err := a.openPackage(ctx, &o)
	if err != nil {
		return err
	}
	plan, err := judge.Generated(o.generated, o.cases, o.duration)
	if err != nil {
		return err
	}
	return a.withClass(ctx, o.solutions, func(builder *program.Builder, _ class.Class) error {
		bar := tty.NewProgress(a.stderr)
		check.Verifier = verify.Verifier{
			Builder: builder, Plan: plan, Jobs: o.jobCount(), Warm: !o.noWarm,
			Progress: func(stage msg.Message, done, total int) { bar.Show(a.lang.Say(stage), done, total) },
		}
		results, err := check.Run(ctx)
		bar.Clear()
		if err != nil {
			return err
		}
		shown := report.Package{Results: results, Cases: len(check.Tests), TimeLimit: check.TimeLimit}
		return cmp.Or(a.present(shown, o.json), a.saveCatches(o.save, results), a.packageOutcome(results))
	})
}

// openPackage reads a package and its data, and puts its sources in the options.
func (a *app) openPackage(ctx context.Context, o *verifyOptions) (*kattis.Check, error) {
	found, err := kattis.Open(o.packageRoot(), a.isSource)
	if err != nil {
		return nil, err
	}
	if len(found.Unchecked) > 0 {
		a.warn(msgPackageUnchecked.With(someOf(found.Unchecked)))
	}
	o.tests = cmp.Or(o.tests, found.Data)
	o.solutions.Hide = []string{o.tests, o.save}
	tests, err := a.rightTests(ctx, *o)
	o.solutions.paths = nil
	for _, submission := range found.Submissions {
		if submission.Path != "" {
			o.solutions.paths = append(o.solutions.paths, submission.Path)
		}
	}
	return &kattis.Check{Package: found, Tests: tests}, cmp.Or(err, a.claims.Folder(o.save))
}

func (a *app) saveCatches(folder string, results []kattis.Result) error {
	if folder == "" {
		return nil
	}
	written, err := kattis.SaveCatches(&a.claims, folder, results)
	for _, path := range written {
		a.note(a.lang.T(msgWrote, path))
	}
	return err
}

// packageOutcome says why submissions did not run, and returns the error that sets the exit code.
func (a *app) packageOutcome(results []kattis.Result) (outcome error) {
	for _, r := range results {
		if r.Verdict == judge.Skipped {
			outcome = a.skipped(r.Name, r.Problem)
		} else if !r.AsExpected() {
			outcome = cmp.Or(outcome, errCheckFailed)
		}
	}
	return outcome
}
