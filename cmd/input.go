package cmd

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/format"
)

// An input is a file or stdin.
type input struct {
	io.Reader
	name  string
	typed bool // a person is typing it
	app   *app
}

// withInput opens a file, or stdin for "-". A failure to read it is a refusal.
func (a *app) withInput(path string, use func(*input) error) error {
	file := a.stdin
	name := "stdin"
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return files.CannotRead.Refuse(path, err)
		}
		defer opened.Close()
		file = opened
		name = path
	}
	// Reading a folder fails with words that differ from system to system.
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return msgInputIsFolder.Refuse(name)
	}
	if err := a.claims.OpenInput(name, file); err != nil {
		return err
	}
	in := &input{Reader: file, name: name, typed: tty.Is(file), app: a}
	if in.typed {
		a.note(a.lang.T(msgInputTyping, tty.EndOfInput))
	}
	return a.sourceAsInput(path, readError(use(in)))
}

// Read may wait long, so the answers so far go out first.
func (in *input) Read(p []byte) (int, error) {
	if err := in.app.flush(); err != nil {
		return 0, err
	}
	return in.Reader.Read(p)
}

func readError(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return files.CannotRead.Refuse(e.Path, e)
	}
	return err
}

func (a *app) warnOfCase(entry format.Entry) {
	for _, w := range entry.Warnings {
		if !w.Problem.AboutAnswer() {
			a.warn(msg.Plain.With(w))
		}
	}
}

// warnOfAnswers is for the commands that check the answers noted beside cases.
func (a *app) warnOfAnswers(entry format.Entry) {
	for _, w := range entry.Warnings {
		if w.Problem.AboutAnswer() {
			a.warn(msg.Plain.With(w))
		}
	}
}

// readOne reads the first case of an input.
func (a *app) readOne(path string, strict bool) (format.Test, error) {
	var test format.Test
	err := a.withInput(path, func(in *input) (err error) {
		test.File = in.name
		if strict {
			test.Case, err = format.ReadStrict(in, in.name)
			return err
		}
		reader := format.NewReader(in, in.name)
		reader.Eager = in.typed
		test.Entry, err = reader.Read()
		if err != nil {
			return err
		}
		a.warnOfCase(test.Entry)
		if in.typed {
			return nil
		}
		if _, err := reader.Read(); !errors.Is(err, io.EOF) {
			a.warn(msgInputFirstCase.With(in.name))
		}
		return nil
	})
	return test, err
}
