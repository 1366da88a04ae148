package lang

import (
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

func init() { register(70, rust) }

func rust(string) Language {
	return Language{
		Name:       "rust",
		Extensions: []string{".rs"},
		Compile:    strings.Fields("rustc --edition 2021 -O -A warnings -o {binary} {source}"),
		Run:        []string{"{binary}"},
		Time:       ContestTime,
		Memory:     144,
		Tools:      []Tool{{Name: "rustc", install: msgInstallRustc, version: []string{"--version"}}},
		Syntax: &source.Syntax{
			LineComment:    "//",
			BlockComment:   [2]string{"/*", "*/"},
			NestedComments: true,
			Quotes: []source.Quote{
				{Open: `r#"`, Close: `"#`, Raw: true, Multiline: true},
				{Open: `r"`, Close: `"`, Raw: true, Multiline: true},
				{Open: `"`, Close: `"`, Multiline: true},
				{Open: "'", Close: "'", Character: true},
			},
		},
		Sample: "fn main() {}\n",
		Unset:  []string{"RUST_*"},
		main:   phrases{"fn main ("},
		streams: streams{
			reads:    phrases{"stdin"},
			prints:   phrases{"$call/print|println/ !", "$call/stdout/"},
			looksFor: phrases{"if let Ok ... open|read_to_string (", `if /\w+/ ... . exists ( ) {`},
		},
		adapt: func(j *Job) {
			// For a panic inside the library, only the list of calls has the user's line.
			j.Env = append(j.Env, "RUST_BACKTRACE=1")
			if !j.CustomCompile {
				j.Compile = withFlags(j.Compile, "-Cdebuginfo=1")
			}
		},
		advice: []advice{{CompileNoMain, lazy.Regexp("`main` function not found")}},
		crashes: crashSigns{
			start: lazy.Regexp(`(?m)^thread '.*(?:panicked at|has overflowed)|^memory allocation of`),
			// Since Rust 1.73 the message has a line of its own.
			summaries: []pattern{
				lazy.Regexp(`panicked at '(.*)', `),
				lazy.Regexp(`panicked at .*\n(.*)`),
				lazy.Regexp(`^(.*)`),
			},
			outOfMemory:   lazy.Regexp(`^memory allocation of`),
			stackOverflow: lazy.Regexp(`has overflowed its stack`),
			badIndex:      lazy.Regexp(`(?i)out of bounds|out of range for`),
		},
	}
}
