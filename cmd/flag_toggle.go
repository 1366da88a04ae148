package cmd

import (
	"github.com/baem-dev/baem/internal/msg"
)

// A toggle is a pair of flags such as --fix and --no-fix, for a choice whose default
// depends on what is being verified.
type toggle struct {
	on, off *bool // nil until a flag or a setting gives a value
}

func (t *toggle) define(f flags, name string, onUsage, offUsage msg.Message) {
	define(f, &t.on, name, onUsage, "bool", "", optional(parseBool))
	define(f, &t.off, "no-"+name, offUsage, "bool", "", optional(parseBool))
	f.set.Lookup(name).NoOptDefVal = "true"
	f.set.Lookup("no-" + name).NoOptDefVal = "true"
}

// or returns what was chosen, or else the default.
func (t toggle) or(byDefault bool) bool {
	switch {
	case t.off != nil && *t.off:
		return false
	case t.on != nil:
		return *t.on
	}
	return byDefault
}
