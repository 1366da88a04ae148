// Package film makes a game, true or mistaken, into something to draw: a frame
// for any second, and a reel of seconds for a player to take away.
package film

import (
	"slices"
	"sort"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Film is one finished game.
type Film struct {
	Size   int
	End    int64 // the last second
	Fatal  bool  // the last second is a move that fails
	Ending msg.Message
	Apples []mistake.Apple
	Turns  []int64 // the seconds of the turns that are reached
	Meals  []int64
	// Overshoot is how many cells the snake gets past a wall, which only a mistake lets it do.
	Overshoot int

	outcome msg.Message // what a mistaken program does in the end

	step   func(second int64) mistake.Step
	oldest func(second int64) int64 // no earlier step is part of the body
}

// True returns the film of a case of any size.
func True(c sim.Case) (*Film, error) {
	path, err := sim.Trace(c)
	if err != nil {
		return nil, err
	}
	result, meals := path.Result(), path.Meals()
	f := &Film{
		Size: c.Size, End: result.Second, Fatal: true, Meals: meals, Turns: turnsBefore(c, result.Second),
		Ending: msgGameEnds.With(result.Second, obstacle(result.Cell, c.Size)),
		oldest: func(second int64) int64 { return second + 1 - int64(path.Length(second)) },
	}
	f.step = func(second int64) mistake.Step {
		cell, _ := path.Head(second)
		_, heading := path.Head(second + 1)
		// The tail moves in every second without a meal, and must move second+1 times.
		delay := sort.Search(len(meals), func(i int) bool { return meals[i]-int64(i) > second+1 })
		return mistake.Step{Cell: cell, Heading: heading, Until: second + 1 + int64(delay)}
	}
	eaten := make(map[sim.Cell]int64, len(meals))
	for _, second := range meals {
		cell, _ := path.Head(second)
		eaten[cell] = second
	}
	for _, cell := range c.Apples {
		until, ok := eaten[cell]
		if !ok {
			until = mistake.Never
		}
		f.Apples = append(f.Apples, mistake.Apple{Cell: cell, Until: until})
	}
	return f, nil
}

// Mistaken returns the film that a model plays on a case that [mistake.Fits].
func Mistaken(c sim.Case, model mistake.Model) *Film {
	trace := model.Trace(c)
	end := int64(len(trace.Steps) - 1)
	death := map[sim.Cause]any{"": "", sim.Wall: msgGameDiesWall, sim.Body: msgGameDiesBody}[trace.Cause]
	f := &Film{
		Size: c.Size, End: end, Fatal: trace.Cause != "", Apples: trace.Apples, Turns: turnsBefore(c, end),
		Ending: msgGameMistaken.With(end, describe(trace.Outcome), death),
		step:   func(second int64) mistake.Step { return trace.Steps[second] },
		oldest: func(int64) int64 { return 0 },
	}
	f.outcome = describe(trace.Outcome)
	// A program that dies of looking past a wall never finishes that move.
	if !trace.Steps[end].Cell.On(c.Size) && end > 0 && trace.Outcome.Kind != mistake.Hang {
		f.Fatal = true
	}
	for _, step := range trace.Steps[:f.lastMove(end)+1] {
		f.Overshoot = max(f.Overshoot, PastWall(step.Cell, c.Size))
	}
	for _, apple := range trace.Apples {
		if apple.Until != mistake.Never {
			f.Meals = append(f.Meals, apple.Until)
		}
	}
	slices.Sort(f.Meals)
	return f
}

// PastWall returns how many cells outside a board a cell is, or 0.
func PastWall(c sim.Cell, size int) int { return max(0, 1-c.Row, 1-c.Col, c.Row-size, c.Col-size) }

func describe(o mistake.Outcome) msg.Message {
	return [...]msg.Message{
		mistake.Number: msgOutcomeNumber, mistake.Cluttered: msgOutcomeCluttered, mistake.Nothing: msgOutcomeNothing,
		mistake.Crash: msgOutcomeCrash, mistake.Hang: msgOutcomeHang, mistake.Anything: msgOutcomeAnything,
	}[o.Kind].With(o.Number)
}

func turnsBefore(c sim.Case, end int64) []int64 {
	var seconds []int64
	for _, turn := range c.Turns {
		if turn.Second < end {
			seconds = append(seconds, turn.Second)
		}
	}
	return seconds
}

// Step returns the head's move in a second from 0 to End.
func (f *Film) Step(second int64) mistake.Step { return f.step(second) }

// lastMove returns the last second up to the given one in which the snake moved.
func (f *Film) lastMove(second int64) int64 {
	if f.Fatal {
		return min(second, f.End-1)
	}
	return min(second, f.End)
}

// A Frame is the board after one second.
type Frame struct {
	Size   int
	Second int64
	Snake  []mistake.Step // head first
	Apples []sim.Cell
	Fatal  *sim.Cell // the cell that the head fails to enter in this second
}

// At returns the frame of a second. Seconds past the end show the end.
func (f *Film) At(second int64) Frame {
	moved := f.lastMove(second)
	frame := Frame{Size: f.Size, Second: min(second, f.End), Snake: make([]mistake.Step, 0, len(f.Meals)+1)}
	if moved < frame.Second {
		frame.Fatal = new(f.step(f.End).Cell)
	}
	for s, oldest := moved, f.oldest(moved); s >= oldest; s-- {
		if step := f.step(s); step.Until > moved || s == moved {
			frame.Snake = append(frame.Snake, step)
		}
	}
	for _, apple := range f.Apples {
		if apple.Until > moved {
			frame.Apples = append(frame.Apples, apple.Cell)
		}
	}
	return frame
}
