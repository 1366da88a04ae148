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
	Force    bool // an earlier run's cases may be replaced, and other files moved out of the way
	Version  string
	Progress func(done int)
	Waiting  func()                  // for another run that writes there
	Allow    func(path string) error // as in [files.Claims]
}

// An Outcome is what a write has to tell.
type Outcome struct {
	TooLarge int // cases that the references could not confirm
	Beyond   Beyond
	Kept     []string // the user's own files, left among the new cases
	Moved    []string // files that were in the way, and may hold the user's work
	MovedTo  string
}

// fileEndings show that a destination was meant as one file of another kind.
var fileEndings = []string{".txt", ".in", ".json", ".tar", ".gz", ".tgz", ".xz", ".7z", ".rar"}

// Write goes through the set twice, so that a request is refused before any file has
// changed. A manifest proves which files are baem's and unchanged, on any computer.
func (d Destination) Write(ctx context.Context, s *Set) (Outcome, error) {
	w := &writing{Destination: d, set: s, claims: files.Claims{Allow: d.Allow}}
	w.claims.Moved = w.noteMoved
	ending := strings.ToLower(filepath.Ext(d.Path))
	var err error
	switch {
	case files.IsFolder(d.Path):
		err = w.toFolder(ctx)
	case ending == ".zip":
		err = w.toZip(ctx)
	case slices.Contains(fileEndings, ending):
		err = msgUsageOutIsFolder.Refuse(d.Path)
	default:
		err = w.toFolder(ctx)
	}
	return w.outcome, err
}

// A writing is one call of Write.
type writing struct {
	Destination
	set     *Set
	claims  files.Claims
	outcome Outcome
}

func (w *writing) noteMoved(from, to string) {
	w.outcome.Moved = append(w.outcome.Moved, from)
	// The hidden folder lies in the folder, or beside the zip.
	name, err := filepath.Rel(w.Path, from)
	if err != nil || name == "." {
		name = filepath.Base(to)
	}
	w.outcome.MovedTo = filepath.Clean(strings.TrimSuffix(to, name))
}

func (d Destination) pathOf(name string) string {
	return filepath.Join(d.Path, filepath.FromSlash(name))
}

// wanted is the first pass, which writes nothing.
func (w *writing) wanted(ctx context.Context) (hashes, error) {
	first := pass{set: w.set, layout: w.Layout, progress: func(done int) { w.Progress(done / 2) }}
	wanted, err := first.hashes(ctx)
	w.outcome.TooLarge = first.tooLarge
	w.outcome.Beyond = first.beyond
	return wanted, err
}

// eachFile is the second pass.
func (w *writing) eachFile(ctx context.Context, visit func(name string, content files.Fill) error) error {
	second := pass{set: w.set, layout: w.Layout, progress: func(done int) { w.Progress((w.set.Total + done) / 2) }}
	return second.files(ctx, visit)
}

func (w *writing) toFolder(ctx context.Context) error {
	if err := w.claims.Folder(w.Path); err != nil {
		return err
	}
	wanted, err := w.wanted(ctx)
	if err != nil {
		return err
	}
	unlock, err := files.LockFolder(ctx, w.Path, w.Waiting)
	if err != nil {
		return err
	}
	defer unlock()
	folder := os.DirFS(w.Path)
	old, err := w.survey(ctx, folder, caseFiles(folder, wanted))
	if err != nil {
		return err
	}
	changes, err := w.plan(old, wanted)
	if err != nil {
		return err
	}
	// These may be the only copy of the setter's cases, and the new ones are not written yet.
	if w.set.From != "" && files.Inside(w.Path, w.set.From) {
		changes.move = append(changes.move, changes.remove...)
		changes.remove = nil
	}
	if err := w.checkWritable(changes); err != nil {
		return err
	}
	if err := w.makeRoom(changes); err != nil {
		return err
	}
	// The manifest goes first, so that the files of an interrupted run are known as ours.
	if err := files.Write(w.pathOf(manifestName(w.Layout)), w.newManifest(w.set, changes.ours).write); err != nil {
		return err
	}
	return w.eachFile(ctx, func(name string, content files.Fill) error {
		if changes.write[name] == "" {
			return nil
		}
		return files.Write(w.pathOf(name), content)
	})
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
		isSame := inTheWay && hash == old.hashes[name]
		inTheWay = inTheWay || name == manifestName(d.Layout)
		switch {
		case isSame:
			delete(c.write, name)
			// The user's copy of a sample does not become ours by being the same.
			if origin == foreign {
				delete(c.ours, name)
			}
		case inTheWay && origin == foreign && !d.Force:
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

func (w *writing) checkWritable(c changes) error {
	for _, name := range slices.Concat(c.remove, c.move, []string{manifestName(w.Layout)}) {
		if err := w.claims.Check(w.pathOf(name)); err != nil {
			return err
		}
	}
	folders := map[string]bool{}
	for name := range c.write {
		folders[path.Dir(name)] = true
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		if err := w.claims.Folder(w.pathOf(folder)); err != nil {
			return err
		}
	}
	return nil
}

func (w *writing) makeRoom(c changes) error {
	w.outcome.Kept = c.keep
	for _, name := range c.move {
		if err := w.claims.MoveAside(w.Path, filepath.FromSlash(name)); err != nil {
			return err
		}
	}
	for _, name := range c.remove {
		if err := os.Remove(w.pathOf(name)); err != nil {
			return files.CannotWrite.With(w.pathOf(name), err)
		}
	}
	for _, name := range slices.Concat(c.remove, c.move) {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			// Unlike os.Remove, this leaves a link alone. It succeeds once the folder is empty.
			_ = syscall.Rmdir(w.pathOf(folder))
		}
	}
	return nil
}
