// Package precompiled keeps what is compiled once for many builds, such as a header,
// in the user's cache.
//
// Each product has a folder with its sources, and a stamp that vouches for it and for every
// file that went into it. Files appear whole, by renaming, so several runs of baem can share
// the cache with no lock. Nothing here reports an error: a build that gets nothing only
// takes longer.
package precompiled

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/baem-dev/baem/internal/files"
)

const (
	stampName = "stamp"
	spareRoom = 16 << 20

	// Making a product costs what about three builds save. So it is made for the third build
	// that wants it, or at once if an earlier run of baem has wanted it.
	worthMaking = 3
	// One solution wants three at most. A class may want more than the cache can hold, and
	// would make them all at each grading.
	mostAtOnce = 3
)

// A Recipe says what a product is made of.
type Recipe struct {
	Product  string            // the name of its file
	Compiler string            // a path
	Settings []string          // the flags and variables that it depends on
	Sources  map[string]string // by their paths in its folder
	// Make compiles the sources in a folder, which it must not change, to a path in an empty
	// folder below. It returns the paths of the other files that it read.
	Make func(folder, output string) (read []string, err error)
}

func (r Recipe) key() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", fileState(r.Compiler), r.Settings, r.Sources))
	return hex.EncodeToString(sum[:12])
}

// A Cache is the use that one run of baem makes of a folder. It is safe for concurrent use.
type Cache struct {
	Folder string
	Limit  int64 // in bytes

	entries sync.Map     // an *entry for each folder
	atOnce  atomic.Int32 // how many have been made for their first build
}

type entry struct {
	mutex           sync.Mutex
	wanted          int
	ready, unusable bool
}

// Get returns the folder that holds a product, or "" if there is none.
func (c *Cache) Get(ctx context.Context, r Recipe) string {
	folder := filepath.Join(c.Folder, r.key())
	e := c.entry(folder)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.wanted++
	if e.wanted == 1 {
		e.ready = isIntact(folder, r.Product)
		if _, err := os.Stat(folder); err == nil && !e.ready && c.atOnce.Add(1) <= mostAtOnce {
			e.wanted = worthMaking
		}
		e.unusable = os.MkdirAll(folder, 0o700) != nil
	}
	if !e.ready && !e.unusable && e.wanted >= worthMaking {
		e.ready = c.make(folder, r) == nil
		e.unusable = !e.ready && ctx.Err() == nil
	}
	if !e.ready || e.unusable {
		return ""
	}
	_ = os.Chtimes(folder, time.Time{}, time.Now()) // If this fails, so does eviction.
	return folder
}

// Discard removes a product that a build has failed with, and succeeded without.
func (c *Cache) Discard(folder string) {
	e := c.entry(folder)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.unusable = true
	_ = os.RemoveAll(folder)
}

func (c *Cache) entry(folder string) *entry {
	e, _ := c.entries.LoadOrStore(folder, new(entry))
	return e.(*entry)
}

func (c *Cache) make(folder string, r Recipe) error {
	for name, text := range r.Sources {
		path := filepath.Join(folder, name)
		// Clang refuses a header whose sources have a newer date, so they are written only once.
		if there, _ := os.ReadFile(path); string(there) == text {
			continue
		}
		if err := files.WriteText(path, text); err != nil {
			return err
		}
	}
	work, err := os.MkdirTemp(folder, "making")
	if err != nil {
		return err
	}
	defer c.evict(folder)
	defer os.RemoveAll(work)
	made := filepath.Join(work, r.Product)
	read, err := r.Make(folder, made)
	if err != nil {
		return err
	}
	// It must not take the room that builds need, or the user.
	if err := files.CheckRoom(work, spareRoom); err != nil {
		return err
	}
	stamp, err := stampOf(made, read)
	if err != nil {
		return err
	}
	return errors.Join(os.Rename(made, filepath.Join(folder, r.Product)), files.WriteText(filepath.Join(folder, stampName), stamp))
}

// stampOf returns a product's checksum, and then a line for each file that it was made from.
// GCC itself checks neither.
func stampOf(product string, read []string) (string, error) {
	file, err := os.Open(product)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, file); err != nil {
		return "", err
	}
	lines := []string{fmt.Sprint(sum.Sum32())}
	for _, path := range read {
		lines = append(lines, fileState(path))
	}
	return strings.Join(lines, "\n"), nil
}

func isIntact(folder, product string) bool {
	stamp, err := os.ReadFile(filepath.Join(folder, stampName))
	if err != nil {
		return false
	}
	var read []string
	for _, line := range strings.Split(string(stamp), "\n")[1:] {
		path, _, _ := strings.Cut(line, "\t")
		read = append(read, path)
	}
	now, err := stampOf(filepath.Join(folder, product), read)
	return err == nil && now == string(stamp)
}

// fileState returns a file's path and, after a tab, what changes when the file is replaced.
func fileState(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprintf("%s\t%d %d", path, info.Size(), info.ModTime().UnixNano())
}
