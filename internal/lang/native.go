package lang

import (
	"bytes"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/source"
)

// native returns what C and C++ have in common.
func native(goos, compiler, standard string) Language {
	compile := strings.Fields(compiler + " " + standard + " -O2 -w -DONLINE_JUDGE -DBOJ -iquote {dir} -o {binary} {source} -lm")
	// On these systems the linker decides whether a program has the judge's large stack.
	switch goos {
	case "windows":
		compile = append(compile, "-Wl,--stack,268435456")
	case "darwin":
		compile = append(compile, "-Wl,-stack_size,0x10000000")
	}
	const ifOpens = "if ( std? ::? filesystem? ::? fopen|access|stat|ifstream|exists ( ... )"
	return Language{
		Compile: compile,
		Run:     []string{"{binary}"},
		Time:    ContestTime,
		Memory:  ContestMemory,
		Unset:   []string{"*SAN_OPTIONS", "MALLOC*", "GLIBC_TUNABLES", "GCC_COLORS", "CCC_OVERRIDE_OPTIONS"},
		Checked: true,
		main:    phrases{"main|_tmain ("},
		streams: streams{
			reads:     phrases{"scanf|scanf_s|cin|getchar|stdin"},
			prints:    phrases{"$call/printf|puts|putchar/ (", "$call/cout/ <<"},
			redirects: phrases{"freopen|freopen_s ( ... stdout", `cout . rdbuf ( /\w+/`, "ofstream|define cout"},
			looksFor: phrases{
				ifOpens + " )", ifOpens + " == 0 )", ifOpens + " !=", "if ( FILE", "if ( $_ . is_open|good ( ) )",
				`fopen|ifstream ... ; if ( /\w+/ )|!=`,
			},
		},
		loads: includes,
		build: buildNative,
		advice: []advice{
			{msgCompileVisualStudio, lazy.Regexp(`\b(pch\.h|stdafx\.h|scanf_s|freopen_s|conio\.h|[wW]indows\.h)\b`)},
			{msgCompileMissingFile, lazy.Regexp(`([\w./+-]+)(?:: No such file|' file not found)`)},
			{msgCompileNameTaken, nameTaken},
			{CompileNoMain, lazy.Regexp("undefined reference to [`'‘](?:main|WinMain)|\"_main\", referenced")},
			{CompileUndefined, lazy.Regexp("undefined reference to [`'‘]([\\w:]+)")},
		},
		nameTaken: nameTaken,
		crashes:   nativeCrashes(),
	}
}

var nameTaken pattern = lazy.Regexp(`(\w+)(?:\s?\[\d*\])*[’'] (?:redeclared as different kind|is ambiguous|as different kind)`)

func includes(n Neighbour) []string {
	var paths []string
	for include := range n.File.Find(`# include $name/".*"/`) {
		name := strings.ReplaceAll(strings.Trim(include.Text("name"), `"`), `\`, "/")
		paths = append(paths, path.Join(path.Dir(n.Path), name), path.Clean(name))
	}
	return paths
}

// adaptNative is given the warnings that Clang makes errors of, and the judge's GCC does not.
func adaptNative(j *Job, clangErrors string) {
	j.warnOfNeighbours()
	j.silenceConsoleCommands()
	if header := unguardedWindowsHeader(j.File); header != "" {
		j.warn(Warning{"windows-header", msgWarningWindowsHeader.With(header)})
		// A key press would be waited for for ever.
		for call := range j.File.Find(";|{|} /_?getche?/ ( ) ;") {
			j.edit(source.Edit{From: j.File.Tokens[call.First+1].From, To: j.File.Tokens[call.End-1].From, Text: "0"})
		}
	}
	if j.Mode.HasChecks() {
		addChecks(j)
	}
	if j.CustomCompile {
		return
	}
	clangOnly := "+-Wno-unknown-warning-option"
	for name := range strings.FieldsSeq(clangErrors) {
		clangOnly += " +-Wno-error=" + name
	}
	if j.Mode == Quick {
		j.Compile = append(j.Compile, "-O0", "-pipe")
		clangOnly += " +-ferror-limit=0"
	}
	// On macOS gcc is Clang too. Only Clang reads this variable, and adds the flags in it.
	j.Env = append(j.Env, "CCC_OVERRIDE_OPTIONS=# "+clangOnly)
}

// unguardedWindowsHeader returns a header of Windows that no #if keeps from the judge, or "".
func unguardedWindowsHeader(file *source.File) string {
	depth := 0
	for directive := range file.Find(`# $name/\w+/`) {
		switch name := directive.Text("name"); {
		case strings.HasPrefix(name, "if"):
			depth++
		case name == "endif":
			depth--
		case name == "include" && depth == 0:
			if header, found := file.FirstIn(from(file, directive.End), `^ <? $name/(?i)conio|windows|"(conio|windows)\.h"/`); found {
				return strings.TrimSuffix(strings.Trim(header.Text("name"), `"`), ".h") + ".h"
			}
		}
	}
	return ""
}

// A build of candidate patches is started thousands of times, and starts in a third of the
// time if it loads no library. The gold linker makes one in half the time.
const (
	staticFlag = "-static"
	goldFlag   = "-fuse-ld=gold"
)

// buildStatic uses those two where the system has them.
func buildStatic(j *Job, w Workshop) error {
	compile := func(flags []string) error { return w.Compile(slices.Concat(j.Compile, flags)) }
	flags, tried, err := j.firstThatWorks([]string{staticFlag + " " + goldFlag, staticFlag, ""}, compile)
	if tried {
		return err
	}
	return compile(flags)
}

func buildNative(j *Job, w Workshop) error {
	var err error
	switch {
	case j.Mode == Sanitized:
		// Only the optimiser follows a variable well enough to warn of it.
		err = j.compileWithWarnings(w, j.Compile)
		if err == nil {
			err = buildChecked(j, w)
		}
	case j.Mode == Checked:
		err = buildChecked(j, w)
	case j.Mode == Quick && !j.CustomCompile && runtime.GOOS == "linux":
		err = buildStatic(j, w)
	default:
		err = j.compileWithWarnings(w, j.Compile)
	}
	binary := w.Read(Binary)
	if err != nil || binary == nil {
		return err
	}
	// A name that is not in the binary stood under #ifndef ONLINE_JUDGE.
	if !bytes.Contains(binary, []byte(proc.InputFile)) {
		j.withdraw(inputFile)
	}
	if !bytes.Contains(binary, []byte(proc.OutputFile)) {
		j.withdraw(outputFile)
	}
	return nil
}

// What patching knows of both C and C++.
