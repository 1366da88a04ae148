package lang

import (
	_ "embed" // for the header
	"os"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/lazy"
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
	l.Tools = []Tool{{Name: "g++", install: msgInstallGXX, candidates: orElse("g++", "clang++"), version: []string{"--version"}}}
	l.adapt = adaptCPP
	l.build = buildCPP
	return l
}

// adaptCPP supplies bits/stdc++.h. A variable, unlike a flag, suits any compile command.
func adaptCPP(j *Job) {
	adaptNative(j)
	const variable = "CPLUS_INCLUDE_PATH"
	j.Files["baem/include/bits/stdc++.h"] = everyHeader
	folders := "baem/include"
	if theirs := os.Getenv(variable); theirs != "" {
		folders = theirs + string(filepath.ListSeparator) + folders
	}
	j.Env = append(j.Env, variable+"="+folders)
}

var (
	needsCPP20 = Warning{"cpp20", msgWarningCPP20}
	// rareLibrary is what bits/stdc++.h leaves out when it is asked for the usual headers only.
	rareLibrary pattern = lazy.Regexp(`\b(regex|random_\w+|mt19937\w*|chrono|complex|valarray|thread|mutex|atomic|variant|optional|any|locale|` +
		`\w*stringstream|[io]?fstream|function|bind|set(w|precision|fill)|bitset|forward_list|\w+_ptr|make_(shared|unique)|\w+stream_iterator|ranges|views)\b`)
)

// buildCPP falls back on C++20, which the judge offered too.
func buildCPP(j *Job, w Workshop) error {
	if j.CustomCompile {
		return buildNative(j, w)
	}
	newer := slices.Clone(j.Compile)
	newer[slices.Index(newer, usualStandard)] = newerStandard
	if slices.ContainsFunc(j.Known, needsCPP20.sameKind) {
		j.Compile = newer
	} else if (j.Mode == Quick || j.Mode == Checked) && !j.mentions(rareLibrary) {
		j.Compile = withFlags(j.Compile, "-DBAEM_USUAL_HEADERS") // That halves the time.
	}
	err := buildNative(j, w)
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
	Idioms:       cppIdioms,
}

// The prelude includes as little as it can, since a header may clash with the user's names.
const cppPrelude = `#include <stdio.h>
#include <stdlib.h>
static long baem_read() { long number = 0; fscanf(fopen("variant", "r"), "%ld", &number); return number; }
static long baem_number = baem_read(), baem_variant = baem_number / 32, baem_fuel = 1L << baem_number % 32;`

var cppIdioms = &source.Idioms{
	Keywords: cKeywords + ` and or not catch class constexpr delete inline namespace new nullptr operator private public
		template this throw try typename using std cin cout cerr endl`,
	And: "&&", Or: "||", Not: "!", True: "true", False: "false", ElseIf: "else if", Exit: "exit(0)",
	Typed:         true,
	Zeros:         map[string]string{"int": "0", "long": "0", "bool": "false"},
	ZeroArray:     "{}",
	HeaderPattern: `^#\s*include`, PrintPattern: cPrints, FilePattern: cFiles, DangerPattern: cDangers,
	Siblings: [][]string{
		{"front", "back"}, {"push_front", "push_back"}, {"pop_front", "pop_back"}, {"emplace_front", "emplace_back"},
		{"first", "second"}, {"begin", "end"},
	},
	Lengths:  []string{"%s.size()"},
	NotEmpty: []string{"!%s.empty()"},
	Ends:     []string{"%s.front()", "%s.back()"},
	Drops:    []string{"%s.pop()", "%s.pop_front()", "%s.pop_back()", "%[1]s.erase(%[1]s.begin())"},
	Imports: map[string]string{
		"memset": "#include <cstring>", "scanf": "#include <cstdio>", "printf": "#include <cstdio>",
		"vector": "#include <vector>", "deque": "#include <deque>", "queue": "#include <queue>", "map": "#include <map>",
		"tuple": "#include <tuple>", "tie": "#include <tuple>", "find": "#include <algorithm>",
	},
	Slips: append([]source.Slip{
		{Tag: "set-cell", Pattern: `^(?:else )?if\s*\((\w+)\.(?:count|find)\((.+?)\)(?:\s*[!>]=?.*)?\)$`, Then: "$1.erase($2)"},
	}, cSlips...),
	Switch: source.Switch{
		Prelude: cppPrelude, Variant: "baem_variant", Choose: "%s ? %s :", Burn: "if (--baem_fuel < 0) _Exit(3);",
		Unbounded: []string{"for", "while", "do"}, FuelPerSecond: 1 << 14,
		Candidates: 3000, Builds: 8,
	},
}
