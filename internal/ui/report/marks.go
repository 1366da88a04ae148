package report

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/internal/verify"
)

// Marks writes a row per student, for a spreadsheet or a learning platform.
func (r Report) Marks(w io.Writer) error {
	who := r.Book.Columns
	if who == nil {
		who = []string{r.Lang.Say(msgMarksStudent)}
	}
	headings := r.columns(msgMarksColumns)
	for _, id := range step.All() {
		// In English a column has the id by which --points and --json know the step.
		headings = append(headings, map[msg.Lang]string{msg.English: string(id), msg.Korean: r.Lang.Say(id.Name())}[r.Lang])
	}
	rows := [][]string{slices.Concat(asSaved(who), headings, []string{r.Lang.Say(msgMarksNote)})}
	for _, s := range r.Book.Students {
		own := asSaved(s.Cells)
		if own == nil {
			own = []string{asText(msg.Clean(s.Name))}
		}
		rows = append(rows, append(own, allAsText(r.marksRow(s))...))
	}
	return writeCSV(w, rows)
}

func (r Report) marksRow(s verify.Student) []string {
	var verdict, file, late, cause string
	var best verify.Result
	switch {
	case s.Absent:
		verdict, cause = absentVerdict, r.whyAbsent()
	case !hasResults(s):
		cause = r.partial()
	default:
		best = s.Results[0]
		a := r.account(best)
		verdict, file, cause = string(a.Verdict), a.Title, r.why(a)
		if best.Late {
			late = r.Lang.Say(msgMarksLate)
		}
	}
	row := []string{markText(s.Mark), verdict, file, late, strings.Join(strings.Fields(cause), " ")}
	return slices.Concat(row, r.stepCells(best), []string{strings.Join(r.notesOn(s), " ")})
}

// why says in one line why a solution has not passed, however little is known.
func (r Report) why(a account) string {
	if a.Failure == nil {
		return a.reason()
	}
	return cmp.Or(a.Brief, r.Lang.Say(a.NextStep()), a.Headline)
}

// stepCells are the points of each step, or else the share of its cases out of 100. A
// spreadsheet would take 3/8 for a date.
func (r Report) stepCells(result verify.Result) []string {
	cells := make([]string, len(step.All()))
	for i, done := range result.Steps {
		cells[i] = strconv.Itoa(100 * done.Passed / done.Total)
		if r.Book.Points != nil {
			cells[i] = number(r.Book.Earned(result)[done.ID])
		}
	}
	return cells
}

// harmless is what begins like a formula and can do nothing: a dash, a signed number, a
// telephone number, or an id that keeps its zeros as ="0123".
var harmless = lazy.Regexp(`^\s*([-+][\d\s.,()-]*|="\d*")$`)

// asSaved leaves the roster's cells as they are, unless a spreadsheet would run one.
func asSaved(cells []string) []string {
	var saved []string
	for _, cell := range cells {
		if !harmless().MatchString(cell) {
			cell = asText(cell)
		}
		saved = append(saved, cell)
	}
	return saved
}
