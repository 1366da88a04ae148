package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// A Table gives a row for each of several solutions, as soon as it is known. The
// widths of its columns are therefore fixed beforehand.
type Table struct {
	report *Report
	screen Screen
	names  []string // of the works, as they are shown
	widest []string // a row that is as wide as any will be
	header bool     // it has been returned

	// A terminal gets the rows in the order in which they are finished. Anything
	// else gets them in the order of the works, which is the same on every run.
	rows [][]string // by work; nil until it is finished
	next int        // the first that has not been returned
}

// NewTable returns a table of some works. Its footer tells of the report as it is then.
func (r *Report) NewTable(works []class.Work, screen Screen) *Table {
	t := &Table{report: r, screen: screen, rows: make([][]string, len(works))}
	nameWidth := 0
	for _, work := range works {
		name := t.shorten(work)
		t.names = append(t.names, name)
		nameWidth = max(nameWidth, tty.Width(name))
	}
	usual := judge.Outcome{Coverage: judge.Coverage{Cases: 200}, Passed: 200, FailedAt: 200}
	t.widest = []string{"SKIP", strings.Repeat(" ", nameWidth), r.count(verify.Result{Outcome: usual}), "10.0 ms", "100 MB"}
	return t
}

// shorten leaves room on a terminal for the figures and a short note.
func (t *Table) shorten(work class.Work) string {
	const others, least = 56, 20
	name, room := msg.Clean(work.Name), max(t.screen.Cols-others, least)
	if !t.screen.Terminal || tty.Width(name) <= room || work.Student == "" {
		return name
	}
	return ansi.Truncate(shortName(work.Student, work.Name, work.Path), room, "...")
}

// Add takes the result of the work at an index, and returns the lines that can now be shown.
func (t *Table) Add(index int, result verify.Result) []string {
	a, palette := t.report.account(result), t.screen.Palette
	note := cmp.Or(a.Mistakes, a.Brief, a.reason())
	for _, warning := range result.Warnings {
		note = strings.TrimSpace(note + " " + palette.Paint(tty.Yellow, "["+warning.ID+"]"))
	}
	if !result.Doubt.IsZero() {
		note = strings.TrimSpace(note + " " + palette.Paint(tty.Yellow, t.report.Lang.Say(msgTableUnclaimed)))
	}
	row := t.layOut([]string{paintVerdict(palette, a.Verdict), t.names[index], a.Count, a.Time, a.Memory, note})
	var lines []string
	if !t.header {
		lines = t.layOut(t.report.columns(msgVerifyColumns))
		t.header = true
	}
	if t.screen.Terminal {
		return append(lines, row...)
	}
	t.rows[index] = row
	for ; t.next < len(t.rows) && t.rows[t.next] != nil; t.next++ {
		lines = append(lines, t.rows[t.next]...)
	}
	return lines
}

// layOut puts a note that does not fit beside its row below it.
func (t *Table) layOut(cells []string) []string {
	line := func(cells []string) string {
		return tty.Table([][]string{cells, t.widest, t.report.columns(msgVerifyColumns)}, "llrrr")[0]
	}
	if whole := line(cells); !t.screen.Terminal || tty.Width(whole) <= t.screen.Cols {
		return []string{whole}
	}
	last := len(cells) - 1
	return append([]string{line(cells[:last])}, t.hang("      ", cells[last])...)
}

// hang puts a text after a head, and on a terminal wraps it to stay clear of that.
func (t *Table) hang(head, text string) []string {
	const leastRoom = 20
	if t.screen.Terminal {
		text = tty.Wrap(text, max(t.screen.Cols-tty.Width(head), leastRoom))
	}
	return strings.Split(head+strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", tty.Width(head))), "\n")
}

// Footer returns the rows that an interruption left waiting, the totals, what the
// short notes in the rows mean, and the patches.
func (t *Table) Footer() []string {
	r, palette := *t.report, t.screen.Palette
	lines := append(slices.Concat(t.rows[t.next:]...), "")
	say := func(sentence string) {
		if sentence != "" {
			lines = append(lines, t.hang("", sentence)...)
		}
	}
	say(palette.Paint(tty.Yellow, r.partial()))
	say(r.classSummary())
	for _, remark := range r.remarks() {
		say(remark)
	}
	lines = append(lines, t.legend()...)
	if !r.Filed && slices.ContainsFunc(r.Results, func(result verify.Result) bool { return result.Verdict != judge.Accepted }) {
		say(r.Lang.Say(msgVerifyMore))
	}
	say(palette.Paint(tty.Faint, r.checkedBy()))
	for _, result := range r.Results {
		if result.Patching.Patch != nil || !result.Patching.WhyNone.IsZero() && result.Verdict != judge.Accepted {
			a := r.account(result)
			lines = slices.Concat(lines, []string{"", palette.Paint(tty.Bold, a.Title)}, r.passages(a, a.Patch, t.screen))
		}
	}
	return lines
}

// legend words each mistake, with how many made it, and each warning.
func (t *Table) legend() []string {
	var heads [][]string
	var texts []string
	for _, tally := range t.report.tallies() {
		heads = append(heads, []string{strconv.Itoa(len(tally.MadeIn)), string(tally.ID)})
		texts = append(texts, tally.Cause)
	}
	for _, result := range t.report.Results {
		for _, warning := range result.Warnings {
			if text := t.report.Lang.Say(warning.Words); !slices.Contains(texts, text) {
				heads = append(heads, []string{"", "[" + warning.ID + "]"})
				texts = append(texts, text)
			}
		}
	}
	aligned := tty.Indent(tty.Table(heads, "r"))
	width := 0
	for _, head := range aligned {
		width = max(width, len(head))
	}
	var lines []string
	for i, head := range aligned {
		lines = append(lines, t.hang(fmt.Sprintf("%-*s  ", width, head), texts[i])...)
	}
	return lines
}

func (r Report) columns(names msg.Message) []string { return strings.Split(r.Lang.Say(names), "\t") }
