package testset

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/baem-dev/baem/internal/files"
)

// zipDate is fixed, so that a seed gives the same zip on any day.
func zipDate() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func (d Destination) writeZip(ctx context.Context, s *Set) (Outcome, error) {
	if err := files.CheckUnder(d.Path); err != nil {
		return Outcome{}, err
	}
	planning, writing := d.passes(s)
	wanted, err := planning.hashes(ctx)
	if err != nil {
		return Outcome{}, err
	}
	if err := d.checkOldZip(ctx, wanted); err != nil {
		return Outcome{}, err
	}
	err = files.Write(d.Path, func(out io.Writer) error {
		archive := zip.NewWriter(out)
		add := func(name string, content fill) error {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipDate()})
			if err != nil {
				return err
			}
			return content(entry)
		}
		if err := add(manifestName(d.Layout), d.newManifest(s, wanted).write); err != nil {
			return err
		}
		if err := writing.files(ctx, add); err != nil {
			return err
		}
		return archive.Close()
	})
	return Outcome{TooLarge: planning.tooLarge}, err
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
