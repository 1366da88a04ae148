package edit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/patch/edit"
)

var (
	c      = edit.IdiomsOf("c")
	cpp    = edit.IdiomsOf("cpp")
	java   = edit.IdiomsOf("java")
	python = edit.IdiomsOf("python")
	js     = edit.IdiomsOf("javascript")
)

// An example is a program in which «broken→mended» marks each change.
type example struct {
	tag    mistake.Tag
	syntax *edit.Idioms
	code   string
}

func (e example) texts() (broken, mended string) {
	for i, part := range strings.Split(strings.ReplaceAll(e.code, "»", "«"), "«") {
		before, after, _ := strings.Cut(part, "→")
		if i%2 == 0 {
			after = before
		}
		broken += before
		mended += after
	}
	return broken, mended
}

var examples = []example{
	{"debug", python, "while go():\n«    print(t)\n    for row in b:\n        print(row)\n→»    t += 1\nprint(t)\n"},
	{"debug", c, "void show() { puts(s); }\nint main() {\n  while (go()) «show();→{}»\n  printf(\"%d\", t);\n}"},
	{"constant", python, "d = 'E'\nif d == 'W':\n  go()\nelif d == '«R→E»':\n  go()"},
	{"result", python, "def turn(d):\n  return (d + 1) % 4\nway = 0\n«→way = »turn(way)"},
	{"result", c, "void f() { int d = 0; «→d = »(d + 1) % 4; }"},
	{"result", c, "int go(int t) { if (dead) return t; «→return »go(t + 1); }"},
	{"initialise", cpp, "int main() { int n, b[101][101]«→ = {}»; a = 1; }"},
	{"name", python, "dx = [0, 1]\ndy = [1, 0]\ny += «dx→dy»[d]"},
	{"debug", python, `print(«"answer:", →»t)`},
	{"debug", python, "n = int(input(«'N: '→»))\nk = int(input(«'K: '→»))"},
	{"guard", python, "if turns«[t]→.get(t)» == 'D':\n  go()\nelif turns«[t]→.get(t)» == 'L':\n  go()"},
	{"method", python, "x, y = q.«popleft()→pop(0)»"},
	{"initialise", c, "«void→int» main() { go(); }"},
	{"mark-start", cpp, "deque<P> q;\nint main() {\n\tread();\n«→\tq.push_back({1, 1});\n»\twhile (1) {\n\t\tq.push_back({x, y});\n\t}\n}"},
	{"alias", python, "b = «[[0] * n] * n→[[0] * n for _ in range(n)]»"},
	{"method", js, "q.«pop→shift»()"},
	{"compare", python, "if x «<=→<» 0 or y «<=→<» 0:\n  break"},
	{"compare", python, "b[x][y] «==→=» 2"},
	{"constant", java, "class A { void f() { if (c == '«R→D»') d++; } }"},
	{"constant", c, "int dx[] = {0, «0, 1→1, 0», -1};\nint dy[] = {1, «-1, 0→0, -1», 0};"},
	{"bound", c, "int b[«100→101»][«100→101»];"},
	{"bound", c, "int x[«1000→10101»], y[«1000→10101»];"},
	{"name", python, "t = 0\nfor x, c in turns:\n  for _ in range(«→t, »x):\n    t += 1"},
	{"name", c, "int t;\nvoid f() { while (next()) for (int i = «0→t»; i < x; i++) t++; }"},
	{"result", python, "def game():\n  return 9\n«game()→print(game())»"},
	{"convert", js, "const l = «input[2 + k]→Number(input[2 + k])»;"},
	{"bound", python, "t = «n * n + 1→10101»"},
	{"swap", js, "b[«c - 1][r - 1→r - 1][c - 1»] = 1"},
	{"offset", python, "b[r«→-1»][c«→-1»] = 1\nd = e-f"},
	{"offset", python, "print(t« + 1→»)"},
	{"convert", python, "turns[«x→int(x)»] = c"},
	{"convert", java, "class A { void f() { if («s == \"D\"→s.equals(\"D\")») d++; } }"},
	{"wall", python, "def inside(x, y):\n  return 0 <= x < n«→ and 0 <= y < n»\nb[x][y] = 1"},
	{"wall", java, "class A { void f(P p) { b[p.x][p.y] = 1; boolean out = (p.x < 0) || (p.y < 0 || p.y >= n«→ || p.x >= n»); } }"},
	{"result", c, "int turn(int d) { int next = 0; if (d) next = 1;«→ return next;» }"},
	{"branch", python, "while True:\n  if dead:\n    «continue→break»"},
	{"name", python, "heading = 0\n«haeding→heading» = (heading + 1) % 4"},
	{"name", python, "def play(«aples→apples»):\n  return apples"},
	{"name", python, "while «true→True»:\n  go()"},
	{"name", js, "a = turns.length + body.«lemgth→length»"},
	{"name", js, "let nx = 1, ny = 2;\ngo(nx, «nx→ny»);"},
	{"name", python, "d = 0\ndef turn():\n«→  global d\n»  d += 1"},
	{"stop", java, "class A { void f() { while (true) { if (dead) { show();«→ break;» } } } }"},
	{"delete", python, "if first:\n  «return 1→pass»\nelse:\n  go()"},
	{"order", python, "if «b[x] or x < 0→x < 0 or b[x]»:\n  go()"},
	{"order", python, "t = 0\nwhile True:\n«  turn(t)\n→»  t += 1\n«→  turn(t)\n»"},
	{"initialise", c, "int main() { int n, t«→ = 0»; a = 1; }"},
	{"order", python, "while True:\n«  if t: turn()\n→»  t += 1\n«→  if t: turn()\n»  if t:\n    go()\n  if d: t = 0\n"},
	{"constant", c, "void f() { t«--→++»; }"},
	{"wrap", python, "d = 0\nwhile True:\n  d = «d + 1 % 4→(d + 1) % 4»"},
	{"compare", python, "if a «and→or» b «and→or» c «and→or» d:\n  go()"},
	{"bound", python, "n = int(input())\nb = [[0] * «n→(n + 1)» for _ in range(«n→n + 1»)]"},
	{"bound", java, "class A { void f(int n) { int[][] a = new int[«n→n + 1»][«n→n + 1»], b = new int[«n→n + 1»][«n→n + 1»]; } }"},
	{"convert", c, `void f() { scanf("%d«→ »%c", &x, &c); }`},
	{"convert", python, "if «[x, y]→(x, y)» in body:\n  go()"},
	{"convert", python, "if c«→.strip()» == 'D':\n  go()"},
	{"convert", python, "body = deque(«(0, 0)→[(0, 0)]»)"},
	{"bound", python, "if head in body«[1:]→»:\n  go()"},
	{"bound", python, "import sys\n«→sys.setrecursionlimit(100000)\n»go()"},
}

func read(syntax *edit.Idioms, text string) *edit.Code {
	return edit.Read(text, syntax)
}

func versions(code *edit.Code, candidates []edit.Candidate) []string {
	var texts []string
	for _, candidate := range candidates {
		texts = append(texts, code.Version(candidate))
	}
	return texts
}

func TestCandidates(t *testing.T) {
	for _, e := range examples {
		broken, mended := e.texts()
		code := read(e.syntax, broken)
		tagged := slices.DeleteFunc(code.Candidates(t.Context(), []mistake.Tag{e.tag}, 5000), func(c edit.Candidate) bool { return !slices.Contains(c.Tags, e.tag) })
		if texts := versions(code, tagged); !slices.Contains(texts, mended) {
			t.Errorf("%s does not offer %q, but\n%q", e.tag, mended, texts[:min(len(texts), 8)])
		}
	}
}

func TestHintsComeEarlier(t *testing.T) {
	code := read(python, "if a < b[p][q]:\n  go()")
	if first := code.Candidates(t.Context(), nil, 1)[0]; first.Rule != "other-comparison" || first.Hinted {
		t.Errorf("with no hint, %s is first", first.Rule)
	}
	if first := code.Candidates(t.Context(), []mistake.Tag{mistake.Swap}, 1)[0]; first.Rule != "swap" || !first.Hinted {
		t.Errorf("with a hint, %s is first", first.Rule)
	}
}

func TestForRefusal(t *testing.T) {
	for output, e := range map[string]example{
		"error: ‘int time’ redeclared as different kind of entity": {syntax: cpp, code: "\nint «time→my_time»;\nint main() { «time→my_time» = turn.time; }"},
		"error: 'memset' was not declared in this scope":           {syntax: cpp, code: "«→#include <cstring>\n»int main() { memset(a, 0, 1); }"},
		"fatal error: pch.h: No such file or directory":            {syntax: cpp, code: "\n«#include \"pch.h\"\n→»int main() {}"},
		"error: 'borad' was not declared in this scope":            {syntax: cpp, code: "int board[9];\nint main() { «borad→board»[0] = 1; }"},
		"error: 'N' was not declared in this scope":                {syntax: cpp, code: "int n, k;\nint main() { return k < «N→n»; }"},
		"error: 'turns' was not declared in this scope":            {syntax: cpp, code: "int n, «tursn→turns»[9];\nint main() { return turns[0]; }"},
		"SyntaxError: expected ':'":                                {syntax: python, code: "\nif a«→:»\n  go()"},
	} {
		broken, mended := e.texts()
		code := read(e.syntax, broken)
		language, _ := lang.OfPath(lang.All("linux"), "main.cpp")
		refusal := language.Adapt("main.cpp", code.File, nil, lang.Ordinary).ReadRefusal("main.cpp:2: " + output)
		if texts := versions(code, code.ForRefusal(refusal)); !slices.Contains(texts, mended) {
			t.Errorf("%s: got %q", output, texts)
		}
	}
}

// A file that does not compile is edited too, so any text may come.
func FuzzCandidates(f *testing.F) {
	for _, e := range examples {
		broken, _ := e.texts()
		f.Add(broken, uint8(0))
		f.Add(broken, uint8(len(broken)/2))
	}
	f.Fuzz(func(t *testing.T, text string, cut uint8) {
		text = text[:len(text)-min(int(cut), len(text))]
		for _, syntax := range []*edit.Idioms{cpp, java, python, js} {
			code := read(syntax, text)
			code.Candidates(t.Context(), nil, 5000)
			code.ForRefusal(&lang.CompileError{Taken: []string{"a"}, Lines: []int{1}})
		}
	})
}

func TestTheBlankLineAfterADebugPrintGoesWithIt(t *testing.T) {
	for _, e := range []example{
		{syntax: python, code: "while go():\n    t += 1\n«    print(b)\n    print()\n→»print(t)\n"},
		{syntax: cpp, code: "int main() {\n  while (go()) {\n    t++;\n«    cout << b;\n    cout << '\\n';\n→»  }\n  cout << t;\n}"},
	} {
		broken, mended := e.texts()
		code := read(e.syntax, broken)
		texts := versions(code, code.Candidates(t.Context(), nil, 5000))
		first := slices.IndexFunc(texts, func(text string) bool { return !strings.Contains(text, "(b)") && !strings.Contains(text, "<< b") })
		if first < 0 || texts[first] != mended {
			t.Errorf("want %q first, got %q", mended, texts[:min(len(texts), 4)])
		}
	}
}

func TestAWordIsRespeltOnlyWhereTheCompilerComplains(t *testing.T) {
	code := read(cpp, "int board[9];\nint main() { return board[0]; }\nvoid f() { borad[0] = 1; }")
	if texts := versions(code, code.ForRefusal(&lang.CompileError{Lines: []int{1}})); len(texts) > 0 {
		t.Errorf("%q is tried", texts)
	}
}

func TestAVariableThatIsNeverReadIsTriedBeforeOthers(t *testing.T) {
	code := read(c, "void f() { int ax = 1, ay = 2, az = 3; go(az, ay, az); }")
	texts := versions(code, code.Candidates(t.Context(), nil, 5000))
	rank := func(call string) int {
		return slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, call) })
	}
	if unread, used := rank("go(ax, ay, az)"), rank("go(ay, ay, az)"); unread < 0 || unread > used {
		t.Errorf("ax is candidate %d, and ay %d", unread, used)
	}
}
