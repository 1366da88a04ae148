// Package scratch makes the temporary folder of one run of baem, and removes the
// folders that killed runs have left.
//
// A run holds a lock on a marker file in its folder, and the system lets go of
// that lock however the run ends. A folder is therefore abandoned exactly when it
// has a marker and nobody holds the lock.
package scratch

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	prefix     = "baem-"
	markerName = ".in-use"
)

// A Folder is a temporary folder that only the user can open.
type Folder struct {
	Path   string // absolute
	marker *os.File
}

// New makes a folder in the system's temporary folder. The caller must Remove it.
func New() (*Folder, error) {
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	removeAbandoned(temp)
	return create(temp)
}

func create(temp string) (*Folder, error) {
	path, err := os.MkdirTemp(temp, prefix)
	if err != nil {
		return nil, err
	}
	f := &Folder{Path: path}
	f.marker, err = os.Create(filepath.Join(path, markerName))
	// The text comes after the lock, so that no other run finds it unlocked. On a
	// disk without locks the marker stays empty, and other runs leave the folder.
	if err == nil && lock(f.marker) == nil {
		_, err = f.marker.WriteString(markerText(path))
	}
	if err != nil {
		return nil, errors.Join(err, f.Remove())
	}
	return f, nil
}

// markerText names the folder, so that a copy that the user keeps is left alone.
func markerText(path string) string {
	return filepath.Base(path) + " is a temporary folder of baem, for user " + userID() + "\n"
}

// Remove removes the folder and all that is in it.
func (f *Folder) Remove() error {
	// The marker goes last. If we are killed meanwhile, a later run finishes the job.
	entries, err := os.ReadDir(f.Path)
	for _, entry := range entries {
		if entry.Name() != markerName {
			err = errors.Join(err, RemoveAll(filepath.Join(f.Path, entry.Name())))
		}
	}
	_ = f.marker.Close()
	if err != nil {
		return err
	}
	return os.RemoveAll(f.Path)
}

// RemoveAll is os.RemoveAll, also for folders that a program has made unwritable.
func RemoveAll(path string) error {
	if err := os.RemoveAll(path); err == nil {
		return nil
	}
	parent, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer func() { _ = parent.Close() }()
	// The walk visits a folder before it reads it, and follows no link.
	_ = fs.WalkDir(parent.FS(), filepath.Base(path), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = parent.Chmod(name, 0o700)
		}
		return nil
	})
	return os.RemoveAll(path)
}

// removeAbandoned reports no error. What it cannot remove does this run no harm.
func removeAbandoned(temp string) {
	dir, err := os.Open(temp)
	if err != nil {
		return
	}
	defer dir.Close()
	names, _ := dir.Readdirnames(0)
	for _, name := range names {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		if f, ok := claim(filepath.Join(temp, name)); ok {
			_ = f.Remove()
		}
	}
}

// claim takes over a folder, if a run of this user made it and has ended.
func claim(path string) (*Folder, bool) {
	info, err := os.Lstat(path)
	if err != nil || !info.IsDir() || !ownedByUser(info) {
		return nil, false
	}
	markerPath := filepath.Join(path, markerName)
	want := markerText(path)
	info, err = os.Lstat(markerPath)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(want)) {
		return nil, false
	}
	marker, err := os.OpenFile(markerPath, os.O_RDWR, 0)
	if err != nil {
		return nil, false
	}
	var text []byte
	if err := lock(marker); err == nil {
		text, _ = io.ReadAll(marker)
	}
	if string(text) != want {
		_ = marker.Close()
		return nil, false
	}
	return &Folder{Path: path, marker: marker}, true
}
