package render

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

// HTML writes a page with one player.
func (p Picture) HTML(w io.Writer) error {
	words := map[string]msg.Message{"title": msgPageTitle, "cause-label": LabelCause, "fix-label": LabelFix}
	if id := p.Show.Mistake; id != "" {
		words["cause"], words["fix"] = id.Cause(), id.Fix()
	}
	return Page{Template: assets("replay.html"), Words: words, Lang: p.Lang}.Write(w, p)
}

// Input returns the case, or "" if it is too long for a phone to show.
func (p Picture) Input() string {
	const maxLines = 50_000
	if c := p.Show.Case; len(c.Apples)+len(c.Turns) > maxLines {
		return ""
	}
	return format.Text(p.Show.Case)
}

// A reel is a film for the script. Its lists are flat, to keep the page small.
type reel struct {
	Title  string  `json:"title"`
	Ending string  `json:"ending"`
	First  int64   `json:"first"`
	End    int64   `json:"end"`
	Fatal  bool    `json:"fatal"`
	Length int     `json:"length"` // at the end, if the steps do not hold the whole body
	Steps  []int64 `json:"steps"`  // row, column, heading + 4 if unmarked, seconds in the body
	Apples []int64 `json:"apples"` // row, column, second eaten
}

// reels returns the end of each film, as much as keeps the page small, and the
// second at which they begin.
func (p Picture) reels() (reels []reel, from int64) {
	const maxApples = 30_000
	for seconds := int64(maxSeconds); seconds > 0; seconds /= 4 {
		from = max(p.Show.End()-seconds, 0)
		reels = nil
		for i, f := range p.Show.Films {
			title := p.Show.Title(i)
			if i > 0 {
				title = msgPageMistaken
			}
			reels = append(reels, newReel(f, from, int(seconds), p.Lang.Say(title), p.Lang.Say(f.Ending)))
		}
		if len(reels[0].Apples) <= 3*maxApples {
			break
		}
	}
	return reels, from
}

// OpenNear makes the page open at a second, or at its first if that is later.
func (p *Picture) OpenNear(second int64) {
	_, from := p.reels()
	p.At = new(max(second, from))
}

// Data returns all that the script needs, as JSON.
func (p Picture) Data() (string, error) {
	show, truth := p.Show, p.Show.Films[0]
	reels, from := p.reels()
	if p.At != nil && *p.At < from {
		return "", GameLastSeconds.Refuse(show.End() - from)
	}
	since := func(seconds []int64) []int64 {
		i, _ := slices.BinarySearch(seconds, from)
		return append([]int64{}, seconds[i:]...)
	}
	var notes []string
	if from > 0 {
		notes = append(notes, p.Lang.T(GameLastSeconds, show.End()-from))
	}
	if show.Split >= 0 && show.Split < from {
		notes = append(notes, p.Lang.T(msgPageSplitEarlier, show.Split))
	} else if len(show.Films) > 1 {
		notes = append(notes, p.Lang.Say(show.Verdict()), p.Lang.Say(show.Difference()))
	}
	t := p.Lang.T
	data, err := json.Marshal(map[string]any{
		"size": truth.Size, "from": from, "end": show.End(), "start": *cmp.Or(p.At, &from), "split": show.Split,
		"apron": min(show.Overshoot(), mostApron),
		"turns": since(truth.Turns), "meals": since(truth.Meals), "reels": reels, "notes": notes,
		"headings": []string{t(situation.WordRight), t(situation.WordDown), t(situation.WordLeft), t(situation.WordUp)}, // in the order of sim.Heading
		"state":    t(msgGameState), "play": t(msgPagePlay), "pause": t(msgPagePause),
	})
	return string(data), err
}

func newReel(f *film.Film, from int64, length int, title, ending string) reel {
	reach := windowCells
	if f.Size <= sim.ContestMaxSize {
		reach = sim.ContestMaxSize
	}
	part := f.Reel(from, length, reach)
	r := reel{Title: title, Ending: ending, First: part.First, End: f.End, Fatal: f.Fatal, Apples: []int64{}}
	if part.First > 0 && f.Step(part.First-1).Until > from {
		r.Length = 1 + len(f.Meals)
	}
	for i, step := range part.Steps {
		look := int64(step.Heading)
		if step.Unmarked {
			look += 4
		}
		r.Steps = append(r.Steps, int64(step.Cell.Row), int64(step.Cell.Col), look, min(step.Until, f.End+1)-part.First-int64(i))
	}
	for _, apple := range part.Apples {
		r.Apples = append(r.Apples, int64(apple.Cell.Row), int64(apple.Cell.Col), min(apple.Until, f.End+1))
	}
	return r
}
