package report

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// patchPassages gives the reasons of the patch and its change, or says in one line that
// there is none. The first reason is the cause, unless another has been given.
func (r Report) patchPassages(result verify.Result, hasCause bool) []passage {
	patching := result.Patching
	found := patching.Patch
	if found == nil {
		if patching.WhyNone.IsZero() || result.Verdict == judge.Accepted {
			return nil
		}
		return []passage{{Text: r.Lang.Say(patching.WhyNone)}}
	}
	var passages []passage
	for i, reason := range found.Reasons {
		p := passage{Text: r.at(result, reason.Line, r.sentence(reason.Words))}
		if i == 0 && !hasCause {
			p.Label = r.Lang.Say(render.LabelCause)
		}
		if at := slices.Index(found.Lines, reason.Line); result.OnlyHint && at >= 0 {
			p.Quote = quote(strings.TrimSpace(found.Excerpt[at].Text))
			p.quoteExtra = sourceLines
		}
		passages = append(passages, p)
	}
	if result.OnlyHint {
		return append(passages, passage{Text: r.Lang.Say(msgPatchHint)})
	}
	sentence := msgPatchFound
	switch {
	case result.Verdict == judge.Accepted:
		sentence = msgPatchSafer
	case patching.Cases == 1:
		sentence = msgPatchFoundForOne
	}
	change := passage{Text: r.Lang.T(sentence, patching.Cases, patch.FreshCases)}
	if found.Workaround {
		change.Label = r.Lang.Say(msgLabelWorkaround)
		change.Text = r.Lang.Say(msgPatchWorkaround) + " " + change.Text
	}
	for _, line := range found.Excerpt {
		shown := newDiffLine(line)
		change.Diff = append(change.Diff, shown)
		change.Quote = append(change.Quote, shown.paint(false))
	}
	return append(passages, change)
}

// sentence ends a reason with a full stop.
func (r Report) sentence(words msg.Message) string {
	return strings.TrimSuffix(r.Lang.Say(words), ".") + "."
}

// A diffLine is a line as it is in the file, tabs included, so that it can be pasted.
type diffLine struct {
	Kind  patch.Kind
	Parts []diffPart
}

type diffPart struct {
	Text    string
	Changed bool
}

func newDiffLine(line patch.Line) diffLine {
	shown := diffLine{Kind: line.Kind}
	done := 0
	add := func(to int, changed bool) {
		pieces := strings.Split(line.Text[done:to], "\t")
		for i, piece := range pieces {
			pieces[i] = msg.Clean(piece)
		}
		shown.Parts = append(shown.Parts, diffPart{strings.Join(pieces, "\t"), changed})
		done = to
	}
	for _, changed := range line.Changed {
		add(changed.From, false)
		add(changed.To, true)
	}
	add(len(line.Text), false)
	return shown
}

func (d diffLine) paint(palette tty.Palette) string {
	style, isChange := map[patch.Kind]tty.Style{patch.Removed: tty.Removed, patch.Added: tty.Green}[d.Kind]
	if !isChange {
		style = tty.Faint
	}
	var line strings.Builder
	line.WriteString(palette.Paint(style, string(d.Kind)))
	for _, part := range d.Parts {
		if part.Changed {
			line.WriteString(palette.Paint(style.Reversed(), part.Text))
		} else {
			line.WriteString(palette.Paint(style, part.Text))
		}
	}
	return line.String()
}

// carets returns a line that points at what changes, or "" if all or nothing does.
func (d diffLine) carets() string {
	var line strings.Builder
	keepsSome := false
	for _, part := range d.Parts {
		mark := "^"
		if !part.Changed {
			mark = " "
			keepsSome = keepsSome || strings.TrimSpace(part.Text) != ""
		}
		pieces := strings.Split(part.Text, "\t")
		for i, piece := range pieces {
			pieces[i] = strings.Repeat(mark, tty.Width(piece))
		}
		line.WriteString(strings.Join(pieces, "\t"))
	}
	if !keepsSome {
		return ""
	}
	return strings.TrimRight(" "+line.String(), " \t")
}

func (l layout) diff(diff []diffLine) []string {
	var lines []string
	for i, line := range diff {
		isAdded := func(i int) bool { return i < len(diff) && diff[i].Kind == patch.Added }
		// Only its neighbours show where a new line goes.
		placesNewLine := isAdded(i + 1)
		if line.Kind == patch.Kept && !placesNewLine && !l.has(neighbours) {
			continue
		}
		lines = append(lines, line.paint(l.screen.Palette))
		nextShowsIt := line.Kind == patch.Removed && isAdded(i+1) && diff[i+1].carets() != ""
		if marks := line.carets(); marks != "" && !nextShowsIt && l.has(carets) && !bool(l.screen.Palette) {
			lines = append(lines, marks)
		}
	}
	return lines
}

// patchJSON is the "patch" of a solution.
type patchJSON struct {
	Diff       string       `json:"diff,omitempty"`
	Lines      []int        `json:"lines"`
	Reasons    []reasonJSON `json:"reasons"`
	Workaround bool         `json:"workaround,omitempty"`
}

type reasonJSON struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// patchData returns nil if there is no patch.
func (r Report) patchData(result verify.Result) *patchJSON {
	found := result.Patching.Patch
	if found == nil {
		return nil
	}
	data := &patchJSON{Diff: found.TextDiff, Lines: found.Lines, Workaround: found.Workaround}
	for _, reason := range found.Reasons {
		data.Reasons = append(data.Reasons, reasonJSON{reason.Line, r.sentence(reason.Words)})
	}
	return data
}
