package report

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/verify"
)

// A csvRow has the columns of [msgCSVColumns].
type csvRow struct {
	solution, verdict, passed, cases, mistake, cause string
	time, memory, warnings                           string
	counterexample, expected, got                    string
	student, advice, reason, score, mark             string
}

func (c csvRow) cells() []string {
	cells := []string{
		c.solution, c.verdict, c.passed, c.cases, c.mistake, c.cause, c.time, c.memory, c.warnings,
		c.counterexample, c.expected, c.got, c.student, c.advice, c.reason, c.score, c.mark,
	}
	for i, cell := range cells {
		cells[i] = asText(cell)
	}
	return cells
}

// CSV writes a row per solution, for a spreadsheet. Only a student's best has a mark.
func (r Report) CSV(w io.Writer) error {
	rows := [][]string{r.columns(msgCSVColumns)}
	students := r.students()
	for _, result := range r.Results {
		row := r.csvRow(result)
		if students[owner(result)].counts(result) {
			row.mark = row.score
		}
		rows = append(rows, row.cells())
	}
	for _, work := range r.Pending {
		row := csvRow{solution: msg.Clean(work.Name), student: msg.Clean(cmp.Or(work.Student, work.Name)), reason: r.partial()}
		rows = append(rows, row.cells())
	}
	// Without the mark, Excel reads the file as CP949 and garbles Hangul.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

func (r Report) csvRow(result verify.Result) csvRow {
	a := r.account(result)
	row := csvRow{
		solution: a.Title, student: msg.Clean(owner(result)), verdict: string(a.Verdict),
		passed: strconv.Itoa(a.Passed), score: r.score(result), warnings: strings.Join(a.Cautions, "; "),
		mistake: a.Mistakes, cause: cmp.Or(a.Brief, a.reason()), advice: a.Advice, reason: a.reason(),
	}
	if a.Verdict == judge.CompileError {
		row.advice = cmp.Or(a.Brief, r.Lang.Say(msgClassMendCompile))
	}
	// Work that never ran gets the cases of the others, so that passed/cases is its share too.
	row.cases = strconv.Itoa(r.coverage().Cases)
	if a.Cases > 0 {
		row.cases = strconv.Itoa(a.Cases)
		if r.Totals {
			row.cases = strconv.Itoa(total(result))
		}
		row.time = fmt.Sprintf("%.1f", a.Peak.CPU.Seconds()*1000)
		row.memory = fmt.Sprintf("%.1f", float64(a.Peak.Memory)/(1<<20))
	}
	if c := a.Counterexample; c != nil {
		row.counterexample = strings.Join(a.Input[0].Quote, "\n")
		row.expected = strconv.FormatInt(c.Test.Answer, 10)
		row.got = strings.Join(quote(lastOutput(c.Output)), "\n")
	}
	return row
}

// score is out of 100, and rounded down so that only a pass has them all. A run that
// stops at the first failure does not know the share of cases that would pass.
func (r Report) score(result verify.Result) string {
	switch {
	case result.Verdict == judge.Accepted:
		return "100"
	case !r.Totals || result.Cases == 0:
		return "0"
	}
	tenths := 1000 * result.Passed / total(result)
	return strconv.FormatFloat(float64(tenths)/10, 'f', -1, 64)
}

// reason says in one line why the logic was not judged, or is "".
func (a account) reason() string {
	if a.Problem == nil {
		return ""
	}
	compile, failedToCompile := errors.AsType[*lang.CompileError](a.Problem)
	if !failedToCompile || a.Brief != "" {
		return a.Brief
	}
	for _, line := range quote(compile.Output) {
		if strings.Contains(strings.ToLower(line), "error") {
			return strings.TrimSpace(line)
		}
	}
	return a.Word
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
