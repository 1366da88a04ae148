package testset

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
)

// zipDate is fixed, so that a seed gives the same zip on any day.
func zipDate() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func (w *writing) toZip(ctx context.Context) error {
	if err := w.claims.Check(w.Path); err != nil {
		return err
	}
	wanted, err := w.wanted(ctx)
	if err != nil {
		return err
	}
	unlock, err := files.LockFolder(ctx, filepath.Dir(files.Resolve(w.Path)), w.Waiting)
	if err != nil {
		return err
	}
	defer unlock()
	write := files.Write
	err = w.checkOldZip(ctx, wanted)
	if refusal, _ := errors.AsType[msg.Refusal](err); refusal.Same(msgGenerateNotOurs) && w.Force {
		write = w.claims.Amend
	} else if err != nil {
		return err
	}
	return write(w.Path, func(out io.Writer) error {
		archive := zip.NewWriter(out)
		add := func(name string, content files.Fill) error {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipDate()})
			if err != nil {
				return err
			}
			return content(entry)
		}
		if err := add(manifestName(w.Layout), w.newManifest(w.set, wanted).write); err != nil {
			return err
		}
		if err := w.eachFile(ctx, add); err != nil {
			return err
		}
		return archive.Close()
	})
}

// checkOldZip lets a zip be replaced only if all of it is baem's, and unchanged.
func (d Destination) checkOldZip(ctx context.Context, wanted hashes) error {
	archive, err := zip.OpenReader(d.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return msgGenerateNotOurs.Refuse(d.Path)
	}
	defer func() { _ = archive.Close() }() // It is only read.
	var names []string
	for _, entry := range archive.File {
		if !entry.FileInfo().IsDir() {
			names = append(names, entry.Name)
		}
	}
	old, err := d.survey(ctx, archive, names)
	if err != nil {
		return err
	}
	for _, name := range names {
		if old.origins[name] != written {
			return msgGenerateNotOurs.Refuse(d.pathOf(name))
		}
	}
	_, err = d.plan(old, wanted)
	return err
}
