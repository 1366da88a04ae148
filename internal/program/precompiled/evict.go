package precompiled

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// evict removes the folders that were used longest ago, until the rest fit the limit. A
// build that is using one of them fails, and is then repeated without it.
func (c *Cache) evict(keep string) {
	entries, _ := os.ReadDir(c.Folder)
	var folders []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && entry.Name() != filepath.Base(keep) {
			folders = append(folders, info)
		}
	}
	slices.SortFunc(folders, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	total := sizeOf(keep)
	for _, folder := range folders {
		path := filepath.Join(c.Folder, folder.Name())
		total += sizeOf(path)
		if total > c.Limit {
			_ = os.RemoveAll(path)
		}
	}
}

func sizeOf(folder string) (size int64) {
	_ = filepath.Walk(folder, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return nil
	})
	return size
}
