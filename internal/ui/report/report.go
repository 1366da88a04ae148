// Package report words the results of verify and bench: as text and JSON, and for
// a class as HTML, CSV and JUnit XML.
package report

import (
	"fmt"
	"io"
	"strconv"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/verify"
)

// A Report is the verdicts on some solutions.
type Report struct {
	Lang    msg.Lang
	Results []verify.Result
	Book    verify.Gradebook // what the results come to, once they are all there
	Totals  bool             // every case was run, so passed/total means something
	Filed   bool             // a report file is being written

	// Partial says that the run was interrupted, and Pending is the work that it did not finish.
	Partial bool
	Pending []class.Work

	Kept map[string]Kept // by the solution's name
	// Changes says how the only result differs from that of the save before.
	Changes []msg.Message
}

// Kept says where the input that a result shows can be found again.
type Kept struct {
	Path   string
	Replay string // the command that plays it, if it is a counterexample
}

// A Writer writes a report as one kind of file.
type Writer func(Report, io.Writer) error

// WriterFor returns the kind of report that a file's name asks for.
func WriterFor(path string) (Writer, error) {
	return files.Choose(path, map[string]Writer{
		".html": Report.HTML, ".csv": Report.CSV, ".xml": Report.JUnit,
	})
}

// coverage returns that of the solution that ran the most cases.
func (r Report) coverage() judge.Coverage {
	var most judge.Coverage
	for _, result := range r.Results {
		if result.Cases > most.Cases {
			most = result.Coverage
		}
	}
	return most
}

func (r Report) checkedBy() string {
	most := r.coverage()
	if most.Cases == 0 {
		return ""
	}
	return r.Lang.Say(CheckedBy(most.Cases, most.TooLarge))
}

func (r Report) summary() string {
	passed := 0
	for _, result := range r.Results {
		if result.Verdict == judge.Accepted {
			passed++
		}
	}
	return r.Lang.T(msgVerifySummary, passed, len(r.Results))
}

// threeDigits prints a number to about three significant digits.
func threeDigits(value float64) string {
	decimals := 0
	for limit := 99.95; value < limit && decimals < 2; limit /= 10 {
		decimals++
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

func seconds(value float64) string {
	if value == 0 {
		return "0 ms" // Windows counts CPU time in steps of 16 ms.
	}
	for _, unit := range []string{"s", "ms", "µs"} {
		if value >= 0.9995 {
			return threeDigits(value) + " " + unit
		}
		value *= 1000
	}
	return threeDigits(value) + " ns"
}

func megabytes[T int64 | float64](bytes T) string {
	return fmt.Sprintf("%.0f MB", float64(bytes)/(1<<20))
}
