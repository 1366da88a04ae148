//go:build windows || wine

// These tests run on Windows itself, and on Linux under Wine by way of .ci/wine.

package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
)

// A desktop is a Windows user's folder, and their TEMP. Both have Hangul and a
// space in their names, as they do for many students.
type desktop struct {
	t         *testing.T
	dir, temp string
}

func newDesktop(t *testing.T, files map[string]string) desktop {
	t.Helper()
	if runtime.GOOS == "windows" {
		need(t, "gcc", "g++", "python", "javac", "node")
	}
	user := filepath.Join(t.TempDir(), "홍 길동")
	d := desktop{t, filepath.Join(user, "바탕 화면"), filepath.Join(user, "임시 폴더")}
	for _, folder := range []string{d.dir, d.temp} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

// run runs baem.exe, and requires an exit code.
func (d desktop) run(code int, args ...string) (stdout, stderr string) {
	d.t.Helper()
	command := exec.Command(baem, args...)
	command.Env = append(os.Environ(), "TEMP="+d.temp, "TMP="+d.temp)
	if runtime.GOOS != "windows" {
		temp := "Z:" + strings.ReplaceAll(d.temp, "/", `\`)
		command = exec.Command("wine", append([]string{os.Getenv("BAEM_EXE")}, args...)...)
		command.Env = append(os.Environ(), "WINETEMP="+temp, "WINETMP="+temp)
	}
	var out, errs bytes.Buffer
	command.Dir = d.dir
	command.Stdout = &out
	command.Stderr = &errs
	err := command.Run()
	if command.ProcessState.ExitCode() != code {
		d.t.Fatalf("baem %q: %v, want exit code %d\n%s\n%s", args, err, code, &out, &errs)
	}
	return out.String(), errs.String()
}

// verify returns all that "baem verify" prints. Wine is slow, so the time limit is long.
func (d desktop) verify(code int, args ...string) string {
	d.t.Helper()
	stdout, stderr := d.run(code, append([]string{"verify", "--lang", "en", "--time-limit", "20"}, args...)...)
	return stdout + stderr
}

func (d desktop) expect(output string, parts ...string) {
	d.t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			d.t.Errorf("no %q in:\n%s", part, output)
		}
	}
}

// windowsSolution returns a solution of testdata with the line endings of Windows.
func windowsSolution(t *testing.T, name string) string {
	t.Helper()
	text := strings.ReplaceAll(read(t, root, "testdata", "solutions", name), "\r\n", "\n")
	return strings.ReplaceAll(text, "\n", "\r\n")
}

func TestWindowsRightSolutions(t *testing.T) {
	for _, name := range []string{"snake.c", "snake.cpp", "snake.py", "Main.java", "snake.js"} {
		t.Run(name, func(t *testing.T) {
			file := "뱀 풀이" + filepath.Ext(name)
			d := newDesktop(t, map[string]string{file: windowsSolution(t, "right/"+name)})
			d.expect(d.verify(0, "--cases", "10", file), "AC")
			if used, _ := os.ReadDir(d.temp); runtime.GOOS == "windows" && len(used) > 0 {
				t.Errorf("left in TEMP: %v", used)
			}
		})
	}
}

func TestWindowsWrongSolutions(t *testing.T) {
	for _, name := range []string{"stops-after-last-turn.c", "tail-moves-first.cpp", "start-cell-not-body.py", "turns-ignored.java", "turns-mirrored.js"} {
		t.Run(name, func(t *testing.T) {
			mistake, ending, _ := strings.Cut(name, ".")
			d := newDesktop(t, map[string]string{"sol." + ending: windowsSolution(t, "wrong/"+name)})
			d.expect(d.verify(1, "--json", "--no-fix", "sol."+ending), `"verdict":"WA"`, `"mistake":"`+mistake+`"`)
		})
	}
}

func TestWindowsPatch(t *testing.T) {
	d := newDesktop(t, map[string]string{"sol.py": windowsSolution(t, "wrong/start-cell-not-body.py")})
	var report struct {
		Solutions []struct{ Patch struct{ Diff string } }
	}
	output := d.verify(1, "--json", "--fix", "sol.py")
	if err := json.NewDecoder(strings.NewReader(output)).Decode(&report); err != nil || len(report.Solutions) != 1 {
		t.Fatalf("%v\n%s", err, output)
	}
	diff := report.Solutions[0].Patch.Diff
	if !strings.Contains(diff, "\r\n+") {
		t.Fatalf("no patch that keeps the line endings:\n%s", output)
	}

	need(t, "git")
	apply := exec.Command("git", "-c", "core.autocrlf=false", "apply")
	apply.Dir = d.dir
	apply.Stdin = strings.NewReader(diff)
	if out, err := apply.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	d.verify(0, "sol.py")
}

func TestWindowsSearchesOnlyWhatIsHarmless(t *testing.T) {
	marks := write(t, "marks.csv", "mine")
	d := newDesktop(t, map[string]string{"sol.py": savingBehindAGuard(marks) + windowsSolution(t, "wrong/start-cell-not-body.py")})
	d.expect(d.verify(1, "--fix", "sol.py"), "No patch was looked for", "`open`")
	if got := read(t, marks); got != "mine" {
		t.Errorf("the user's file now has %q", got)
	}
}

func TestWindowsClassZip(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, text := range map[string]string{
		"과제3/학생 하나/뱀.c":    windowsSolution(t, "right/snake.c"),
		"과제3/학생 둘/sol.py":  windowsSolution(t, "wrong/start-cell-not-body.py"),
		"과제3/학생 셋/보고서.hwp": "not a program",
	} {
		// Explorer writes names in the system's code page.
		legacy, err := korean.EUCKR.NewEncoder().String(name)
		if err != nil {
			t.Fatal(err)
		}
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: legacy, NonUTF8: true})
		if err == nil {
			_, err = entry.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	d := newDesktop(t, map[string]string{"과제3.zip": archive.String()})

	if refusal := d.verify(3, "--sandbox", "과제3.zip"); !strings.Contains(refusal, "sandbox") || strings.Contains(refusal, "AC") {
		t.Errorf("with --sandbox: %s", refusal)
	}
	// The exit code is for the work that cannot be judged.
	output := d.verify(3, "과제3.zip", "--cases", "15", "--report", "marks.csv", "--report", "class.html", "--feedback", "out")
	d.expect(output, "no sandbox", "1 of 3")
	rows, err := csv.NewReader(strings.NewReader(read(t, d.dir, "marks.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for student, verdict := range map[string]string{"학생 하나": "AC", "학생 둘": "WA", "학생 셋": "SKIP"} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Contains(row, student) && slices.Contains(row, verdict) }) {
			t.Errorf("no row with %s and %s in %q", student, verdict, rows)
		}
		d.expect(read(t, d.dir, "class.html"), student)
	}
	if pages, _ := filepath.Glob(filepath.Join(d.dir, "out", "*.html")); len(pages) != 3 {
		t.Errorf("feedback pages: %q", pages)
	}
}

func TestWindowsHabits(t *testing.T) {
	c := windowsSolution(t, "right/snake.c")
	paused := "#include <stdlib.h>\n" + strings.Replace(c, "return 0;", `system("pause"); return 0;`, 1)
	const deep = "\nconst depth = (n) => (n ? 1 + depth(n - 1) : 0);\ndepth(50000);\n"
	for name, test := range map[string]struct {
		file, text string
		code       int
		says       []string
	}{
		"pause":          {"sol.c", paused, 0, nil},
		"conio.h":        {"sol.c", "#include <conio.h>\n" + c, 0, []string{"conio.h"}},
		"windows.h":      {"sol.c", "#include <windows.h>\n" + c, 0, []string{"windows.h"}},
		"deep recursion": {"sol.js", windowsSolution(t, "right/snake.js") + deep, 0, nil},
		"exit code 3":    {"sol.c", "int main(void) { return 3; }\n", 1, []string{"exit code 3"}},
		"traceback":      {"sol.py", "print(1 // 0)\n", 1, []string{`File "sol.py", line 1`}},
		"compile error":  {"sol.c", "int main(void) { return x; }\n", 1, []string{"CE", " sol.c:1:"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t, map[string]string{test.file: test.text})
			output := d.verify(test.code, "--cases", "3", "--no-fix", test.file)
			d.expect(output, test.says...)
			if strings.Contains(output, "임시") {
				t.Errorf("TEMP shows in:\n%s", output)
			}
		})
	}
}

func TestWindowsFailedAssert(t *testing.T) {
	d := newDesktop(t, map[string]string{"sol.c": "#include <assert.h>\nint main(int n, char **v) { assert(n == 5); }\n"})
	d.expect(d.verify(1, "--json", "--no-fix", "sol.c"), `"signal":"SIGABRT"`, `"line":2`, "n == 5")
}

func TestWindowsPatternsIgnoreCase(t *testing.T) {
	python := windowsSolution(t, "right/snake.py")
	d := newDesktop(t, map[string]string{"one.py": python, "TWO.PY": python})
	d.expect(d.verify(0, "--cases", "3", "*.PY"), "one.py", "TWO.PY")
}

func TestWindowsSolve(t *testing.T) {
	d := newDesktop(t, map[string]string{"입력.txt": read(t, root, "testdata", "samples", "1.in")})
	if answer, _ := d.run(0, "solve", "입력.txt"); answer != "9\n" {
		t.Errorf("got %q", answer)
	}
	_, complaint := d.run(2, "solve", "--lang", "en", ".")
	d.expect(complaint, "folder")
}
