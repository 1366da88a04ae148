package cmd

import (
	"cmp"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/pkg/gen"
)

type verifyOptions struct {
	solutions solutions
	generated gen.Options
	cases     int
	duration  time.Duration

	input, output, tests string
	strict               bool

	jobs                  int
	all, noWarm, lastLine bool
	fix                   toggle

	watch, hint, apply bool
	forOwnFile         string // watch or apply, if that was typed

	classOptions
	save string
	json bool
}

// jobCount is how many programs run at once.
func (o verifyOptions) jobCount() int {
	const mostByDefault = 8
	return cmp.Or(o.jobs, min(runtime.GOMAXPROCS(0), mostByDefault))
}

// generating are the flags that choose generated cases.
var generating = []string{"cases", "duration", "seed", "shape", "size", "apples", "turns"}

func (a *app) newVerify() *cobra.Command {
	var o verifyOptions
	c := a.command("verify [SOURCE...] [-- COMMAND ARG...]", msgHelpVerify)
	c.SuggestFor = []string{"test", "run", "check", "judge"}
	c.PreRunE = func(c *cobra.Command, args []string) error {
		o.forOwnFile = firstGiven(c, "watch", "apply")
		return cmp.Or(
			o.solutions.take(c, args),
			a.takeStdin(c, &o),
			apart(c, "fix", "no-fix"),
			apart(c, "hint", "no-fix"),
			apart(c, "apply", "no-fix", "hint"),
			apart(c, "watch", "apply", "save", "report", "feedback", "roster", "marks", "points"),
			apart(c, "input", append(generating, "tests")...),
			apart(c, "tests", generating...),
			needs(c, "--input", o.input != "", "output"),
			needs(c, "--tests / --input", o.tests != "" || o.input != "" || o.packageRoot() != "", "strict"),
			needs(c, "SOURCE", len(args) > 0, "all", "no-warm", "last-line", "save", "report", "feedback", "marks", "points"),
			needs(c, "SOURCE", len(o.solutions.paths) > 0, "fix", "watch", "hint", "apply", "roster"),
		)
	}
	c.RunE = func(c *cobra.Command, _ []string) error {
		defer a.warnOfUnusedStdin(o.input, o.output)
		if o.input != "" && o.tests != "" {
			a.warn(msgVerifyTestsUnused.With(o.tests)) // Only two settings can give both.
		}
		// A roster in the settings is for the class, and not for one file that is tried by itself.
		if paths := o.solutions.paths; len(paths) == 1 && a.isSource(paths[0]) && !c.Flags().Changed("roster") {
			o.roster = ""
		}
		o.all = o.all || o.wantsMarks()
		// --duration lifts the number of cases, unless that was chosen at least as firmly.
		casesAreSet := a.settings.origins["verify.cases"] != "" && !c.Flags().Changed("duration")
		if o.duration > 0 && !c.Flags().Changed("cases") && !casesAreSet {
			o.cases = judge.Unlimited
		}
		switch {
		case o.packageRoot() != "":
			return a.verifyPackage(c, o)
		case o.solutions.given():
			return a.verifySolutions(c.Context(), o)
		case o.input != "" || o.tests != "":
			return a.verifySaved(c.Context(), o)
		}
		return a.verifyCore(c.Context(), o)
	}

	o.define(a.flagsOf(c))
	return c
}

// define adds the flags in the order of the help, the student's first.
func (o *verifyOptions) define(f flags) {
	f.bool(&o.watch, "watch", msgFlagVerifyWatch)
	f.bool(&o.hint, "hint", msgFlagVerifyHint)
	f.bool(&o.apply, "apply", msgFlagVerifyApply)
	f.path(&o.input, "input", msgFlagVerifyInput, "FILE")
	f.bool(&o.lastLine, "last-line", msgFlagVerifyLastLine)
	o.fix.define(f, "fix", msgFlagVerifyFix, msgFlagVerifyNoFix)
	f.output(&o.save, "save", msgFlagVerifySave, "DIR")
	f.listUnder(msgHelpVerifyStudent)

	define(f, &o.cases, "cases", msgFlagVerifyCases, "N", "200", parseCount)
	define(f, &o.duration, "duration", msgFlagVerifyDuration, "TIME", "", parseDuration)
	define(f, &o.generated.Seed, "seed", msgFlagSeed, "S", "1", parseSeed)
	f.shape(&o.generated, msgFlagShape, gen.Mix)
	f.path(&o.tests, "tests", msgFlagVerifyTests, "PATH")
	f.path(&o.output, "output", msgFlagVerifyOutput, "FILE")
	f.bool(&o.strict, "strict", msgFlagVerifyStrict)
	f.listUnder(msgHelpVerifyCases)

	f.bool(&o.all, "all", msgFlagVerifyAll)
	o.classOptions.define(f)
	f.listUnder(msgHelpVerifyClass)

	o.solutions.define(f)
	f.bool(&o.solutions.Sanitize, "sanitize", msgFlagVerifySanitize)
	define(f, &o.jobs, "jobs", msgFlagVerifyJobs, "N", "", between(1, 256))
	f.bool(&o.noWarm, "no-warm", msgFlagVerifyNoWarm)
	f.listUnder(msgHelpVerifyRunning)

	f.bool(&o.json, "json", msgFlagJSON)
}
