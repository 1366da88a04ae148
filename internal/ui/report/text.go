package report

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// Text tells of one solution on a terminal, a part at a time: each call returns the
// lines of the stages after the one that was shown last.
func (r Report) Text(result verify.Result, shown verify.Stage, screen Screen) []string {
	a := r.account(result)
	var lines []string
	for stage := shown + 1; stage <= result.Stage; stage++ {
		switch stage {
		case verify.Judged:
			title := screen.Palette.Paint(tty.Bold, a.Title)
			lines = screen.wrap(paintVerdict(screen.Palette, a.Verdict) + "  " + title + "  " + a.Headline)
		case verify.Shrunk:
			lines = append(lines, r.passages(a, a.Input, screen)...)
		case verify.Explained:
			lines = append(lines, r.explanation(a, screen)...)
		case verify.Done:
			lines = append(lines, r.passages(a, a.Patch, screen)...)
		}
	}
	return lines
}

// A Screen is where text is shown.
type Screen struct {
	render.Text
	// Terminal says that lines are to be wrapped, and a long input cut, to fit.
	Terminal bool
}

func (s Screen) wrap(sentence string) []string {
	if !s.Terminal || tty.Width(sentence) <= s.Cols {
		return []string{sentence}
	}
	lines := strings.Split(tty.Wrap(sentence, s.Cols-2), "\n")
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

func (r Report) explanation(a account, screen Screen) []string {
	palette := screen.Palette
	var lines []string
	// The reason for a SKIP goes to stderr, with its hint.
	if a.Verdict != judge.Skipped {
		lines = r.passages(a, a.Cause, screen)
	}
	for _, caution := range a.Cautions {
		lines = append(lines, screen.wrap(palette.Paint(tty.Yellow, r.Lang.Say(LabelWarning))+" "+caution)...)
	}
	lines = slices.Concat(lines, r.passages(a, a.Notes, screen), r.picture(a, screen), r.output(a, screen))
	if command := r.Kept[a.Name].Replay; command != "" && a.Show != nil {
		lines = append(lines, palette.Paint(tty.Bold, r.Lang.Say(msgLabelReplay))+" "+command)
	}
	if a.Cases > 0 {
		lines = append(lines, screen.wrap(palette.Paint(tty.Faint, r.Lang.Say(CheckedBy(a.Cases, a.TooLarge))))...)
	}
	return lines
}

func (r Report) picture(a account, screen Screen) []string {
	if a.Show == nil {
		return nil
	}
	const boardRows, boardCols = 12, 38
	board := screen.Text
	board.Crop = true
	board.Cols = min(board.Cols-2, boardCols*len(a.Show.Films))
	board.Rows = boardRows + 3*(len(a.Show.Films)-1)
	lines := []string{screen.Palette.Paint(tty.Bold, r.Lang.T(msgVerifySecond, a.Moment))}
	for _, line := range tty.Indent(append(board.Show(*a.Show, a.Moment), board.Legend(*a.Show, a.Moment))) {
		lines = append(lines, screen.wrap(line)...)
	}
	return lines
}

// output puts the program's own lines beside the seconds of the true game, so that
// its debug prints can be checked against them.
func (r Report) output(a account, screen Screen) []string {
	printed := r.passages(a, a.Printed, screen)
	if len(printed) == 0 || a.Show == nil {
		return printed
	}
	c := a.Counterexample
	if onlyTheCrash := c.Crashed() && len(c.Run.Stdout) == 0; onlyTheCrash {
		return printed
	}
	truth := []string{r.Lang.Say(msgVerifyTrueSeconds)}
	for _, second := range a.Show.Films[0].Log(a.Moment, quotedLines) {
		truth = append(truth, "  "+r.Lang.Say(second))
	}
	beside := tty.SideBySide(truth, printed)
	if slices.ContainsFunc(beside, func(line string) bool { return tty.Width(line) > screen.Cols }) {
		return append(truth, printed...)
	}
	return beside
}

func (r Report) passages(a account, passages []passage, screen Screen) []string {
	var lines []string
	for _, p := range passages {
		lines = append(lines, screen.wrap(strings.TrimSpace(screen.Palette.Paint(tty.Bold, p.Label)+" "+p.Text))...)
		if p.Detail != "" {
			lines = append(lines, screen.wrap("  "+p.Detail)...)
		}
		if p.IsInput {
			// Not indented, since some ways of reading a number refuse a space before it.
			lines = append(lines, r.fitInput(a, p.Quote, screen)...)
		} else {
			lines = append(lines, tty.Indent(p.Quote)...)
		}
	}
	return lines
}

// fitInput cuts an input that would push the verdict and the cause apart, and names
// the file that holds it whole.
func (r Report) fitInput(a account, input []string, screen Screen) []string {
	const roomForTheRest, shownOfLongInput = 6, 6
	path, example := r.Kept[a.Name].Path, a.Example()
	fits := !screen.Terminal || len(input) <= max(screen.Rows-roomForTheRest, quotedLines)
	if path == "" || example == nil || !strings.HasPrefix(string(example.Input), tty.Text(input[:min(len(input), quotedLines)])) {
		return input
	}
	if fits && len(tty.Text(input)) == len(example.Input) {
		return input
	}
	return append(input[:shownOfLongInput:shownOfLongInput], r.Lang.T(msgVerifyWholeInput, path))
}

// lines returns all the passages as plain text.
func (r Report) lines(a account) []string { return r.passages(a, a.Passages(), Screen{}) }
