package solution

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
)

// A Warning names an allowance that baem makes and the judge will not.
type Warning string

// The warnings.
const (
	ClassNotMain Warning = "class-not-main"
	PackageLine  Warning = "package-line"
	InputFile    Warning = "input-file"
	OutputFile   Warning = "output-file"
	SiblingFile  Warning = "sibling-file"
)

// Describe words a warning.
func (w Warning) Describe() msg.Message { return msg.New("warning." + string(w)) }

// An adaptation is the copy of a source that is built.
type adaptation struct {
	file, class string
	code        string // without comments
	text        string
	env         []string
	warnings    []Warning
}

func (a *adaptation) warnIf(condition bool, w Warning) {
	if condition {
		a.warnings = append(a.warnings, w)
	}
}

var (
	codingLine  = pattern(`(?m)\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	dataFile    = pattern("([\"'`])([^\"'`\\n%]*[^\"'`\\n%/\\\\ ]\\.(?:txt|in|inp|out))[\"'`]")
	outputName  = pattern(`(?i)(out|result|answer)[^/\\]*$`)
	stdinDevice = pattern("([\"'`])(?:\\.?/)?dev/stdin[\"'`]")
	localModule = pattern(`((?:\brequire\s*\(|\bfrom)\s*)["'](\.\.?/[^"'\n]+)["']`)
	nodeStdin   = pattern(`dev/stdin|process\.stdin|readFileSync\(0`)
)

func adapt(raw []byte, path, dir string, l Language) adaptation {
	a := adaptation{file: "main" + strings.ToLower(filepath.Ext(path)), text: redirectFiles(Decode(raw))}
	a.code = withoutComments(a.text, l)
	// People pick the file by platform in JavaScript, and the judge then takes stdin.
	reads := strings.Contains(a.code, proc.InputFile) && (l.Name != "javascript" || !nodeStdin().MatchString(a.code))
	a.warnIf(reads, InputFile)
	a.warnIf(strings.Contains(a.code, proc.OutputFile), OutputFile)
	hasSiblings := len(siblings(a.code, dir, l)) > 0
	a.warnIf(hasSiblings, SiblingFile)

	switch {
	case l.python():
		a.text = codingLine().ReplaceAllString(a.text, "${1}utf-8")
		a.env = []string{"PYTHONDONTWRITEBYTECODE=1", "PYTHONUTF8=1", "PYTHONHASHSEED=0"}
		// A neighbour named queue.py must not shadow the library without need.
		if hasSiblings {
			a.env = append(a.env, "PYTHONPATH="+dir)
		}
	case l.Name == "javascript":
		a.text = stdinDevice().ReplaceAllString(a.text, "${1}"+proc.InputFile+"${1}")
		a.text = localModule().ReplaceAllStringFunc(a.text, func(load string) string {
			parts := localModule().FindStringSubmatch(load)
			return parts[1] + strconv.Quote(filepath.Join(dir, parts[2]))
		})
	case l.Name == "java":
		a.adaptJava()
	}
	return a
}

// redirectFiles points every data file that a source names at the streams in its
// scratch folder. Providing the files would not do: many are absolute paths.
func redirectFiles(text string) string {
	return dataFile().ReplaceAllStringFunc(text, func(literal string) string {
		parts := dataFile().FindStringSubmatch(literal)
		quote, path, name := parts[1], parts[2], proc.InputFile
		if outputName().MatchString(path) {
			name = proc.OutputFile
		}
		// A name like this is appended to the script's own folder.
		if strings.LastIndexByte(path, '/') == 0 {
			name = "/" + name
		}
		return quote + name + quote
	})
}

var (
	localHeader = pattern(`(?m)^\s*#\s*include\s*()"([^"\n]+)"`)
	pythonLoad  = pattern(`(?m)^\s*(from|import)\s+([\pL\w]+)`)
)

// siblings returns the user's other files that a source loads.
func siblings(code, dir string, l Language) []string {
	loads, endings := localHeader(), []string{""}
	switch {
	case l.python():
		loads, endings = pythonLoad(), []string{".py", "/__init__.py"}
	case l.Name == "javascript":
		loads, endings = localModule(), []string{"", ".js", "/index.js"}
	}
	var paths []string
	for _, load := range loads.FindAllStringSubmatch(code, -1) {
		for _, ending := range endings {
			path := filepath.Join(dir, load[2]+ending)
			if info, err := os.Stat(path); err == nil && !info.IsDir() && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

var missingModule = pattern(`No module named '([^']+)'|Cannot find (?:module|package) '([^']+)'`)

// MissingModule returns the module whose absence stderr reports, or "".
func MissingModule(stderr string) string {
	parts := missingModule().FindStringSubmatch(stderr)
	if parts == nil {
		return ""
	}
	return filepath.Base(parts[1] + parts[2])
}
