package verify

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
)

// A handIn is a student's file, and how many of three cases it passes.
type handIn struct {
	student, file string
	passed        int
	change        func(*class.Work, *Result)
}

func gradeOf(found class.Class, scheme Scheme, handIns ...handIn) Gradebook {
	var results []Result
	for _, h := range handIns {
		work := class.Work{Student: h.student}
		work.Name = h.file
		result := Result{Name: h.file, Student: h.student, Stage: Done}
		result.Outcome = judge.Outcome{Verdict: judge.WrongAnswer, Passed: h.passed, Coverage: judge.Coverage{Cases: 3}}
		if h.passed == 3 {
			result.Verdict = judge.Accepted
		}
		if h.change != nil {
			h.change(&work, &result)
		}
		found.Works, results = append(found.Works, work), append(results, result)
	}
	return Grade(found, results, scheme)
}

func expectMarks(t *testing.T, book Gradebook, want string) {
	t.Helper()
	var marks []string
	for _, s := range book.Students {
		mark := "none"
		if s.Mark != nil {
			mark = fmt.Sprint(*s.Mark)
		}
		if len(s.Results) > 0 {
			mark += " " + s.Results[0].Name
		}
		marks = append(marks, s.Name+" "+mark)
	}
	if got := strings.Join(marks, ", "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheBestFileGivesTheMark(t *testing.T) {
	late := func(_ *class.Work, r *Result) { r.Late = true }
	handIns := []handIn{{"kim", "a", 1, nil}, {"kim", "b", 3, nil}, {"lee", "c", 2, late}, {"lee", "d", 2, nil}, {"lee", "e", 1, nil}}
	expectMarks(t, gradeOf(class.Class{}, Scheme{All: true}, handIns...), "kim 100 b, lee 66.6 d")
	expectMarks(t, gradeOf(class.Class{}, Scheme{}, handIns...), "kim 100 b, lee 0 d")
	for _, bestCounts := range []bool{true, false} {
		if book := gradeOf(class.Class{BestCounts: bestCounts}, Scheme{}, handIns[:2]...); book.Failed == bestCounts {
			t.Errorf("when the best counts (%t), a failing draft fails the class (%t)", bestCounts, book.Failed)
		}
	}
}

func TestThereIsNoMarkWhileItCouldBeHigher(t *testing.T) {
	waiting := func(_ *class.Work, r *Result) { *r = Result{} }
	noCompiler := func(_ *class.Work, r *Result) { r.Outcome = judge.Outcome{Verdict: judge.Skipped} }
	document := func(w *class.Work, r *Result) {
		noCompiler(w, r)
		w.Problem = errors.New("a document")
	}
	book := gradeOf(class.Class{BestCounts: true}, Scheme{All: true},
		handIn{"ann", "a", 1, nil}, handIn{"ann", "b", 0, waiting}, handIn{"bo", "c", 3, nil}, handIn{"bo", "d", 0, waiting},
		handIn{"cy", "e", 0, noCompiler}, handIn{"di", "f", 0, document})
	expectMarks(t, book, "ann none a, bo 100 c, cy none e, di 0 f")
	if len(book.Skipped) != 2 {
		t.Errorf("%d were skipped", len(book.Skipped))
	}
}

func TestUnclaimedWorkGivesNobodyAMark(t *testing.T) {
	found := class.Class{Roster: &class.Roster{Students: []class.Enrolled{{Name: "lee"}, {Name: "kim"}}}}
	expectMarks(t, gradeOf(found, Scheme{}, handIn{"kim", "a", 3, nil}), "lee 0, kim 100 a")

	inDoubt := func(w *class.Work, _ *Result) { w.Doubt = msg.Plain.With("whose?") }
	book := gradeOf(found, Scheme{}, handIn{"kim", "a", 3, nil}, handIn{"", "b", 3, inDoubt}, handIn{"", "c", 0, inDoubt})
	expectMarks(t, book, "lee none, kim 100 a")
	if len(book.Unclaimed) != 2 || len(book.Doubts) != 1 || book.MarkFrom(book.Unclaimed[0]) != nil {
		t.Errorf("%+v", book)
	}
}

func TestPointsAreSummedOverTheStepsThatWork(t *testing.T) {
	points, err := ParsePoints("output=0.1, Wall = 0.2,body=50,tail=10")
	if err != nil {
		t.Fatal(err)
	}
	failing := func(broken step.ID) func(*class.Work, *Result) {
		return func(_ *class.Work, r *Result) {
			for _, id := range step.All() {
				r.Steps = append(r.Steps, step.Result{ID: id, Passed: map[bool]int{true: 4, false: 5}[id == broken], Total: 5})
			}
		}
	}
	expectMarks(t, gradeOf(class.Class{}, Scheme{All: true, Points: points},
		handIn{"ann", "a", 3, nil}, handIn{"bo", "b", 2, failing(step.Body)}, handIn{"bo", "c", 0, failing(step.Output)},
		handIn{"cy", "d", 2, failing("")}, handIn{"di", "e", 2, failing(step.LongGame)}),
		"ann 60.3 a, bo 60.2 c, cy 50.3 d, di 60.3 e")
	for _, bad := range []string{"", "wall", "walls=1", "wall=-1", "wall=NaN", "wall=Inf", "wall=1,wall=2"} {
		if _, err := ParsePoints(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestFilesAreTheSameApartFromCommentsAndSpacing(t *testing.T) {
	python, _ := lang.OfPath(lang.All(runtime.GOOS), "a.py")
	text := func(code string) func(*class.Work, *Result) {
		return func(_ *class.Work, r *Result) { r.fingerprint = fingerprint(python.Parse(code)) }
	}
	const code = "if a:\n  b = 1\n  c()\n"
	book := gradeOf(class.Class{}, Scheme{},
		handIn{"ann", "a", 0, text(code)}, handIn{"bo", "b", 0, text("# mine\r\nif a :\r\n\tb=1  # one\r\n\r\n\tc( )")},
		handIn{"bo's partner", "b", 0, text(code)}, handIn{"cy", "c", 0, text("if a:\n  b = 1\nc()\n")},
		handIn{"di", "d", 0, text("# to do")}, handIn{"ed", "e", 0, text("# later")})
	var same []string
	for _, s := range book.Students {
		same = append(same, strings.Join(s.SameAs, "+"))
	}
	if got, want := strings.Join(same, "|"), "bo+bo's partner|ann|ann|||"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
