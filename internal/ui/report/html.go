package report

import (
	"cmp"
	_ "embed" // for the pages
	"io"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/verify"
)

var (
	//go:embed class.html
	classPage string
	//go:embed result.html
	resultPart string
)

// A row is a solution in the table of a class, or a student who has none.
type row struct {
	entry
	Number  int // of the solution on the page; -1 for none
	Mark    string
	Counted string // the name of the work, if it gives the mark
	Why     string
	Remarks []string
}

// A link leads to a solution on the page.
type link struct {
	Number int
	Text   string
}

type linkedTally struct {
	tally
	Links []link
}

// HTML writes one page with a row per solution, the mistakes by their number, and each
// solution's source and counterexample.
func (r Report) HTML(w io.Writer) error {
	rows := r.rows()
	solutions := slices.DeleteFunc(slices.Clone(rows), func(one row) bool { return one.Number < 0 })
	var tallies []linkedTally
	for _, t := range r.tallies() {
		linked := linkedTally{tally: t}
		for _, result := range t.MadeIn {
			number := slices.IndexFunc(solutions, func(one row) bool { return one.Name == result.Name && one.Student == result.Student })
			linked.Links = append(linked.Links, link{number, msg.Clean(cmp.Or(result.Student, result.Name))})
		}
		tallies = append(tallies, linked)
	}
	var pending, steps, doubts []string
	for _, work := range r.Pending {
		pending = append(pending, msg.Clean(work.Name))
	}
	for _, id := range step.All() {
		steps = append(steps, r.Lang.Say(id.Name()))
	}
	for _, doubt := range r.Book.Doubts {
		doubts = append(doubts, r.Lang.T(msgClassDoubt, doubt, r.Lang.Hint(doubt)))
	}
	return r.page(classPage).Write(w, map[string]any{
		"Rows": rows, "Solutions": solutions, "Tallies": tallies, "Columns": r.columns(msgVerifyColumns), "Steps": steps,
		"Summary": r.classSummary(), "Scheme": r.scheme(), "Remarks": r.remarks(), "Doubts": doubts,
		"CheckedBy": r.checkedBy(), "Partial": r.partial(), "Pending": pending,
	})
}

// rows go by student, with the file that counts first, and end with the unclaimed work.
func (r Report) rows() []row {
	var rows []row
	solutions := 0
	newRow := func(result verify.Result, remarks ...string) row {
		one := row{entry: r.entry(result), Number: solutions, Remarks: remarks}
		one.Title = shortName(result.Student, result.Name, result.Path)
		one.Why = r.why(one.account)
		solutions++
		return one
	}
	for _, s := range r.Book.Students {
		if s.Absent {
			absent := row{Number: -1, Mark: markText(s.Mark), Why: r.whyAbsent()}
			absent.Title, absent.Verdict = msg.Clean(s.Name), absentVerdict
			rows = append(rows, absent)
		}
		for i, result := range s.Results {
			if i > 0 {
				rows = append(rows, newRow(result, r.Lang.Say(msgClassOutdone)))
				continue
			}
			best := newRow(result, r.notesOn(s)...)
			if s.Mark != nil {
				best.Mark, best.Counted = number(*s.Mark), msg.Clean(result.Name)
			}
			rows = append(rows, best)
		}
	}
	for _, result := range r.Book.Unclaimed {
		rows = append(rows, newRow(result, r.Lang.T(msgNoteUnclaimed, result.Doubt)))
	}
	return rows
}

// scheme says how the marks were made.
func (r Report) scheme() string {
	var worth []string
	for _, id := range step.All() {
		if points := r.Book.Points[id]; points > 0 {
			worth = append(worth, r.Lang.Say(id.Name())+" "+number(points))
		}
	}
	switch {
	case r.Book.Points != nil:
		return r.Lang.T(msgSchemePoints, strings.Join(worth, ", "))
	case r.Book.All:
		return r.Lang.Say(msgSchemeShare)
	}
	return r.Lang.Say(msgSchemePassOrFail)
}

func (r Report) page(template string) render.Page {
	return render.Page{Template: template + resultPart, Lang: r.Lang, Words: map[string]msg.Message{
		"title": msgClassTitle, "mistakes": msgClassMistakes, "details": msgClassDetails, "pending": msgClassPending,
		"other-files": msgClassOtherFiles, "unfinished": msgClassUnfinished, "warning": LabelWarning,
		"mark": msgPageMark, "late": msgPageLate, "source": msgPageSource, "steps": msgPageSteps,
	}}
}
