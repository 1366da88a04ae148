package cmd

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/format"
)

// The slips that beginners make most, each answered with what was probably meant.

// meant is a refusal whose hint is what to type instead.
func meant(m msg.Message, instead string) error { return msgUsageMeant.Refuse(m, instead) }

func (a *app) isSource(path string) bool {
	_, known := lang.OfPath(a.settings.allLanguages(), path)
	return known
}

// shieldSources keeps a file such as -sol.py, which *.py may bring in, from being
// read as flags.
func (a *app) shieldSources(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if strings.HasPrefix(arg, "-") && a.isSource(arg) {
			if _, err := os.Stat(arg); err == nil {
				args[i] = "./" + arg
			}
		}
	}
	return args
}

// mistypedCommand looks ahead, since cobra would answer "verfy --help" with the
// general help, and "verfy --all" by blaming the flag.
func (a *app) mistypedCommand(root *cobra.Command, args []string) error {
	for len(args) >= 2 && (args[0] == "--lang" || args[0] == "--config") {
		args = args[2:]
	}
	if len(args) < 2 {
		return nil
	}
	word := args[0]
	isCommand := slices.ContainsFunc(root.Commands(), func(c *cobra.Command) bool { return c.Name() == word })
	if isCommand || word == "help" || strings.HasPrefix(word, "-") || strings.HasPrefix(word, cobra.ShellCompRequestCmd) {
		return nil
	}
	return a.unknownCommand(root, word)
}

func (a *app) unknownCommand(root *cobra.Command, word string) error {
	m := msgUsageCommand.With(word)
	near := root.SuggestionsFor(word)
	switch {
	case word == "version":
		return meant(m, "baem --version")
	case a.isSource(word):
		return meant(m, "baem verify "+word)
	case len(near) > 0:
		return meant(m, "baem "+near[0])
	}
	return misuse(root, m)
}

func unknownFlag(c *cobra.Command, e *pflag.NotExistError) error {
	name := e.GetSpecifiedName()
	m := msgUsageFlag.With("--" + name)
	if short := e.GetSpecifiedShortnames(); short != "" {
		name = short
		m = msgUsageFlag.With("-" + name)
	}
	near := ""
	c.Flags().VisitAll(func(flag *pflag.Flag) {
		if near == "" && (strings.HasPrefix(flag.Name, name) || bare(flag.Name) == bare(name)) {
			near = "--" + flag.Name
		}
	})
	if near != "" {
		return meant(m, near)
	}
	return misuse(c, m)
}

// bare drops the differences between time-limit, time_limit and timelimit.
func bare(name string) string { return strings.NewReplacer("-", "", "_", "").Replace(name) }

func unknownSetting(origin, key string, known []string) error {
	m := msgConfigKey.With(origin, key)
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix("."+bare(k), "."+bare(key)) }); i >= 0 {
		return meant(m, known[i])
	}
	return msg.Refusal{Message: m}
}

// sourceAsInput explains a failure to read a program as a case.
func (a *app) sourceAsInput(path string, err error) error {
	if errors.As(err, new(*format.SyntaxError)) && a.isSource(path) {
		return meant(msgInputIsSource.With(path), "baem verify "+path)
	}
	return err
}

// misnamedSource explains a source that is not there, or was given as a command.
func (a *app) misnamedSource(s solutions) error {
	if len(s.command) > 0 && a.isSource(s.command[0]) {
		if info, err := os.Stat(s.command[0]); err == nil && info.Mode()&0o111 == 0 {
			return meant(msgUsageSourceAsCommand.With(s.command[0]), "baem verify "+s.command[0])
		}
	}
	for i, path := range s.paths {
		_, err := os.Stat(path)
		near, _ := filepath.Glob(path + ".*")
		near = slices.DeleteFunc(append(near, s.paths[i+1:]...), func(other string) bool { return !a.isSource(other) })
		if errors.Is(err, fs.ErrNotExist) && filepath.Ext(path) == "" && len(near) > 0 {
			return meant(files.CannotRead.With(path, err), "baem verify "+near[0])
		}
	}
	return nil
}
