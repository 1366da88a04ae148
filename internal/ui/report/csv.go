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
	return allAsText([]string{
		c.solution, c.verdict, c.passed, c.cases, c.mistake, c.cause, c.time, c.memory, c.warnings,
		c.counterexample, c.expected, c.got, c.student, c.advice, c.reason, c.score, c.mark,
	})
}

// CSV writes a row per solution, for a spreadsheet. Only a student's best has a mark.
func (r Report) CSV(w io.Writer) error {
	rows := [][]string{r.columns(msgCSVColumns)}
	for _, result := range r.Results {
		rows = append(rows, r.csvRow(result).cells())
	}
	for _, work := range r.Pending {
		row := csvRow{solution: msg.Clean(work.Name), student: msg.Clean(verify.Owner(work)), reason: r.partial()}
		rows = append(rows, row.cells())
	}
	for _, s := range r.Book.Students {
		if s.Absent {
			row := csvRow{student: msg.Clean(s.Name), verdict: absentVerdict, reason: r.whyAbsent(), mark: markText(s.Mark)}
			rows = append(rows, row.cells())
		}
	}
	return writeCSV(w, rows)
}

func writeCSV(w io.Writer, rows [][]string) error {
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
		solution: a.Title, student: msg.Clean(cmp.Or(result.Student, result.Name)), verdict: string(a.Verdict),
		passed: strconv.Itoa(a.Passed), score: number(r.Book.Share(result)), mark: markText(r.Book.MarkFrom(result)),
		warnings: strings.Join(a.Cautions, "; "),
		mistake:  a.Mistakes, cause: cmp.Or(a.Brief, a.reason()), advice: a.Advice, reason: a.reason(),
	}
	if beyond := result.Beyond(); !beyond.IsZero() {
		row.reason = r.Lang.Say(beyond)
	}
	if !result.Doubt.IsZero() {
		row.student = ""
		row.reason = r.Lang.T(msgNoteUnclaimed, result.Doubt)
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

func allAsText(cells []string) []string {
	for i, cell := range cells {
		cells[i] = asText(cell)
	}
	return cells
}
