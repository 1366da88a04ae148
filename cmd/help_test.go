package cmd

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/msg"
)

func TestEveryCommandAndFlagHasHelp(t *testing.T) {
	root := Tree(msg.Korean)
	root.InitDefaultHelpCmd()
	for _, c := range append([]*cobra.Command{root}, root.Commands()...) {
		texts := []string{c.Short, c.Long, c.Example}
		c.LocalFlags().VisitAll(func(flag *pflag.Flag) { texts = append(texts, flag.Usage) })
		for _, text := range texts {
			if text == "" {
				t.Errorf("%s lacks a text", c.Name())
			}
		}
	}
}
