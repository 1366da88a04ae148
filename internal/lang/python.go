package lang

import (
	_ "embed" // for the server
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

func init() {
	register(30, python)
	register(31, pypy)
}

var (
	//go:embed embedded/server.py
	pythonServer string
	//go:embed embedded/python-modules.txt
	pythonLibrary string
)

func python(goos string) Language {
	candidates := orElse("python3", "python")
	if goos == "windows" {
		candidates = func(Host) [][]string { return [][]string{{"py", "-3"}, {"python"}, {"python3"}} }
	}
	l := interpretedBy(Tool{Name: "python3", install: msgInstallPython3, candidates: candidates})
	l.Name = "python"
	l.Extensions = []string{".py"}
	l.Memory = 288
	return l
}

func pypy(string) Language {
	l := interpretedBy(Tool{Name: "pypy3", install: msgInstallPypy3, candidates: orElse("pypy3", "pypy")})
	l.Name = "pypy"
	l.Replaces = "python"
	l.Memory = 384
	return l
}

func interpretedBy(tool Tool) Language {
	tool.locate = []string{"-S", "-c", "import sys; sys.version_info[0] == 3 and sys.stdout.buffer.write(sys.executable.encode())"}
	tool.version = []string{"--version"}
	return Language{
		Compile:      []string{tool.Name, "-m", "py_compile", "{source}"},
		Run:          []string{tool.Name, "{source}"},
		Time:         5 * time.Second,
		Tools:        []Tool{tool},
		Syntax:       PythonSyntax,
		Unset:        []string{"PYTHON[^H]*", "PYPY_*"}, // PYTHONHOME may be how it finds its library.
		PackageFile:  "__init__.py",
		SeedVariable: "PYTHONHASHSEED",
		streams: streams{
			// A print with file= does not count.
			reads:     pythonReads,
			prints:    lazy.Regexp(`(?m)\bprint\s*\((?:[^\n=]|[^e\s]\s*=+)*$|\bstdout\.(buffer\.)?write`),
			redirects: lazy.Regexp(`\bstdout\s*=[^=]|redirect_stdout`),
			looksFor:  lazy.Regexp(`\bif\s+(?:[\w.]*Path\(.*\)|[\w.]+\.)?\.?(?:exists|isfile|is_file)\(|\btry:\s*(?:[\w.]+\s*=\s*|with\s+)open\(`),
		},
		loads: pythonImports,
		adapt: adaptPython,
		crashes: crashSigns{
			// The first line of a long traceback may be lost.
			start:         lazy.Regexp(`(?m)^  File ".*", line \d+|^\w+Error\b`),
			innermostLast: true,
			summaries:     []pattern{lazy.Regexp(`(?s).*\n  [^\n]*\n([A-Za-z_][^\n]*)`), lazy.Regexp(`^(\w+Error\b.*)`)},
			outOfMemory:   lazy.Regexp(`(?m)^MemoryError`),
			stackOverflow: lazy.Regexp(`(?m)^RecursionError`),
			badIndex:      lazy.Regexp(`(?m)^IndexError`),
			missingModule: lazy.Regexp(`No module named '([^']+)'`),
		},
	}
}

var (
	pythonReads pattern = lazy.Regexp(`stdin|\binput\s*\(|open\(0`)
	codingLine          = lazy.Regexp(`\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)`)
	// Sources that mention these reach past what the server resets between cases.
	unusualPython pattern = lazy.Regexp(`\b(fork|subprocess|multiprocessing|signal|ctypes|mmap|system|popen|modules|` +
		`inspect|_getframe|process_time|importlib|settrace|setprofile|addaudithook|set_int_max_str_digits)\b`)
)

func adaptPython(j *Job) {
	j.warnOfNeighbours()
	j.silenceConsoleCommands()
	// The copy is in UTF-8, whatever the file was in.
	if at := codingLine().FindStringSubmatchIndex(j.File.Text); at != nil {
		j.edit(source.Edit{From: at[2], To: at[3], Text: "utf-8"})
	}
	j.Env = append(j.Env, "PYTHONDONTWRITEBYTECODE=1", "PYTHONUTF8=1")
	j.OrderMayVary = usesHashOrder(j.File) || len(j.Neighbours) > 0
	if !j.CustomRun && !j.mentions(unusualPython) {
		j.Files["baem/server.py"] = pythonServer
		j.Server = withFlags(j.Run, "{build}/baem/server.py")
		j.ServerCompiles = true
	}
}

var pythonImport = lazy.Regexp(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\pL\w.]*)[ \t]+)?import[ \t]+(\([^)]*|[^\n;]*)`)

func pythonImports(n Neighbour, read Reader) []string {
	code := withoutStrings(n.File)
	var paths []string
	for _, parts := range pythonImport().FindAllStringSubmatch(code, -1) {
		dots := parts[1]
		parent := parts[2]
		folder := "."
		if dots != "" {
			folder = path.Join(n.Path, strings.Repeat("../", len(dots)))
		}
		for item := range strings.SplitSeq(parts[3], ",") {
			name, _, _ := strings.Cut(strings.Trim(item, "( \t\r\n"), " ")
			steps := strings.FieldsFunc(parent+"."+name, func(r rune) bool { return r == '.' })
			if len(steps) == 0 || dots == "" && meansLibrary(steps[0], code, read) {
				continue
			}
			for i := range steps {
				module := path.Join(folder, path.Join(steps[:i+1]...))
				paths = append(paths, module+".py", module+"/__init__.py")
			}
		}
	}
	return paths
}

var pythonDefinition = lazy.Regexp(`(?m)^(?:def |class )?([\pL\w]+)\s*[(:=]`)

// meansLibrary reports whether an import is of the standard library, as it would be on
// the judge. A file of that name, such as queue.py, is most often someone's solution. It
// is meant only if it is none, and defines a name that the code takes from the module.
func meansLibrary(module, code string, read Reader) bool {
	if !slices.Contains(strings.Fields(pythonLibrary), module) {
		return false
	}
	namesake := read(module + ".py")
	if namesake == nil || pythonReads.in(namesake.Code()) {
		return true
	}
	for _, defined := range pythonDefinition().FindAllStringSubmatch(namesake.Code(), -1) {
		use := regexp.MustCompile(`\b` + module + `(\.|\s+import\b.*\b)` + defined[1] + `\b`)
		if use.MatchString(code) {
			return false
		}
	}
	return true
}

// PythonSyntax is how Python is written.
var PythonSyntax = &source.Syntax{
	LineComment: "#",
	Quotes: []source.Quote{
		{Open: `"""`, Close: `"""`, Multiline: true},
		{Open: "'''", Close: "'''", Multiline: true},
		{Open: `"`, Close: `"`},
		{Open: "'", Close: "'"},
	},
	QuotePrefixes: []string{"r", "b", "f", "u", "rb", "br", "rf", "fr"},
	Blocks:        source.Indentation,
	ControlWords:  []string{"if", "elif", "else", "for", "while", "with", "try", "except", "finally"},
	TypeWords:     []string{"class"},
	FunctionWords: []string{"def"},
}
