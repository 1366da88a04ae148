package report

import (
	"path"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// A Screen is where text is shown.
type Screen struct {
	render.Text
	// Terminal says that lines are to be wrapped, and a result made to fit in Rows.
	Terminal bool
}

// extras are the parts of a result that a small screen may have to do without. The verdict,
// the input, the cause and the patch are none of them.
type extras uint

// The extras, the most wanted first.
const (
	wholeInput  extras = 1 << iota // a line for each of its lines
	advice                         // how a mistake is mended, where the patch or another cause says more
	replay                         // the command
	sourceLines                    // those that a crash or a warning points at
	debugLines                     // what the program printed
	usualCauses
	carets     // under what a patch changes, if there is no colour
	neighbours // of the lines that a patch replaces
	evidence
	longQuotes
	picture
	crashReport // where its line and its summary are known
	endOfExtras

	allExtras = endOfExtras - 1
)

// Text tells what is known of one solution so far. On a terminal, it has each extra for
// which there is still room.
func (r Report) Text(result verify.Result, screen Screen) []string {
	a := r.account(result)
	if !screen.Terminal {
		return layout{r, screen, allExtras}.result(a)
	}
	l := layout{Report: r, screen: screen}
	for extra := extras(1); extra < endOfExtras; extra <<= 1 {
		more := layout{r, screen, l.extras | extra}
		if tty.Height(more.result(a), screen.Cols) <= screen.Rows {
			l = more
		}
	}
	return l.result(a)
}

// A layout turns an account into lines.
type layout struct {
	Report
	screen Screen
	extras extras
}

func (l layout) has(wanted extras) bool { return l.extras&wanted == wanted }

func (l layout) result(a account) []string {
	palette := l.screen.Palette
	var lines []string
	if len(l.Changes) > 0 {
		lines = l.wrap(palette.Paint(tty.Cyan, l.join(l.Changes, "; ")))
	}
	lines = append(lines, l.wrap(paintVerdict(palette, a.Verdict)+"  "+palette.Paint(tty.Bold, a.Title)+"  "+a.Headline)...)
	if a.Stage >= verify.Shrunk {
		lines = append(lines, l.passages(a, a.Input)...)
	}
	if a.Stage < verify.Explained {
		return lines
	}
	// The reason for a SKIP goes to stderr, with its hint.
	if a.Verdict != judge.Skipped {
		lines = append(lines, l.passages(a, a.Cause)...)
	}
	lines = slices.Concat(lines, l.passages(a, slices.Concat(a.Warned, a.Notes, a.Patch)))
	if l.isToCome(a.Result) {
		return lines
	}
	return slices.Concat(lines, l.picture(a), l.output(a), l.closing(a))
}

// closing gives the way to see more of a failure, or what stands behind a pass.
func (l layout) closing(a account) []string {
	palette := l.screen.Palette
	var lines []string
	if kept := l.Kept[a.Name]; kept.Replay != "" && a.Show != nil && l.has(replay) {
		line := palette.Paint(tty.Bold, l.Lang.Say(msgLabelReplay)) + " " + kept.Replay
		if l.screen.Terminal && tty.Width(line) > l.screen.Cols {
			// Replay finds a case in the cache by its bare name too.
			line = strings.Replace(line, kept.Path, path.Base(kept.Path), 1)
		}
		lines = append(lines, line)
	}
	isCleanPass := a.Verdict == judge.Accepted && len(a.Warnings) == 0
	if isCleanPass || a.TooLarge > 0 {
		lines = append(lines, l.wrap(palette.Paint(tty.Faint, l.Lang.Say(CheckedBy(a.Cases, a.TooLarge))))...)
	}
	return lines
}

func (l layout) wrap(sentence string) []string {
	if !l.screen.Terminal || tty.Width(sentence) <= l.screen.Cols {
		return []string{sentence}
	}
	lines := strings.Split(tty.Wrap(sentence, l.screen.Cols-2), "\n")
	return append(lines[:1], tty.Indent(lines[1:])...)
}

func paintVerdict(palette tty.Palette, v judge.Verdict) string {
	style := tty.Red
	switch v {
	case judge.Accepted:
		style = tty.Green
	case judge.Skipped:
		style = tty.Yellow
	}
	return palette.Paint(style, string(v))
}

func (l layout) passages(a account, passages []passage) []string {
	var lines []string
	for _, p := range passages {
		if !l.has(p.extra) {
			continue
		}
		style := tty.Bold
		if p.Label == l.Lang.Say(LabelWarning) {
			style = tty.Yellow
		}
		lines = append(lines, l.wrap(strings.TrimSpace(l.screen.Palette.Paint(style, p.Label)+" "+p.Text))...)
		if p.Detail != "" && l.has(p.detailExtra) {
			lines = append(lines, l.wrap("  "+p.Detail)...)
		}
		switch {
		case p.IsInput:
			// Not indented, since some ways of reading a number refuse a space before it.
			lines = append(lines, l.input(a, p.Quote)...)
		case p.Diff != nil:
			lines = append(lines, tty.Indent(l.diff(p.Diff))...)
		case a.Verdict == judge.CompileError && len(p.Quote) > l.quoteLength():
			// A compiler's later errors often follow from its first.
			lines = append(lines, tty.Indent(slices.Concat(p.Quote[:l.quoteLength()], []string{"..."}))...)
		case l.has(p.quoteExtra):
			lines = append(lines, tty.Indent(cutMiddle(p.Quote, l.quoteLength()))...)
		}
	}
	return lines
}

func (l layout) quoteLength() int {
	const short = 6
	if l.has(longQuotes) {
		return quotedLines
	}
	return short
}

// input folds an input that has no room into one line, and names the file that holds it.
func (l layout) input(a account, input []string) []string {
	path, example := l.Kept[a.Name].Path, a.Example()
	isKept := path != "" && example != nil && strings.HasPrefix(string(example.Input), tty.Text(input[:min(len(input), quotedLines)]))
	isWhole := !isKept || len(tty.Text(input)) == len(example.Input)
	if isWhole && l.has(wholeInput) {
		return input
	}
	folded := strings.Join(input, " / ")
	if !isKept {
		return l.wrap(folded)
	}
	return []string{ansi.Truncate(folded, l.screen.Cols, "..."), l.Lang.T(msgVerifyWholeInput, path)}
}

func (l layout) picture(a account) []string {
	if a.Show == nil || !l.has(picture) {
		return nil
	}
	const boardRows, boardCols = 12, 38
	board := l.screen.Text
	board.Crop = true
	board.Cols = min(board.Cols-2, boardCols*len(a.Show.Films))
	board.Rows = boardRows + 3*(len(a.Show.Films)-1)
	lines := []string{l.screen.Palette.Paint(tty.Bold, l.Lang.T(msgVerifySecond, a.Moment))}
	for _, line := range tty.Indent(append(board.Show(*a.Show, a.Moment), board.Legend(*a.Show, a.Moment))) {
		lines = append(lines, l.wrap(line)...)
	}
	return lines
}

// output puts the program's own lines beside the true snake of each second, so that its
// debug prints can be checked against that.
func (l layout) output(a account) []string {
	if len(a.DebugLines) == 0 || a.Show == nil || !l.has(a.Printed[0].extra) {
		return l.passages(a, a.Printed)
	}
	first, seconds := a.Show.Films[0].Log(a.Moment, l.quoteLength())
	truth := []string{l.Lang.Say(msgVerifyTrueSeconds)}
	for _, second := range seconds {
		truth = append(truth, "  "+l.Lang.Say(second))
	}
	printed := a.Printed[0]
	// With about a line for each second, the lines of these seconds can be picked out.
	const linesBeside = 2 // the start, and the answer
	if count := int64(len(a.DebugLines)); count >= first && count <= max(a.Show.Films[0].End, a.Counterexample.Got.Number)+linesBeside {
		printed.Quote = quote(tty.Text(a.DebugLines[first-1 : min(count, first-1+int64(l.quoteLength()))]))
	}
	lines := tty.SideBySide(truth, l.passages(a, []passage{printed}))
	if l.screen.Terminal {
		for i, line := range lines {
			lines[i] = ansi.Truncate(line, l.screen.Cols, "...")
		}
	}
	return append(lines, l.passages(a, a.Printed[1:])...)
}

// passages lays out some passages in full.
func (r Report) passages(a account, passages []passage, screen Screen) []string {
	return layout{r, screen, allExtras}.passages(a, passages)
}

// lines returns all the passages as plain text.
func (r Report) lines(a account) []string { return r.passages(a, a.Passages(), Screen{}) }
