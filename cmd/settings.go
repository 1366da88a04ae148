package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
)

// settings come from files and the environment. They are put into the flags
// before the command line is parsed, which then has the last word.
type settings struct {
	files     []*settingsFile // the weakest first
	flags     map[string]*pflag.Flag
	keys      []string
	origins   map[string]string
	languages []lang.Language
	err       error // is held back so that --help still works
}

func loadSettings(args []string) *settings {
	s := &settings{}
	if named := cmp.Or(peek(args, "config"), os.Getenv("BAEM_CONFIG")); named != "" {
		s.load(&settingsFile{path: named})
		return s
	}
	files := []*settingsFile{{path: "baem.yml", inFolder: true}, {path: "baem.yaml", inFolder: true}}
	if dir, err := os.UserConfigDir(); err == nil {
		files = slices.Insert(files, 0, &settingsFile{path: filepath.Join(dir, "baem", "config.yaml")})
	}
	for _, file := range files {
		if _, err := os.Stat(file.path); !errors.Is(err, fs.ErrNotExist) {
			s.load(file)
		}
	}
	return s
}

func (s *settings) load(file *settingsFile) {
	if err := file.read(); err != nil {
		s.fail(err)
		return
	}
	s.files = append(s.files, file)
}

// fail keeps the first error.
func (s *settings) fail(err error) { s.err = cmp.Or(s.err, err) }

// peek returns the last value of a flag, before the flags are defined.
func peek(args []string, name string) (found string) {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if text, ok := strings.CutPrefix(arg, "--"+name+"="); ok {
			found = text
		} else if arg == "--"+name && i+1 < len(args) {
			found = args[i+1]
		}
	}
	return found
}

func (s *settings) language(args []string) msg.Lang {
	wishes := []string{peek(args, "lang"), os.Getenv(variable("lang"))}
	for _, file := range slices.Backward(s.files) {
		wishes = append(wishes, file.values.GetString("lang"))
	}
	for _, wish := range wishes {
		if chosen := msg.Lang(wish); chosen == msg.English || chosen == msg.Korean {
			return chosen
		}
	}
	return msg.FromLocale(os.Getenv)
}

func variable(key string) string {
	return "BAEM_" + strings.ReplaceAll(strings.ReplaceAll(strings.ToUpper(key), ".", "_"), "-", "_")
}

// flagsByKey returns the flags that are settings, and their keys in the order of the help.
func flagsByKey(root *cobra.Command) (flags map[string]*pflag.Flag, keys []string) {
	flags = map[string]*pflag.Flag{}
	add := func(key string, flag *pflag.Flag) {
		flags[key] = flag
		keys = append(keys, key)
	}
	add("lang", root.PersistentFlags().Lookup("lang"))
	for _, c := range root.Commands() {
		c.Flags().VisitAll(func(flag *pflag.Flag) {
			if root.PersistentFlags().Lookup(flag.Name) == nil && c.Name() != "config" {
				add(c.Name()+"."+flag.Name, flag)
			}
		})
	}
	return flags, keys
}

func (s *settings) present() bool {
	return len(s.files) > 0 || slices.ContainsFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "BAEM_") })
}

// apply checks every setting, also those of other commands and overridden ones.
// It may be called again, and leaves alone what the command line has set by then.
func (s *settings) apply(root *cobra.Command) {
	s.origins = map[string]string{}
	s.languages = nil
	if !s.present() {
		return
	}
	s.flags, s.keys = flagsByKey(root)
	for _, flag := range s.flags {
		flag.Value.(settable).forgetSetting()
	}
	for _, file := range s.files {
		for _, key := range file.keys() {
			if !slices.Contains(file.ignored, key) {
				s.fail(s.set(key, file.values.Get(key), file.path))
			}
		}
	}
	for _, key := range slices.Concat(s.keys, s.languageKeys()) {
		if text := os.Getenv(variable(key)); text != "" {
			s.fail(s.set(key, environmentText(text), variable(key)))
		}
	}
	s.fail(s.checkLanguages())
}

func (s *settings) set(key string, raw any, origin string) error {
	parts := strings.Split(key, ".")
	var err error
	switch {
	case s.flags[key] != nil:
		err = s.flags[key].Value.(settable).preset(raw)
	case len(parts) == 3 && parts[0] == "languages" && slices.Contains(languageFields, parts[2]):
		err = setLanguageField(s.languageNamed(parts[1]), parts[2], raw)
	case len(parts) > 2 && s.flags[parts[0]+"."+parts[1]] != nil:
		key, err = parts[0]+"."+parts[1], msgValueSingle
	default:
		isSection := key == "languages" || slices.ContainsFunc(s.keys, func(other string) bool { return strings.HasPrefix(other, key+".") })
		if isSection && (raw == nil || raw == "null") {
			return nil
		}
		return unknownSetting(origin, key, s.keys)
	}
	if err != nil {
		return msgConfigValue.Refuse(origin, key, err)
	}
	s.origins[key] = origin
	return nil
}

func setScalar(raw any, set func(string) error) error {
	switch raw := raw.(type) {
	case nil, []any, map[string]any:
		return msgValueSingle
	default:
		return set(fmt.Sprint(raw))
	}
}

func (s *settings) allLanguages() []lang.Language {
	if s.languages == nil {
		s.languages = lang.All(runtime.GOOS)
	}
	return s.languages
}
