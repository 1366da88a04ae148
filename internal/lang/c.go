package lang

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

func init() { register(10, c) }

func c(goos string) Language {
	l := native(goos, "gcc", "-std=gnu11")
	l.Name = "c"
	l.Extensions = []string{".c"}
	l.Syntax = CSyntax
	l.Sample = "#include <stdio.h>\nint main(void) { return 0; }\n"
	l.Tools = []Tool{{Name: "gcc", install: msgInstallGCC, candidates: orElse("gcc", "clang"), version: []string{"--version"}}}
	l.advice = slices.Insert(l.advice, 0, advice{CompileCPPAsC, cppHeader})
	l.adapt = func(j *Job) {
		adaptNative(j, clangErrorsInC)
		if !j.CustomCompile {
			j.Compile = withFlags(j.Compile, strings.Fields(oldCFlags)...)
		}
	}
	return l
}

// oldCFlags let through what the judge's GCC took, and GCC 14 and Clang 16 refuse.
const oldCFlags = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion " +
	"-Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type -Wno-declaration-missing-parameter-type"

// Flags that ask for warnings may turn these back into errors, so they come last.
const clangErrorsInC = "return-type incompatible-function-pointer-types non-pod-varargs"

// C++'s own headers have no extension.
var cppHeader pattern = lazy.Regexp(`(?:error: '?)(bits/stdc\+\+\.h|[a-z_]+)(?:: No such file|' file not found)`)

// CSyntax is how C is written.
var CSyntax = &source.Syntax{
	LineComment:  "//",
	BlockComment: [2]string{"/*", "*/"},
	Quotes:       []source.Quote{{Open: `"`, Close: `"`}, {Open: "'", Close: "'"}},
	Directives:   true,
	Blocks:       source.Braces,
	TypesDeclare: true,
	ControlWords: []string{"if", "else", "for", "while", "do", "switch"},
	TypeWords:    []string{"struct", "union", "enum"},
}
