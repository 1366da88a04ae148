// Package mistake models the known ways to get the problem wrong. A model is a
// plain solution with one statement changed, so it can say what a program with
// that mistake prints, and show its game second by second.
package mistake

import (
	"math"
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// A Kind is the sort of thing that a program does with a case.
type Kind uint8

// The kinds of outcome.
const (
	Number    Kind = iota // prints Outcome.Number
	Cluttered             // prints it among other text
	Nothing
	Crash
	Hang
	Anything // the model cannot tell
)

// An Outcome is what a program does with a case.
type Outcome struct {
	Kind   Kind
	Number int64
}

// Prints returns the outcome of printing a number.
func Prints(number int64) Outcome { return Outcome{Number, number} }

// The largest case that a model plays. It keeps the board and every second.
const (
	MaxSize  = 1000
	MaxCount = 1000
)

// Fits reports whether the models can play c.
func Fits(c sim.Case) bool {
	return c.Size <= MaxSize && len(c.Apples) <= MaxCount && len(c.Turns) <= MaxCount
}

// A Player plays the game with some mistakes.
type Player struct{ rules *rules }

// Together returns the player that makes all the given mistakes, which may be none.
func Together(models ...Model) Player {
	r := rightRules()
	for _, m := range models {
		m.form.apply(r)
	}
	return Player{r}
}

// Predict returns what the player does with a case that [Fits].
func (p Player) Predict(c sim.Case) Outcome {
	game := play(p.rules, c)
	defer spare.Put(game)
	return game.outcome
}

// Exposed reports whether the player may fail a case that has the given answer.
func (p Player) Exposed(c sim.Case, answer int64) bool { return p.Predict(c) != Prints(answer) }

// Trace plays a case that [Fits].
func (p Player) Trace(c sim.Case) Trace {
	game := play(p.rules, c)
	return Trace{game.steps, slices.Clone(game.apples), game.cause, game.outcome}
}

// Never is the second of what does not happen.
const Never = math.MaxInt64

// A Step is the head after one second, and the fate of the cell under it.
type Step struct {
	Cell     sim.Cell
	Heading  sim.Heading // of the next move
	Until    int64       // the second at which the body leaves the cell
	Unmarked bool        // the program does not know that the cell is body
}

// An Apple lies on its cell before the second Until.
type Apple struct {
	Cell  sim.Cell
	Until int64
}

// A Trace is the game that a mistaken program plays.
type Trace struct {
	Steps   []Step // from second 0
	Apples  []Apple
	Cause   sim.Cause // of the last step, or "" if the program stops by itself
	Outcome Outcome
}
