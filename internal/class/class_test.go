package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
)

const (
	python = "print(input())\n"
	c      = "int main(void) { return 0; }\n"
)

// contents are those of files, by path. A path that ends in a slash is a folder.
type contents map[string]string

// write makes the files in a new current folder.
func (f contents) write(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range f {
		err := os.MkdirAll(filepath.Dir(name), 0o700)
		if err == nil && !strings.HasSuffix(name, "/") {
			err = os.WriteFile(name, []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// zip packs the files, and then some entries that have a header and no content.
func (f contents) zip(t *testing.T, extra ...zip.FileHeader) string {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write([]byte(f[name])) // Close reports a failure.
	}
	for _, header := range extra {
		if _, err := w.CreateRaw(&header); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func newBuilder(t *testing.T) *program.Builder {
	t.Helper()
	b, err := program.NewBuilder(program.Options{Languages: lang.All(runtime.GOOS)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func mustRead(t *testing.T, args ...string) Class {
	t.Helper()
	found, err := Read(t.Context(), newBuilder(t), args, nil)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// expect compares the rows with lines of the form "student: name [warning] ! problem".
func expect(t *testing.T, found Class, want ...string) {
	t.Helper()
	var got []string
	for _, work := range found.Works {
		row := work.Student + ": " + work.Name
		if !work.Doubt.IsZero() {
			row = "? " + work.Name
		}
		if work.Late {
			row += " (late)"
		}
		for _, warning := range work.Warnings {
			row += " [" + warning.ID + "]"
		}
		if work.Problem != nil {
			row += " ! " + work.Problem.Error()
			if m, _ := errors.AsType[msg.Message](work.Problem); msg.Korean.Hint(m) == "" {
				t.Errorf("%s comes with no advice", row)
			}
		}
		got = append(got, row)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

func expectRefusal(t *testing.T, words string, args ...string) {
	t.Helper()
	_, err := Read(t.Context(), newBuilder(t), args, nil)
	if !errors.As(err, new(msg.Refusal)) || !strings.Contains(err.Error(), words) {
		t.Errorf("%v gave %v, want a refusal with %q", args, err, words)
	}
}

func TestEveryoneHasARow(t *testing.T) {
	contents{
		"07/": "", "08.hwp": "\x00", "absent/": "", "built.exe": "MZ\x00", "chatty/README.md": "sorry", "empty.py": " \n", "fine.py": python,
		"hidden.py.txt": python, "locked.7z": "7z\x00", "misspelt.c": "int mian(void) {}", "plain.txt": "I ran out of time",
		"script.ts": "let n", "torn.zip": "PK", "two/sol.c": c, "two/sol.py": python, "word.hwp": "\x00", "word2/report.pdf": "\x00",
		"과제3_20261234.hwp": "\x00", "pasted.md": "n = int(input())",
	}.write(t)
	expect(t, mustRead(t, "."),
		"07: 07 ! no source file was handed in",
		"08: 08.hwp ! a .hwp file is not source code",
		"absent: absent ! no source file was handed in",
		"built: built.exe ! this is a built program, not its source",
		"chatty: chatty ! no source file was handed in",
		"empty: empty.py ! the file is empty",
		"fine: fine.py",
		"hidden: hidden.py.txt [txt-ending]",
		"locked: locked.7z ! .7z archives cannot be opened",
		"misspelt: misspelt.c",
		"pasted: pasted.md ! a .md file is not source code",
		"plain: plain.txt ! its name does not tell its language",
		"script: script.ts ! no language is known for .ts files",
		"torn: torn.zip ! "+msgClassDamaged.Error(),
		"two: two/sol.c",
		"two: two/sol.py",
		"word: word.hwp ! a .hwp file is not source code",
		"word2: word2/report.pdf ! a .pdf file is not source code",
		"과제3_20261234: 과제3_20261234.hwp ! a .hwp file is not source code",
	)
}

func TestWhatLiesBesideSolutionsChangesNothing(t *testing.T) {
	class := contents{"kim.c": c, "lee/sol.py": python}
	page := `<!doctype html><meta name="generator" content="baem"><pre>input()</pre>`
	for _, folder := range []string{"", "lee/"} {
		for name, content := range (contents{
			"README.md": "run main()", "README": "hello", "grading notes.txt": "hello", "메모.txt": "안녕", "문제.pdf": "\x00", "과제3.hwp": "\x00",
			"input.txt": "", "big.txt": "6\n0\n1\n3 D\n", "1.in": "6", "1.out": "9", "tests/README.md": "cases", "hard/1.in": "6", "hard/1.out": "9",
			"a.out": "\x00", "a.exe": "\x00", "kim": "\x7fELF\x00", "kim.exe": "\x00", "kim.o": "\x00", "Point.class": "\x00", "Makefile": "all:",
			"build/CMakeCache.txt": "x", "__pycache__/x.py": python, ".git/x.py": python, "__init__.py": "", "kim.pdf": "\x00",
			"marks.csv": "a,b", "class.html": page, "returned/kim.html": page, "returned/lee.html": page,
		}) {
			class[folder+name] = content
		}
	}
	class.write(t)
	found := mustRead(t, ".")
	expect(t, found, "kim: kim.c", "lee: lee/sol.py")
	if len(found.PassedOver) > 0 || found.BestCounts || !found.Folder || found.Archive {
		t.Errorf("%+v", found)
	}
}

func TestPartsOfASolutionGetAWordAndNoRow(t *testing.T) {
	contents{
		"Main.java": "class Main { public static void main(String[] a) { new Board(); } }", "Board.java": "class Board {}",
		"kim/sol.c": c, "kim/queue.c": "int pop(void);", "helper.c": "int one(void);", "park.java": "class Main { void mian() {} }",
	}.write(t)
	found := mustRead(t, ".")
	expect(t, found, "Main: Main.java", "kim: kim/sol.c", "park: park.java")
	if want := []string{"Board.java", "helper.c", "kim/queue.c"}; !slices.Equal(found.PassedOver, want) {
		t.Errorf("passed over %v, want %v", found.PassedOver, want)
	}
}

func TestWrappersAreNoStudents(t *testing.T) {
	contents{
		"many/README.md": "hello", "many/2026/hw/kim/sol.py": python, "many/2026/hw/lee.py": python,
		"one/hw/kim/src/main.c": c, "flat/hw/kim.py": python,
		"parts/A반/kim.py": python, "parts/A반/lee.py": python, "parts/section 2/kim.py": python, "parts/section 2/park.py": python, "parts/late.py": python,
	}.write(t)
	expect(t, mustRead(t, "many"), "kim: 2026/hw/kim/sol.py", "lee: 2026/hw/lee.py")
	expect(t, mustRead(t, "one"), "kim: hw/kim/src/main.c")
	expect(t, mustRead(t, "parts"),
		"A반/kim: A반/kim.py", "A반/lee: A반/lee.py", "late: late.py (late)", "section 2/kim: section 2/kim.py", "section 2/park: section 2/park.py")
	expect(t, mustRead(t, "flat"), "kim: hw/kim.py")
}

func TestSeveralArguments(t *testing.T) {
	work := contents{"sol.py": python}.zip(t)
	contents{"a/kim.py": python, "a/lee.py": python, "b/kim.py": python, "b/lee.py": python, "kim.zip": work, "lee.zip": work, "none/": "", "x.py": ""}.write(t)
	expect(t, mustRead(t, "a", "b/", "a/kim.py"), "a/kim: a/kim.py", "a/lee: a/lee.py", "b/kim: b/kim.py", "b/lee: b/lee.py")
	expect(t, mustRead(t, "*.ZIP", "none", "x.py"), "kim: kim.zip/sol.py", "lee: lee.zip/sol.py", "none: none ! no source file was handed in", "x: x.py")
	expect(t, mustRead(t, "a/kim.py", "a/lee.py"), "kim: a/kim.py", "lee: a/lee.py")
	expect(t, mustRead(t, "x.py"), ": x.py")
	expectRefusal(t, "no solution found", "none")
	expectRefusal(t, "no solution found", "*.c")
}

func TestPatternsMatchAsOnWindows(t *testing.T) {
	contents{"[BOJ] a.py": python, "b.PY": python, "c.c": c}.write(t)
	expect(t, mustRead(t, "*.Py"), "[BOJ] a: [BOJ] a.py", "b: b.PY")
	expect(t, mustRead(t, "[boj]*"), ": [BOJ] a.py")
}

func TestPlatformsNameTheStudents(t *testing.T) {
	contents{
		"moodle/A/김 민수_11_assignsubmission_file_/sol.py":                  python,
		"moodle/A/김 민수_11_assignsubmission_onlinetext_/onlinetext.html":   "<p>hello</p>",
		"moodle/A/Ann Lee_12_assignsubmission_onlinetext/onlinetext.html": "<p>input()</p>",
		"moodle/B/김 민수_13_assignsubmission_file/sol.py":                   python,
		"moodle/B/Bo Park_14_assignsubmission_file_my_sol.c":              c,
		"canvas/leeann_LATE_501_9001_sol.py":                              "import board\ninput()",
		"canvas/leeann_LATE_501_9002_board.py":                            "SIZE = 1",
		"canvas/parkbo_502_9003_README.md":                                "hello",
		"canvas/김민수_503_9004_a.c":                                         c,
		"canvas/김민수_503_9005_b.py.txt":                                    python,
		"canvas/anon_x7Yz2_9006_sol.py":                                   python,
		"plain/hw_3_20261_kim.py":                                         python,
		"plain/hw_3_20262_lee.py":                                         python,
	}.write(t)
	expect(t, mustRead(t, "moodle"),
		"Ann Lee: A/Ann Lee_12_assignsubmission_onlinetext/onlinetext.html ! a .html file is not source code",
		"김 민수 (11): A/김 민수_11_assignsubmission_file_/sol.py",
		"Bo Park: B/Bo Park_14_assignsubmission_file_my_sol.c",
		"김 민수 (13): B/김 민수_13_assignsubmission_file/sol.py",
	)
	canvas := mustRead(t, "canvas")
	expect(t, canvas,
		"anon_x7Yz2: anon_x7Yz2_9006_sol.py",
		"leeann: leeann_LATE_501_9001_sol.py (late)",
		"parkbo: parkbo_502_9003_README.md ! no source file was handed in",
		"김민수: 김민수_503_9004_a.c",
		"김민수: 김민수_503_9005_b.py.txt [txt-ending]",
	)
	if _, err := os.Stat(filepath.Join(filepath.Dir(canvas.Works[1].Path), "board.py")); err != nil || !canvas.BestCounts {
		t.Errorf("the module is not beside its program (%v), or the best does not count", err)
	}
	expect(t, mustRead(t, "plain"), "hw_3_20261_kim: hw_3_20261_kim.py", "hw_3_20262_lee: hw_3_20262_lee.py")
}

func TestLinksLeadNowhereElse(t *testing.T) {
	contents{"secret.py": python, "class/kim/real.py": python, "class/lee/": "", "class/park/sol.c": "#include \"x.h\"\n" + c, "private/a.py": python}.write(t)
	for link, target := range map[string]string{
		"class/kim/copy.py": "real.py", "class/lee/sol.py": "../kim/real.py", "class/out.py": "../secret.py",
		"class/park/x.h": "../../secret.py", "class/whole": "../private",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err) // Windows allows links only to some users.
		}
	}
	expect(t, mustRead(t, "class"),
		"kim: kim/copy.py",
		"kim: kim/real.py",
		"lee: lee/sol.py ! this is a link to something else",
		"out: out.py ! this is a link to something else",
		"park: park/sol.c",
		"whole: whole ! this is a link to something else",
	)
}

func TestAProgramLoadsOnlyItsAuthorsFiles(t *testing.T) {
	contents{
		"secret.py": "", "class/kim.py": "import queue, board, out\ninput()", "class/queue.py": python, "class/board.py": "SIZE = 1",
		"class/lee/src/sol.c": "#include \"../own.h\"\n#include \"../../park/sol.c\"\n#include \"../../all.h\"\n" + c,
		"class/lee/own.h":     "", "class/park/sol.c": c, "class/all.h": "",
	}.write(t)
	_ = os.Symlink("../secret.py", "class/out.py") // Where links are not allowed, there is none to follow.
	b := newBuilder(t)
	found, err := Read(t.Context(), b, []string{"class"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for sandbox, want := range map[bool]string{false: "board.py own.h all.h", true: "board.py own.h"} {
		b.Sandbox = sandbox
		var loads []string
		for _, work := range found.Works[:2] {
			for _, path := range b.Inspect(work.Source).Loads {
				loads = append(loads, filepath.Base(path))
			}
		}
		if got := strings.Join(loads, " "); got != want {
			t.Errorf("with sandbox %v they load %s, want %s", sandbox, got, want)
		}
	}
}

func TestNotebooks(t *testing.T) {
	contents{
		"good.ipynb": `{"cells": [
			{"cell_type": "markdown", "source": ["# Snake"]},
			{"cell_type": "code", "source": ["!pip install x\n", "if True:\n", "    %matplotlib inline\n", "n = (7\n", "%n)"]},
			{"cell_type": "code", "source": "%%bash\nls"},
			{"cell_type": "code", "source": "%%time\n%time print(n\n!= 1)"}]}`,
		"prose.ipynb": `{"cells": [{"cell_type": "markdown", "source": "hello"}]}`,
		"r.ipynb":     `{"metadata": {"language_info": {"file_extension": ".r"}}}`,
		"torn.ipynb":  `{"cells": [`,
	}.write(t)
	expect(t, mustRead(t, "."),
		"good: good.ipynb [notebook]",
		"prose: prose.ipynb ! the notebook has no code",
		"r: r.ipynb ! no language is known for .r files",
		"torn: torn.ipynb ! the notebook is damaged",
	)
	work := mustRead(t, "good.ipynb").Works[0]
	if want := "pass\nif True:\n    pass\nn = (7\n%n)\n\nprint(n\n!= 1)\n"; string(work.Content) != want || work.Ending != ".py" {
		t.Errorf("got %q in %q, want %q", work.Content, work.Ending, want)
	}
	if want := []Cell{{Number: 1, Line: 1}, {Number: 3, Line: 6}}; !slices.Equal(work.Cells, want) {
		t.Errorf("the cells are %v, want %v", work.Cells, want)
	}
}

func TestALoneBuildProductInAnArchiveIsAStudent(t *testing.T) {
	work := contents{
		"kim.java": "class Main { Point p; public static void main(String[] a) {} }", "Point.class": "\x00", "Main$1.class": "\x00",
		"lee.class": "\x00", "choi.py.bak": python, "han.md": "sorry", "1.out": "9", "README.md": "hello",
	}
	contents{"class.zip": work.zip(t)}.write(t)
	found := mustRead(t, "class.zip")
	expect(t, found, "kim: kim.java", "choi: choi.py.bak ! no source file was handed in", "lee: lee.class ! no source file was handed in")
	if !slices.Equal(found.PassedOver, []string{"han.md"}) {
		t.Errorf("passed over %v", found.PassedOver)
	}
}

func TestWhatAnEarlierRunSavedIsNobodysWork(t *testing.T) {
	contents{
		"lee.py": python, "lee.html": "my report", "kim/sol.py": python, "kim/report.html": "my report", "kim/marks.csv": "\uFEFFsolution,verdict,passed",
		"kept/lee.py/lee.py": python, "kept/lee.py/lee.py.diff": "--- a/lee.py", "kept/lee.py/case-1.in": "6",
	}.write(t)
	found := mustRead(t, ".")
	expect(t, found, "kim: kim/sol.py", "lee: lee.py")
	want := []string{filepath.Join("kim", "report.html"), filepath.Join("kim", "sol.py"), "lee.html", "lee.py"}
	if got := slices.Sorted(slices.Values(found.Files)); !slices.Equal(got, want) {
		t.Errorf("protected %v, want %v", got, want)
	}
}

func TestCanvasNamesMayBeStudentNumbers(t *testing.T) {
	contents{"20231235_509_9010_sol.py": python, "20231235_509_9011_old.py": python, "2023_10_15_snake.py": python}.write(t)
	expect(t, mustRead(t, "."), "20231235: 20231235_509_9010_sol.py", "20231235: 20231235_509_9011_old.py", "2023_10_15_snake: 2023_10_15_snake.py")
}

func TestACrowdOfNamesIsASection(t *testing.T) {
	work := contents{"model/sol.py": python, "월요일반/a.py": python, "월요일반/b.py": python}
	want := []string{"model: model/sol.py"}
	for i, name := range []string{"ann", "bo", "cho", "do", "eun"} {
		work["CS101-002/"+name+"/sol.py"] = python
		work["zoe/try"+strconv.Itoa(i)+".py"] = python
		want = slices.Insert(want, i, "CS101-002/"+name+": CS101-002/"+name+"/sol.py")
		want = append(want, "zoe: zoe/try"+strconv.Itoa(i)+".py")
	}
	work.write(t)
	expect(t, mustRead(t, "."), append(want, "월요일반/a: 월요일반/a.py", "월요일반/b: 월요일반/b.py")...)
}

func TestEachAttemptOnAPlatformIsTheSameStudents(t *testing.T) {
	contents{
		"blackboard/HW 3_kim_attempt_2026-03-01-10-00-00.txt":          "Name: Kim",
		"blackboard/HW 3_kim_attempt_2026-03-01-10-00-00_my_sol.py":    python,
		"blackboard/HW 3_kim_attempt_2026-03-02-10-00-00_my_sol.py":    python,
		"brightspace/12-678 - Ann Kim - Mar 1, 2026 1000 AM/sol.py":    python,
		"brightspace/12-678 - Ann Kim - Mar 2, 2026 900 AM - again.py": python,
	}.write(t)
	for _, work := range slices.Concat(mustRead(t, "blackboard").Works, mustRead(t, "brightspace").Works) {
		if work.Student != "kim" && work.Student != "Ann Kim" || work.Problem != nil {
			t.Errorf("%s is %q's: %v", work.Name, work.Student, work.Problem)
		}
	}
}

func TestWorkThatLooksIncidentalIsNotLost(t *testing.T) {
	work := contents{
		"kim/sol.py": python, "kim/tempCodeRunnerFile.py": python, "kim/env/lib/site-packages/pip.py": python,
		"README_kang.md": python + python, "README.md": python + python, "choi/1.in": "6", "choi/1.out": "9",
	}
	contents{"class.zip": work.zip(t)}.write(t)
	found := mustRead(t, "class.zip")
	expect(t, found, "README_kang: README_kang.md ! a .md file is not source code", "kim: kim/sol.py")
	if !slices.Equal(found.PassedOver, []string{"choi"}) {
		t.Errorf("passed over %v", found.PassedOver)
	}
}
