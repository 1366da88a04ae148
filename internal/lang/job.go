package lang

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/source"
)

// A Mode is a way to build a source.
type Mode int

// The modes.
const (
	Ordinary  Mode = iota // as the judge does
	Checked               // with whatever run-time checks the compiler has
	Sanitized             // like Checked, but it is an error if the compiler has no sanitizers
	Quick                 // for candidate patches: built as soon as can be, at the cost of running slower
)

// HasChecks reports whether a program looks for undefined behaviour as it runs.
func (m Mode) HasChecks() bool { return m == Checked || m == Sanitized }

// Binary is the name of the file that {binary} stands for.
const Binary = "program.exe"

// A Job is one source on its way to being a program. Its language fills it in.
type Job struct {
	File       *source.File
	Neighbours []Neighbour
	Mode       Mode
	Known      []Warning // of the file that this one is a version of
	Learnt     *sync.Map // what earlier jobs have found to work on this computer
	// CustomCompile and CustomRun are set for commands from the user's settings,
	// of which a language can assume little.
	CustomCompile, CustomRun bool

	Name  string // of the copy
	Class string
	// Edits make the copy of File. None adds or removes a line ending, so a line of
	// the copy has the number of the user's.
	Edits        []source.Edit
	Warnings     []Warning
	Suspicions   []Suspicion // in the order of their lines
	OrderMayVary bool        // what the program prints could depend on the hash seed

	Files        map[string]string // ours, to be put in {build}
	Env          []string
	Compile, Run []string
	// Thrifty is Run with garbage collected early, where the judge lets it pile up.
	Thrifty []string
	// LiveCompiler starts a compiler that can be kept alive, in a folder with Files. Each line
	// that it reads has the [LiveArguments] of a compile, with tabs between them. It writes the
	// output to the stderr of a proc.Box, and replies with the exit code, or with "cold".
	LiveCompiler []string
	// Server starts the warm server, if the source can have one. That prints "ready",
	// and then runs the program on the files of a proc.Box for each line that it reads,
	// which is a limit on CPU time in microseconds. It replies with the ending, the
	// peak memory in bytes and the CPU time. The ending is an exit code, "cpu" for a
	// run that it stopped at the limit, "stuck" for one that it could not stop, or
	// "cold" for one that it cannot imitate.
	Server []string
	// ServerCompiles is set if a server gets ready only for a source that Compile accepts.
	ServerCompiles bool

	language Language
}

// A Workshop is the folder in which a job is built.
type Workshop interface {
	// Compile runs a command there. If that fails, the error is a [*CompileError].
	Compile(command []string, env ...string) error
	// Read returns the content of a file there, or nil.
	Read(name string) []byte
	// Rewrite makes the copy again, after more Edits.
	Rewrite() error
	// Precompile reports whether a recipe's product is at hand. If so, {precompiled}
	// stands for its folder in later commands.
	Precompile(Recipe) bool
	// Discard gives up that product, which has made a good source fail.
	Discard()
}

// A Recipe is for a file that is compiled once, and serves many builds.
type Recipe struct {
	Product string // the file's name
	// Command makes it when its path is added. It may list the files that it reads on
	// stderr, each after some dots and a space.
	Command []string
	Files   map[string]string // the folder that the command runs in
	Env     []string          // the user's variables that the product depends on
}

// Adapt decides what is to be built for a file, whose name has the given path's ending.
func (l Language) Adapt(path string, file *source.File, neighbours []Neighbour, mode Mode) *Job {
	j := &Job{
		File:          file,
		Neighbours:    neighbours,
		Mode:          mode,
		CustomCompile: !slices.Equal(l.Compile, l.builtInCompile),
		CustomRun:     !slices.Equal(l.Run, l.builtInRun),
		Name:          "main" + extensionOf(path),
		Files:         map[string]string{},
		Compile:       slices.Clone(l.Compile),
		Run:           slices.Clone(l.Run),
		language:      l,
	}
	if runtime.GOOS == "linux" {
		// Tools then speak English, and can name the file of a class called 뱀.
		j.Env = []string{"LC_ALL=C.UTF-8"}
	}
	j.redirectDataFiles()
	if l.adapt != nil {
		l.adapt(j)
	}
	return j
}

// Text returns the text of the copy.
func (j *Job) Text() string { return j.File.Apply(j.Edits...) }

// Build compiles the copy.
func (j *Job) Build(w Workshop) error {
	switch {
	case len(j.Compile) == 0:
		return nil
	case j.language.build != nil:
		return j.language.build(j, w)
	}
	return w.Compile(j.Compile)
}

// buildWithMain is the build of a language whose compiler does not miss a main.
func buildWithMain(j *Job, w Workshop) error {
	if err := w.Compile(j.Compile); err != nil {
		return err
	}
	return j.requireMain()
}

func (j *Job) requireMain() error {
	if j.CustomRun || j.language.IsSolution(j.File) {
		return nil
	}
	return &CompileError{Advice: CompileNoMain}
}

// edit adds an edit, unless it would remove a line ending.
func (j *Job) edit(e source.Edit) {
	if !strings.ContainsAny(j.File.Text[e.From:e.To], "\r\n") {
		j.Edits = append(j.Edits, e)
	}
}

// mentions reports whether a phrase stands in the source or in a neighbour.
func (j *Job) mentions(p ...source.Phrase) bool {
	inNeighbour := func(n Neighbour) bool { return n.File.Has(p...) }
	return j.File.Has(p...) || slices.ContainsFunc(j.Neighbours, inNeighbour)
}

// withFlags returns a command with more arguments straight after its tool.
func withFlags(command []string, flags ...string) []string {
	return slices.Concat(command[:1], flags, command[1:])
}
