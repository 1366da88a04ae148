// Package cmd is the command line: flags, settings, streams and exit codes.
package cmd

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// An app is what every command shares.
type app struct {
	lang     msg.Lang
	settings *settings

	stdin          *os.File
	stdout, stderr io.Writer
	out            *bufio.Writer // stdout; a failed write shows when it is flushed

	claims   files.Claims
	cleansUp atomic.Bool
	listen   func() // for interrupts
}

// Main runs baem on the process's arguments, and returns its exit code.
func Main() int {
	proc.KeepIfAsked()
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, out: bufio.NewWriter(os.Stdout)}
	a.claims.Moved = func(from, to string) { a.warn(msgMoved.With(from, to)) }
	return a.run(a.watchInterrupts(), os.Args[1:])
}

func (a *app) run(ctx context.Context, args []string) int {
	// Help is in the user's language, so settings come before the commands exist.
	a.settings = loadSettings(args)
	a.lang = a.settings.language(args)
	root := a.rootFor(args)
	a.settings.apply(root)
	root.SetArgs(a.shieldSources(args))
	err := a.mistypedCommand(root, args)
	if err == nil {
		err = root.ExecuteContext(ctx)
	}
	return a.exit(ctx, cmp.Or(a.flush(), err))
}

// Tree returns the commands, for the programs that document them.
func Tree(lang msg.Lang) *cobra.Command { return (&app{lang: lang}).rootFor(nil) }

// rootFor returns the commands that a command line can need. People call solve in shell
// loops, and it needs the others only to check their settings.
func (a *app) rootFor(args []string) *cobra.Command {
	root := a.newRoot()
	if len(args) > 0 && args[0] == "solve" && !a.settings.present() {
		root.AddCommand(a.newSolve())
		return root
	}
	root.AddCommand(a.newVerify(), a.newSolve(), a.newGenerate(), a.newReplay(), a.newBench(), a.newConfig(), a.newCompletion())
	return root
}

func (a *app) newRoot() *cobra.Command {
	// Explorer would otherwise be told, in English, that this is not for clicking.
	cobra.MousetrapHelpText = a.lang.T(msgHelpDoubleClick) + "\n"
	cobra.EnableCommandSorting = false
	root := a.command("baem", msgHelpBaem)
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SuggestionsMinimumDistance = 2
	root.CompletionOptions.DisableDefaultCmd = true
	root.Args = func(c *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		return a.unknownCommand(c, args[0])
	}
	var showVersion bool
	a.flagsOf(root).bool(&showVersion, "version", msgFlagVersion)
	root.RunE = func(c *cobra.Command, _ []string) error {
		if showVersion {
			a.print("baem " + version())
			return nil
		}
		return c.Help()
	}
	root.PersistentPreRunE = a.prepare

	everywhere := flags{root, root.PersistentFlags(), a.lang}
	everywhere.choice(new(string), "lang", msgFlagLang, "", string(msg.English), string(msg.Korean))
	everywhere.path(new(string), "config", msgFlagConfig, "FILE")
	root.PersistentFlags().BoolP("help", "h", false, a.lang.T(msgFlagHelp))
	root.SetOut(a.out)
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { a.print(a.help(c)...) })
	root.SetHelpCommand(a.newHelp())
	return root
}

// prepare runs before every command.
func (a *app) prepare(c *cobra.Command, args []string) error {
	// A shell runs these on its own, and nobody would expect words from them.
	byShell := c.Name() == cobra.ShellCompRequestCmd || c.Name() == "completion"
	if a.settings.err != nil || byShell {
		return a.settings.err
	}
	for _, file := range a.settings.files {
		if err := a.claims.Input(file.path); err != nil {
			return err
		}
	}
	if stdout, ok := a.stdout.(*os.File); ok {
		if err := a.claims.OpenOutput("stdout", stdout); err != nil {
			return err
		}
	}
	return a.reviewFolderSettings(c, args)
}

// command returns a command with its texts from the message table.
func (a *app) command(use string, help helpPage) *cobra.Command {
	say := a.lang.Say
	return &cobra.Command{Use: use, Short: say(help.Short), Long: say(help.Long), Example: say(help.Examples)}
}

func (a *app) print(lines ...string) { _, _ = a.out.WriteString(tty.Text(lines)) }

func (a *app) flush() error {
	if err := a.out.Flush(); err != nil {
		return files.CannotWrite.With("stdout", err)
	}
	return nil
}

// note writes to stderr, after what has been printed so far.
func (a *app) note(lines ...string) {
	_ = a.out.Flush() // The error stays in the writer.
	text := tty.Text(lines)
	if tty.Is(a.stderr) {
		cols, _ := tty.Size(a.stderr)
		text = tty.Wrap(text, cols)
	}
	_, _ = io.WriteString(a.stderr, text)
}

// remark tells of something that is neither a result nor a fault.
func (a *app) remark(m msg.Message) {
	a.note(tty.PaletteOf(a.stderr).Paint(tty.Cyan, a.lang.T(msgLabelNote)) + " " + a.lang.Say(m))
}

func (a *app) warn(m msg.Message) {
	a.note(tty.PaletteOf(a.stderr).Paint(tty.Yellow, a.lang.T(report.LabelWarning)) + " " + a.lang.Say(m))
}
