package lang

import (
	_ "embed" // for the server
	"path"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/source"
)

func init() { register(50, javaScript) }

var (
	//go:embed embedded/server.cjs
	nodeServer string
	//go:embed embedded/world.cjs
	nodeWorld string
	//go:embed embedded/stack.cjs
	nodeStack string
)

func javaScript(goos string) Language {
	run := []string{"node", "--stack-size=60000", "{source}"}
	if goos == "windows" {
		// There the main thread's stack is fixed when node is built, and is far smaller.
		run = []string{"node", "{source}"}
	}
	return Language{
		Name:       "javascript",
		Extensions: []string{".js", ".cjs", ".mjs"},
		Compile:    []string{"node", "--check", "{source}"},
		Run:        run,
		Time:       5 * time.Second,
		Memory:     256,
		Tools: []Tool{{
			Name:    "node",
			install: msgInstallNode,
			locate:  []string{"-p", "process.execPath"},
			version: []string{"--version"},
		}},
		Syntax: JavaScriptSyntax,
		Unset:  []string{"NODE_*"},
		streams: streams{
			reads:    nodeReads,
			prints:   phrases{"console . $call/log/", "stdout . $call/write/"},
			looksFor: phrases{"if ( existsSync (", `if ( /\w+/ ... existsSync (`},
		},
		loads: nodeModules,
		adapt: func(j *Job) { adaptJavaScript(j, goos) },
		crashes: crashSigns{
			start:         lazy.Regexp(`(?m)^\S.*:\d+\n.*\n[ \t]*\^|^\w*Error\b.*\n    at |^FATAL ERROR`),
			summaries:     []pattern{lazy.Regexp(`(?m)^(\w*Error) \[Error\]: (.*)`), lazy.Regexp(`(?m)^(\w*Error\b.*|FATAL ERROR.*)`)},
			outOfMemory:   lazy.Regexp(`out of memory|allocation failed`),
			stackOverflow: lazy.Regexp(`Maximum call stack`),
			// An index out of range gives undefined, which fails at the next index.
			badIndex:      lazy.Regexp(`of undefined \((?:reading|setting) '-?\d+'\)|property '-?\d+' of undefined|undefined is not iterable`),
			missingModule: lazy.Regexp(`Cannot find (?:module|package) '([^']+)'`),
		},
	}
}

var (
	nodeReads           = phrases{"/.*dev/stdin.*/", "stdin", "readFileSync ( 0"}
	stdinDevice pattern = lazy.Regexp(`^(\.?/)?dev/stdin$`)
	// Sources that mention these could change what the server shares between cases, or are ES modules.
	unusualNode = phrases{"import|export|__proto__|getPrototypeOf|setPrototypeOf|WebAssembly|Atomics", ". constructor"}
)

func adaptJavaScript(j *Job, goos string) {
	j.warnOfNeighbours()
	// People pick the file by platform, and the judge then takes stdin.
	if j.File.Has(nodeReads...) {
		j.withdraw(inputFile)
	}
	for _, token := range j.File.Tokens {
		if token.Kind == source.String && stdinDevice.in(token.Content()) {
			j.edit(token.WithContent(proc.InputFile))
		}
	}
	if j.CustomRun {
		return
	}
	if goos == "windows" {
		j.Files["baem/stack.cjs"] = nodeStack
		j.Run = withFlags(j.Run, "{build}/baem/stack.cjs")
	}
	if len(j.Neighbours) == 0 && path.Ext(j.Name) != ".mjs" && !j.mentions(unusualNode...) {
		j.Files["baem/server.cjs"] = nodeServer
		j.Files["baem/world.cjs"] = nodeWorld
		j.Server = slices.Insert(slices.Clone(j.Run), len(j.Run)-1, "{build}/baem/server.cjs")
		j.ServerCompiles = true
	}
}

func nodeModules(n Neighbour) []string {
	var paths []string
	for load := range n.File.Find("require|import|from (? /[\"'`]\\..*/") {
		token := n.File.Tokens[load.End-1]
		for _, ending := range []string{"", ".js", ".json", "/index.js"} {
			paths = append(paths, path.Join(path.Dir(n.Path), token.Content()+ending))
		}
	}
	return paths
}

// JavaScriptSyntax is how JavaScript is written.
var JavaScriptSyntax = &source.Syntax{
	LineComment:  "//",
	BlockComment: [2]string{"/*", "*/"},
	Quotes: []source.Quote{
		{Open: "`", Close: "`", Multiline: true, Embed: "${"},
		{Open: `"`, Close: `"`},
		{Open: "'", Close: "'"},
	},
	RegexpLiterals:     true,
	Blocks:             source.Braces,
	OptionalSemicolons: true,
	ControlWords:       []string{"if", "else", "for", "while", "do", "switch", "try", "catch", "finally"},
	TypeWords:          []string{"class"},
}
