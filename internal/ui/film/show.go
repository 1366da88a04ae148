package film

import (
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Show is the true game of a case, and perhaps a mistaken one beside it.
type Show struct {
	Case    sim.Case
	Films   []*Film    // the true one first
	Mistake mistake.ID // "" for the true game alone
	Split   int64      // the first second at which the games differ, or -1
}

// NewShow returns the show of a case. The model may be nil.
func NewShow(c sim.Case, model *mistake.Model) (Show, error) {
	truth, err := True(c)
	if err != nil || model == nil {
		return Show{Case: c, Films: []*Film{truth}, Split: -1}, err
	}
	if !mistake.Fits(c) {
		return Show{}, msgGameTooLargeForMistake.Refuse(mistake.MaxSize, mistake.MaxCount)
	}
	wrong := Mistaken(c, *model)
	show := Show{Case: c, Films: []*Film{truth, wrong}, Mistake: model.ID, Split: split(truth, wrong)}
	if show.Split < 0 && model.Exposed(c, truth.End) {
		show.Split = truth.End
	}
	return show, nil
}

// End returns the last second of the longer game.
func (s Show) End() int64 { return max(s.Films[0].End, s.Films[len(s.Films)-1].End) }

// Overshoot returns that of the mistaken game, or 0.
func (s Show) Overshoot() int { return s.Films[len(s.Films)-1].Overshoot }

// Title returns the name of the i-th film.
func (s Show) Title(i int) msg.Message {
	if len(s.Films) == 1 {
		return GameAlone.With(s.Case.Size, len(s.Case.Apples), len(s.Case.Turns))
	}
	if i == 0 {
		return msgGameTrue
	}
	return msgGameWith.With(s.Mistake)
}

// Verdict says where the two games part.
func (s Show) Verdict() msg.Message {
	if s.Split < 0 {
		return msgGameSame
	}
	return msgGameSplit.With(s.Split)
}

// split returns the first second at which the snakes differ in head, heading,
// body or life, or -1.
func split(a, b *Film) int64 {
	shared := min(a.lastMove(a.End), b.lastMove(b.End))
	first := shared + 1
	for second := int64(0); second < first; second++ {
		x, y := a.step(second), b.step(second)
		if x.Cell != y.Cell || x.Heading != y.Heading {
			first = second
		} else if x.Until != y.Until {
			first = min(first, x.Until, y.Until)
		}
	}
	if first > shared && a.End == b.End && a.Fatal == b.Fatal {
		return -1
	}
	return first
}
