package report

import (
	"cmp"
	_ "embed" // for the pages
	"io"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

var (
	//go:embed class.html
	classPage string
	//go:embed result.html
	resultPart string
)

// An entry is an account as a page shows it.
type entry struct {
	account
	Why     string // the cause or the reason, in one line
	Outdone bool   // another file of the student's counts
	Blocks  []block
	Picture *render.Picture
}

// A block is a passage with all of its input, or with its quoted lines marked up.
type block struct {
	passage
	Input string // "" if it is too long
	Lines []markedLine
}

type markedLine struct{ Class, Text string }

// HTML writes one page with a row per solution, the mistakes by their number, and
// a player for each counterexample.
func (r Report) HTML(w io.Writer) error {
	students := r.students()
	var entries []entry
	for _, result := range r.Results {
		e := r.entry(result)
		e.Title = shortName(result.Student, result.Name, result.Path)
		e.Outdone = students[owner(result)].results[0].Name != result.Name
		entries = append(entries, e)
	}
	var pending []string
	for _, work := range r.Pending {
		pending = append(pending, msg.Clean(work.Name))
	}
	return r.page(classPage).Write(w, map[string]any{
		"Entries": entries, "Tallies": r.tallies(), "Columns": r.columns(msgVerifyColumns),
		"Summary": r.classSummary(), "CheckedBy": r.checkedBy(), "Partial": r.partial(), "Pending": pending,
	})
}

func (r Report) page(template string) render.Page {
	return render.Page{Template: template + resultPart, Lang: r.Lang, Words: map[string]msg.Message{
		"title": msgClassTitle, "mistakes": msgClassMistakes, "details": msgClassDetails, "pending": msgClassPending,
		"outdone": msgClassOutdone, "other-files": msgClassOtherFiles, "unfinished": msgClassUnfinished, "warning": LabelWarning,
	}}
}

func (r Report) entry(result verify.Result) entry {
	a := r.account(result)
	e := entry{account: a, Why: cmp.Or(a.Brief, a.reason())}
	for _, p := range slices.Concat(a.Input, a.Cause) {
		e.Blocks = append(e.Blocks, newBlock(a, p, nil))
	}
	for _, p := range a.Patch {
		e.Blocks = append(e.Blocks, newBlock(a, p, map[string]string{"+": "added", "-": "removed"}))
	}
	for _, p := range slices.Concat(a.Notes, a.Printed) {
		e.Blocks = append(e.Blocks, newBlock(a, p, nil))
	}
	if a.Show != nil {
		e.Picture = &render.Picture{Show: *a.Show, Lang: r.Lang}
		e.Picture.OpenNear(a.Moment)
	}
	return e
}

// newBlock gives each quoted line the class that goes with its first character.
func newBlock(a account, p passage, classes map[string]string) block {
	const mostBytes = 512 << 10
	b := block{passage: p}
	if !p.IsInput {
		for _, line := range p.Quote {
			b.Lines = append(b.Lines, markedLine{Class: classes[line[:min(len(line), 1)]], Text: line})
		}
		return b
	}
	b.Input = tty.Text(p.Quote)
	start, isCut := strings.CutSuffix(b.Input, "...\n")
	if isCut {
		b.Input = ""
	}
	if whole := a.Example(); isCut && whole != nil && len(whole.Input) <= mostBytes && strings.HasPrefix(string(whole.Input), start) {
		b.Input = tty.Text(msg.CleanLines(string(whole.Input)))
	}
	return b
}
