package report

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// An entry is an account as a page shows it.
type entry struct {
	account
	Blocks  []block
	Ladder  []rung
	Picture *render.Picture
	Listing *listing
}

// A block is a passage with all of its input, or with as much of its quote as a page takes.
type block struct {
	passage
	Input string // "" if it is too long
	Cut   string // says how much of the quote is left out
}

// A span is a part of a sentence, or a line of a quote.
type span struct {
	Text   string
	IsCode bool
}

var pointer = lazy.Regexp(`^[\s|~]*\^`)

// Lines tells the code in a quote, which is indented or pointed at, from the sentences about it.
func (b block) Lines() []span {
	var lines []span
	for i, text := range b.Quote {
		isPointedAt := i+1 < len(b.Quote) && pointer().MatchString(b.Quote[i+1])
		lines = append(lines, span{text, isPointedAt || strings.HasPrefix(text, " ")})
	}
	return lines
}

// Phrases splits the text at the backquotes round a student's code.
func (b block) Phrases() []span {
	parts := strings.Split(b.Text, "`")
	if len(parts)%2 == 0 {
		return []span{{Text: b.Text}}
	}
	var phrases []span
	for i, part := range parts {
		phrases = append(phrases, span{part, i%2 == 1})
	}
	return phrases
}

// A rung is a step, and how a solution did on it.
type rung struct {
	step.Result
	Name, Task string
}

func (r Report) entry(result verify.Result) entry {
	a := r.account(result)
	e := entry{account: a, Listing: r.listing(result)}
	if a.Verdict == judge.CompileError && a.Patching.Patch == nil {
		a.Cause = append(a.Cause, passage{Label: r.Lang.Say(render.LabelFix), Text: r.Lang.Say(msgClassMendCompile)})
	}
	for _, p := range a.Passages() {
		e.Blocks = append(e.Blocks, r.block(a, p))
	}
	e.reword(r.notebookNamer(result))
	for _, done := range result.Steps {
		e.Ladder = append(e.Ladder, rung{done, r.Lang.Say(done.ID.Name()), r.Lang.Say(done.ID.Task())})
	}
	if a.Show != nil {
		e.Picture = &render.Picture{Show: *a.Show, Lang: r.Lang}
		e.Picture.OpenNear(a.Moment)
	}
	return e
}

// reword changes what baem, a compiler or a runtime says, and none of the student's source.
func (e *entry) reword(change func(string) string) {
	all := func(texts []string) []string {
		changed := slices.Clone(texts)
		for i, text := range texts {
			changed[i] = change(text)
		}
		return changed
	}
	e.Headline, e.Brief, e.Cautions = change(e.Headline), change(e.Brief), all(e.Cautions)
	for i := range e.Blocks {
		b := &e.Blocks[i]
		b.Text, b.Detail, b.Quote = change(b.Text), change(b.Detail), all(b.Quote)
	}
}

func (r Report) block(a account, p passage) block {
	const mostLines, mostBytes = 60, 512 << 10
	b := block{passage: p}
	if !p.IsInput {
		if len(p.Quote) > mostLines {
			b.Quote, b.Cut = p.Quote[:mostLines], r.Lang.T(msgPageCut, len(p.Quote)-mostLines)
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
