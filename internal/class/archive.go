package class

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
)

// An allowance is how much may still be unpacked.
type allowance struct {
	archives, entries int
	bytes             uint64
}

var limits = allowance{archives: 5_000, entries: 100_000, bytes: 2 << 30}

const (
	maxNesting = 5
	maxFile    = 32 << 20 // larger than any source or notebook, so left in the archive
)

// take subtracts a cost, or returns the limit that it breaks.
func (a *allowance) take(cost allowance) msg.Message {
	switch {
	case cost.archives > a.archives:
		return msgClassTooManyArchives.With(limits.archives)
	case cost.entries > a.entries:
		return msgClassTooManyEntries.With(limits.entries)
	case cost.bytes > a.bytes:
		return msgClassTooManyBytes.With(limits.bytes >> 30)
	}
	a.archives -= cost.archives
	a.entries -= cost.entries
	a.bytes -= cost.bytes
	return msg.Message{}
}

// costOf trusts the sizes that an archive declares, since archive/zip stops
// reading at them.
func costOf(members []member) allowance {
	cost := allowance{archives: 1, entries: len(members)}
	for _, m := range members {
		if m.name != "" {
			cost.bytes += min(m.UncompressedSize64, limits.bytes+1)
		}
	}
	return cost
}

func isZip(name string) bool { return ending(name) == ".zip" }

// lock says why a file cannot be unpacked though nothing is damaged, or is zero.
func (m member) lock() msg.Message {
	switch {
	case m.Flags&1 != 0:
		return msgClassEncrypted
	case m.Method == zip.Store || m.Method == zip.Deflate:
		return msg.Message{}
	}
	methods := map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
	return msgClassMethod.With(cmp.Or(methods[m.Method], fmt.Sprint("#", m.Method)))
}

func (m member) isLocked() bool { return !m.lock().IsZero() }

func (m member) isReadable() bool { return !m.isLocked() && m.UncompressedSize64 > 0 }

// unpack opens an archive into a scratch folder of its own. What is wrong with
// that one archive becomes its problem, so that one student cannot hold up a
// class. An error means that all the archives together are too much.
func (r *reader) unpack(ctx context.Context, archive *entry) error {
	if archive.depth >= maxNesting {
		archive.problem = msgClassTooDeep.With(maxNesting)
		return nil
	}
	if _, err := archive.read(0); err != nil {
		archive.problem = msgClassUnreadable.With(err)
		return nil
	}
	content, err := zip.OpenReader(archive.path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		archive.problem = msgClassDamaged
		return nil
	}
	defer func() { _ = content.Close() }()

	members := membersOf(content.File)
	cost := costOf(members)
	alone := limits
	archive.problem = alone.take(cost)
	if i := slices.IndexFunc(members, member.isLocked); i >= 0 && !slices.ContainsFunc(members, member.isReadable) {
		archive.problem = members[i].lock()
	}
	if !archive.problem.IsZero() {
		return nil
	}
	if broken := r.left.take(cost); !broken.IsZero() {
		return msg.Refusal{Message: broken}
	}
	return r.extract(ctx, archive, members)
}

func (r *reader) extract(ctx context.Context, archive *entry, members []member) error {
	folder, err := r.newFolder()
	if err != nil {
		return err
	}
	r.class.Archive = true
	archive.path = filepath.Join(folder, filepath.Base(archive.path))
	archive.opened = true
	archive.depth++

	places := layout{folders: map[place]*entry{}, names: map[*entry]*files.Names{}, copies: map[place]int{}}
	for _, m := range members {
		e := places.put(archive, m)
		if e.opened || !e.problem.IsZero() {
			continue
		}
		e.problem = extractFile(m, e.path)
		if e.problem.IsZero() && isZip(e.name) {
			if err := r.unpack(ctx, e); err != nil {
				return err
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) newFolder() (string, error) {
	folder, err := os.MkdirTemp(r.builder.Scratch(), "work")
	if err != nil {
		return "", files.CannotWrite.With(r.builder.Scratch(), err)
	}
	return folder, nil
}

// extractFile writes nothing but a plain file, and returns why it did not.
func extractFile(file member, path string) msg.Message {
	switch {
	case file.isLocked():
		return file.lock()
	case file.Mode()&fs.ModeSymlink != 0:
		return msgClassLink
	case file.UncompressedSize64 > maxFile && !isZip(path):
		return msgClassTooLarge
	}
	packed, err := file.Open()
	if err != nil {
		return msgClassDamaged
	}
	defer func() { _ = packed.Close() }()
	err = create(path, packed)
	if _, ours := errors.AsType[*fs.PathError](err); ours {
		return msgClassUnreadable.With(err)
	}
	if err != nil {
		return msgClassDamaged
	}
	return msg.Message{}
}

func create(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
