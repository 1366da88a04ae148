package cmd

import (
	"io"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/report"
)

// A view is a result that people read as text, and programs as JSON.
type view interface {
	Text(msg.Lang) []string
	Data() any
}

func (a *app) present(v view, asJSON bool) error {
	if asJSON {
		return report.WriteJSON(a.out, v.Data())
	}
	a.print(v.Text(a.lang)...)
	return nil
}

// writeFile writes a report or a picture, if one was asked for.
func (a *app) writeFile(path string, fill func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	a.willCleanUp()
	err := a.claims.Write(path, fill)
	if err == nil {
		a.note(a.lang.T(msgWrote, path))
	}
	return err
}

// someOf lists names, and only counts those that a line has no room for.
func someOf(names []string) msg.Message {
	const most = 10
	if len(names) > most {
		return msgAndMore.With(strings.Join(names[:most], ", "), len(names)-most)
	}
	return msg.Plain.With(strings.Join(names, ", "))
}
