package cmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
)

func (a *app) newConfig() *cobra.Command {
	var asJSON bool
	c := a.command("config", msgHelpConfig)
	c.Args = atMost(0)
	c.RunE = func(c *cobra.Command, _ []string) error { return a.config(c.Root(), asJSON) }
	a.flagsOf(c).bool(&asJSON, "json", msgFlagJSON)
	return c
}

func (a *app) config(root *cobra.Command, asJSON bool) error {
	type setting struct {
		Key   string `json:"key"`
		Value any    `json:"value"`
		From  string `json:"from"`
	}
	var all []setting
	flags, keys := flagsByKey(root)
	for _, key := range keys {
		flag := flags[key]
		s := setting{key, flag.Value.String(), cmp.Or(a.settings.origins[key], "default")}
		if flag.Changed {
			s.From = "--" + flag.Name
		} else if key == "lang" && s.Value == "" {
			s.Value = a.lang
			s.From = "locale"
		}
		all = append(all, s)
	}
	for _, l := range a.settings.allLanguages() {
		for _, field := range languageFields {
			key := "languages." + l.Name + "." + field
			all = append(all, setting{key, languageField(l, field), cmp.Or(a.settings.origins[key], "default")})
		}
	}
	if asJSON {
		return report.WriteJSON(a.out, map[string]any{"settings": all})
	}
	// The values come last, because commands are long.
	rows := [][]string{strings.Split(a.lang.T(msgConfigColumns), "\t")}
	for _, s := range all {
		rows = append(rows, []string{msg.Clean(s.Key), msg.Clean(s.From), msg.Clean(showValue(s.Value))})
	}
	a.print(tty.Table(rows, "")...)
	return nil
}

// showValue writes a setting's value as a YAML file would have it.
func showValue(value any) string {
	if list, ok := value.([]string); ok {
		return "[" + strings.Join(list, ", ") + "]"
	}
	if list, err := parseList(value); err == nil {
		return showValue(list)
	}
	return fmt.Sprint(value)
}
