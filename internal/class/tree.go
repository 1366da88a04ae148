package class

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/text"
)

// An entry is a file, a folder or an archive.
type entry struct {
	name  string // as its author typed it
	label string // its path in the results
	path  string // where it is on the disk
	// origin is the same in every run: its absolute path, as if archives were folders.
	origin string

	parent   *entry
	opened   bool // it is a folder, or an archive that could be read
	children []*entry
	depth    int         // how many archives it is in
	named    bool        // it is an argument
	problem  msg.Message // why it must not or cannot be read

	late       bool         // its path says so
	submitters []submission // those whom a platform's list names for it
}

// add makes a child that has the given names among people and on the disk.
func (e *entry) add(name, onDisk string) *entry {
	child := &entry{name: readable(name), label: path.Join(e.label, name), path: filepath.Join(e.path, onDisk), parent: e, depth: e.depth}
	child.origin = path.Join(e.origin, name)
	child.late = e.late || saysLate(name)
	e.children = append(e.children, child)
	return child
}

// leaves returns all that lies in or below some entries, but not what holds it.
func leaves(entries ...*entry) []*entry {
	var files []*entry
	for _, e := range entries {
		if e.opened {
			files = append(files, leaves(e.children...)...)
		} else {
			files = append(files, e)
		}
	}
	return files
}

// read returns up to limit bytes of a file, and nothing of anything else: opening
// a pipe would wait for ever.
func (e *entry) read(limit int64) ([]byte, error) {
	if !e.problem.IsZero() {
		return nil, fs.ErrInvalid
	}
	content, err := files.Read(e.path, limit)
	if errors.Is(err, files.ErrTooLarge) {
		return content, nil
	}
	return content, err
}

func (r *reader) readFolder(ctx context.Context, folder *entry) error {
	items, err := os.ReadDir(folder.path)
	if err != nil {
		folder.problem = msgClassUnreadable.With(err)
	}
	folder.opened = err == nil
	for _, item := range items {
		if isClutter(item.Name()) {
			continue
		}
		child := folder.add(text.Decode([]byte(item.Name())), item.Name())
		var err error
		switch {
		case item.IsDir():
			err = r.readFolder(ctx, child)
		case item.Type()&fs.ModeSymlink != 0 && !isFileIn(folder.path, child.path):
			child.problem = msgClassLink
		case isZip(child.name):
			err = r.unpack(ctx, child)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// isFileIn reports whether a link leads to a plain file in or below a folder. Any
// other may be the teacher's or a classmate's.
func isFileIn(folder, link string) bool {
	info, err := os.Stat(link)
	return err == nil && info.Mode().IsRegular() && files.Inside(folder, link)
}

// isClutter reports whether a file or folder is a tool's, and never worth a look.
func isClutter(name string) bool {
	tools := []string{"__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "activate_this.py", "CMakeFiles", "Thumbs.db", "desktop.ini"}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || slices.Contains(tools, name) || stem(name) == "tempCodeRunnerFile"
}

// readable puts together the Hangul syllables that macOS stores letter by letter.
func readable(name string) string { return norm.NFC.String(name) }

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // Without a current folder, no file would have been found.
	return whole
}
