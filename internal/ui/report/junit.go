package report

import (
	"encoding/xml"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// A junitSuite has all that Ant's schema demands, in its order, and nothing that it or
// Jenkins's refuses. So a case has no output of its own.
type junitSuite struct {
	XMLName    xml.Name    `xml:"testsuite"`
	Name       string      `xml:"name,attr"`
	Tests      int         `xml:"tests,attr"`
	Failures   int         `xml:"failures,attr"`
	Errors     int         `xml:"errors,attr"`
	Skipped    int         `xml:"skipped,attr"`
	Time       string      `xml:"time,attr"`
	Timestamp  string      `xml:"timestamp,attr"`
	Hostname   string      `xml:"hostname,attr"`
	Package    string      `xml:"package,attr"`
	ID         int         `xml:"id,attr"`
	Properties struct{}    `xml:"properties"`
	Cases      []junitCase `xml:"testcase"`
	Output     string      `xml:"system-out"`
	Complaints string      `xml:"system-err"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Type    judge.Verdict `xml:"type,attr,omitempty"`
	Message string        `xml:"message,attr"`
	Text    string        `xml:",chardata"`
}

// JUnit writes a test case per solution, for CI.
func (r Report) JUnit(w io.Writer) error {
	const class = "baem.verify"
	inSeconds := func(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 3, 64) }
	suite := junitSuite{
		Name: "baem", Package: "baem", Tests: len(r.Results) + len(r.Pending), Skipped: len(r.Pending),
		// The schema allows no time zone, and the machine's name is nobody's business.
		Timestamp: time.Now().UTC().Format("2006-01-02T15:04:05"), Hostname: "localhost",
		Output: strings.TrimSpace(r.partial() + "\n" + r.checkedBy()),
	}
	var spent time.Duration
	for _, result := range r.Results {
		a := r.account(result)
		c := junitCase{Name: a.Title, Class: class, Time: inSeconds(a.Peak.CPU)}
		spent += a.Peak.CPU
		for _, caution := range a.Cautions {
			suite.Complaints += a.Title + ": " + caution + "\n"
		}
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
	suite.Time = inSeconds(spent)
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
