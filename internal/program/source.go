package program

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/internal/text"
)

// A Source is a file or a command to be judged.
type Source struct {
	Name    string
	Path    string   // of a file; its folder holds the neighbours that it may load
	Command []string // run as it is, in the current folder

	// Content, if set, stands in for the file's bytes: a patched copy, or a notebook's code.
	Content []byte
	// Ending, if set, chooses the language in place of the ending of Path.
	Ending string
	Mode   lang.Mode
	// Confined puts its compiler and its runs in the sandbox, whatever the options say.
	Confined bool
	// Known are the warnings that the user's own file has got, if this is a version of it.
	Known []lang.Warning
	// MayLoad, if set, says by its absolute path whether another file is by the same
	// author. Without it any file is, but in a sandbox only one in or below the
	// source's folder that is no solution itself.
	MayLoad func(path string) bool
}

// ErrNoCheckedBuild is returned for a [lang.Checked] build in a language that has none.
var ErrNoCheckedBuild = errors.New("the language has no checked build")

// FromCommand returns the Source that runs a command.
func FromCommand(args []string) Source { return Source{Name: strings.Join(args, " "), Command: args} }

// An Inspection is what can be told of a source without building it.
type Inspection struct {
	Language      string      // "" if none is known
	Advice        msg.Message // for a language that a setting could add
	HasEntryPoint bool        // it has a main, or is a script that no neighbour loads
	Loads         []string    // the absolute paths of the user's other files that it loads
}

// Inspect reads a source.
func (b *Builder) Inspect(s Source) Inspection {
	l, known := b.LanguageOf(s)
	if !known {
		return Inspection{Advice: lang.Suggestion(s.Path + s.Ending)}
	}
	file, err := s.read(l)
	if err != nil {
		return Inspection{Language: l.Name, HasEntryPoint: true} // It is then reported, not lost.
	}
	return Inspection{
		Language:      l.Name,
		HasEntryPoint: l.IsSolution(file) || l.IsScript() && !b.isModule(s, l),
		Loads:         b.loads(s, l, file),
	}
}

// LanguageOf returns the language in which a source would be built, if one is known.
func (b *Builder) LanguageOf(s Source) (lang.Language, bool) {
	l, known := lang.OfPath(b.Languages, s.Path+s.Ending)
	replaces := func(other lang.Language) bool { return other.Replaces == l.Name }
	if i := slices.IndexFunc(b.Languages, replaces); known && b.PyPy && i >= 0 {
		return b.Languages[i], true
	}
	return l, known
}

// isModule reports whether a script is there to be loaded by another.
func (b *Builder) isModule(s Source, l lang.Language) bool {
	name := filepath.Base(s.Path)
	if name == l.PackageFile {
		return true
	}
	entries, _ := os.ReadDir(s.folder())
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if filepath.Ext(entry.Name()) != filepath.Ext(name) || entry.Name() == name {
			return false
		}
		other := Source{Path: s.beside(entry.Name())}
		file, err := other.read(l)
		return err == nil && slices.Contains(b.loads(other, l, file), s.beside(name))
	})
}

func (b *Builder) loads(s Source, l lang.Language, file *source.File) []string {
	var paths []string
	for _, n := range b.neighbours(s, l, file) {
		paths = append(paths, s.beside(n.Path))
	}
	return paths
}

// neighbours reads the other files that a source loads and may have.
func (b *Builder) neighbours(s Source, l lang.Language, file *source.File) []lang.Neighbour {
	read := func(name string) *source.File {
		path := s.beside(name)
		if s.MayLoad != nil && !s.MayLoad(path) || b.Sandbox && s.isLinked(name) {
			return nil
		}
		neighbour, err := Source{Path: path}.read(l)
		if err != nil {
			return nil
		}
		if b.Sandbox && s.MayLoad == nil && (!filepath.IsLocal(name) || l.IsSolution(neighbour)) {
			return nil
		}
		return neighbour
	}
	return l.Neighbours(lang.Neighbour{Path: filepath.Base(s.Path), File: file}, read)
}

// isLinked reports whether the way from the source's folder to a file leads through a link.
func (s Source) isLinked(name string) bool {
	return files.Resolve(s.beside(name)) != filepath.Join(files.Resolve(s.folder()), name)
}

func (s Source) folder() string {
	folder, err := filepath.Abs(filepath.Dir(s.Path))
	if err != nil {
		return filepath.Dir(s.Path)
	}
	return folder
}

func (s Source) beside(name string) string { return filepath.Join(s.folder(), name) }

func (s Source) read(l lang.Language) (*source.File, error) {
	if s.Content != nil {
		return l.Parse(text.Decode(s.Content)), nil
	}
	raw, err := readSource(s.Path)
	if err != nil {
		return nil, err
	}
	return l.Parse(text.Decode(raw)), nil
}

// MaxSource is the size of the largest source that is read, in bytes.
const MaxSource = 4 << 20

func readSource(path string) ([]byte, error) {
	raw, err := files.Read(path, MaxSource)
	switch {
	case errors.Is(err, files.ErrTooLarge), errors.Is(err, files.ErrSpecial), errors.Is(err, syscall.EISDIR):
		return nil, msgRunNotSource.With(filepath.Base(path))
	case err != nil:
		return nil, files.CannotRead.With(filepath.Base(path), err)
	}
	return raw, nil
}
