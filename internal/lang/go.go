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
		main:          phrases{"package main", "func main ("},
		streams: streams{
			reads:     phrases{"os . Stdin", "fmt . /Scan.*/"},
			prints:    phrases{"os . $call/Stdout/", "fmt . $call/Print.*/"},
			redirects: phrases{"os . Stdout =", `os . Stdout , /\w+/ =`},
			looksFor:  phrases{"os . Open|Stat ( ... ) ;|if err == nil"},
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
