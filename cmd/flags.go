package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/gen"
)

// flags defines a command's flags. Settings pass through the same parsers.
type flags struct {
	command *cobra.Command
	set     *pflag.FlagSet
	lang    msg.Lang
}

func (a *app) flagsOf(c *cobra.Command) flags {
	c.Flags().SortFlags = false
	return flags{c, c.Flags(), a.lang}
}

// heading is the annotation that puts a flag in a section of the help.
const heading = "heading"

// listUnder gives a heading to each flag so far that has none.
func (f flags) listUnder(title msg.Message) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		if flag.Annotations[heading] == nil {
			_ = f.set.SetAnnotation(flag.Name, heading, []string{f.lang.Say(title)}) // The flag exists.
		}
	})
}

// define adds a flag. With an empty default its target keeps the zero value.
func define[T any](f flags, target *T, name string, usage msg.Message, kind, byDefault string, parse func(string) (T, error)) {
	v := &value[T]{target: target, parse: parse, kind: kind, byDefault: byDefault}
	v.forgetSetting()
	f.set.Var(v, name, f.lang.Say(usage))
}

func (f flags) bool(target *bool, name string, usage msg.Message) {
	define(f, target, name, usage, "bool", "false", parseBool)
	f.set.Lookup(name).NoOptDefVal = "true"
}

// path adds a flag that names a file or folder to read.
func (f flags) path(target *string, name string, usage msg.Message, kind string) {
	define(f, target, name, usage, kind, "", func(text string) (string, error) { return withHome(text), nil })
}

// writes is the annotation of flags that name a place to write. A folder's settings
// file needs consent to point one outside that folder.
const writes = "writes"

// output adds a flag that names a file or folder to write.
func (f flags) output(target *string, name string, usage msg.Message, kind string) {
	f.path(target, name, usage, kind)
	f.set.Lookup(name).Annotations = map[string][]string{writes: nil}
}

// outputs is output for a flag that may be repeated.
func (f flags) outputs(target *[]string, name string, usage msg.Message, kind string) {
	f.set.Var(&pathList{target: target, kind: kind}, name, f.lang.Say(usage))
	f.set.Lookup(name).Annotations = map[string][]string{writes: nil}
}

func (f flags) choice(target *string, name string, usage msg.Message, byDefault string, choices ...string) {
	kind := strings.Join(choices, "|")
	if len(choices) > 4 {
		kind = "NAME"
	}
	define(f, target, name, usage, kind, byDefault, func(text string) (string, error) {
		if !slices.Contains(choices, text) {
			return "", msgValueChoice.With(text, strings.Join(choices, ", "))
		}
		return text, nil
	})
	// This fails only for a flag that does not exist.
	_ = f.command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// shape adds the flags that say which cases to generate.
func (f flags) shape(o *gen.Options, usage msg.Message, byDefault string) {
	f.choice(&o.Shape, "shape", usage, byDefault, gen.Shapes()...)
	define(f, &o.Size, "size", msgFlagSize, "N|A..B", "", parseRange)
	define(f, &o.Apples, "apples", msgFlagApples, "K|A..B", "", parseRange)
	define(f, &o.Turns, "turns", msgFlagTurns, "L|A..B", "", parseRange)
}

func atMost(count int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) > count {
			return misuse(c, msgUsageExtra.With(args[count]))
		}
		return nil
	}
}

// apart refuses a flag together with any of the others. If only one of two is on
// the command line, the other's setting gives way, so that the flag is never dropped
// and a setting never makes a command unusable.
func apart(c *cobra.Command, name string, others ...string) error {
	flag := c.Flags().Lookup(name)
	for _, otherName := range others {
		other := c.Flags().Lookup(otherName)
		switch {
		case flag == nil || other == nil:
		case flag.Changed && other.Changed:
			return misuse(c, msgUsageConflict.With(name, otherName))
		case flag.Changed:
			other.Value.(settable).forgetSetting()
		case other.Changed:
			flag.Value.(settable).forgetSetting()
		}
	}
	return nil
}

// needs refuses flags that mean nothing without something that is absent.
func needs(c *cobra.Command, what string, present bool, flags ...string) error {
	if flag := firstGiven(c, flags...); flag != "" && !present {
		return misuse(c, msgUsageNeeds.With(flag, what))
	}
	return nil
}

// firstGiven returns the first of the flags that is on the command line, or "".
func firstGiven(c *cobra.Command, flags ...string) string {
	for _, flag := range flags {
		if c.Flags().Changed(flag) {
			return flag
		}
	}
	return ""
}
