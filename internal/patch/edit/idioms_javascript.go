package edit

import "github.com/baem-dev/baem/internal/lang"

var javaScriptIdioms = &Idioms{
	Syntax: lang.JavaScriptSyntax,
	Keywords: `async await break case catch class const continue default delete do else false finally for function if import
		in instanceof let new null of return switch this throw true try typeof undefined var while
		console process Math Array Number Infinity`,
	And: "&&", Or: "||", Not: "!", True: "true", False: "false", ElseIf: "else if", Exit: "process.exit()",
	DeclareWords:  []string{"let", "const", "var"},
	HeaderPattern: `^(import\b|["'])`,
	PrintPattern:  `^(console\.(log|table)|process\.stdout\.write)\s*\(`,
	FilePattern:   `\b(require|\w+File(Sync)?|open(Sync)?|create\w+Stream)\b|dev/stdin`,
	DangerPattern: `\b(child_process|cluster|(unlink|rmdir|rm|rename|truncate)(Sync)?)\b|\bprocess\s*\.\s*kill\b`,
	Siblings:      [][]string{{"shift", "pop"}, {"push", "unshift"}},
	Lengths:       []string{"%s.length"},
	NotEmpty:      []string{"%s.length"},
	Ends:          []string{"%s[0]", "%[1]s[%[1]s.length - 1]"},
	Drops:         []string{"%s.shift()", "%s.pop()"},
	Slips: []Slip{
		{Tag: "alias", Pattern: `(?:new )?Array\(([^()]+)\)\.fill\(((?:new )?Array\(.+\))\)`, Instead: "Array.from({ length: $1 }, () => $2)"},
		{Tag: "convert", Pattern: `([\[(,=:]\s*)([A-Za-z_][\w.]*(?:\[[^\[\]]+\])*)(\s*[\]),;]|$)`, Instead: "${1}Number($2)$3"},
		{Tag: "convert", Pattern: `([A-Za-z_][\w.]*(?:\[\w+\])*)(\s*[=!]==)`, Instead: "Number($1)$2"},
		{Tag: "convert", Pattern: `(\.split\(["'] ["']\))(;|$)`, Instead: "$1.map(Number)$2"},
		{Tag: "convert", Pattern: `^(\w+\(.*\))(;?)$`, Instead: "console.log($1)$2"},
		{Tag: "convert", Pattern: `^const\b`, Instead: "let"},
		{Tag: "compare", Within: `^(else )?if\b`, Pattern: `!(\w+)\)`, Instead: "$1 === undefined)"},
		{Tag: "method", Pattern: `(\w+)\[0\](;|$)`, Instead: "$1.shift()$2"},
		{Tag: "set-cell", Pattern: `^(?:else )?if\s*\((\w+)\.has\((.+)\)\)$`, Then: "$1.delete($2)"},
	},
	Switch: javaScriptSwitch,
}
