// Package lang knows the languages, each in a file of its own: how its tools are
// found, how a source is adapted and built, and what its crashes look like.
//
// To add one, write a function that returns its [Language] and register it in
// the same file. This package starts no compiler itself; package program does.
package lang

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/source"
)

// A Language says how to build and run a kind of source file. In its commands,
// {source} is the copy of the file, {build} the folder of that copy, {binary} a
// path in it, {dir} the user's folder, and {class} the class with main.
type Language struct {
	// The user's settings may change these.
	Name         string
	Extensions   []string
	Compile, Run []string
	Time         time.Duration
	Memory       int // MB

	// The rest is optional. A language that only the settings define has none of it.

	// Replaces names the language whose files this one takes when the user asks for it.
	Replaces string
	Tools    []Tool
	Syntax   *source.Syntax
	// Unset lists the environment variables that would change how a program runs.
	// A final * stands for any ending.
	Unset []string
	// SeedVariable is the environment variable that decides the order of sets.
	SeedVariable string
	// CacheVariable is the one that names the compiler's cache. In a sandbox the
	// compilers of all sources share that folder, so they must not run a source's code.
	CacheVariable string
	// PackageFile is the name of a script that only makes its folder a package.
	PackageFile string
	// Sample is a source that every working compiler accepts.
	Sample string
	// Checked is set if the language has a [Checked] build.
	Checked bool

	main    phrases // a file with an entry point has all of them; nil where any file can be run
	streams streams
	// loads returns the paths, from the source's folder, that a file may load.
	loads func(file Neighbour) []string
	adapt func(*Job)
	// build takes the place of running the compile command once.
	build  func(*Job, Workshop) error
	advice []advice
	// nameTaken is the complaint of a name that the library has too. Its group is the name.
	nameTaken pattern
	crashes   crashSigns

	builtInCompile, builtInRun []string
}

// phrases are what is looked for in a source.
type phrases = []source.Phrase

// A pattern is a regular expression that is compiled on first use. It is for what has no
// tokens: a tool's output, or the inside of a string or a comment.
type pattern func() *regexp.Regexp

// in reports whether a text has a match. A nil pattern has none.
func (p pattern) in(text string) bool { return p != nil && p().MatchString(text) }

// The contest's limits, which a command gets.
const (
	ContestTime   = time.Second
	ContestMemory = 128
)

type definition struct {
	rank   int
	define func(goos string) Language
}

var definitions []definition

// register adds a built-in language. Its rank is its place in lists.
func register(rank int, define func(goos string) Language) {
	definitions = append(definitions, definition{rank, define})
}

// All returns the built-in languages, with the judge's flags and allowances.
func All(goos string) []Language {
	byRank := func(a, b definition) int { return cmp.Compare(a.rank, b.rank) }
	var all []Language
	for _, d := range slices.SortedFunc(slices.Values(definitions), byRank) {
		l := d.define(goos)
		l.builtInCompile = l.Compile
		l.builtInRun = l.Run
		all = append(all, l)
	}
	return all
}

// OfPath returns the language of a file. Of two with its extension, the later wins.
func OfPath(languages []Language, path string) (Language, bool) {
	for _, l := range slices.Backward(languages) {
		if slices.Contains(l.Extensions, extensionOf(path)) {
			return l, true
		}
	}
	return Language{}, false
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Parse reads a text in this language. Most languages have C's comments and quotes.
func (l Language) Parse(text string) *source.File {
	return source.Parse(text, cmp.Or(l.Syntax, CSyntax))
}

// IsScript reports whether any file in this language can be run.
func (l Language) IsScript() bool { return l.main == nil }

// IsSolution reports whether a file has a main or, being a script, reads the input.
func (l Language) IsSolution(file *source.File) bool {
	if l.IsScript() {
		return file.Has(l.streams.reads...)
	}
	isMissing := func(p source.Phrase) bool { return !file.Has(p) }
	return !slices.ContainsFunc(l.main, isMissing)
}

// A Neighbour is a file of the user's that a source loads.
type Neighbour struct {
	Path string // from the source's folder, with slashes
	File *source.File
}

// A Reader returns the file at a path from the source's folder, or nil.
type Reader func(path string) *source.File

// maxNeighbours ends the search in a folder whose links lead in a circle.
const maxNeighbours = 200

// Neighbours returns the files that a source loads, and those that they load.
func (l Language) Neighbours(main Neighbour, read Reader) []Neighbour {
	if l.loads == nil {
		return nil
	}
	found := []Neighbour{main}
	tried := map[string]bool{main.Path: true}
	for i := 0; i < len(found) && i < maxNeighbours; i++ {
		for _, path := range l.loads(found[i]) {
			if tried[path] {
				continue
			}
			tried[path] = true
			if file := read(path); file != nil {
				found = append(found, Neighbour{path, file})
			}
		}
	}
	return found[1:]
}

// from returns the tokens from one to the end of a file.
func from(file *source.File, index int) source.Span {
	return source.Span{First: index, End: len(file.Tokens)}
}

// lineOf returns the tokens on a token's line.
func lineOf(file *source.File, index int) source.Span {
	line := source.Span{First: index, End: index + 1}
	for line.First > 0 && !file.Tokens[line.First].StartsLine {
		line.First--
	}
	for line.End < len(file.Tokens) && !file.Tokens[line.End].StartsLine {
		line.End++
	}
	return line
}
