package edit

import "github.com/baem-dev/baem/internal/lang"

const cKeywords = `auto break case char const continue default do double else enum extern float for goto if int long
	register return short signed sizeof static struct switch typedef union unsigned void volatile while
	bool true false NULL stdin stdout define main`

const (
	cPrints = `^(std::)?(printf|puts|putchar|cout)\b`
	cFiles  = `\b(f(re)?open(_s)?|open|creat|[io]?fstream|system)\b`
	// The remove of <algorithm> takes a range, and that of <stdio.h> a file's name.
	cDangers = `(^|[^.>\w])((_?w?system|_?popen|_?exec[lv]\w*|\w*spawn\w*|v?fork|_?unlink\w*|_?rmdir|remove_all|rename|f?truncate|kill|syscall|` +
		`DeleteFile\w*|CreateProcess\w*|ShellExecute\w*|WinExec)\s*\(|remove\s*\([^,;]*;)|\bfilesystem\b`
)

var cSlips = []Slip{
	{Tag: "convert", Pattern: `(%d|")%c`, Instead: "$1 %c"},
	{Tag: "convert", Within: `\bscanf`, Pattern: `(,\s*)([A-Za-z_])`, Instead: "$1&$2"},
	{Tag: "compile", Pattern: `\b(scanf|printf)_s\b`, Instead: "$1"},
	{Tag: "compile initialise", Pattern: `^void main\b`, Instead: "int main"}, // In C it compiles, and exits with any code.
}

var cIdioms = &Idioms{
	Syntax:   lang.CSyntax,
	Keywords: cKeywords,
	And:      "&&", Or: "||", Not: "!", True: "1", False: "0", ElseIf: "else if", Exit: "exit(0)",
	Typed:         true,
	Zeros:         map[string]string{"int": "0", "long": "0", "bool": "0"},
	ZeroArray:     "{0}",
	HeaderPattern: `^#\s*include`, PrintPattern: cPrints, FilePattern: cFiles, DangerPattern: cDangers,
	Imports: map[string]string{"bool": "#include <stdbool.h>", "true": "#include <stdbool.h>", "NULL": "#include <stdlib.h>"},
	Slips:   cSlips,
	Switch:  cSwitch,
}

var cppIdioms = &Idioms{
	Syntax: lang.CPPSyntax,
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
	Slips: append([]Slip{
		{Tag: "set-cell", Pattern: `^(?:else )?if\s*\((\w+)\.(?:count|find)\((.+?)\)(?:\s*[!>]=?.*)?\)$`, Then: "$1.erase($2)"},
	}, cSlips...),
	Switch: cppSwitch,
}
