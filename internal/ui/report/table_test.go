package report_test

import (
	"encoding/csv"
	"errors"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// graded returns a class in which kim's second file passes, lee's best passes two
// cases in three, and park's is no source.
func graded(t *testing.T, lang msg.Lang) (report.Report, []class.Work) {
	t.Helper()
	r := report.Report{Lang: lang, Totals: true}
	var works []class.Work
	add := func(student, file string, passed int) *verify.Result {
		result := lapsFailure(t, 2, 300, "4")
		if passed == 3 {
			result = verify.Result{Outcome: judge.Outcome{Verdict: judge.Accepted}}
		}
		result.Cases, result.Passed = 3, passed
		result.Student, result.Stage = student, verify.Done
		result.Name = "과제3/" + student + "_1234567_assignsubmission_file_/" + file
		result.Path = filepath.Join("grading", result.Name)
		r.Results = append(r.Results, result)
		works = append(works, class.Work{Student: student, Source: program.Source{Name: result.Name, Path: result.Path}})
		return &r.Results[len(r.Results)-1]
	}
	add("kim", "a.py", 1)
	add("kim", "b.py", 3)
	add("lee", "a.py", 1)
	add("lee", "b.py", 2)
	park := add("=park", "풀이.py", 3)
	park.Outcome = judge.Outcome{Verdict: judge.Skipped}
	park.Problem = files.CannotRead.With(park.Path, os.ErrPermission)
	works[4].Problem = errors.New("it is no source")
	r.Book = verify.Grade(class.Class{Works: works}, r.Results, verify.Scheme{All: true})
	return r, works
}

func column(t *testing.T, r report.Report, name string) string {
	t.Helper()
	var text strings.Builder
	if err := r.CSV(&text); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(text.String())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var cells []string
	for _, row := range rows[1:] {
		cells = append(cells, row[slices.Index(rows[0], name)])
	}
	return strings.Join(cells, "|")
}

func TestEachStudentHasOneMark(t *testing.T) {
	r, works := graded(t, msg.English)
	for name, want := range map[string]string{
		"student": "kim|kim|lee|lee|'=park", "passed": "1|3|1|2|0", "cases": "3|3|3|3|3", "score": "33.3|100|33.3|66.6|0", "mark": "|100||66.6|0",
	} {
		if got := column(t, r, name); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}

	// Lee's better file was not reached, so the other gives no mark.
	r.Partial = true
	r.Results, r.Pending = r.Results[:3], works[3:]
	r.Book = verify.Grade(class.Class{Works: works}, slices.Concat(r.Results, make([]verify.Result, 2)), verify.Scheme{All: true})
	if got := column(t, r, "mark"); got != "|100|||" {
		t.Errorf("after an interruption the marks are %s", got)
	}
}

func TestTableFitsATerminalAndKeepsItsOrderElsewhere(t *testing.T) {
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		r, works := graded(t, lang)
		for terminal, want := range map[bool]string{true: "SKIP WA WA AC WA", false: "WA AC WA WA SKIP"} {
			table := r.NewTable(works, report.Screen{Text: render.Text{Cols: 80}, Terminal: terminal})
			var lines, verdicts []string
			for i, result := range slices.Backward(r.Results) {
				lines = append(lines, table.Add(i, result)...)
			}
			for _, line := range append(lines, table.Footer()...) {
				if first, _, _ := strings.Cut(line, " "); slices.Contains([]string{"AC", "WA", "SKIP"}, first) {
					verdicts = append(verdicts, first)
				}
				if terminal && tty.Width(line) > 80 {
					t.Errorf("too wide: %s", line)
				}
			}
			if got := strings.Join(verdicts, " "); got != want {
				t.Errorf("rows %s, want %s", got, want)
			}
		}
	}
}

func TestFeedbackHoldsTheWholeInputAndNobodyElse(t *testing.T) {
	r, works := graded(t, msg.English)
	paths := report.FeedbackPaths(t.TempDir(), works)
	if written, err := r.Feedback(new(files.Claims), paths); written != 3 || err != nil {
		t.Fatal(written, err)
	}
	for student, want := range map[string]string{"lee": string(r.Results[3].Counterexample.Test.Input), "=park": "cannot read 풀이.py"} {
		raw, _ := os.ReadFile(paths[student])
		page := html.UnescapeString(string(raw))
		if !strings.Contains(page, want) {
			t.Errorf("the page of %s lacks %.40q", student, want)
		}
		for _, private := range []string{"kim", "grading", "과제3", "1234567"} {
			if strings.Contains(page, private) {
				t.Errorf("the page of %s holds %q", student, private)
			}
		}
	}
}

func TestAPatchIsShownToTheTeacherAndItsOwnStudent(t *testing.T) {
	r, works := graded(t, msg.English)
	r.Results[3].Patching.Patch = &patch.Patch{Name: "b.py", Lines: []int{2}, Excerpt: []patch.Line{
		{Kind: patch.Kept, Text: "t = 0"}, {Kind: patch.Removed, Text: "if a < b:"}, {Kind: patch.Added, Text: "if a <= b:"},
	}}
	r.Book = verify.Grade(class.Class{Works: works}, r.Results, r.Book.Scheme)
	paths := report.FeedbackPaths(t.TempDir(), works)
	var whole strings.Builder
	if _, err := r.Feedback(new(files.Claims), paths); err != nil || r.HTML(&whole) != nil {
		t.Fatal("a page was not written:", err)
	}
	const marked = `class="added"><i>&#43;</i>if a &lt;= b:`
	lee, _ := os.ReadFile(paths["lee"])
	kim, _ := os.ReadFile(paths["kim"])
	if !strings.Contains(whole.String(), marked) || !strings.Contains(string(lee), marked) || strings.Contains(string(kim), marked) {
		t.Error("the patch is not on the report and on lee's page alone")
	}
	if footer := r.NewTable(works, report.Screen{}).Footer(); !slices.Contains(footer, "  +if a <= b:") {
		t.Error(tty.Text(footer))
	}
}
