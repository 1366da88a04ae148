package lang

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

func init() { register(80, kotlin) }

func kotlin(goos string) Language {
	const jar = "{build}/main.jar"
	l := onJVM()
	l.Name = "kotlin"
	l.Extensions = []string{".kt"}
	l.Compile = strings.Fields("kotlinc -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn {source} -include-runtime -d " + jar)
	if goos == "windows" {
		// kotlinc.bat would split this flag at its "=".
		l.Compile = slices.DeleteFunc(l.Compile, func(arg string) bool { return strings.Contains(arg, "=") })
	}
	l.Sample = "fun main() {}\n"
	l.Run = strings.Fields("java " + jvmFlags + " -jar " + jar)
	l.Tools = append(l.Tools, Tool{Name: "kotlinc", install: msgInstallKotlinc, version: []string{"-version"}})
	l.Syntax = &source.Syntax{
		LineComment:    "//",
		BlockComment:   [2]string{"/*", "*/"},
		NestedComments: true,
		Quotes: []source.Quote{
			{Open: `"""`, Close: `"""`, Raw: true, Multiline: true},
			{Open: `"`, Close: `"`, Embed: "${"},
			{Open: "'", Close: "'"},
		},
	}
	l.main = phrases{"fun main ("}
	l.streams = streams{
		reads:        phrases{"System . ` in", "readln|readlnOrNull|readLine"},
		prints:       phrases{"System . $call/out/", "$call/print|println/ ("},
		printsToFile: phrases{". $call/print|println/"},
		redirects:    phrases{"setOut"},
		looksFor:     phrases{`if ( /\w+/ ... . exists|isFile`},
	}
	l.adapt = func(j *Job) { runOnJVM(j, "{build}/"+jvmServerSource, jar) }
	l.build = func(j *Job, w Workshop) error {
		if err := buildWithMain(j, w); err != nil {
			return err
		}
		useHelpersJar(j, w)
		return fitHeap(j, w)
	}
	// Kotlin's own collections throw from inside its library.
	l.crashes.badIndex = lazy.Regexp(`IndexOutOfBounds|NoSuchElementException.*(?:empty|\n.*(?:Deque|List|Queue))`)
	return l
}
