package cmd

import (
	"bufio"
	"fmt"
	"io"
	"path"
	"path/filepath"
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
// unseen, and does nothing that can harm unless the user has agreed.

func (a *app) reviewFolderSettings(c *cobra.Command, args []string) error {
	s := a.settings
	// The strongest goes first, since refusing it may bring a weaker one into force.
	for _, file := range slices.Backward(s.files) {
		keys := slices.DeleteFunc(file.keys(), func(key string) bool { return file.values.Get(key) == nil })
		if !file.inFolder || len(keys) == 0 {
			continue
		}
		a.remark(msgConfigFolderSets.With(file.path, strings.Join(keys, ", ")))
		file.risky = slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !isRisky(key, file.values.Get(key), s.flags[key]) })
		file.inForce = slices.DeleteFunc(keys, func(key string) bool { return s.origins[key] != file.path || !s.isUsed(key, c, args) })
		actsNow := func(key string) bool { return slices.Contains(file.inForce, key) }
		if slices.ContainsFunc(file.risky, actsNow) && !a.mayAct(file) {
			a.remark(msgConfigIgnoring.With(strings.Join(file.risky, ", ")))
			file.ignore(file.risky)
			s.apply(c.Root())
		}
	}
	a.claims.Allow = a.allowWrite
	return s.err
}

// allowWrite judges each path that is written, since an output that a folder's file keeps
// inside the folder may hold a link that leads out.
func (a *app) allowWrite(path string) error {
	holdsPath := func(output string) bool {
		rest, err := filepath.Rel(output, path)
		return err == nil && filepath.IsLocal(rest)
	}
	for _, file := range a.settings.files {
		for _, key := range file.inForce {
			outputs := outputsOf(a.settings.flags[key], file.values.Get(key))
			if slices.Contains(file.ignored, key) || !slices.ContainsFunc(outputs, holdsPath) || files.Inside(".", path) {
				continue
			}
			if !slices.Contains(file.risky, key) {
				file.risky = append(file.risky, key)
			}
			if !a.mayAct(file) {
				return msgConfigLeadsOut.Refuse(path, file.path, key)
			}
		}
	}
	return nil
}

// outputsOf returns the places that a setting names to write, if it is of that kind.
func outputsOf(flag *pflag.Flag, raw any) []string {
	if flag == nil {
		return nil
	}
	if _, isOutput := flag.Annotations[writes]; !isOutput {
		return nil
	}
	paths, _ := pathsIn(raw) // A wrong value has been refused.
	return paths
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
// folder, changes the user's source, or turns the sandbox off.
func isRisky(key string, raw any, flag *pflag.Flag) bool {
	if flag == nil {
		return strings.HasSuffix(key, ".compile") || strings.HasSuffix(key, ".run")
	}
	if slices.ContainsFunc(outputsOf(flag, raw), func(output string) bool { return !files.Inside(".", output) }) {
		return true
	}
	on, _ := parseBool(fmt.Sprint(raw))
	return flag.Name == "sandbox" && !on || flag.Name == "no-sandbox" && on || flag.Name == "apply" && on
}

// mayAct asks at most once in a run.
func (a *app) mayAct(file *settingsFile) bool {
	if file.allowed == nil {
		file.allowed = new(a.answerFor(file) == consent.Yes)
	}
	return *file.allowed
}

// answerFor recalls the user's answer, or asks for one if there is anybody to ask.
func (a *app) answerFor(file *settingsFile) consent.Answer {
	record := consent.For(file.path, file.content)
	answer := record.Recall()
	keyboard, canAsk := tty.Keyboard(a.stderr)
	defer keyboard.Close()
	switch {
	case answer == consent.Yes:
	case answer == consent.No:
		a.remark(msgConfigAskAgain.With(record.Path))
	case !canAsk:
		a.remark(msgConfigNobodyToAsk.With(file.path))
	default:
		answer = a.ask(keyboard, file)
		if err := record.Remember(answer); err != nil {
			a.warn(msgConfigNotRemembered.With(err))
		}
	}
	return answer
}

func (a *app) ask(keyboard io.Reader, file *settingsFile) consent.Answer {
	a.note(a.lang.T(msgConfigRisky, file.path))
	for _, key := range file.risky {
		a.note("  " + msg.Clean(key+": "+showValue(file.values.Get(key))))
	}
	_, _ = fmt.Fprint(a.stderr, a.lang.T(msgConfigQuestion), " ")
	typed, _ := bufio.NewReader(keyboard).ReadString('\n') // No line is no answer.
	return consent.Parse(typed)
}
