package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
)

const (
	exitOK          = 0
	exitCheckFailed = 1
	exitRefused     = 2
	exitCannot      = 3
	exitInterrupted = 130
)

// These end a command that has already said what went wrong.
var (
	errCheckFailed = errors.New("a check failed")
	errSkipped     = errors.New("a solution could not be run")
)

// exit reports an error and chooses the exit code. Nothing else does either.
func (a *app) exit(ctx context.Context, err error) int {
	switch {
	case ctx.Err() != nil || errors.Is(err, context.Canceled):
		a.note(a.lang.T(msgInterrupted))
		return exitInterrupted
	case err == nil:
		return exitOK
	case errors.Is(err, errCheckFailed):
		return exitCheckFailed
	case errors.Is(err, errSkipped):
		return exitCannot
	}
	m, code := describe(err)
	a.complain(m)
	if disagreement, ok := errors.AsType[*oracle.Disagreement](err); ok {
		a.note(msg.CleanLines(string(disagreement.Input))...)
	}
	return code
}

func (a *app) complain(m msg.Message) {
	palette := tty.PaletteOf(a.stderr)
	a.note(palette.Paint(tty.Red, a.lang.T(msgLabelError)) + " " + a.lang.Say(m))
	if hint := a.lang.Hint(m); hint != "" {
		a.note(palette.Paint(tty.Cyan, a.lang.T(report.LabelHint)) + " " + hint)
	}
}

func describe(err error) (msg.Message, int) {
	if e, ok := errors.AsType[msg.Refusal](err); ok {
		return e.Message, exitRefused
	}
	if e, ok := errors.AsType[*oracle.Disagreement](err); ok {
		return msgVerifyDisagreement.With(e.Error()), exitCannot
	}
	if m, ok := errors.AsType[msg.Message](err); ok {
		return m, exitCannot
	}
	return msg.Plain.With(err.Error()), exitCannot
}

// misuse is a refusal that points to the command's help.
func misuse(c *cobra.Command, m msg.Message) error { return msgUsage.Refuse(m, c.CommandPath()) }

func flagError(c *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return misuse(c, msgUsageFlagValue.With(e.GetFlag().Name, e.Unwrap()))
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return misuse(c, msgUsageFlagNeedsValue.With(e.GetFlag().Name))
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(c, e)
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return misuse(c, msgUsageFlag.With(e.GetSpecifiedFlag()))
	}
	return misuse(c, msg.Plain.With(err))
}
