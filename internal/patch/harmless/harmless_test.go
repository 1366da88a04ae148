package harmless

import (
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
)

// doubtOf reads a program, whose other files follow "-- NAME --".
func doubtOf(ending, code string) string {
	language, _ := lang.OfPath(lang.All("linux"), "sol."+ending)
	var files []File
	for part := range strings.SplitSeq("sol --"+code, "\n-- ") {
		name, text, _ := strings.Cut(part, " --")
		files = append(files, File{language.Parse(text), name})
	}
	return Doubt(language.Name, files)
}

// Each list has programs, and after each the name that stops it.
var programs = map[string][]string{
	"c": {
		"#include <stdio.h>\n#define MAX(a, b) ((a) > (b) ? (a) : (b))\ntypedef struct { int r, c; } cell;\nenum { UP, DOWN = 2 };\n" +
			`int link, *q, grid[9][9]; void go(cell); void go(cell at) { q->open2 = at.r; } int main() { freopen("input.txt", "r", stdin); system("exit"); }`, "",
		`int main() { remove("a"); }`, "remove",
		`int main() { char *p = "a"; fopen(p, "w"); }`, "fopen",
		`int main() { fopen("data/a.csv", "w"); }`, "fopen",
		`int main() { system("ls"); }`, "system",
		`int creat(const char *, int); int main() { creat("a", 0); }`, "creat",
		`int main() { int (*f)(const char *) = _wunlink; }`, "_wunlink",
		`void call(void *f) {} int main() { call(mkfifo); }`, "mkfifo",
		"#include <syscall.h>\nint main() { syscall(87, 0); }", "syscall",
		"#define DROP(p) DeleteFileA(p)\nint main() { DROP(0); }", "DeleteFileA",
		"#define JOIN(a, b) a##b\nint main() { }", "##",
		`int main() { __asm__("syscall"); }`, "__asm__",
		"#include \"a.h\"\nint main() { tidy(); }\n-- a.h --\nvoid tidy() { execl(0); }", "execl",
	},
	"cpp": {
		`using namespace std; struct P { int x, y; P(int a, int b) : x(a), y(b) {} }; list<pair<int, int>> body;` +
			`int main() { vector<int> v(3); auto [r, c] = body.front(); body.remove({r, c}); v[0] = 1; ofstream out("log.txt"); }`, "",
		`int main() { std::string p; std::ofstream out(p); }`, "ofstream",
		`int main() { std::string p; std::fstream out; out.open(p); }`, "open",
		`int main() { std::filesystem::remove_all("a"); }`, "filesystem",
		`void remove(int at) {} int main() { remove("a"); }`, "remove",
		`int main() { std::ifstream in("/home/me/a.dat"); in.get(); }`, "/home/me/a.dat",
	},
	"java": {
		`import java.io.*; import javax.swing.JList; class Main { enum Way { UP, DOWN } static class Cell<T> { int r, c; } @Override ` +
			`public String toString() { PrintWriter out = new PrintWriter(System.out); new Scanner(new File("input.txt")); ` +
			`List<int[]> all = new ArrayList<>(); all.forEach(x -> out.println(Way.UP)); } }`, "",
		`class Main { void f(String p) { new PrintWriter(p); } }`, "PrintWriter",
		`class Main { void f(String p) { new java.io.PrintStream(p); } }`, "PrintStream",
		`class Main { void f() { new File("a").delete(); } }`, "File",
		`class Main { void f(String p) { new java.util.Formatter(p); } }`, "Formatter",
		`class Main { void f() { Runtime.getRuntime().exec("ls"); } }`, "Runtime",
		`import static java.nio.file.Files.*; class Main { void f() { delete(null); } }`, "delete",
		`class Main { void f() { getClass().forName("x"); } }`, "forName",
	},
	"js": {
		"const fs = require('fs')\nconst path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt'\n" +
			"const [n, ...rest] = fs.readFileSync(path).toString().split('\\n').map((line, i) => ({ row: line, i }))\n" +
			"function go(a, b = 1) { for (const { row } of rest) console.log(`at ${row} now`) }", "",
		`const fs = require("fs"); fs.unlinkSync("a")`, "fs",
		`const fs = require("fs"); const disk = fs`, "fs",
		`const { rmSync } = require("fs")`, "require",
		`require("child_process").execSync("ls")`, "require",
		`import("fs")`, "import",
		`import { rmSync } from "fs"`, "import",
		`process.kill(1)`, "process",
		"console.log(`${fetch('a')}`)", "fetch",
		`(() => 1).constructor("x")()`, "constructor",
	},
	"py": {
		"import sys, math as m\nfrom collections import *\nfrom tkinter import W\nfrom sys import (stdin, exit)\nsys.stdin = open('input.txt', 'r')\n" +
			"class A:\n  def __init__(self): self.__x = m.inf; [].remove(f'{self} open')\nif __name__ == '__main__': open(0).read()", "",
		"import helper\nhelper.play()\n-- helper.py --\ndef play(): print(1)", "",
		"p = 'a'\nopen(p, 'w')", "open",
		"open(*spec)", "open",
		"open(open(p, 'w').name)", "open",
		"write = open", "open",
		"import os\nos.remove('a')", "os",
		"import os as o\no.remove('a')", "o",
		"import os.path\nos.system('ls')", "os",
		"if 1: import shutil; shutil.rmtree('a')", "shutil",
		"from os import remove as drop\ndrop('a')", "drop",
		"from os import *", "os",
		"from pathlib import Path\nPath('a').write_text('')", "Path",
		"import sys\nsys.modules['os']", "sys",
		"import numpy as np\nnp.zeros(1).tofile(p)", "tofile",
		"print(f'{__import__(\"os\")}')", "__import__",
		"import helper\nhelper.remove('a')\n-- helper.py --\nfrom os import remove", "helper",
	},
}

func TestDoubt(t *testing.T) {
	for ending, list := range programs {
		for pair := range slices.Chunk(list, 2) {
			if got := doubtOf(ending, pair[0]); got != pair[1] {
				t.Errorf("got %q, want %q for\n%s", got, pair[1], pair[0])
			}
		}
	}
}
