package cmd

import (
	"bufio"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/files/consent"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// A folder's settings file may have come with someone else's work. So it never acts
// unseen, and a person at a terminal is asked before it does anything that can harm.

func (a *app) reviewFolderSettings(c *cobra.Command, args []string) error {
	s := a.settings
	// The strongest goes first, since refusing it may bring a weaker one into force.
	for _, file := range slices.Backward(s.files) {
		keys := slices.DeleteFunc(file.keys(), func(key string) bool { return file.values.Get(key) == nil })
		if !file.inFolder || len(keys) == 0 {
			continue
		}
		a.remark(msgConfigFolderSets.With(file.path, strings.Join(keys, ", ")))
		risky := slices.DeleteFunc(keys, func(key string) bool { return !isRisky(key, file.values.Get(key), s.flags[key]) })
		actsNow := func(key string) bool { return s.origins[key] == file.path && s.isUsed(key, c, args) }
		if slices.ContainsFunc(risky, actsNow) && !a.mayAct(file, risky) {
			file.ignore(risky)
			s.apply(c.Root())
		}
	}
	return s.err
}

// isUsed reports whether a call heeds a setting. A language's is heeded by any that has solutions.
func (s *settings) isUsed(key string, c *cobra.Command, args []string) bool {
	if flag := s.flags[key]; flag != nil {
		return !flag.Changed && strings.HasPrefix(key, c.Name()+".")
	}
	return len(args) > 0 && (c.Name() == "verify" || c.Name() == "bench")
}

// ignore drops settings, and with a command the rest of its language, which is of no use alone.
func (f *settingsFile) ignore(keys []string) {
	for _, key := range keys {
		f.ignored = append(f.ignored, key)
		if strings.HasPrefix(key, "languages.") {
			for _, field := range languageFields {
				f.ignored = append(f.ignored, strings.TrimSuffix(key, path.Ext(key))+"."+field)
			}
		}
	}
}

// isRisky reports whether a setting names a command, points an output out of the
// folder, or turns the sandbox off.
func isRisky(key string, raw any, flag *pflag.Flag) bool {
	if flag == nil {
		return strings.HasSuffix(key, ".compile") || strings.HasSuffix(key, ".run")
	}
	if _, isOutput := flag.Annotations[writes]; isOutput {
		paths, _ := pathsIn(raw)
		return slices.ContainsFunc(paths, func(output string) bool { return !files.Inside(".", output) })
	}
	on, _ := parseBool(fmt.Sprint(raw))
	return flag.Name == "sandbox" && !on || flag.Name == "no-sandbox" && on
}

// mayAct recalls the user's answer, or asks for one. A script has nobody to ask,
// and goes on.
func (a *app) mayAct(file *settingsFile, risky []string) bool {
	record := consent.For(file.path, file.content)
	answer := record.Recall()
	keyboard, canAsk := tty.Keyboard(a.stderr)
	defer keyboard.Close()
	switch {
	case answer == consent.No:
		a.remark(msgConfigAskAgain.With(record.Path))
	case answer == consent.Yes || !canAsk:
		return true
	default:
		answer = a.ask(keyboard, file, risky)
		if err := record.Remember(answer); err != nil {
			a.warn(msgConfigNotRemembered.With(err))
		}
	}
	if answer != consent.Yes {
		a.remark(msgConfigIgnoring.With(strings.Join(risky, ", ")))
	}
	return answer == consent.Yes
}

func (a *app) ask(keyboard io.Reader, file *settingsFile, risky []string) consent.Answer {
	a.note(a.lang.T(msgConfigRisky, file.path))
	for _, key := range risky {
		a.note("  " + msg.Clean(key+": "+showValue(file.values.Get(key))))
	}
	_, _ = fmt.Fprint(a.stderr, a.lang.T(msgConfigQuestion), " ")
	typed, _ := bufio.NewReader(keyboard).ReadString('\n') // No line is no answer.
	return consent.Parse(typed)
}
