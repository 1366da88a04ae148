package cmd

import (
	"slices"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/msg"
)

func TestVerifyListsItsFlagsUnderHeadings(t *testing.T) {
	verify, _, err := Tree(msg.English).Find([]string{"verify"})
	if err != nil {
		t.Fatal(err)
	}
	const most = 10
	var titles []string
	for _, group := range GroupFlags(msg.English, verify.LocalFlags(), verify.InheritedFlags()) {
		titles = append(titles, group.Title)
		if len(group.Rows) > most {
			t.Errorf("%s has %d flags", group.Title, len(group.Rows))
		}
	}
	want := []string{"Finding your bug:", "Choosing the cases:", "Grading a class:", "How programs are run:", "Flags:"}
	if !slices.Equal(titles, want) {
		t.Errorf("got %q, want %q", titles, want)
	}
}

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
