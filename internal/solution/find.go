package solution

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
)

// A Source is a file or a command to be judged.
type Source struct {
	Name    string
	Path    string   // of a file
	Command []string // run as it is, in the current folder
}

// FromCommand returns the Source that runs a command.
func FromCommand(args []string) Source { return Source{Name: strings.Join(args, " "), Command: args} }

// Find returns the solutions among files, patterns and folders, and the files in
// those folders that it passed over though they may be somebody's work.
func (b *Builder) Find(args []string) (found []Source, passedOver []string, err error) {
	paths, err := expandPatterns(args)
	if err != nil {
		return nil, nil, err
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, nil, msg.Refuse("file.read", path, err)
		case info.IsDir():
			inside, others, err := b.search(path, len(paths) == 1)
			if err != nil {
				return nil, nil, err
			}
			found, passedOver = append(found, inside...), append(passedOver, others...)
		case b.languageOf(path).Name == "":
			return nil, nil, msg.Refuse("run.unknown-language", path)
		default:
			found = append(found, Source{Name: filepath.ToSlash(path), Path: path})
		}
	}
	if len(found) == 0 {
		return nil, nil, msg.Refuse("run.no-solutions", strings.Join(args, ", "))
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(s Source) bool {
		path := filepath.Clean(s.Path)
		defer func() { seen[path] = true }()
		return seen[path]
	}), passedOver, nil
}

// expandPatterns does what Windows shells leave to the program. A file that is
// really named like a pattern, as "[BOJ] 3190.py" is, stays itself.
func expandPatterns(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		if _, err := os.Lstat(arg); err == nil || !strings.ContainsAny(arg, "*?") {
			paths = append(paths, arg)
			continue
		}
		matches, _ := filepath.Glob(strings.ReplaceAll(arg, "[", "[[]"))
		if len(matches) == 0 {
			return nil, msg.Refuse("run.no-solutions", arg)
		}
		paths = append(paths, matches...)
	}
	return paths, nil
}

// search names the files relative to the folder if it is the only argument.
func (b *Builder) search(root string, alone bool) (found []Source, passedOver []string, err error) {
	// The final separator makes the walk follow a root that is a link.
	top := root + string(filepath.Separator)
	err = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		name := filepath.Clean(path)
		if alone {
			name, _ = filepath.Rel(root, path)
		}
		name = filepath.ToSlash(name)
		switch language := b.languageOf(path); {
		case err != nil:
			return msg.Refuse("file.read", path, err)
		case path != top && isClutter(entry.Name()):
			if entry.IsDir() {
				return filepath.SkipDir
			}
		case entry.IsDir():
		case language.Name == "":
			// A student's work in an archive, or saved as text, must not vanish unsaid.
			if strings.EqualFold(filepath.Ext(path), ".zip") || b.languageOf(strings.TrimSuffix(path, ".txt")).Name != "" {
				passedOver = append(passedOver, name)
			}
		case hasEntryPoint(path, language):
			found = append(found, Source{Name: name, Path: path})
		default:
			passedOver = append(passedOver, name)
		}
		return nil
	})
	return found, passedOver, err
}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"node_modules", "__pycache__", "__MACOSX", "venv", "CMakeFiles"}, name)
}

var mainFunction = lazy.Regexp(`\b_?t?main\s*\(`)

func hasEntryPoint(path string, l Language) bool {
	raw, err := readSource(path)
	if err != nil {
		return true // It is then reported, not lost.
	}
	switch l.Name {
	case "c", "cpp", "java", "go", "rust", "kotlin":
		return mainFunction().MatchString(withoutComments(Decode(raw), l))
	case "python", "pypy", "javascript":
		// Any script can be run, so only a module that a neighbour loads is left out.
		return readsInput().Match(raw) || filepath.Base(path) != "__init__.py" && !loadedByNeighbour(path, l)
	}
	return true
}

var readsInput = lazy.Regexp(`stdin|\binput\s*\(|open\(0|readFileSync`)

func loadedByNeighbour(path string, l Language) bool {
	dir := filepath.Dir(path)
	neighbours, _ := os.ReadDir(dir)
	return slices.ContainsFunc(neighbours, func(entry fs.DirEntry) bool {
		if filepath.Ext(entry.Name()) != filepath.Ext(path) || entry.Name() == filepath.Base(path) {
			return false
		}
		raw, _ := readSource(filepath.Join(dir, entry.Name()))
		return slices.Contains(siblings(Decode(raw), dir, l), filepath.Clean(path))
	})
}

const maxSource = 4 << 20

func readSource(path string) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, msg.New("run.not-source", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, msg.New("file.read", path, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxSource+1))
	if err != nil {
		return nil, msg.New("file.read", path, err)
	}
	if len(raw) > maxSource {
		return nil, msg.New("run.not-source", path)
	}
	return raw, nil
}
