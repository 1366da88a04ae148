package edit

import (
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

var pythonIdioms = &Idioms{
	Syntax: lang.PythonSyntax,
	Keywords: `False None True and as assert break class continue def del elif else except finally for from global if import
		in is lambda nonlocal not or pass raise return try while with yield match case self int str sys _ __name__`,
	And: "and", Or: "or", Not: "not ", True: "True", False: "False", ElseIf: "elif", Nothing: "pass", Exit: "exit()",
	GlobalWord: "global",
	Header:     `^ /import|from|["'].*/`,
	Prints:     []source.Phrase{"^ pprint? .? print|pprint (", "^ sys? .? stdout . write ("},
	Reads:      []source.Phrase{"input|readline|readlines|read|next ("},

	Print: "print($x)", Choice: "$a if $test else $b", Number: "int($x)", Letter: "$x",
	Pairs:      []string{"($a, $b)", "[$a, $b]"},
	ReadCounts: []string{"int(input())"},
	ReadLines:  []string{"map(int, input().split())", "input().split()", "list(map(int, input().split()))"},
	NewQueue:   "$list = [($a, $b)]",
	Queue:      End{"$list[0]", "$list.pop(0)", "$list.append(($a, $b))"},
	Collections: []Collection{
		{
			Declared: `(collections\.)?deque.*`, Adds: []string{"$list.append($x)", "$list.appendleft($x)"},
			Ends: []End{{"$list[0]", "$list.popleft()", "$list.appendleft($x)"}, {"$list[-1]", "$list.pop()", "$list.append($x)"}},
			At:   "$list[$x]", Has: "$x in $list", Remove: "$list.remove($x)", NotEmpty: "$list", Length: "len($list)",
		},
		{Declared: `set\(.*|\{[^:]+\}`, Adds: []string{"$list.add($x)"}, Has: "$x in $list", Remove: "$list.remove($x)"},
		{Declared: `\{.*|\w*dict\(.*`, At: "$list[$x]", Put: "$list[$a] = $b", Has: "$x in $list", Remove: "del $list[$x]"},
		{
			Declared: `\[.*|list\(.*`, Adds: []string{"$list.append($x)", "$list.insert(0, $x)"},
			Ends: []End{{"$list[0]", "$list.pop(0)", "$list.insert(0, $x)"}, {"$list[-1]", "$list.pop()", "$list.append($x)"}},
			At:   "$list[$x]", Put: "$list[$a] = $b", Has: "$x in $list", Remove: "$list.remove($x)", NotEmpty: "$list", Length: "len($list)",
		},
	},
	Values: []FirstValue{
		{isBoard, []string{"[[0] * $size for _ in range($size)]", "[[0] * ($size + 2) for _ in range($size + 2)]"}},
		{isStoredIn, []string{"{}", "[0] * " + pastLastSecond}},
		{isAddedTo, []string{"[]", "deque()", "set()", "deque([($start, $start)])", "[($start, $start)]", "deque([[$start, $start]])", "[[$start, $start]]"}},
		{isNotStoredIn, []string{
			"[list(map(int, input().split())) for _ in range($count)]", "[tuple(map(int, input().split())) for _ in range($count)]",
			"[input().split() for _ in range($count)]", "[(0, 1), (1, 0), (0, -1), (-1, 0)]", "[(-1, 0), (0, 1), (1, 0), (0, -1)]",
		}},
	},
	OtherEnds: []string{"pop popleft", "append appendleft"},
	Siblings:  []string{"append extend"},
	Slips: []Slip{
		{"remove-prompt", mistake.Debug, -9, `input ( $it/f?["'].+/ )`, "", msgPrompt},
		{"other-method", mistake.Method, 1, ". popleft ( )", ".pop(0)", msgNoSuchMethod},
		{"other-method", mistake.Method, 1, ". pop ( 0 )", ".popleft()", msgNoSuchMethod},
		{"other-method", mistake.Method, 1, ". pop ( )", ".pop(0)", msgWrongEnd},
		{"other-method", mistake.Method, 1, ". pop ( 0 )", ".pop()", msgWrongEnd},
		{"other-method", mistake.Method, 2, ". append (", ".insert(0, ", msgWrongEnd},
		{"other-method", mistake.Method, 2, ". insert ( 0 , $x... )", ".append($x)", msgWrongEnd},
		{"new-rows", mistake.Alias, 1, "[ [ $x... ] * $width... ] * $height... $", "[[$x] * $width for _ in range($height)]", msgRowsShared},
		{"to-number", mistake.Convert, 4, `[|(|,|= $it ]|)|,`, "int($it)", msgText},
		{"to-number", mistake.Convert, 3, `$it ==|!=|<|<=`, "int($it)", msgText},
		{"to-number", mistake.Convert, 3, `==|<|<= $it :|and`, "int($it)", msgText},
		{"strip", mistake.Convert, 3, `$it ==|!= /["'].*/`, "$it.strip()", msgLineEnd},
		{"other-brackets", mistake.Convert, 3, "$it/tuple/ (", "list", msgBrackets},
		{"other-brackets", mistake.Convert, 3, "$it/list/ (", "tuple", msgBrackets},
		{"wrap-start", mistake.Convert, 2, "deque ( $it )", "[$it]", msgTwoEntries},
		{"get-or-none", mistake.Guard, 3, "$if/if|elif/ $list/\\w+/ [ $x ]", "$if $list.get($x)", msgNoSuchKey},
		{"negate-test", mistake.Compare, 2, "not in", "in", msgOpposite},
		{"whole-list", mistake.Bound, 2, "in $list [ ... : ... ]", "in $list", msgPartOnly},
		{"recursion-limit", mistake.Bound, 2, "^ import sys $", "import sys\nsys.setrecursionlimit(100000)", msgRecursion},
		{"recursion-limit", mistake.Bound, 3, "^ def", "import sys\nsys.setrecursionlimit(100000)\ndef", msgRecursion},
	},
	Switch: pythonSwitch,
}
