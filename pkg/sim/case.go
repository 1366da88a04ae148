package sim

import (
	"errors"
	"fmt"
)

// The largest case that this package accepts.
const (
	MaxSize   = 1_000_000_000
	MaxApples = 1_000_000
	MaxTurns  = 1_000_000
	MaxSecond = 1_000_000_000_000_000_000
)

// The judge's limits. It also asks for at least one turn.
const (
	ContestMinSize   = 2
	ContestMaxSize   = 100
	ContestMaxApples = 100
	ContestMaxTurns  = 100
	ContestMaxSecond = 10_000
)

// ErrInvalid is wrapped by every error that this package returns.
var ErrInvalid = errors.New("invalid case")

// A Case is one input of the problem.
type Case struct {
	Size   int    // the board has Size rows and Size columns
	Apples []Cell // in any order; an apple listed twice counts once
	Turns  []Turn // in order of their seconds
}

// A Turn is made at the end of a second, after that second's move.
type Turn struct {
	Second int64
	Side   Side
}

// Validate reports whether c can be played: it is within this package's limits,
// its apples are on the board and off the start cell, and its turns are at
// positive, increasing seconds.
func (c Case) Validate() error {
	switch {
	case c.Size < 1 || c.Size > MaxSize:
		return invalid("board size %d is outside 1..%d", c.Size, MaxSize)
	case len(c.Apples) > MaxApples:
		return invalid("more than %d apples", MaxApples)
	case len(c.Turns) > MaxTurns:
		return invalid("more than %d turns", MaxTurns)
	}
	for _, apple := range c.Apples {
		if !apple.On(c.Size) || apple == start {
			return invalid("apple %d %d is off the board or on the start cell", apple.Row, apple.Col)
		}
	}
	var previous int64
	for _, turn := range c.Turns {
		if turn.Second <= previous || turn.Second > MaxSecond {
			return invalid("turn at second %d is outside %d..%d", turn.Second, previous+1, int64(MaxSecond))
		}
		if turn.Side != TurnLeft && turn.Side != TurnRight {
			return invalid("turn %q is neither L nor D", rune(turn.Side))
		}
		previous = turn.Second
	}
	return nil
}

// InContest reports whether the judge could use c: it is valid, within the
// contest's limits, and lists no apple twice.
func (c Case) InContest() bool {
	if c.Size < ContestMinSize || c.Size > ContestMaxSize || len(c.Apples) > ContestMaxApples ||
		len(c.Turns) < 1 || len(c.Turns) > ContestMaxTurns ||
		c.Turns[len(c.Turns)-1].Second > ContestMaxSecond || c.Validate() != nil {
		return false
	}
	var seen [ContestMaxSize + 1][ContestMaxSize + 1]bool
	for _, apple := range c.Apples {
		if seen[apple.Row][apple.Col] {
			return false
		}
		seen[apple.Row][apple.Col] = true
	}
	return true
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrInvalid, fmt.Sprintf(format, args...))
}
