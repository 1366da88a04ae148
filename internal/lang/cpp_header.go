package lang

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

const (
	headerSource = "baem/start.h"
	// A compiler that is told to include this takes the file with .gch after the name. There
	// is none without, so a header that it cannot use makes the build fail.
	headerName = "precompiled"
)

// A name that could lead out of the system's folders is not taken.
var systemHeader pattern = lazy.Regexp(`^\w[\w+/-]*(\.hp*)?$`)

// leadingIncludes returns the #include lines that a source begins with. To read them before
// the source changes nothing, since a header does nothing when it is included again.
func leadingIncludes(file *source.File) string {
	var lines []string
	for first := 0; file.At(first) == "#"; {
		line := lineOf(file, first)
		first = line.End
		include, isInclude := file.FirstIn(line, "^ # include < $name... > $")
		switch {
		case isInclude && systemHeader.in(include.Text("name")):
			lines = append(lines, "#include <"+include.Text("name")+">\n")
		// Users of Visual Studio begin with these two.
		case file.HasIn(line, "^ # define _CRT_SECURE_NO_WARNINGS", "^ # pragma warning"):
		default:
			return strings.Join(lines, "")
		}
	}
	return strings.Join(lines, "")
}

// header returns the recipe for a compile command, which has the same flags but for the linker's.
func (j *Job) header(command []string, includes string) Recipe {
	h := Recipe{Product: headerName + ".gch", Files: maps.Clone(j.Files), Env: []string{"CPATH=" + os.Getenv("CPATH")}}
	h.Files[headerSource] = includes
	h.Command = slices.DeleteFunc(slices.Clone(command), func(arg string) bool {
		isForLinker := strings.HasPrefix(arg, "-Wl,") || slices.Contains([]string{"-lm", staticFlag, goldFlag}, arg)
		return isForLinker || slices.Contains([]string{"-o", "{binary}", "{source}", checksFile}, arg)
	})
	h.Command = append(h.Command, "-H", "-x", "c++-header", headerSource, "-o")
	return h
}

// A headerWorkshop compiles a job's source with a precompiled header, to the same effect as without.
type headerWorkshop struct {
	Workshop
	job      *Job
	includes string // "" once the source has been refused
}

func (w *headerWorkshop) Compile(command []string, env ...string) error {
	isSource := slices.Contains(command, "{source}")
	var errWith error
	if isSource && w.includes != "" && w.Precompile(w.job.header(command, w.includes)) {
		errWith = w.Workshop.Compile(withFlags(command, "-include", "{precompiled}/"+headerName), env...)
		refused := refusal(errWith)
		// The header changes the wording of a refusal, but only the lines matter for a candidate.
		if refused == nil || w.job.Mode == Quick && len(refused.Lines) > 0 {
			return errWith
		}
	}
	err := w.Workshop.Compile(command, env...)
	if errWith != nil && err == nil {
		w.Discard()
	}
	if err != nil && !blamesToolchain(err) {
		w.includes = ""
	}
	return err
}
