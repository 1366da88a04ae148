package program

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

// A layout is a program's place in the scratch folder. The source is built in one
// folder and run in others beside it. Each has a copy of the user's files, since a
// script looks for its input beside itself as often as in the current folder.
type layout struct {
	root string // holds everything
	// home holds those folders. It lies deep enough in root for a neighbour like ../a.h.
	home   string
	copies map[string]string // by their paths from the source's folder
}

const buildFolder = "build"

func newLayout(root string, copies map[string]string) layout {
	depth := 0
	for path := range copies {
		depth = max(depth, strings.Count(path, "../")-1)
	}
	return layout{root: root, home: filepath.Join(root, strings.Repeat("_/", depth)), copies: copies}
}

func (l layout) build() string { return filepath.Join(l.home, buildFolder) }

// fill puts the copies and some more files in a folder.
func (l layout) fill(dir string, more map[string]string) error {
	for _, contents := range []map[string]string{l.copies, more} {
		for name, content := range contents {
			path := filepath.Join(dir, name)
			if err := create(path, content); err != nil {
				return files.CannotWrite.With(path, err)
			}
		}
	}
	return nil
}

// create leaves a file that is there already, as one above the source's folder may be.
func create(path, content string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o600)
}

var placeholder = lazy.Regexp(`\{(build|source|binary|dir|class|precompiled)\}`)

// expand fills in the placeholders of a command that will run in dir. Many tools on
// Windows cannot open a path with letters that the code page lacks, so built-in
// commands get relative ones. The user's own may change folder, and get absolute ones.
func (p *Program) expand(command []string, custom bool, dir string) []string {
	places := map[string]string{"{build}": "../" + buildFolder, "{source}": "./" + p.job.Name, "{dir}": ".", "{class}": p.job.Class}
	if custom {
		places["{source}"] = filepath.Join(dir, p.job.Name)
	}
	if dir == p.layout.build() {
		places["{build}"] = "."
		places["{source}"] = p.job.Name
	}
	if custom || command[0] == "{binary}" {
		places["{build}"] = p.layout.build()
	}
	if custom && !p.isConfined() {
		places["{dir}"] = p.origin.folder()
	}
	places["{precompiled}"] = p.precompiledFrom(dir)
	places["{binary}"] = filepath.Join(places["{build}"], lang.Binary)
	filled := make([]string, len(command))
	for i, arg := range command {
		filled[i] = placeholder().ReplaceAllStringFunc(arg, func(name string) string { return places[name] })
	}
	return filled
}

var plainName = lazy.Regexp(`^[\w.:-]*$`)

// folders matches the path of any of the program's folders, as a tool may spell it.
// It may follow links, choose other slashes, and garble or escape an unusual name.
func (l layout) folders() *regexp.Regexp {
	spellings := []string{l.home, files.Resolve(l.home)}
	for i, spelling := range spellings {
		steps := strings.Split(filepath.ToSlash(spelling), "/")
		for k, step := range steps {
			steps[k] = `[^/\\\n]+`
			if plainName().MatchString(step) {
				steps[k] = regexp.QuoteMeta(step)
			}
		}
		spellings[i] = strings.Join(steps, `[/\\]+`)
	}
	return regexp.MustCompile(`(?i)(?:file://+)?(?:` + strings.Join(spellings, "|") + `)[/\\]+(?:(?:build|\d+)[/\\]+)?(?:\.[/\\])?`)
}

// withoutFolders decodes what a tool or the program wrote, and drops the scratch folder from its paths.
func (p *Program) withoutFolders(output []byte) string {
	decoded := text.Decode(output)
	// The expression is slow, and most output has no such path. This name is all digits.
	if !strings.Contains(decoded, filepath.Base(p.layout.root)) {
		return decoded
	}
	return p.folders().ReplaceAllString(decoded, "")
}
