package cmd

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/ui/stdin"
	"github.com/baem-dev/baem/pkg/format"
)

// People type "baem verify sol.py < in". But stdin may as well be the list that a
// shell loop is reading, so it is looked at without being used up.

// takeStdin treats a case on stdin as --input -, or refuses it.
func (a *app) takeStdin(c *cobra.Command, o *verifyOptions) error {
	const patience = 40 * time.Millisecond // for a writer that started beside us
	if o.input == "-" || o.output == "-" || !beginsWithCase(stdin.Peek(patience)) {
		return nil
	}
	for _, flag := range append(generating, "input", "tests") {
		if c.Flags().Changed(flag) {
			return misuse(c, msgVerifyStdinConflict.With(flag))
		}
	}
	o.input = "-"
	a.note(a.lang.Say(msgVerifyStdinUsed))
	return nil
}

func beginsWithCase(start []byte) bool {
	goesOn := len(start) == stdin.PeekSize
	if goesOn {
		start = start[:bytes.LastIndexByte(start, '\n')+1]
	}
	_, err := format.NewReader(bytes.NewReader(start), "stdin").Read()
	if syntax, ok := errors.AsType[*format.SyntaxError](err); ok {
		return goesOn && syntax.Problem == format.CutShort
	}
	return err == nil
}

// warnOfUnusedStdin covers what is not a case, and what came too late to be seen.
func (a *app) warnOfUnusedStdin(inputs ...string) {
	if !slices.Contains(inputs, "-") && len(stdin.Peek(0)) > 0 {
		a.warn(msgVerifyStdinUnused)
	}
}
