package gen

import (
	"math"

	"github.com/baem-dev/baem/pkg/sim"
)

// A RequestError says why no case fits the options.
type RequestError struct {
	Reason Reason
	Args   []any // the values named beside each Reason
}

// Error returns an English sentence.
func (e *RequestError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the sentence in the form that baem's commands translate.
func (e *RequestError) Unwrap() error { return wordsOf(e.Reason).Refuse(e.Args...) }

// A Reason names a kind of impossible request. Later releases may add more.
type Reason string

// The reasons.
const (
	UnknownShape  Reason = "unknown-shape"   // the name
	BadRange      Reason = "bad-range"       // "N", "K" or "L", the least, the most
	TooManyApples Reason = "too-many-apples" // K, N, the most that fit
	NeedsMore     Reason = "needs-more"      // the shape, "N", "K" or "L", the least
	NoFit         Reason = "no-fit"          // the shape
)

func refuse(reason Reason, args ...any) error { return &RequestError{reason, args} }

// A span is a range, and whether the user asked for it.
type span struct {
	Range
	given bool
}

type request struct{ size, apples, turns span }

func newRequest(o Options) (request, error) {
	r := request{
		size:   span{Range: Range{sim.ContestMinSize, sim.ContestMaxSize}},
		apples: span{Range: Range{0, sim.ContestMaxApples}},
		turns:  span{Range: Range{1, sim.ContestMaxTurns}},
	}
	for _, part := range []struct {
		letter string
		asked  *Range
		span   *span
		limit  Range
	}{
		{"N", o.Size, &r.size, Range{1, sim.MaxSize}},
		{"K", o.Apples, &r.apples, Range{0, sim.MaxApples}},
		{"L", o.Turns, &r.turns, Range{0, sim.MaxTurns}},
	} {
		if a := part.asked; a != nil {
			if a.Min > a.Max || a.Min < part.limit.Min || a.Max > part.limit.Max {
				return r, refuse(BadRange, part.letter, part.limit.Min, part.limit.Max)
			}
			*part.span = span{*a, true}
		}
	}
	least := sizeFor(r.apples.Min)
	if !r.size.given {
		r.size.Max = max(r.size.Max, 2*least)
	}
	if least > r.size.Max {
		return r, refuse(TooManyApples, r.apples.Min, r.size.Max, capacity(r.size.Max))
	}
	r.size.Min = max(r.size.Min, least)
	return r, nil
}

func (r request) inContest() bool {
	return r.size.Max <= sim.ContestMaxSize && r.apples.Max <= sim.ContestMaxApples && r.turns.Max <= sim.ContestMaxTurns
}

func (r request) allows(s *shape) error {
	switch {
	case r.size.Max < s.needs.size:
		return refuse(NeedsMore, s.name, "N", s.needs.size)
	case r.apples.Max < s.needs.apples:
		return refuse(NeedsMore, s.name, "K", s.needs.apples)
	case r.turns.Max < s.needs.turns:
		return refuse(NeedsMore, s.name, "L", s.needs.turns)
	}
	return nil
}

// capacity returns how many apples fit on a board, or more than any case has.
func capacity(size int) int {
	size = min(size, 10_000)
	return size*size - 1
}

// sizeFor returns the smallest board that holds so many apples.
func sizeFor(apples int) int { return int(math.Sqrt(float64(apples))) + 1 }
