package lang

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/source"
)

func adapt(name, code string) *Job {
	l, _ := OfPath(All("linux"), name)
	return l.Adapt(name, l.Parse(code), nil, Ordinary)
}

func warningsOf(j *Job) string {
	var ids []string
	for _, w := range j.Warnings {
		ids = append(ids, w.ID)
	}
	return strings.Join(ids, " ")
}

func TestAdapting(t *testing.T) {
	for _, test := range []struct{ name, code, has, warnings string }{
		{"a.c", `freopen("C:\\me\\a.txt", "r", stdin); scanf("");`, `"input.txt"`, "input-file"},
		{"a.c", `if (freopen("a.in", "r", stdin) == NULL) return 1;`, `"input.txt"`, "input-file"},
		{"a.c", `freopen("data", "r", stdin); scanf("%d", &n);`, `("input.txt", "r", stdin); scanf("%d"`, "input-file"},
		{"a.c", `freopen("/dev/stdin", "r", stdin);`, `"/dev/stdin"`, ""},
		{"a.py", "sys.stdin = open('3190'); print('a')", "open('input.txt'); print('a')", "input-file"},
		{"a.java", `class Main { { System.setIn(new FileInputStream("res/in")); } }`, `"input.txt"`, "input-file"},
		{"a.c", `freopen("a.out", "w", stdout); printf("");`, `"output.txt"`, "output-file"},
		{"a.c", `freopen("out.txt", "w", stderr); printf("");`, `"log.txt"`, ""},
		{"a.c", `f = fopen("result.txt", "w"); fprintf(f, "");`, `"output.txt"`, "output-file"},
		{"a.c", `f = fopen("result.txt", "w"); printf("");`, `"log.txt"`, ""},
		{"a.c", `f = fopen("debug_out.txt", "w");`, `"log.txt"`, ""},
		{"a.c", `f = fopen("local.txt", "r"); if (f) puts("local"); scanf("");`, `"absent.txt"`, ""},
		{"a.c", `if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);`, `freopen("absent.txt"`, ""},
		{"a.c", `// "a.txt"` + "\n" + `#include "b.txt"`, `"a.txt"` + "\n" + `#include "b.txt"`, ""},
		{"a.cpp", `ifstream f("a.txt"); if (f.is_open()) f >> n;`, `"input.txt"`, "input-file"},
		{"a.cpp", `std::system("PAUSE > nul"); system("ls");`, `std::system("exit"); system("ls");`, ""},
		{"a.cpp", "#include <conio.h>\nint main() { _getch(); }", "{ 0; }", "windows-header"},
		{"a.cpp", "#ifdef _WIN32\n#include <Windows.h>\n#endif", "Windows.h", ""},
		{"a.cpp", "#if 0\n#endif\n#include <Windows.h>", "Windows.h", "windows-header"},
		{"a.py", "if os.path.exists('input.txt'): print('local')\ninput()", "'absent.txt'", ""},
		{"a.py", "if Path('input.txt').is_file(): print('local')\ninput()", "'absent.txt'", ""},
		{"a.py", "try:\n  sys.stdin = open('in.txt')\nexcept OSError: pass", "'absent.txt'", ""},
		{"a.py", "f = open('out.txt', 'w')\nprint(1, file=f)", "'output.txt'", "output-file"},
		{"a.py", "f = open('out.txt', 'w')\nsys.stdout = f\nprint(1)", "'output.txt'", "output-file"},
		{"a.py", "f = open('out.txt', 'w')\nprint(play(n=1))", "'log.txt'", ""},
		{"a.py", "open('tmp.txt', 'w')\nopen('tmp.txt')", "open('log.txt')", ""},
		{"a.py", "#!python\n# -*- coding: euc-kr -*-\nos.system('cls')", "utf-8 -*-\nos.system('exit')", ""},
		{"a.js", "read(linux ? '/dev/stdin' : `${__dirname}/a.txt`)", "'input.txt' : `input.txt`", ""},
		{"a.java", `class Main { File f = new File("input.txt"); { if (f.exists()) log(); read(System.in); } }`, `"absent.txt"`, ""},
		{"a.kt", `val f = File("a.txt"); if (f.exists()) g(); readln()`, `"absent.txt"`, ""},
		{"a.kt", `val w = File("out.txt").printWriter(); w.println(1)`, `"output.txt"`, "output-file"},
		{"a.kt", `File("out.txt").writeText(""); System.out.println(1)`, `"log.txt"`, ""},
		{"a.go", `if f, err := os.Open("a.txt"); err == nil { g(f) }; fmt.Scan(&n)`, `"absent.txt"`, ""},
		{"a.go", `os.Stdout, _ = os.Create("a.txt"); fmt.Println()`, `"output.txt"`, "output-file"},
		{"a.rs", `if Path::new("a.txt").exists() { f() } stdin()`, `"absent.txt"`, ""},
		{"a.js", `if (fs.existsSync("a.txt")) f(process.stdin)`, `"absent.txt"`, ""},
		{"a.c", `puts("freopen(x, stdout) or system(\"pause\")"); fopen("out.txt", "w");`, `pause\")"); fopen("log.txt"`, ""},
		{"a.cpp", "#include \"conio.h\"", "conio", "windows-header"},
		{"a.java", "package a.b; public class A { void main() {} }", "package a.b;", "class-not-main package-line"},
	} {
		j := adapt(test.name, test.code)
		if !strings.Contains(j.Text(), test.has) || warningsOf(j) != test.warnings {
			t.Errorf("%s\nbecame %s\nwith warnings %q", test.code, j.Text(), warningsOf(j))
		}
	}
}

func TestNoEditMovesALine(t *testing.T) {
	pieces := []string{
		"\n", "\r\n", "\r", " ", ";", `"`, "'", "`", `"""`, `\`, "/*", "*/", "//", "#", "(", ")", "{", "}", "뱀",
		`"in.txt"`, `'C:\out.txt'`, "a.txt", `,"w"`, "/dev/stdin", `"dev/stdin"`, `system(`, `"pause`, `system("cls")`,
		"# coding: cp949", "#include <conio.h>\n", "getch();", "package a;", "public class A",
	}
	random := rand.New(rand.NewPCG(31, 90))
	lineEndings := func(text string) string {
		return strings.Map(func(r rune) rune {
			if r == '\n' || r == '\r' {
				return r
			}
			return -1
		}, text)
	}
	for _, l := range All("linux") {
		edits := 0
		for range 500 {
			var text strings.Builder
			for range random.IntN(30) {
				text.WriteString(pieces[random.IntN(len(pieces))])
			}
			file := l.Parse(text.String())
			j := l.Adapt("a", file, nil, Ordinary)
			edits += len(j.Edits)
			for _, e := range j.Edits {
				if lineEndings(file.Text[e.From:e.To]+e.Text) != "" {
					t.Fatalf("%s: %+v in %q", l.Name, e, file.Text)
				}
			}
			copied := source.Parse(j.Text(), nil)
			if copied.LineAt(len(copied.Text)) != file.LineAt(len(file.Text)) {
				t.Fatalf("%s: %q became %q", l.Name, file.Text, copied.Text)
			}
		}
		if edits < 50 {
			t.Errorf("%s: only %d edits were tried", l.Name, edits)
		}
	}
}

func TestRenamingLeavesCodeAlone(t *testing.T) {
	rename := adapt("sol.c", "x = remain.count + main.c;\nputs(\"see main.c:1\");\nopen(\"a.txt\");").Renamer("so$l.c")
	for output, want := range map[string]string{
		"main.c:1:5: error: 'remain.count' main.cc:2": "so$l.c:1:5: error: 'remain.count' main.cc:2",
		"./main.c: In function 'main':":               "so$l.c: In function 'main':",
		"    1 | x = remain.count + main.c;":          "    1 | x = remain.count + main.c;",
		`    2 | puts("see main.c:1");`:               `    2 | puts("see main.c:1");`,
		`    3 | open("input.txt");`:                  `    3 | open("a.txt");`,
	} {
		if got := rename(output); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOrderMayVary(t *testing.T) {
	for code, want := range map[string]bool{
		"d = {'D': 1}\ne = {}\nfor k in d: print(k)":                        false,
		"s = {(1, 1)}\ns.add(a)\nif x or (r, c) in s: print(len(s))":        false,
		"if c in {'D', 'L'}: pass":                                          false,
		"def f(s: set[int]):\n  return 1 in s\ns = set()\nf(s)":             false,
		"def f(t):\n  return list(t)\ns = set()\nf(s)":                      true,
		"s = set('DL')\nfor c in s: pass":                                   true,
		"s = set('DL')\nx = [c for a, c in s if c]":                         true,
		"s = {'D', 'L'}\nprint(s.pop())":                                    true,
		"right, left = {'D', 'L'}":                                          true,
		"def f():\n  s = {c for c in 'DL'}\n  return s":                     true,
		"print(list(set(input())))":                                         true,
		"print(hash('D') % 4)":                                              true,
		"class A:\n  def f(self):\n    self.s = set()\n    1 not in self.s": false,
	} {
		if got := adapt("a.py", code).OrderMayVary; got != want {
			t.Errorf("got %v for\n%s", got, code)
		}
	}
}

func TestNeighbours(t *testing.T) {
	files := map[string]string{
		"a.h": `#include "../b.h"`, "../b.h": `#include "b.h"`,
		"lib/__init__.py": "from . import inner", "lib/inner.py": "import helper", "helper.py": "",
		"queue.py": "class Queue: pass\ninput()", "heapq.py": "def push(): pass",
		"three.js": "require('./four.json')", "four.json": "4",
		"Helper.java": "", "Node.java": "", "../util/Pair.java": "",
	}
	for _, test := range []struct{ name, code, want string }{
		{"x.c", `#include "a.h"` + "\n" + `// #include "helper.py"`, "a.h ../b.h"},
		{"x.py", "import sys, lib as l", "lib/__init__.py lib/inner.py helper.py"},
		{"x.py", "from queue import Queue\nimport heapq\nheapq.heappush(a, 1)", ""},
		{"x.py", "from heapq import push", ""},
		{"x.py", "from lib import (\n  a as b,\n  inner,\n)", "lib/__init__.py lib/inner.py helper.py"},
		{"x.py", "if x: from helper import *", "helper.py"},
		{"x.py", "import sys; n, helper = 1, 2", ""},
		{"x.js", "require('fs'); require('./three')", "three.js four.json"},
		{"X.java", "package p; import util.*; class Node { Helper h; Pair p; }", "Helper.java ../util/Pair.java"},
	} {
		l, _ := OfPath(All("linux"), test.name)
		read := func(path string) *source.File {
			if text, ok := files[path]; ok {
				return l.Parse(text)
			}
			return nil
		}
		var got []string
		for _, n := range l.Neighbours(Neighbour{test.name, l.Parse(test.code)}, read) {
			got = append(got, n.Path)
		}
		if !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%s: got %v", test.code, got)
		}
	}
}
