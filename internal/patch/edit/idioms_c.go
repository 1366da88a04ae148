package edit

import (
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

const cKeywords = `auto break case char const continue default do double else enum extern float for goto if int long
	register return short signed sizeof static struct switch typedef union unsigned void volatile while
	bool true false NULL stdin stdout define main`

const cNewQueue = "int $list[10200][2] = {{$a, $b}}, $list_start, $list_end"

var (
	cPrints = []source.Phrase{"^ std? ::? printf|puts|putchar|cout"}
	cReads  = []source.Phrase{"scanf|scanf_s|getchar|gets|fgets (", "cin >>"}
	cArray  = Collection{Declared: `\w+\s*\*.*`, At: "$list[$x]", Put: "$list[$a] = $b"}
	cQueue  = End{"$list[$list_start]", "$list_start++", "$list_end++, $list[$list_end][0] = $a, $list[$list_end][1] = $b"}

	// In C it compiles, and exits with any code.
	voidMain = Slip{"standard-name", mistake.Initialise, 4, "^ $it/void/ main", "int", msgVoidMain}
	cRefused = []Slip{
		voidMain,
		{Phrase: "scanf_s", Instead: "scanf", Why: msgVisualStudio},
		{Phrase: "printf_s", Instead: "printf", Why: msgVisualStudio},
	}
	cSlips = []Slip{voidMain}
)

var cIdioms = &Idioms{
	Syntax:   lang.CSyntax,
	Keywords: cKeywords,
	And:      "&&", Or: "||", Not: "!", True: "1", False: "0", ElseIf: "else if", Exit: "exit(0)",
	Typed:     true,
	Zeros:     map[string]string{"int": "0", "long": "0", "bool": "0"},
	ZeroArray: "{0}",
	Header:    "^ # include", Prints: cPrints, Reads: cReads,
	Imports: map[string]string{"bool": "#include <stdbool.h>", "true": "#include <stdbool.h>", "NULL": "#include <stdlib.h>"},
	Print:   `printf("%d\n", $x)`, Choice: "$test ? $a : $b", Number: "$x", Letter: "$x[0]",
	NewQueue: cNewQueue, Queue: cQueue,
	Collections: []Collection{cArray},
	Slips:       cSlips, Refused: cRefused,
	Switch: cSwitch,
}

var cppIdioms = &Idioms{
	Syntax: lang.CPPSyntax,
	Keywords: cKeywords + ` and or not catch class constexpr delete inline namespace new nullptr operator private public
		template this throw try typename using std cin cout cerr endl`,
	And: "&&", Or: "||", Not: "!", True: "true", False: "false", ElseIf: "else if", Exit: "exit(0)",
	Typed:     true,
	Zeros:     map[string]string{"int": "0", "long": "0", "bool": "false"},
	ZeroArray: "{}",
	Header:    "^ # include", Prints: cPrints, Reads: cReads,
	Print: "std::cout << $x", Choice: "$test ? $a : $b", Number: "$x", Letter: "$x[0]",
	Pairs:    []string{"{$a, $b}"},
	NewQueue: cNewQueue, Queue: cQueue,
	Collections: []Collection{
		{
			Declared: `(std::)?(deque|list)\b.*`, Adds: []string{"$list.push_back($x)", "$list.push_front($x)"},
			Ends: []End{{"$list.front()", "$list.pop_front()", "$list.push_front($x)"}, {"$list.back()", "$list.pop_back()", "$list.push_back($x)"}},
			At:   "$list[$x]", Has: "std::count($list.begin(), $list.end(), $x)", NotEmpty: "!$list.empty()", Length: "$list.size()",
		},
		{
			Declared: `(std::)?queue\b.*`, Adds: []string{"$list.push($x)"}, Ends: []End{{Peek: "$list.front()", Drop: "$list.pop()"}},
			NotEmpty: "!$list.empty()",
		},
		{Declared: `(std::)?\w*set\b.*`, Adds: []string{"$list.insert($x)"}, Has: "$list.count($x)", Remove: "$list.erase($x)"},
		{Declared: `(std::)?\w*map\b.*`, At: "$list[$x]", Put: "$list[$a] = $b", Has: "$list.count($x)", Remove: "$list.erase($x)"},
		{
			Declared: `(std::)?vector\b.*`, Adds: []string{"$list.push_back($x)", "$list.insert($list.begin(), $x)"},
			Ends: []End{{"$list.front()", "$list.erase($list.begin())", "$list.insert($x)"}, {"$list.back()", "$list.pop_back()", "$list.push_back($x)"}},
			At:   "$list[$x]", Put: "$list[$a] = $b", Has: "std::count($list.begin(), $list.end(), $x)", Remove: "$list.erase($list.begin() + $x)",
			NotEmpty: "!$list.empty()", Length: "$list.size()",
		},
		cArray,
	},
	OtherEnds: []string{"front back", "push_front push_back", "pop_front pop_back", "emplace_front emplace_back", "begin end"},
	Siblings:  []string{"first second"},
	Imports: map[string]string{
		"memset": "#include <cstring>", "scanf": "#include <cstdio>", "printf": "#include <cstdio>",
		"vector": "#include <vector>", "deque": "#include <deque>", "queue": "#include <queue>", "map": "#include <map>",
		"tuple": "#include <tuple>", "tie": "#include <tuple>", "find": "#include <algorithm>",
	},
	Slips: cSlips, Refused: cRefused,
	Switch: cppSwitch,
}
