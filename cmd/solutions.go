package cmd

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
)

// solutions are the programs that verify or bench was given, and how to run them.
type solutions struct {
	paths, command []string
	roster         *class.Roster
	sandbox        toggle
	languageFlags  []string // those given that only some languages heed
	program.Options
}

func (s *solutions) define(f flags) {
	define(f, &s.Time, "time-limit", msgFlagTimeLimit, "TIME", "", parseDuration)
	define(f, &s.Memory, "memory-limit", msgFlagMemoryLimit, "MB", "", parseMemory)
	f.bool(&s.PyPy, "pypy", msgFlagPypy)
	s.sandbox.define(f, "sandbox", msgFlagSandbox, msgFlagNoSandbox)
}

func (s *solutions) take(c *cobra.Command, args []string) error {
	s.paths = args
	if dash := c.ArgsLenAtDash(); dash == len(args) {
		return misuse(c, msgUsageNoCommand)
	} else if dash >= 0 {
		s.paths, s.command = args[:dash], args[dash:]
	}
	s.languageFlags = slices.DeleteFunc([]string{"sanitize", "pypy"}, func(flag string) bool { return !c.Flags().Changed(flag) })
	return cmp.Or(
		apart(c, "sandbox", "no-sandbox"),
		needs(c, "SOURCE", s.given(), "time-limit", "memory-limit", "pypy", "sanitize", "sandbox", "no-sandbox"))
}

func (s *solutions) given() bool { return len(s.paths)+len(s.command) > 0 }

// withClass finds the solutions, and lends a builder for them.
func (a *app) withClass(ctx context.Context, s solutions, use func(*program.Builder, class.Class) error) error {
	if err := a.misnamedSource(s); err != nil {
		return err
	}
	a.willCleanUp()
	s.Languages = a.settings.allLanguages()
	s.Hide = slices.DeleteFunc(slices.Concat(s.Hide, s.paths), func(path string) bool { return path == "" })
	builder, err := program.NewBuilder(s.Options)
	if err != nil {
		return err
	}
	defer builder.Close()
	var found class.Class
	if len(s.paths) > 0 {
		found, err = class.Read(ctx, builder, s.paths, s.roster)
		if err != nil {
			return err
		}
	}
	inputs := slices.Concat(s.paths, s.command, found.Files)
	for _, work := range found.Works {
		inputs = append(inputs, work.Path)
	}
	if err := a.claims.Input(inputs...); err != nil {
		return err
	}
	for _, name := range found.PassedOver {
		a.warn(msgVerifyPassedOver.With(name))
	}
	if len(s.command) > 0 {
		found.Works = append(found.Works, class.Work{Source: program.FromCommand(s.command)})
	}
	a.warnOfIdleFlags(s, builder, found.Works)
	builder.Sandbox, err = a.chooseSandbox(s.sandbox, found)
	if err != nil {
		return err
	}
	return use(builder, found)
}

// warnOfIdleFlags names a flag that is for a language which none of the solutions is in.
func (a *app) warnOfIdleFlags(s solutions, builder *program.Builder, works []class.Work) {
	for _, flag := range s.languageFlags {
		heeds := func(work class.Work) bool {
			l, _ := builder.LanguageOf(work.Source)
			return flag == "sanitize" && l.Checked || flag == "pypy" && l.Replaces != ""
		}
		if !slices.ContainsFunc(works, heeds) {
			a.warn(msgUsageIdleFlag.With(flag))
		}
	}
}

// chooseSandbox turns it on by default for an archive, which holds other people's code.
func (a *app) chooseSandbox(choice toggle, found class.Class) (bool, error) {
	wanted := choice.or(found.Archive)
	switch {
	case wanted && proc.SandboxAvailable():
		for _, gap := range proc.SandboxGaps() {
			a.warn(map[proc.Gap]msg.Message{proc.GapTruncate: msgSandboxGapTruncate, proc.GapSignals: msgSandboxGapSignals}[gap])
		}
		return true, nil
	case choice.or(false):
		return false, msgSandboxMissing
	case wanted:
		a.warn(msgSandboxOff)
	case found.Folder && len(found.Works) > 1 && choice.or(true) && proc.SandboxAvailable():
		a.note(a.lang.Say(msgSandboxSuggested))
	}
	return false, nil
}

// skipped says why a solution could not be run.
func (a *app) skipped(name string, problem error) error {
	why, _ := describe(problem)
	a.complain(msgVerifySkipped.With(name, why))
	return errSkipped
}
