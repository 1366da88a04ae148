package files

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"path/filepath"
)

// One rule holds for every file that baem writes for a user: it replaces only what
// it wrote and nobody has changed since. Anything else is first moved aside.

// Write gives path what fill writes, under that rule. It creates the folders above path.
func (c *Claims) Write(path string, fill Fill) error {
	return c.write(path, fill, func(draft, target string) bool {
		fresh := fingerprint(draft, target)
		old := fingerprint(target, target)
		remember(fresh)
		return old != "" && (old == fresh || isRemembered(old))
	})
}

// Amend is [Claims.Write] for a file that stays the user's, such as their source.
// What it held is always moved aside.
func (c *Claims) Amend(path string, fill Fill) error {
	return c.write(path, fill, func(_, _ string) bool { return false })
}

func (c *Claims) write(path string, fill Fill, mayReplace func(draft, target string) bool) error {
	if err := c.Permit(path); err != nil {
		return err
	}
	return write(path, fill, func(draft, target string) error {
		replace := mayReplace(draft, target)
		if old, err := os.Stat(target); replace || err != nil || old.Size() == 0 {
			return nil //nolint:nilerr // There is nothing to lose.
		}
		// The user knows the file by the name that they gave, unless that is a link.
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
			target = path
		}
		folder, name := filepath.Split(target)
		return c.MoveAside(folder, name)
	})
}

// MoveAside moves a file, named from its folder, to a new hidden folder there, where
// no tool takes it for a case or a solution. It is renamed, and so needs no free space.
func (c *Claims) MoveAside(folder, name string) error {
	from := filepath.Join(folder, name)
	to, err := c.placeAside(cmp.Or(folder, "."), name)
	if err == nil {
		err = os.Rename(from, to)
	}
	if err != nil {
		return msgCannotMove.With(from, err)
	}
	if c.Moved != nil {
		c.Moved(from, to)
	}
	return nil
}

// placeAside returns a free path. The files of one folder share their hidden folder,
// until a name comes again.
func (c *Claims) placeAside(folder, name string) (string, error) {
	aside := c.asides[folder]
	if _, err := os.Lstat(filepath.Join(aside, name)); aside == "" || err == nil {
		aside, err = os.MkdirTemp(folder, ".replaced-")
		if err != nil {
			return "", err
		}
		if c.asides == nil {
			c.asides = map[string]string{}
		}
		c.asides[folder] = aside
	}
	path := filepath.Join(aside, name)
	return path, os.MkdirAll(filepath.Dir(path), 0o777)
}

// baem knows its own files by their fingerprints, which it keeps in the cache. So they
// are known in a copy of their folder too, and nothing is left beside them. Without
// the cache a file is moved aside for no reason, and none is lost.

// fingerprint hashes a file's content with the name that it has at target, since a copy
// that the user has renamed is theirs. It is empty for a file that cannot be read.
func fingerprint(path, target string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	hash := sha256.New()
	hash.Write([]byte(filepath.Base(target) + "\x00"))
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func remember(fingerprint string) {
	path, err := Cached("written", fingerprint)
	if err == nil && fingerprint != "" && os.MkdirAll(filepath.Dir(path), 0o777) == nil {
		_ = os.WriteFile(path, nil, 0o666)
	}
}

func isRemembered(fingerprint string) bool {
	path, err := Cached("written", fingerprint)
	if err == nil {
		_, err = os.Stat(path)
	}
	return err == nil
}

// Cached returns a path in baem's cache, which the user may delete at any time.
func Cached(names ...string) (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "baem", filepath.Join(names...)), err
}
