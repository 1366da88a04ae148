package proc

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/baem-dev/baem/internal/files"
)

// toolchain returns what a compiler or an interpreter needs to read. The folder that
// it is installed in may hold anything else too, as a course folder with a venv does.
func toolchain(program, home string) []string {
	// Version managers keep the real tools, or the choice among them, apart from their shims.
	paths := []string{home + "/.tool-versions", home + "/.config/mise/config.toml"}
	folders := []string{home + "/.rustup", os.Getenv("RUSTUP_HOME"), os.Getenv("JAVA_HOME"), os.Getenv("GOROOT")}
	// Compilers start these in their turn.
	for _, name := range []string{program, "cc", "as", "ld", "java"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		paths = append(paths, path)
		folders = append(folders, installation(path), installation(files.Resolve(path)), venvBase(installation(path)))
	}
	for _, folder := range realPaths(folders) {
		paths = append(paths, toolchainParts(folder)...)
	}
	return paths
}

// installation returns the folder that a tool was installed in.
func installation(tool string) string {
	folder := filepath.Dir(tool)
	if name := filepath.Base(folder); name == "bin" || name == "shims" {
		return filepath.Dir(folder)
	}
	return folder
}

// venvBase returns the installation of Python that a venv was made from, or "".
func venvBase(venv string) string {
	settings, _ := os.ReadFile(filepath.Join(venv, "pyvenv.cfg"))
	for line := range strings.Lines(string(settings)) {
		if bin, found := strings.CutPrefix(line, "home = "); found {
			return installation(filepath.Join(strings.TrimSpace(bin), "python"))
		}
	}
	return ""
}

const usualParts = "bin lib lib32 lib64 libexec include *-linux-gnu "

// layouts are the parts of each kind of installation, which is known by a sign in its folder.
var layouts = []struct{ sign, parts string }{
	{"pyvenv.cfg", "pyvenv.cfg bin/python* bin/pypy* lib*/python* lib*/pypy*"},
	{"shims", usualParts + "shims version versions installs plugins *env.d"}, // pyenv and its kin
	{"update-hashes", "toolchains settings.toml"},                            // rustup
	{"pkg/tool", usualParts + "pkg src go.env VERSION"},
	{"bin/java", usualParts + "conf jmods jre release"},
	{"bin/kotlinc", usualParts + "build.txt"},
	{"lib_pypy", usualParts + "lib_pypy lib-python site-packages"},
	{"Cellar", usualParts + "Cellar opt"}, // Homebrew
}

func toolchainParts(folder string) []string {
	patterns := usualParts
	for _, layout := range layouts {
		if _, err := os.Stat(filepath.Join(folder, layout.sign)); err == nil {
			patterns = layout.parts
			break
		}
	}
	var parts []string
	for pattern := range strings.FieldsSeq(patterns) {
		names, _ := fs.Glob(os.DirFS(folder), pattern) // The patterns are well formed.
		for _, name := range names {
			parts = append(parts, filepath.Join(folder, name))
		}
	}
	return parts
}
