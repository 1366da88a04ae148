package lang

import (
	_ "embed" // for the header
	"os"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

func init() { register(20, cpp) }

const (
	usualStandard = "-std=gnu++17"
	newerStandard = "-std=gnu++20"
)

//go:embed embedded/stdc++.h
var everyHeader string

func cpp(goos string) Language {
	l := native(goos, "g++", usualStandard)
	l.Name = "cpp"
	l.Extensions = []string{".cpp", ".cc", ".cxx", ".c++"}
	l.Syntax = CPPSyntax
	l.Sample = "#include <cstdio>\nint main() {}\n"
	l.Tools = []Tool{{Name: "g++", install: msgInstallGXX, candidates: orElse("g++", "clang++"), version: []string{"--version"}}}
	l.adapt = adaptCPP
	l.build = buildCPP
	return l
}

// adaptCPP supplies bits/stdc++.h. A variable, unlike a flag, suits any compile command.
func adaptCPP(j *Job) {
	adaptNative(j, clangErrorsInCPP)
	const variable = "CPLUS_INCLUDE_PATH"
	j.Files["baem/include/bits/stdc++.h"] = everyHeader
	folders := "baem/include"
	if theirs := os.Getenv(variable); theirs != "" {
		folders = theirs + string(filepath.ListSeparator) + folders
	}
	j.Env = append(j.Env, variable+"="+folders)
}

var needsCPP20 = Warning{"cpp20", msgWarningCPP20}

// rareLibrary is what bits/stdc++.h leaves out when it is asked for the usual headers only.
const rareLibrary = `/regex|random_\w+|mt19937\w*|chrono|complex|valarray|thread|mutex|atomic|variant|optional|any|locale|` +
	`\w*stringstream|[io]?fstream|function|bind|set(w|precision|fill)|bitset|forward_list|\w+_ptr|make_(shared|unique)|\w+stream_iterator|ranges|views/`

// buildCPP falls back on C++20, which the judge offered too.
func buildCPP(j *Job, w Workshop) error {
	if j.CustomCompile {
		return buildNative(j, w)
	}
	w = &headerWorkshop{w, j, leadingIncludes(j.File)}
	newer := slices.Clone(j.Compile)
	newer[slices.Index(newer, usualStandard)] = newerStandard
	if slices.ContainsFunc(j.Known, needsCPP20.sameKind) {
		j.Compile = newer
	} else if (j.Mode == Quick || j.Mode == Checked) && !j.mentions(rareLibrary) {
		j.Compile = withFlags(j.Compile, "-DBAEM_USUAL_HEADERS") // That halves the time.
	}
	err := buildNative(j, w)
	if refused := refusal(err); refused != nil && j.respellForClang(refused) {
		if err := w.Rewrite(); err != nil {
			return err
		}
		err = buildNative(j, w)
	}
	first := refusal(err)
	// Candidate patches are often refused, and no other standard would help them.
	if first == nil || j.Mode == Quick || !first.Advice.IsZero() {
		return err
	}
	j.Compile = newer
	newerErr := buildNative(j, w)
	second := refusal(newerErr)
	if newerErr == nil {
		j.warn(needsCPP20)
	}
	// A source in C++20 with a slip should be told only of the slip.
	if second == nil || len(second.Lines) > 0 && len(second.Lines) < len(first.Lines) {
		return newerErr
	}
	return err
}

// CPPSyntax is how C++ is written.
var CPPSyntax = &source.Syntax{
	LineComment:  "//",
	BlockComment: [2]string{"/*", "*/"},
	Quotes: []source.Quote{
		{Open: `R"(`, Close: `)"`, Raw: true, Multiline: true},
		{Open: `"`, Close: `"`},
		{Open: "'", Close: "'"},
	},
	Directives:   true,
	Blocks:       source.Braces,
	TypesDeclare: true,
	ControlWords: []string{"if", "else", "for", "while", "do", "switch", "try", "catch"},
	TypeWords:    []string{"struct", "union", "enum", "class", "namespace"},
}
