package files

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// Check refuses a path that may not or could not be written, without claiming it.
func (c *Claims) Check(path string) error {
	if err := c.Permit(path); err != nil {
		return err
	}
	return check(path, true)
}

// checkFolder refuses a folder that would not take files. It need not exist yet.
func checkFolder(path string) error {
	if err := takesFiles(nearestExisting(Resolve(path))); err != nil {
		return CannotWrite.Refuse(path, err)
	}
	return nil
}

// Choose returns the choice that goes with the ending of path. An empty path gives
// the zero value.
func Choose[T any](path string, byEnding map[string]T) (T, error) {
	choice, known := byEnding[strings.ToLower(filepath.Ext(path))]
	if !known && path != "" {
		return choice, msgFileKind.Refuse(path, strings.Join(slices.Sorted(maps.Keys(byEnding)), ", "))
	}
	return choice, nil
}

func check(path string, makeFolders bool) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return CannotWrite.Refuse(path, syscall.EISDIR)
	case err == nil && !info.Mode().IsRegular():
		return nil
	}
	target, err := replaceable(path)
	if err != nil {
		return err
	}
	folder := filepath.Dir(target)
	if makeFolders {
		folder = nearestExisting(folder)
	}
	if err := takesFiles(folder); err != nil {
		return CannotWrite.Refuse(path, err)
	}
	return nil
}

// replaceable returns the file that writing to path would replace or create.
// Renaming a draft over a file heeds none of its protections, so they are heeded here.
func replaceable(path string) (string, error) {
	target := Resolve(path)
	info, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return target, nil
	case err != nil:
		return "", CannotWrite.Refuse(path, err)
	case !strings.EqualFold(filepath.Ext(path), filepath.Ext(target)):
		return "", msgFileLinksElsewhere.Refuse(path, target)
	case isReadOnly(info):
		return "", CannotWrite.Refuse(path, msgOSReadOnly)
	}
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return "", CannotWrite.Refuse(path, err)
	}
	return target, file.Close()
}

// isReadOnly goes by the mode, which the system does not hold against root.
func isReadOnly(info fs.FileInfo) bool {
	// Windows sets that attribute on folders such as Documents, and means nothing by it.
	if info.IsDir() && runtime.GOOS == "windows" {
		return false
	}
	return info.Mode().Perm()&0o222 == 0
}

func takesFiles(folder string) error {
	info, err := os.Stat(folder)
	switch {
	case err != nil:
		return err
	case !info.IsDir():
		return syscall.ENOTDIR
	case isReadOnly(info):
		return msgOSReadOnlyFolder
	}
	draft, err := createIn(folder)
	if err == nil {
		discard(draft)
	}
	return err
}

// nearestExisting returns path, or the nearest thing above it that exists.
func nearestExisting(path string) string {
	for {
		_, err := os.Lstat(path)
		if err == nil || filepath.Dir(path) == path {
			return path
		}
		path = filepath.Dir(path)
	}
}

// maxLinks ends a chain of links that leads in a circle.
const maxLinks = 40

// Resolve returns the absolute place that a path leads to, through every link.
// Unlike [filepath.EvalSymlinks], it takes a path whose end does not exist yet.
func Resolve(path string) string {
	if runtime.GOOS == "windows" {
		path, _ = filepath.Abs(path)
	} else if !filepath.IsAbs(path) {
		// filepath.Abs would cancel "link/.." without following the link.
		here, _ := os.Getwd()
		path = here + "/" + path
	}
	return resolve(path, new(maxLinks))
}

func resolve(path string, linksLeft *int) string {
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		return target
	} else if !errors.Is(err, fs.ErrNotExist) {
		return path
	}
	folder, name := filepath.Split(strings.TrimRight(path, string(filepath.Separator)))
	if folder == "" || name == "" {
		return path
	}
	folder = resolve(folder, linksLeft)
	path = filepath.Join(folder, name)
	target, err = os.Readlink(path)
	if err != nil || *linksLeft == 0 {
		return path
	}
	*linksLeft--
	if !filepath.IsAbs(target) {
		target = folder + string(filepath.Separator) + target
	}
	return resolve(target, linksLeft)
}

// Inside reports whether path leads to folder, or to a place under it.
func Inside(folder, path string) bool {
	relative, err := filepath.Rel(Resolve(folder), Resolve(path))
	return err == nil && filepath.IsLocal(relative)
}
