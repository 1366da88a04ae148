package program

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
)

// A crash is the input on which a program fails in one way, and what is to be read from it.
type crash struct {
	input string
	want  lang.Crash // its Summary is a part of the real one
}

func checkCrashes(t *testing.T, p *Program, crashes []crash) {
	t.Helper()
	for _, c := range crashes {
		for _, fresh := range []bool{true, false} {
			result := run(t, p, Request{Input: []byte(c.input + "\n"), Fresh: fresh})
			got := result.Crash
			if strings.Contains(got.Summary, c.want.Summary) {
				got.Summary = c.want.Summary
			}
			if got != c.want || strings.Contains(string(result.Stderr), p.builder.Scratch()) {
				t.Errorf("on %s, fresh %v:\n got %+v\nwant %+v\n%.1500s", c.input, fresh, got, c.want, result.Stderr)
			}
			if !p.CanRunWarm() {
				break
			}
		}
	}
}

const crashingPython = `import sys
def deep(n):
    return deep(n + 1)
n = int(input())
print("main.py, line 99", file=sys.stderr)
if n == 1: [].pop()
if n == 2: deep(0)
if n == 3: import no_such_module
if n == 5: import threading; threading.Thread(target=lambda: [][0]).start(); sys.exit()
import heapq, fractions; fractions.Fraction(1, 0)
`

var pythonCrashes = []crash{
	{"1", lang.Crash{Line: 6, BadIndex: true, Summary: "IndexError: pop from empty list"}},
	{"2", lang.Crash{Line: 3, StackOverflow: true, Summary: "RecursionError"}},
	{"3", lang.Crash{Line: 8, MissingModule: "no_such_module", Summary: "No module"}},
	{"4", lang.Crash{Line: 10, Summary: "ZeroDivisionError"}},
	{"5", lang.Crash{Line: 9, BadIndex: true, Summary: "IndexError"}},
}

func TestCrashesPointAtTheirLine(t *testing.T) {
	// Endless recursion fills a large stack before it overflows.
	b := newBuilder(t, Options{Memory: 4000})
	t.Run("pypy", func(t *testing.T) {
		checkCrashes(t, build(t, newBuilder(t, Options{PyPy: true}), lang.Ordinary, "sol.py", crashingPython), pythonCrashes)
	})
	for file, test := range map[string]struct {
		code    string
		crashes []crash
	}{
		"sol.py": {crashingPython, pythonCrashes},
		"sol.java": {`import java.util.*;
public class Main {
  static int deep(int n) { return deep(n + 1) + 1; }
  static class Late { static int[] none = new int[-1]; }
  public static void main(String[] a) {
    int n = new Scanner(System.in).nextInt();
    if (n == 1) new ArrayList<Integer>().get(0);
    if (n == 2) new ArrayDeque<Integer>().pop();
    if (n == 3) n = Late.none.length;
    if (n == 5) { try { a[0] = ""; } catch (Exception e) { e.printStackTrace(); return; } }
    new Thread(null, () -> { try { deep(0); } catch (Error e) { Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), e); System.exit(1); } }, "t", 1 << 20).start();
  }
}`, []crash{
			{"1", lang.Crash{Line: 7, BadIndex: true, Summary: "IndexOutOfBoundsException"}},
			{"2", lang.Crash{Line: 8, BadIndex: true, Summary: "NoSuchElementException"}},
			{"3", lang.Crash{Line: 4, Summary: "NegativeArraySizeException"}},
			{"4", lang.Crash{Line: 3, StackOverflow: true, Summary: "StackOverflowError"}},
			{"5", lang.Crash{Line: 10, BadIndex: true, Summary: "ArrayIndexOutOfBoundsException"}},
		}},
		"sol.js": {`const n = +require("fs").readFileSync("/dev/stdin");
const deep = (n) => deep(n + 1) + 1;
if (n == 1) [[]][1][0];
if (n == 2) deep(0);
if (n == 3) require("no-such-module");
throw "text";`, []crash{
			{"1", lang.Crash{Line: 3, BadIndex: true, Summary: "TypeError: Cannot read"}},
			{"2", lang.Crash{Line: 2, StackOverflow: true, Summary: "RangeError"}},
			{"3", lang.Crash{Line: 5, MissingModule: "no-such-module", Summary: "Cannot find"}},
			{"4", lang.Crash{Line: 6}},
		}},
		"sol.go": {`package main
import ("fmt"; "runtime/debug")
func deep(n int) int { return deep(n+1) + 1 }
func main() {
	var n int
	fmt.Scan(&n)
	debug.SetMaxStack(1 << 20)
	deep([]int{0}[n])
}`, []crash{
			{"1", lang.Crash{Line: 8, BadIndex: true, Summary: "index out of range [1]"}},
			{"0", lang.Crash{Line: 3, StackOverflow: true, Summary: "stack overflow"}},
		}},
		"sol.rs": {`fn deep(n: u64) -> u64 { let a = std::hint::black_box([n; 99]); if n == 0 { 0 } else { deep(n + 1) ^ a[9] } }
fn main() {
    let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    let v = std::collections::VecDeque::from([1])[n];
    std::thread::spawn(move || deep(v)).join().unwrap();
}`, []crash{
			{"1", lang.Crash{Line: 4, BadIndex: true, Summary: "ut of bounds"}},
			{"0", lang.Crash{StackOverflow: true, Summary: "overflowed its stack"}},
		}},
		"sol.kt": {`fun main() {
    val n = readln().toInt()
    if (n == 1) ArrayDeque<Int>().removeFirst()
    println(intArrayOf(0)[n])
}`, []crash{
			{"1", lang.Crash{Line: 3, BadIndex: true, Summary: "ArrayDeque is empty"}},
			{"2", lang.Crash{Line: 4, BadIndex: true, Summary: "ArrayIndexOutOfBounds"}},
		}},
	} {
		t.Run(file, func(t *testing.T) { checkCrashes(t, build(t, b, lang.Ordinary, file, test.code), test.crashes) })
	}
}

const faultyCPP = `#include <bits/stdc++.h>
int table[4];
int deep(int n) { volatile char room[999]; room[0] = 1; return deep(n + 1) + room[0]; }
int main() {
    int n; std::cin >> n;
    std::queue<int> q; std::vector<int> v(2); v.reserve(9);
    if (n == 1) return q.front();
    if (n == 2) return v[n];
    if (n == 3) return table[n + 1];
    if (n == 4) return v.at(n);
    assert(n != 5);
    if (n == 6) return INT_MAX - 1 + n;
    if (n == 7) return deep(0);
    if (n == 8) return (new int[2])[2];
}`

// withCompiler returns the languages with other words in place of the C++ compiler's name.
func withCompiler(words ...string) []lang.Language {
	languages := lang.All(runtime.GOOS)
	for i, l := range languages {
		if l.Name == "cpp" {
			languages[i].Compile = slices.Concat(words, l.Compile[1:])
		}
	}
	return languages
}

func TestCheckedBuild(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the compilers are those of Linux")
	}
	t.Run("gcc", func(t *testing.T) {
		checkCrashes(t, build(t, newBuilder(t, Options{}), lang.Checked, "sol.cpp", faultyCPP), []crash{
			{"0", lang.Crash{}},
			{"1", lang.Crash{Line: 7, Undefined: true, BadIndex: true, Summary: "front: Assertion '!this->empty()' failed"}},
			{"2", lang.Crash{Line: 8, Undefined: true, BadIndex: true, Summary: "operator[]: Assertion"}},
			{"3", lang.Crash{Line: 9, Undefined: true, BadIndex: true, Summary: "index 4 out of bounds"}},
			{"4", lang.Crash{Line: 10, BadIndex: true, Summary: "std::out_of_range: vector"}},
			{"5", lang.Crash{Line: 11, Summary: "n != 5"}},
			{"6", lang.Crash{Line: 12, Undefined: true, Summary: "signed integer overflow"}},
			{"7", lang.Crash{Line: 3, StackOverflow: true, Summary: "stack-overflow"}},
			{"8", lang.Crash{Line: 14, Undefined: true, BadIndex: true, Summary: "heap-buffer-overflow"}},
		})
	})
	t.Run("libc++", func(t *testing.T) {
		b := newBuilder(t, Options{Languages: withCompiler("clang++", "-stdlib=libc++")})
		checkCrashes(t, build(t, b, lang.Checked, "sol.cpp", faultyCPP), []crash{
			{"0", lang.Crash{}},
			{"2", lang.Crash{Line: 8, Undefined: true, BadIndex: true, Summary: "index out of bounds"}},
			{"3", lang.Crash{Line: 9, Undefined: true, BadIndex: true, Summary: "index 4 out of bounds"}},
			{"4", lang.Crash{Line: 10, BadIndex: true, Summary: "out_of_range"}},
		})
	})
	// Like MinGW, this compiler has no libraries for the sanitizers.
	plain := withCompiler("sh", "-c", `case "$*" in *address*) echo cannot find -lasan; exit 1;; esac; exec g++ "$@"`, "g++")
	t.Run("no sanitizers", func(t *testing.T) {
		need(t, "g++")
		checkCrashes(t, build(t, newBuilder(t, Options{Languages: plain}), lang.Checked, "sol.cpp", faultyCPP), []crash{
			{"0", lang.Crash{}},
			{"1", lang.Crash{Line: 7, Undefined: true, BadIndex: true, Summary: "empty"}},
			{"3", lang.Crash{Line: 9, Undefined: true, Summary: "undefined behaviour"}},
		})
		_, err := tryBuild(t, newBuilder(t, Options{Languages: plain, Sanitize: true}), lang.Ordinary, "sol.cpp", "int main() {}")
		if m, _ := errors.AsType[msg.Message](err); !m.Same(lang.CompileNoSanitizer) {
			t.Errorf("--sanitize: %v", err)
		}
	})
}

func TestACompilerThatSaysNothing(t *testing.T) {
	p := &Program{job: lang.Language{}.Adapt("a", lang.Language{}.Parse(""), nil, lang.Ordinary), rename: strings.Clone}
	p.folders = layout{home: "/scratch"}.folders
	for broke, want := range map[proc.Limit]msg.Message{proc.CPU: lang.CompileTooCostly, "": msgCompileSilent} {
		if got := p.refusal(proc.Result{Broke: broke, Stderr: []byte("\n")}); got.Output != "" || got.Error() != want.Error() {
			t.Errorf("got %q", got)
		}
	}
}

func TestCompileErrors(t *testing.T) {
	b := newBuilder(t, Options{})
	for file, test := range map[string]struct {
		code, quoted string
		lines        []int
		advice       msg.Message
	}{
		"sol.c":     {"int main(void) {\n  freopen(\"C:/a.txt\", \"r\", remain.count);\n  main.c: 1;\n}", `freopen("C:/a.txt", "r", remain.count);`, []int{2, 3}, msg.Message{}},
		"plus.c":    {"#include <iostream>\nint main() {}", "plus.c:1:", []int{1}, lang.CompileCPPAsC},
		"slip.cpp":  {"#include <set>\nint main() { std::set<int>().contains(1);\n  slip; }", "slip.cpp:3:", []int{3}, msg.Message{}},
		"sol.py":    {"x = 1\nprint open('C:/in.txt')", "print open('C:/in.txt')", []int{2}, msg.Message{}},
		"sol.js":    {"let a;\nread('/dev/stdin'));", "read('/dev/stdin'));", []int{2}, msg.Message{}},
		"sol.java":  {"class Main {\n  int a = \"in.txt\";\n}", `sol.java:2:`, []int{2}, msg.Message{}},
		"half.c":    {"int solve(void);\nint main(void) { return solve(); }", "solve", nil, lang.CompileUndefined},
		"mian.java": {"class Main { static void mian() {} }", "", nil, lang.CompileNoMain},
		"sol.go":    {"package main\nfunc main() { x := 1 }", "sol.go:2:", []int{2}, msg.Message{}},
		"other.go":  {"package other\nfunc main() {}", "", nil, lang.CompileNoMain},
		"sol.rs":    {"fn main() {\n  slip;\n}", "sol.rs:2:", []int{2}, msg.Message{}},
	} {
		t.Run(file, func(t *testing.T) {
			_, err := tryBuild(t, b, lang.Ordinary, file, test.code)
			refused, ok := errors.AsType[*lang.CompileError](err)
			if !ok {
				t.Fatalf("got %v", err)
			}
			if !strings.Contains(refused.Output, test.quoted) || !slices.Equal(refused.Lines, test.lines) || !refused.Advice.Same(test.advice) {
				t.Errorf("lines %v, advice %q:\n%s", refused.Lines, refused.Advice, refused.Output)
			}
		})
	}
}
