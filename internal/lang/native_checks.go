package lang

import (
	_ "embed" // for the checks
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
)

var (
	//go:embed embedded/checks.h
	checksHeader string
	//go:embed embedded/checks.c
	checksSource string
)

const (
	// Without the optimiser a build is soonest done, and no faulty read is left out.
	checkFlags     = "-O0 -g1 -pipe -include baem/checks.h " + checksFile
	checksFile     = "baem/checks.c"
	sanitizerFlags = "-fsanitize=address,undefined -fno-sanitize-recover=all -DBAEM_SANITIZED"
	// These need no library, so MinGW has them too. A finding is an illegal instruction.
	trapFlags = "-fsanitize=undefined -fsanitize-undefined-trap-on-error"

	// A library's assertion aborts, and only the list of calls then has the user's line.
	// That list has no names of functions, since those of templates would crowd it out.
	sanitizerOptions = "detect_leaks=0:print_legend=0:malloc_context_size=0:print_stacktrace=1:color=never:" +
		"handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:stack_trace_format='    #%n %L'"
)

func addChecks(j *Job) {
	j.Files["baem/checks.h"] = checksHeader
	j.Files[checksFile] = checksSource
	j.Env = append(j.Env, "ASAN_OPTIONS="+sanitizerOptions, "UBSAN_OPTIONS="+sanitizerOptions)
}

// buildChecked builds with the best checks that work here.
func buildChecked(j *Job, w Workshop) error {
	compileWith := func(flags string) error {
		return w.Compile(slices.Concat(j.Compile, strings.Fields(checkFlags+" "+flags)))
	}
	err := compileWith(sanitizerFlags)
	if err == nil && !j.CustomRun {
		// Sanitizers that link may still be unable to start, as under a limit on address space.
		err = w.Compile(j.Run, "BAEM_ONLY_START=1")
	}
	if !blamesToolchain(err) {
		return err
	}
	err = compileWith(trapFlags)
	if blamesToolchain(err) {
		err = compileWith("")
	}
	if err == nil && j.Mode == Sanitized {
		return CompileNoSanitizer
	}
	return err
}

func nativeCrashes() crashSigns {
	const (
		// The user's own assertions are in a file with no folder.
		libraryAssertion = `[/\\]c\+\+[/\\].*(?:[aA]ssertion|_LIBCPP_ASSERT)`
		badMemory        = `AddressSanitizer: (?:[\w-]*(?:buffer-|container-|use-after|free|mismatch|overlap|size-param|crash)|attempting|SEGV|BUS|FPE|ILL|TRAP)`
	)
	return crashSigns{
		start: lazy.Regexp(`(?m)^.*(?:: runtime error: |Sanitizer|[aA]ssertion.* failed|_LIBCPP_ASSERT|terminat(?:e called|ing)|^checked build: )|^    #\d+ `),
		summaries: []pattern{
			lazy.Regexp(`: runtime error: (.*)`),
			lazy.Regexp(`(?m)^.*::(\w+|operator[^\s(]+)\([^()]*\)(?: const)? \[with .*: (Assertion .* failed)`),
			lazy.Regexp(`((?:[aA]ssertion|_LIBCPP_ASSERT) .*failed.*)`),
			lazy.Regexp(`instance of '(.*)'\n\s*what\(\): +(.*)`),
			lazy.Regexp(`(terminat(?:e called|ing).*)`),
			lazy.Regexp(`(AddressSanitizer): ((?:attempting )?[\w-]+)`),
			lazy.Regexp(`checked build: (.*)`),
		},
		outOfMemory:   lazy.Regexp(`std::bad_alloc|AddressSanitizer: (?:out.of.memory|allocat|requested allocation)`),
		stackOverflow: lazy.Regexp(`stack-overflow`),
		badIndex:      lazy.Regexp(`out of bounds|buffer-(?:over|under)flow|container-overflow|out_of_range|` + libraryAssertion + `.*(?:empty|size|[nN]m?\b)`),
		undefined:     lazy.Regexp(`: runtime error: |checked build: undefined|` + badMemory + `|` + libraryAssertion),
	}
}
