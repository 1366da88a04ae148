// Package files sees that no file is lost. A command declares what it reads and
// writes in [Claims] before its work starts, and then writes each file whole or not at all.
package files

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/baem-dev/baem/internal/msg"
)

// A Fill writes a file's content.
type Fill = func(io.Writer) error

// Write gives path what fill writes, and creates the folders above it. If anything
// fails, path stays as it was. It replaces any file, so it is for baem's own places
// and for a caller who knows what is there. Others use [Claims.Write].
func Write(path string, fill Fill) error {
	return write(path, fill, func(_, _ string) error { return nil })
}

// WriteText is [Write] for a text at hand.
func WriteText(path, text string) error { return Write(path, Text(text)) }

// write calls makeRoom once the draft is whole, and before it takes the target's place.
func write(path string, fill Fill, makeRoom func(draft, target string) error) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = replace(path, fill, makeRoom)
	}
	if err == nil || errors.As(err, new(msg.Message)) {
		return err
	}
	return CannotWrite.With(path, err)
}

// Text returns a fill that writes a text.
func Text(text string) Fill {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func replace(path string, fill Fill, makeRoom func(draft, target string) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		// A device or a pipe must be written to, never replaced.
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return fillAndClose(device, fill)
	}
	target, err := replaceable(path)
	if err != nil {
		return err
	}
	draft, err := createIn(filepath.Dir(target))
	if err != nil {
		return err
	}
	defer discard(draft)
	if err := fillAndClose(draft, fill); err != nil {
		return err
	}
	if exists {
		if err := os.Chmod(draft.Name(), old.Mode().Perm()); err != nil {
			return err
		}
	}
	if err := makeRoom(draft.Name(), target); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target)
}

func fillAndClose(file *os.File, fill Fill) error {
	buffer := bufio.NewWriter(file)
	err := fill(buffer)
	if err == nil {
		err = buffer.Flush()
	}
	closeErr := file.Close()
	return cmp.Or(err, closeErr)
}

// createIn does not use os.CreateTemp, whose files only their owner can read.
func createIn(folder string) (*os.File, error) {
	name := filepath.Join(folder, ".baem-"+rand.Text())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// discard removes a draft, unless it has been renamed. There is nobody to tell of a failure.
func discard(draft *os.File) {
	_ = draft.Close()
	_ = os.Remove(draft.Name())
}
