package edit

import "github.com/baem-dev/baem/internal/lang"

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
	HeaderPattern: `^(package|import)\b`,
	PrintPattern:  `^System\.out\.print`,
	FilePattern:   `\b(File\w*|Paths?|RandomAccessFile)\b|\b(PrintWriter|PrintStream)\s*\(\s*[^\snS]`,
	DangerPattern: `\b(ProcessBuilder|ProcessHandle|deleteIfExists|deleteOnExit|renameTo)\b|\.\s*exec\s*\(|\.\s*delete\s*\(\s*\)|\bFiles\s*\.\s*(delete|move)`,
	Siblings: [][]string{
		{"peekFirst", "peekLast"}, {"getFirst", "getLast"}, {"pollFirst", "pollLast"}, {"removeFirst", "removeLast"},
		{"addFirst", "addLast"}, {"offerFirst", "offerLast"}, {"peek", "poll"}, {"peek", "peekLast"}, {"poll", "pollLast"},
		{"peekFirst", "pollFirst"}, {"peekLast", "pollLast"}, {"add", "addFirst"}, {"offer", "offerFirst"}, {"get", "remove"},
		{"print", "println"}, {"next", "nextLine"},
	},
	Lengths:  []string{"%s.size()", "%s.length"},
	NotEmpty: []string{"!%s.isEmpty()"},
	Ends:     []string{"%s.peek()", "%s.peekLast()", "%s.get(0)"},
	Drops:    []string{"%s.poll()", "%s.pollLast()", "%s.remove(0)"},
	Imports: map[string]string{
		"Scanner": "import java.util.*;", "List": "import java.util.*;", "LinkedList": "import java.util.*;",
		"ArrayDeque": "import java.util.*;", "StringTokenizer": "import java.util.*;", "IOException": "import java.io.*;",
	},
	Slips: []Slip{
		{Tag: "convert", Pattern: `([\w.\[\]]+(?:\([\w.]*\))?)\s*==\s*("\w*"|[\w.]+\([\w.]*\))`, Instead: "$1.equals($2)"},
		{Tag: "convert", Pattern: `([\w.\[\]]+(?:\([\w.]*\))?)\s*!=\s*("\w*")`, Instead: "!$1.equals($2)"},
		{Tag: "convert", Pattern: `([(&|]\s*)(\w(?:[\w.\[\]]|\([\w.]*\))*\s*==)`, Instead: "$1(int) $2"},
		{Tag: "convert", Pattern: `\.equals\('(\w)'\)`, Instead: `.equals("$1")`},
		{Tag: "convert", Pattern: `\.equals\("(\w)"\)`, Instead: `.equals('$1')`},
		{Tag: "set-cell", Pattern: `^(?:else )?if\s*\((\w+)\.contains(?:Key)?\((.+)\)\)$`, Then: "$1.remove($2)"},
	},
	Switch: javaSwitch,
}
