package testset

import (
	"context"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/pkg/format"
)

// A Destination is the folder, or the zip, that a set is written to.
type Destination struct {
	Path     string
	Layout   format.Layout
	Force    bool // an earlier run's cases may be replaced
	Version  string
	Progress func(done int)
}

// An Outcome is what a write has to tell.
type Outcome struct {
	TooLarge int      // cases that the references could not confirm
	Kept     []string // the user's own files, left among the new cases
	Moved    []string // files that were in the way, and may hold the user's work
	MovedTo  string
}

// fileEndings show that a destination was meant as one file of another kind.
var fileEndings = []string{".txt", ".in", ".json", ".tar", ".gz", ".tgz", ".xz", ".7z", ".rar"}

// Write goes through the set twice, so that a request is refused before any file
// has changed. It removes only what a manifest proves to be baem's, and unchanged.
func (d Destination) Write(ctx context.Context, s *Set) (Outcome, error) {
	ending := strings.ToLower(filepath.Ext(d.Path))
	info, err := os.Stat(d.Path)
	switch {
	case err == nil && info.IsDir():
	case ending == ".zip":
		return d.writeZip(ctx, s)
	case slices.Contains(fileEndings, ending):
		return Outcome{}, msgUsageOutIsFolder.Refuse(d.Path)
	}
	return d.writeFolder(ctx, s)
}

func (d Destination) pathOf(name string) string {
	return filepath.Join(d.Path, filepath.FromSlash(name))
}

// passes returns the pass that plans and the pass that writes.
func (d Destination) passes(s *Set) (first, second *pass) {
	first = &pass{set: s, layout: d.Layout, progress: func(done int) { d.Progress(done / 2) }}
	second = &pass{set: s, layout: d.Layout, progress: func(done int) { d.Progress((s.Count + done) / 2) }}
	return first, second
}

func (d Destination) writeFolder(ctx context.Context, s *Set) (Outcome, error) {
	if err := files.CheckFolder(d.Path); err != nil {
		return Outcome{}, err
	}
	folder := os.DirFS(d.Path)
	old, err := d.survey(ctx, folder, caseFiles(folder))
	if err != nil {
		return Outcome{}, err
	}
	planning, writing := d.passes(s)
	wanted, err := planning.hashes(ctx)
	if err != nil {
		return Outcome{}, err
	}
	changes, err := d.plan(old, wanted)
	if err != nil {
		return Outcome{}, err
	}
	if err := d.checkWritable(changes); err != nil {
		return Outcome{}, err
	}

	outcome, err := d.makeRoom(changes)
	if err != nil {
		return outcome, err
	}
	// The manifest goes first, so that the files of an interrupted run are known as ours.
	if err := files.Write(d.pathOf(manifestName(d.Layout)), d.newManifest(s, changes.ours).write); err != nil {
		return outcome, err
	}
	err = writing.files(ctx, func(name string, content fill) error {
		if changes.write[name] == "" {
			return nil
		}
		return files.Write(d.pathOf(name), content)
	})
	outcome.TooLarge = planning.tooLarge
	return outcome, err
}

// changes are what a run will do to a folder.
type changes struct {
	write, ours        hashes
	remove, move, keep []string
}

func (d Destination) plan(old *survey, wanted hashes) (changes, error) {
	c := changes{write: maps.Clone(wanted), ours: maps.Clone(wanted)}
	for _, name := range slices.Sorted(maps.Keys(old.origins)) {
		origin := old.origins[name]
		hash, inTheWay := wanted[name]
		switch {
		case inTheWay && hash == old.hashes[name]:
			delete(c.write, name)
			// The user's copy of a sample does not become ours by being the same.
			if origin == foreign {
				delete(c.ours, name)
			}
		case inTheWay && origin == foreign:
			return c, msgGenerateNotOurs.Refuse(d.pathOf(name))
		case inTheWay && !d.Force:
			return c, msgGenerateDifferent.Refuse(d.pathOf(name))
		case !d.Force && origin >= changed:
			return c, msgGenerateForeign.Refuse(d.pathOf(name))
		case !d.Force:
			return c, msgGenerateLeftover.Refuse(d.pathOf(name))
		case origin == written:
			c.remove = append(c.remove, name)
		case inTheWay || origin == unproven:
			c.move = append(c.move, name)
		default:
			c.keep = append(c.keep, name)
		}
	}
	for _, name := range old.manifests {
		if name != manifestName(d.Layout) {
			c.remove = append(c.remove, name)
		}
	}
	return c, nil
}

func (d Destination) checkWritable(c changes) error {
	for _, name := range slices.Concat(c.remove, c.move, []string{manifestName(d.Layout)}) {
		if err := files.CheckUnder(d.pathOf(name)); err != nil {
			return err
		}
	}
	folders := map[string]bool{}
	for name := range c.write {
		folders[path.Dir(name)] = true
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		if err := files.CheckFolder(d.pathOf(folder)); err != nil {
			return err
		}
	}
	return nil
}

func (d Destination) makeRoom(c changes) (Outcome, error) {
	outcome := Outcome{Kept: c.keep, Moved: c.move}
	if len(c.move) > 0 {
		// The name is hidden, so that no tool takes these for cases.
		aside, err := os.MkdirTemp(d.Path, ".replaced-")
		if err != nil {
			return outcome, files.CannotWrite.With(d.Path, err)
		}
		outcome.MovedTo = aside
	}
	for _, name := range c.move {
		if err := files.Write(filepath.Join(outcome.MovedTo, name), copyOf(os.DirFS(d.Path), name)); err != nil {
			return outcome, err
		}
	}
	for _, name := range slices.Concat(c.remove, c.move) {
		if err := os.Remove(d.pathOf(name)); err != nil {
			return outcome, files.CannotWrite.With(d.pathOf(name), err)
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			// Unlike os.Remove, this leaves a link alone. It succeeds once the folder is empty.
			_ = syscall.Rmdir(d.pathOf(folder))
		}
	}
	return outcome, nil
}
