package cmd

import (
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
	section := func(title msg.Message, body []string) {
		if len(body) > 0 {
			lines = append(lines, "", a.lang.T(title))
			lines = append(lines, tty.Indent(body)...)
		}
	}
	var commands, options [][]string
	for _, sub := range c.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []string{sub.Name(), sub.Short})
		}
	}
	addFlag := func(flag *pflag.Flag) {
		name, meaning := DescribeFlag(a.lang, flag)
		options = append(options, []string{name, meaning})
	}
	c.LocalFlags().VisitAll(addFlag)
	c.InheritedFlags().VisitAll(addFlag)
	usage := c.UseLine()
	if !c.HasParent() {
		usage = "baem COMMAND [flags]"
	}
	section(msgHelpUsage, []string{usage})
	section(msgHelpCommands, tty.Table(commands, ""))
	section(msgHelpExamples, strings.Split(c.Example, "\n"))
	section(msgHelpFlags, tty.Table(options, ""))
	return lines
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
