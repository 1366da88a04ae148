package edit

import (
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

var javaScriptIdioms = &Idioms{
	Syntax: lang.JavaScriptSyntax,
	Keywords: `async await break case catch class const continue default delete do else false finally for function if import
		in instanceof let new null of return switch this throw true try typeof undefined var while
		console process Math Array Number Infinity`,
	And: "&&", Or: "||", Not: "!", True: "true", False: "false", ElseIf: "else if", Exit: "process.exit()",
	DeclareWords: []string{"let", "const", "var"},
	Header:       `^ /import|["'].*/`,
	Prints:       []source.Phrase{"^ console . log|table (", "^ process . stdout . write ("},
	Reads:        []source.Phrase{`/(?i)inputs?|lines?|stdin|tokens/ [|.|(`, "split|next|readLine ("},

	Print: "console.log($x)", Choice: "$test ? $a : $b", Number: "Number($x)", Letter: "$x.trim()",
	Pairs:    []string{"[$a, $b]"},
	NewQueue: "const $list = [[$a, $b]]",
	Queue:    End{"$list[0]", "$list.shift()", "$list.push([$a, $b])"},
	Collections: []Collection{
		{Declared: `new Set.*`, Adds: []string{"$list.add($x)"}, Has: "$list.has($x)", Remove: "$list.delete($x)"},
		{Declared: `new Map.*`, At: "$list.get($x)", Put: "$list.set($a, $b)", Has: "$list.has($x)", Remove: "$list.delete($x)"},
		{Declared: `\{\s*\}`, At: "$list[$x]", Put: "$list[$a] = $b", Remove: "delete $list[$x]"},
		{
			Declared: `\[.*|(new )?Array.*`, Adds: []string{"$list.push($x)", "$list.unshift($x)"},
			Ends: []End{{"$list[0]", "$list.shift()", "$list.unshift($x)"}, {"$list[$list.length - 1]", "$list.pop()", "$list.push($x)"}},
			At:   "$list[$x]", Put: "$list[$a] = $b", Has: "$list.some((p) => $test)", Remove: "$list.splice($x, 1)",
			NotEmpty: "$list.length > 0", Length: "$list.length",
		},
	},
	Values: []FirstValue{
		{isBoard, []string{"Array.from({ length: $size + 2 }, () => Array($size + 2).fill(0))"}},
		{isStoredIn, []string{"{}"}},
		{isAddedTo, []string{"[]", "[[$start, $start]]", "new Map()", "new Set()"}},
		{isNotStoredIn, []string{"[[0, 1], [1, 0], [0, -1], [-1, 0]]", "[[-1, 0], [0, 1], [1, 0], [0, -1]]"}},
	},
	OtherEnds: []string{"shift pop", "push unshift"},
	Slips: []Slip{
		{"new-rows", mistake.Alias, 1, "new? Array ( $n... ) . fill ( $row... )", "Array.from({ length: $n }, () => $row)", msgRowsShared},
		{"to-number", mistake.Convert, 4, "[|(|,|=|: $it ]|)|,", "Number($it)", msgText},
		{"to-number", mistake.Convert, 3, "= $it $", "Number($it)", msgText},
		{"to-number", mistake.Convert, 3, "$it ===|!==", "Number($it)", msgText},
		{"to-number", mistake.Convert, 3, "===|!== $it", "Number($it)", msgText},
		{"to-number", mistake.Convert, 3, `. split ( $space/["']\s["']/ ) $`, ".split($space).map(Number)", msgTexts},
	},
	Switch: javaScriptSwitch,
}
