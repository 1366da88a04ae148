package proc

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
)

// readable returns all that a program in the sandbox may read. In /proc, Landlock
// itself keeps other processes' files, memory and environment from it.
func (s *Sandbox) readable(program string) []string {
	home, _ := os.UserHomeDir()
	cache, _ := os.UserCacheDir()
	// Any of these may lie in a system folder.
	private := realPaths(append([]string{os.TempDir(), cache, home}, s.Hide...))

	wanted := []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/snap", "/nix", "/gnu", "/proc", "/sys"}
	given := slices.Concat(s.Read, s.Write)
	if !slices.ContainsFunc(given, func(folder string) bool { return within(program, folder) }) {
		wanted = append(wanted, toolchain(program, home)...)
	}
	paths := append([]string{program}, s.Read...)
	for _, path := range realPaths(wanted) {
		paths = append(paths, without(path, private)...)
	}
	return paths
}

// without returns paths that cover a place, except for what is private in it.
// Landlock can only allow, so a folder with something private below is replaced
// by its other entries.
func without(place string, private []string) []string {
	if slices.Contains(private, place) {
		return nil
	}
	if !slices.ContainsFunc(private, func(path string) bool { return within(path, place) }) {
		return []string{place}
	}
	var parts []string
	entries, _ := os.ReadDir(place)
	for _, entry := range entries {
		// A rule for a link would be one for its target, wherever that is.
		if entry.Type()&fs.ModeSymlink == 0 {
			parts = append(parts, without(filepath.Join(place, entry.Name()), private)...)
		}
	}
	return parts
}

func within(path, folder string) bool {
	return folder != "" && strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
}

// realPaths leaves out empty paths and repeats.
func realPaths(paths []string) []string {
	var resolved []string
	for _, path := range paths {
		if path != "" {
			resolved = append(resolved, files.Resolve(path))
		}
	}
	slices.Sort(resolved)
	return slices.Compact(resolved)
}
