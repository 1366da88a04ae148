package report

import (
	"encoding/xml"
	"io"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out,omitempty"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Skipped *junitProblem `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Type    judge.Verdict `xml:"type,attr,omitempty"`
	Message string        `xml:"message,attr"`
	Text    string        `xml:",chardata"`
}

// JUnit writes a test case per solution, for CI.
func (r Report) JUnit(w io.Writer) error {
	const class = "baem.verify"
	suite := junitSuite{Name: "baem", Tests: len(r.Results) + len(r.Pending), Skipped: len(r.Pending), Output: r.partial()}
	for _, result := range r.Results {
		a := r.account(result)
		c := junitCase{Name: a.Title, Class: class, Time: strconv.FormatFloat(a.Peak.CPU.Seconds(), 'f', 3, 64)}
		c.Output = strings.TrimSpace(tty.Text(a.Cautions) + r.checkedBy())
		switch a.Verdict {
		case judge.Accepted:
		case judge.Skipped:
			c.Skipped = &junitProblem{Message: a.Brief, Text: a.Advice}
			suite.Skipped++
		default:
			message := strings.TrimSpace(string(a.Verdict) + " " + a.Mistakes + ": " + a.Headline)
			c.Failure = &junitProblem{Type: a.Verdict, Message: message, Text: tty.Text(r.lines(a))}
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	for _, work := range r.Pending {
		suite.Cases = append(suite.Cases, junitCase{Name: msg.Clean(work.Name), Class: class, Time: "0", Skipped: &junitProblem{Message: r.partial()}})
	}
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   junitSuite
	}{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
