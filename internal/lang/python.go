package lang

import (
	_ "embed" // for the server
	"path"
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
			reads:        phrases{"/.*stdin.*/", "input (", "open ( 0"},
			prints:       phrases{"$call/print/ (", "stdout . buffer? .? $call/write|writelines/"},
			printsToFile: phrases{"$call/print/ ( ... file ="},
			redirects:    phrases{"stdout =", "redirect_stdout"},
			looksFor:     phrases{"if exists|isfile (", "if $_ . exists|isfile|is_file (", "try : $_ = open (", "try : with open ("},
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

var codingLine = lazy.Regexp(`\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)`)

// Sources that mention these reach past what the server resets between cases.
const unusualPython = "fork|subprocess|multiprocessing|signal|ctypes|mmap|system|popen|modules|" +
	"inspect|_getframe|process_time|importlib|settrace|setprofile|addaudithook|set_int_max_str_digits"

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

// pythonImports leaves out the standard library's modules, which come first on the judge. A
// file of such a name, like queue.py, is most often someone's solution.
func pythonImports(n Neighbour) []string {
	var paths []string
	for _, module := range importedModules(n.File) {
		name := strings.TrimLeft(module, ".")
		steps := strings.Split(name, ".")
		folder := "."
		if dots := len(module) - len(name); dots > 0 {
			folder = path.Join(n.Path, strings.Repeat("../", dots))
		} else if slices.Contains(strings.Fields(pythonLibrary), steps[0]) {
			continue
		}
		for _, step := range steps {
			folder = path.Join(folder, step)
			paths = append(paths, folder+".py", folder+"/__init__.py")
		}
	}
	return paths
}

// importedModules returns each imported name in full, such as ..lib.moves. Any may be a module.
func importedModules(file *source.File) []string {
	parents := map[int]string{} // by where the list of names begins
	for statement := range file.Find("from $parent... import") {
		parent := withoutSpaces(statement.Text("parent"))
		if !strings.HasSuffix(parent, ".") {
			parent += "."
		}
		parents[statement.End] = parent
	}
	var modules []string
	for statement := range file.Find("import") {
		names := source.Span{First: statement.End, End: lineOf(file, statement.First).End}
		if end, found := file.FirstIn(names, ";"); found {
			names.End = end.First
		}
		if file.At(names.First) == "(" {
			names = source.Span{First: names.First + 1, End: file.Next(names.First) - 1}
		}
		for _, phrase := range (phrases{"^ $name", ", $name"}) {
			for item := range file.FindIn(names, phrase) {
				modules = append(modules, parents[statement.End]+item.Text("name"))
			}
		}
		if file.At(names.First) == "*" {
			modules = append(modules, strings.TrimSuffix(parents[statement.End], "."))
		}
	}
	return modules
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
