package cmd

import (
	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/solution"
)

// solutions are the programs that verify or bench was given, and how to run them.
type solutions struct {
	paths, command []string
	solution.Options
}

func (s *solutions) define(f flags) {
	define(f, &s.Time, "time-limit", "TIME", "", parseDuration)
	define(f, &s.Memory, "memory-limit", "MB", "", parseMemory)
	f.bool(&s.PyPy, "pypy")
	if f.command.Name() == "verify" {
		f.bool(&s.Sanitize, "sanitize")
	}
}

func (s *solutions) take(c *cobra.Command, args []string) error {
	s.paths = args
	if dash := c.ArgsLenAtDash(); dash == len(args) {
		return misuse(c, msg.New("usage.no-command"))
	} else if dash >= 0 {
		s.paths, s.command = args[:dash], args[dash:]
	}
	return needs(c, "SOURCE", s.given(), "time-limit", "memory-limit", "pypy", "sanitize")
}

func (s *solutions) given() bool { return len(s.paths)+len(s.command) > 0 }

// withSolutions finds the sources, and lends a builder for them.
func (a *app) withSolutions(s solutions, use func(*solution.Builder, []solution.Source) error) error {
	if err := a.misnamedSource(s); err != nil {
		return err
	}
	a.willCleanUp()
	s.Languages = a.settings.allLanguages()
	builder, err := solution.NewBuilder(s.Options)
	if err != nil {
		return err
	}
	defer builder.Close()
	var sources []solution.Source
	if len(s.paths) > 0 {
		var passedOver []string
		if sources, passedOver, err = builder.Find(s.paths); err != nil {
			return err
		}
		for _, name := range passedOver {
			a.warn(msg.New("run.passed-over", name))
		}
	}
	if len(s.command) > 0 {
		sources = append(sources, solution.FromCommand(s.command))
	}
	return use(builder, sources)
}

// skipped says why a solution could not be run.
func (a *app) skipped(name string, problem error) error {
	why, _ := describe(problem)
	a.complain(msg.New("verify.skipped", name, why))
	return errSkipped
}
