package cmd

import (
	"reflect"
	"slices"
	"strings"
)

// A settable flag also takes its value from settings, which the command line overrides.
type settable interface {
	preset(raw any) error
	forgetSetting()
}

// A value is a flag that holds one thing. Given again with another value, it is
// refused, since one of the two would be dropped.
type value[T any] struct {
	target     *T
	parse      func(string) (T, error)
	kind, text string
	byDefault  string
	given      bool // on the command line
}

func (v *value[T]) String() string { return v.text }
func (v *value[T]) Type() string   { return v.kind }

func (v *value[T]) preset(raw any) error {
	if v.given {
		return nil
	}
	return setScalar(raw, v.store)
}

func (v *value[T]) forgetSetting() {
	if v.given {
		return
	}
	*v.target = *new(T)
	v.text = ""
	if v.byDefault != "" {
		if err := v.store(v.byDefault); err != nil {
			panic(err)
		}
	}
}

func (v *value[T]) Set(text string) error {
	if text == "" {
		return msgValueEmpty
	}
	earlier, earlierText := *v.target, v.text
	if err := v.store(text); err != nil {
		return err
	}
	if v.given && !reflect.DeepEqual(earlier, *v.target) {
		return msgValueTwice.With(earlierText, text)
	}
	v.given = true
	return nil
}

func (v *value[T]) store(text string) error {
	parsed, err := v.parse(text)
	if err != nil {
		return err
	}
	*v.target = parsed
	v.text = text
	return nil
}

// A pathList is a flag that may be repeated. The command line replaces a setting's list.
type pathList struct {
	target *[]string
	kind   string
	given  bool
}

func (l *pathList) String() string { return strings.Join(*l.target, ", ") }

// Type ends in dots, as a usage line marks what may be repeated.
func (l *pathList) Type() string { return l.kind + "..." }

func (l *pathList) Set(path string) error {
	if path == "" {
		return msgValueEmpty
	}
	if !l.given {
		*l.target = nil
	}
	l.given = true
	l.add(withHome(path))
	return nil
}

func (l *pathList) preset(raw any) error {
	paths, err := pathsIn(raw)
	if !l.given {
		*l.target = nil
		l.add(paths...)
	}
	return err
}

func (l *pathList) forgetSetting() {
	if !l.given {
		*l.target = nil
	}
}

func (l *pathList) add(paths ...string) {
	for _, path := range paths {
		if path != "" && !slices.Contains(*l.target, path) {
			*l.target = append(*l.target, path)
		}
	}
}

// pathsIn reads a setting that is one path, or a list of them.
func pathsIn(raw any) ([]string, error) {
	paths, err := parseList(raw)
	if err != nil {
		err = setScalar(raw, func(path string) error {
			paths = []string{path}
			return nil
		})
	}
	for i, path := range paths {
		paths[i] = withHome(path)
	}
	return paths, err
}
