package report_test

import (
	"encoding/xml"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/verify"
)

// gradedAs returns the report on some results, each its student's.
func gradedAs(language msg.Lang, results ...verify.Result) (report.Report, []class.Work) {
	var works []class.Work
	for i, result := range results {
		results[i].Stage = verify.Done
		works = append(works, class.Work{Student: result.Student, Source: program.Source{Name: result.Name}})
	}
	return report.Report{Lang: language, Results: results, Book: verify.Grade(class.Class{Works: works}, results, verify.Scheme{})}, works
}

func passOf(student, name, trace string) verify.Result {
	return verify.Result{Student: student, Name: name, Provenance: class.Provenance{Traces: []string{trace}}, Outcome: judge.Outcome{Verdict: judge.Accepted}}
}

func pageOf(t *testing.T, result verify.Result) string {
	t.Helper()
	r, works := gradedAs(msg.English, result)
	paths := report.FeedbackPaths(t.TempDir(), works)
	if _, err := r.Feedback(new(files.Claims), paths); err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(paths[result.Student])
	_, body, _ := strings.Cut(html.UnescapeString(string(page)), "<main>")
	body, _, _ = strings.Cut(body, "</main>")
	return body
}

func TestANotebooksPageNamesTheCellAndSaysWhatIsCut(t *testing.T) {
	result := verify.Result{Student: "kim", Name: "hw.ipynb", Path: "hw.ipynb", Language: "python", Content: []byte("a = 1\nb = 2\nif a\n")}
	result.Cells = []class.Cell{{Number: 1, Line: 1}, {Number: 4, Line: 2}}
	result.Verdict = judge.CompileError
	result.Problem = &lang.CompileError{Lines: []int{3}, Output: "File \"hw.ipynb.py\", line 3\nif a\n    ^\n" + strings.Repeat("more\n", 60)}
	page := pageOf(t, result)
	for _, want := range []string{
		`"hw.ipynb", line 3 (code cell 4)`, `class="code">if a`, "and 3 more lines", "Correct the first error",
		`class="marked" data-line="3">if a`, "Line 3 here is line 2 of code cell 4",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("%q is not in %s", want, page)
		}
	}
}

func TestAStudentIsAdvisedNoFlag(t *testing.T) {
	result := verify.Result{Student: "kim", Name: "a.py", Outcome: judge.Outcome{Verdict: judge.Skipped}}
	result.Problem = msg.New("--sanitize needs a library", "-").WithHint("leave out --sanitize", "-")
	if page := pageOf(t, result); strings.Contains(page, "--") || !strings.Contains(page, "your teacher") {
		t.Error(page)
	}
}

func TestMarksThatARunWouldDropAreCounted(t *testing.T) {
	kim, lee := passOf("kim", "=kim/sol.py", ""), passOf("lee", "lee/a&b.py", "")
	besideLate := []verify.Result{passOf("kim", "hw.zip/=kim/sol.py", ""), passOf("lee", "late.zip/lee.py", ""), passOf("lee", "hw.zip/lee/a&b.py", "")}
	for name, write := range map[string]report.Writer{"report": report.Report.CSV, "marks": report.Report.Marks, "page": report.Report.HTML} {
		for _, language := range []msg.Lang{msg.English, msg.Korean} {
			first, _ := gradedAs(language, kim, lee)
			path := filepath.Join(t.TempDir(), name)
			if err := files.Write(path, func(w io.Writer) error { return write(first, w) }); err != nil {
				t.Fatal(err)
			}
			for want, results := range [][]verify.Result{besideLate, {lee}, besideLate[1:2]} {
				if again, _ := gradedAs(msg.English, results...); again.MarksDropped(path) != want {
					t.Errorf("%s in %s: %d marks are dropped, want %d", name, language, again.MarksDropped(path), want)
				}
			}
		}
	}
}

func TestOnlyAStudentsOwnOrANamesakesPageMakesWay(t *testing.T) {
	folder := t.TempDir()
	first, works := gradedAs(msg.English, passOf("kim (1)", "a", "1"), passOf("kim (2)", "b", "2"), passOf("lee", "c", "3"), passOf("cho", "d", "4"))
	if _, err := first.Feedback(new(files.Claims), report.FeedbackPaths(folder, works)); err != nil {
		t.Fatal(err)
	}
	late, works := gradedAs(msg.English, passOf("kim", "e", "2"), passOf("lee", "f", "5"), passOf("cho", "g", "4"))
	if got := strings.Join(late.PagesInTheWay(folder, report.FeedbackPaths(folder, works)), ", "); got != "kim (2).html, lee.html" {
		t.Errorf("in the way: %s", got)
	}
}

func TestJUnitHasWhatAntsSchemaDemands(t *testing.T) {
	r, _ := graded(t, msg.English)
	r.Results[1].Warnings = []lang.Warning{{ID: "x", Words: msg.Plain.With("take care")}}
	var text strings.Builder
	if err := r.JUnit(&text); err != nil {
		t.Fatal(err)
	}
	var outline strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(text.String())); ; {
		token, err := decoder.Token()
		if err != nil {
			break
		}
		if element, ok := token.(xml.StartElement); ok {
			outline.WriteString(element.Name.Local + " ")
		}
	}
	const order = `^testsuites testsuite properties (testcase (failure |skipped )?){5}system-out system-err $`
	const suite = `time="\d+\.\d+" timestamp="\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d" hostname="\w+" package="baem" id="0">(?s:.*)b\.py: take care`
	if !regexp.MustCompile(order).MatchString(outline.String()) || !regexp.MustCompile(suite).MatchString(text.String()) {
		t.Error(text.String())
	}
}
