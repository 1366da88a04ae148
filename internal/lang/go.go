package lang

import (
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

func init() { register(60, golang) }

func golang(string) Language {
	return Language{
		Name:       "go",
		Extensions: []string{".go"},
		Compile:    strings.Fields("go build -o {binary} {source}"),
		Run:        []string{"{binary}"},
		Time:       3 * time.Second,
		Memory:     640,
		Tools:      []Tool{{Name: "go", install: msgInstallGo, version: []string{"version"}}},
		Syntax: &source.Syntax{
			LineComment:  "//",
			BlockComment: [2]string{"/*", "*/"},
			Quotes: []source.Quote{
				{Open: "`", Close: "`", Raw: true, Multiline: true},
				{Open: `"`, Close: `"`},
				{Open: "'", Close: "'"},
			},
		},
		Unset:         strings.Fields("GOFLAGS GOOS GOARCH GOEXPERIMENT GODEBUG GOGC GOMEMLIMIT GOMAXPROCS GOTRACEBACK"),
		Sample:        "package main\n\nfunc main() {}\n",
		CacheVariable: "GOCACHE",
		main:          lazy.Regexp(`(?s)\bpackage\s+main\b.*\bfunc\s+main\s*\(`),
		streams: streams{
			reads:     lazy.Regexp(`os\.Stdin|fmt\.Scan`),
			prints:    lazy.Regexp(`os\.Stdout|fmt\.Print`),
			redirects: lazy.Regexp(`os\.Stdout\s*(,\s*\w+\s*)?=[^=]`),
			looksFor:  lazy.Regexp(`os\.(Open|Stat)\(.*\)\s*(;|if)\s*err\s*==\s*nil`),
		},
		adapt: func(j *Job) {
			// Without cgo, building runs nothing that a source could choose.
			j.Env = append(j.Env, "CGO_ENABLED=0", "GOWORK=off")
		},
		build:  buildWithMain,
		advice: []advice{{CompileNoMain, lazy.Regexp(`function main is undeclared`)}},
		crashes: crashSigns{
			start:         lazy.Regexp(`(?m)^(?:panic|fatal error): `),
			summaries:     []pattern{lazy.Regexp(`^(.*)`)},
			outOfMemory:   lazy.Regexp(`^.*out of memory`),
			stackOverflow: lazy.Regexp(`^.*stack overflow`),
			badIndex:      lazy.Regexp(`^.*(?:index|slice bounds) out of range`),
		},
	}
}
