package format_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/baem-dev/baem/pkg/format"
)

const oneCase = "2\n0\n1\n1 D\n"

// coded spells out the code and the arguments of an error, which programs rely on.
func coded(err error) string {
	fault, ok := errors.AsType[*format.SyntaxError](err)
	if !ok {
		return fmt.Sprint(err)
	}
	text := fmt.Sprintf("%s:%d: %s %v", fault.File, fault.Line, strings.ReplaceAll(string(fault.Problem), "-", " "), fault.Args)
	return strings.TrimSuffix(text, " []")
}

// collected sums up a collection as FILE=ANSWERS for each test, and FILE:PROBLEM
// for each file that was passed over.
func collected(path string) string {
	found, err := format.Collect(path, false)
	var words []string
	for _, test := range found.Tests {
		word := fmt.Sprint(test.File, "=", test.Answer)
		for _, other := range test.OtherAnswers {
			word += fmt.Sprint(",", other)
		}
		words = append(words, word)
	}
	for _, passed := range found.PassedOver {
		words = append(words, passed.File+":"+string(passed.Problem))
	}
	if err != nil {
		words = append(words, coded(err))
	}
	return strings.ReplaceAll(filepath.ToSlash(strings.Join(words, " ")), filepath.ToSlash(path)+"/", "")
}

func writeZip(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "tests.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	archive := zip.NewWriter(file)
	if err := archive.AddFS(files); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

func TestEveryFileIsReadOrNamed(t *testing.T) {
	const prob = `{"name":"snake","tests":[{"id":1,"input":"2 0 1 1 D","output":"3\n"},{"id":2,"input":"","output":""}]}`
	type files = map[string]string
	for want, contents := range map[string]files{
		"a.in=3 c.in=4":                            {"a.in": oneCase, "a.answer": "3", "c.in": oneCase, "c.expected": "4"},
		"2.in=0 10.in=0":                           {"10.in": oneCase, "2.in": oneCase, ".git/3.in": oneCase, ".manifest.json": "{}"},
		"1.in=3 testcase_7.txt=4":                  {"1.in": oneCase, "1.out": "3", "testcase_7.txt": oneCase, "testcase_7.ans": "4"},
		"1.in=3 input1.txt=4":                      {"1.in": oneCase, "1.out": "3", "input1.txt": oneCase, "output1.txt": "4"},
		"tests/01=3 tests/02=0 libm.a:not-a-test":  {"tests/01": oneCase, "tests/01.a": "3", "tests/02": oneCase, "libm.a": "!"},
		"01.a:1: bad answer [yes]":                 {"01": oneCase, "01.a": "yes"},
		"in/1.txt=3":                               {"in/1.txt": oneCase, "out/1.txt": "3"},
		"input/input00.txt=3":                      {"input/input00.txt": oneCase, "output/output00.txt": "3"},
		"예제입력1.txt=3":                              {"예제입력1.txt": oneCase, "예제출력1.txt": "3"},
		"input.txt=3":                              {"input.txt": oneCase, "expected_output.txt": "3"},
		"in.txt=3 in.txt=4":                        {"in.txt": oneCase + oneCase, "out.txt": "3\n4"},
		"in.txt=0 out.txt:bad-answer":              {"in.txt": oneCase, "out.txt": "debug"},
		"1.in:5: too few answers [1.out]":          {"1.in": oneCase + oneCase, "1.out": "3"},
		"1.in=4,3":                                 {"1.in": oneCase, "1.ans": "3", "1.out": "4"},
		"noted.in=3,5":                             {"noted.in": oneCase + "answer: 5", "noted.out": "3"},
		"testcases/1/input.txt=0":                  {"testcases/1/input.txt": oneCase, "testcases/1/output.txt": ""},
		".cph/.a.py_01.prob[1]=3":                  {".cph/.a.py_01.prob": prob},
		"1.in=0 2.out:answer-alone":                {"1.in": oneCase, "2.out": "3"},
		"a.in=0 a.out:not-a-test":                  {"a.in": oneCase, "a.out": "\x7fELF"},
		"1.in=0 7.txt:apple-off-board":             {"1.in": oneCase, "7.txt": "2\n1\n9 9\n0\n"},
		"1.in=0 README:not-a-test":                 {"1.in": oneCase, "README": "Some cases."},
		"1.in=0 x.json:not-a-test":                 {"1.in": oneCase, "x.json": `{"a":1}`},
		"1.in=0 .cph/.b.prob:bad-json":             {"1.in": oneCase, ".cph/.b.prob": "{"},
		"1.in:3: cut short [1]":                    {"1.in": "2\n0\n1\n"},
		"1.out:1: bad answer [yes]":                {"1.in": oneCase, "1.out": "yes"},
		"t.json[1]:1: cut short [1]":               {"t.json": `[{"input":"2"}]`},
		"1.txt=0 in1.txt=0 1_ans.txt:answer-alone": {"1.txt": oneCase, "in1.txt": oneCase, "1_ans.txt": "3"},
		"data/secret/1.in=3 data/invalid_input/1.in:not-a-test data/invalid_output/1.in:not-a-test": {
			"data/secret/1.in": oneCase, "data/secret/1.ans": "3", "data/invalid_input/1.in": "0", "data/invalid_output/1.in": oneCase,
		},
	} {
		tree := fstest.MapFS{}
		for name, content := range contents {
			tree[name] = &fstest.MapFile{Data: []byte(content)}
		}
		folder := t.TempDir()
		if err := os.CopyFS(folder, tree); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{folder, writeZip(t, tree)} {
			if got := collected(path); got != want {
				t.Errorf("%s:\n got %s\nwant %s", filepath.Base(path), got, want)
			}
		}
	}
}

func TestOneFileFindsItsAnswer(t *testing.T) {
	folder := t.TempDir()
	tree := fstest.MapFS{"a.in": {Data: []byte(oneCase)}, "a.expected": {Data: []byte("3")}, "b.in": {Data: []byte("broken")}}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	tests, err := format.ReadTests(filepath.Join(folder, "a.in"), true)
	if err != nil || len(tests) != 1 || tests[0].Answer != 3 {
		t.Errorf("got %v, %v", tests, err)
	}
}
