package edit

import (
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

var javaIdioms = &Idioms{
	Syntax: lang.JavaSyntax,
	Keywords: `boolean break byte case catch char class continue default do double else enum extends false final finally float
		for if implements import instanceof int interface long new null package private protected public return short static
		super switch this throw throws true try var void while System Integer Math Arrays String Character main`,
	And: "&&", Or: "||", Not: "!", True: "true", False: "false", ElseIf: "else if", Exit: "System.exit(0)",
	Typed: true,
	Zeros: map[string]string{
		"int": "0", "long": "0", "short": "0", "byte": "0", "char": "0", "double": "0", "float": "0", "boolean": "false", "": "null",
	},
	Header: "^ package|import",
	Prints: []source.Phrase{"^ System . out . /print.*/", `^ /bw|out|pw|writer/ . write|print|println (`},
	Reads:  []source.Phrase{`/next[A-Z]\w*|next|read\w*/ (`},

	Print: "System.out.println($x)", Choice: "$test ? $a : $b", Number: "Integer.parseInt($x)", Letter: "$x.charAt(0)",
	Pairs: []string{"new $class($a, $b)", "new int[] {$a, $b}"},
	HasArray: []string{
		"$list.stream().anyMatch(p -> p[0] == $a && p[1] == $b)",
		// A lambda cannot use a variable that changes.
		"$list.stream().map(Arrays::toString).anyMatch(Arrays.toString(new int[] {$a, $b})::equals)",
	},
	Equals: "@Override public boolean equals(Object o) { return o instanceof $class && $same; }\n" +
		"@Override public int hashCode() { return java.util.Objects.hash($fields); }",
	NewQueue: "static java.util.Queue<int[]> $list = new java.util.ArrayDeque<>(java.util.Collections.singleton(new int[] {$a, $b}))",
	Queue:    End{"$list.peek()", "$list.poll()", "$list.add(new int[] {$a, $b})"},
	Collections: []Collection{
		{
			Declared: `(ArrayDeque|Deque|LinkedList)\b.*`, Adds: []string{"$list.addLast($x)", "$list.addFirst($x)"},
			Ends: []End{{"$list.peekFirst()", "$list.pollFirst()", "$list.addFirst($x)"}, {"$list.peekLast()", "$list.pollLast()", "$list.addLast($x)"}},
			At:   "$list.get($x)", Has: "$list.contains($x)", Remove: "$list.remove($x)", NotEmpty: "!$list.isEmpty()", Length: "$list.size()",
		},
		{
			Declared: `\w*Queue\b.*`, Adds: []string{"$list.add($x)"}, Ends: []End{{Peek: "$list.peek()", Drop: "$list.poll()"}},
			Has: "$list.contains($x)", Remove: "$list.remove($x)", NotEmpty: "!$list.isEmpty()",
		},
		{Declared: `\w*Set\b.*`, Adds: []string{"$list.add($x)"}, Has: "$list.contains($x)", Remove: "$list.remove($x)"},
		{Declared: `\w*Map\b.*`, At: "$list.get($x)", Put: "$list.put($a, $b)", Has: "$list.containsKey($x)", Remove: "$list.remove($x)"},
		{
			Declared: `\w*List\b.*`, Adds: []string{"$list.add($x)", "$list.add(0, $x)"},
			Ends: []End{{Peek: "$list.get(0)", Drop: "$list.remove(0)"}, {Peek: "$list.get($list.size() - 1)", Drop: "$list.remove($list.size() - 1)"}},
			At:   "$list.get($x)", Has: "$list.contains($x)", Remove: "$list.remove($x)", NotEmpty: "!$list.isEmpty()", Length: "$list.size()",
		},
		{Declared: `\w+\s*\[\].*`, At: "$list[$x]", Put: "$list[$a] = $b", Length: "$list.length"},
	},
	Values: []FirstValue{
		{isBoard, []string{"new $type[$size + 2][$size + 2]"}},
		{isStoredIn, []string{"new $type[" + pastLastSecond + "]"}},
		{isAddedTo, []string{"new LinkedList<>()", "new ArrayList<>()", "new HashMap<>()"}},
	},
	OtherEnds: []string{
		"peekFirst peekLast", "getFirst getLast", "pollFirst pollLast", "removeFirst removeLast", "addFirst addLast",
		"offerFirst offerLast", "peek peekLast", "poll pollLast", "add addFirst", "offer offerFirst",
	},
	Siblings: []string{"peek poll", "peekFirst pollFirst", "peekLast pollLast", "get remove", "next nextLine"},
	Imports: map[string]string{
		"Scanner": "import java.util.*;", "List": "import java.util.*;", "LinkedList": "import java.util.*;",
		"ArrayDeque": "import java.util.*;", "StringTokenizer": "import java.util.*;", "IOException": "import java.io.*;",
	},
	Slips: []Slip{
		{"equal-not-same", mistake.Convert, 2, `$a == $b/".*/`, "$a.equals($b)", msgSameObject},
		{"equal-not-same", mistake.Convert, 2, `$a != $b/".*/`, "!$a.equals($b)", msgSameObject},
		{"equal-not-same", mistake.Convert, 3, `$a == $b . $method/\w+/ ( $x... )`, "$a.equals($b.$method($x))", msgSameObject},
		{"equal-not-same", mistake.Convert, 3, `(|&& $it ==`, "(int) $it", msgSameObject},
	},
	Switch: javaSwitch,
}
