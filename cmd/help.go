package cmd

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// Cobra's own help and completion commands speak only English.

func (a *app) newHelp() *cobra.Command {
	c := a.command("help [COMMAND]", msgHelpHelp)
	c.RunE = func(c *cobra.Command, args []string) error {
		topic, rest, err := c.Root().Find(args)
		if err != nil || len(rest) > 0 {
			return a.unknownCommand(c.Root(), strings.Join(args, " "))
		}
		return topic.Help()
	}
	return c
}

func (a *app) help(c *cobra.Command) []string {
	lines := []string{c.Long}
	section := func(title string, body []string) {
		if len(body) > 0 {
			lines = append(lines, "", title)
			lines = append(lines, tty.Indent(body)...)
		}
	}
	var commands [][]string
	for _, sub := range c.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []string{sub.Name(), sub.Short})
		}
	}
	usage := c.UseLine()
	if !c.HasParent() {
		usage = "baem COMMAND [flags]"
	}
	section(a.lang.Say(msgHelpUsage), []string{usage})
	section(a.lang.Say(msgHelpCommands), tty.Table(commands, ""))
	section(a.lang.Say(msgHelpExamples), strings.Split(c.Example, "\n"))
	for _, group := range GroupFlags(a.lang, c.LocalFlags(), c.InheritedFlags()) {
		section(group.Title, tty.Table(group.Rows, ""))
	}
	return lines
}

// A FlagGroup is the flags under one heading, each as its name and its meaning.
type FlagGroup struct {
	Title string
	Rows  [][]string
}

// GroupFlags returns the sections of flags in the help and in the manual. Flags with no
// heading of their own share a plain one.
func GroupFlags(lang msg.Lang, sets ...*pflag.FlagSet) []FlagGroup {
	var groups []FlagGroup
	add := func(flag *pflag.Flag) {
		title := cmp.Or(strings.Join(flag.Annotations[heading], ""), lang.Say(msgHelpFlags))
		if len(groups) == 0 || groups[len(groups)-1].Title != title {
			groups = append(groups, FlagGroup{Title: title})
		}
		name, meaning := DescribeFlag(lang, flag)
		last := &groups[len(groups)-1]
		last.Rows = append(last.Rows, []string{name, meaning})
	}
	for _, set := range sets {
		set.VisitAll(add)
	}
	return groups
}

// DescribeFlag returns a flag's row in the help and in the manual.
func DescribeFlag(lang msg.Lang, flag *pflag.Flag) (name, meaning string) {
	name = "--" + flag.Name
	if flag.Value.Type() == "bool" {
		return name, flag.Usage
	}
	meaning = flag.Usage
	if flag.DefValue != "" {
		meaning += " " + lang.T(msgHelpDefault, flag.DefValue)
	}
	return name + " " + flag.Value.Type(), meaning
}

func (a *app) newCompletion() *cobra.Command {
	c := a.command("completion SHELL", msgHelpCompletion)
	c.ValidArgs = []string{"bash", "zsh", "fish", "powershell"}
	c.RunE = func(c *cobra.Command, args []string) error {
		root := c.Root()
		switch strings.Join(args, " ") {
		case "bash":
			return root.GenBashCompletionV2(a.out, true)
		case "zsh":
			return root.GenZshCompletion(a.out)
		case "fish":
			return root.GenFishCompletion(a.out, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(a.out)
		}
		return misuse(c, msgUsageShell.With(strings.Join(c.ValidArgs, ", ")))
	}
	return c
}
