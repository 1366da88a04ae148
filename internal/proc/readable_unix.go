//go:build unix

package proc

import (
	"io/fs"
	"os"
	"os/exec"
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
	// Each of these may have a toolchain's bin folder, but holds private files too.
	private := append([]string{"/", "/tmp", os.TempDir(), cache, home, home + "/.local", home + "/.cargo"}, s.Hide...)
	private = realPaths(private)

	wanted := []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/snap", "/nix", "/gnu", "/proc", "/sys"}
	given := slices.Concat(s.Read, s.Write)
	if !slices.ContainsFunc(given, func(folder string) bool { return within(program, folder) }) {
		wanted = append(wanted, toolchain(program, home)...)
	}
	paths := append([]string{program}, s.Read...)
	for _, path := range realPaths(wanted) {
		paths = append(paths, publicParts(path, private)...)
	}
	return paths
}

// toolchain returns the places that a compiler or an interpreter needs.
func toolchain(program, home string) []string {
	// Version managers keep the real tools, or the choice among them, apart from their shims.
	places := []string{home + "/.rustup", home + "/.tool-versions", home + "/.config/mise"}
	for _, name := range []string{"RUSTUP_HOME", "JAVA_HOME", "GOROOT"} {
		places = append(places, os.Getenv(name))
	}
	// Compilers start these in their turn.
	for _, name := range []string{program, "cc", "as", "ld", "java"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		places = append(places, installation(path), installation(files.Resolve(path)))
	}
	return places
}

// installation returns the folder that a tool was installed in.
func installation(tool string) string {
	folder := filepath.Dir(tool)
	if name := filepath.Base(folder); name == "bin" || name == "shims" {
		return filepath.Dir(folder)
	}
	return folder
}

// publicParts returns paths that cover a place, except for what is private in it.
// Landlock can only allow, so a folder with something private below is replaced
// by its other entries.
func publicParts(place string, private []string) []string {
	if slices.Contains(private, place) {
		var parts []string
		for _, part := range []string{"bin", "lib", "lib64", "libexec", "include"} {
			parts = append(parts, without(files.Resolve(filepath.Join(place, part)), private)...)
		}
		return parts
	}
	return without(place, private)
}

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
	return strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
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
