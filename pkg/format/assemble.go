package format

import (
	"errors"
	"io"
	"slices"

	"github.com/baem-dev/baem/internal/hugepage"
	"github.com/baem-dev/baem/pkg/sim"
)

// An assembler builds one case from its lines, and checks each as it comes.
type assembler struct {
	*Reader
	entry  Entry
	last   line    // the last line that took the slow path
	inline []field // what is left of a case that is all on one line
	listed int     // K as the file gives it
}

// assemble reads the case that begins with first. It also returns the last line,
// whose remark may hold the answer.
func (r *Reader) assemble(first line) (Entry, line, error) {
	a := assembler{Reader: r, entry: Entry{Line: first.number}, last: first, inline: first.fields[1:]}
	r.lines = caseLines{size: first.number}
	size := first.fields[0]
	if size < 1 || size > sim.MaxSize {
		return Entry{}, line{}, r.scan.fault(first.number, SizeRange, int64(size), 1, sim.MaxSize)
	}
	a.entry.Case.Size = int(size)
	if err := a.apples(); err != nil {
		return Entry{}, line{}, err
	}
	err := a.turns()
	return a.entry, a.last, err
}

// isWholeCase reports whether more than two fields are one case by their own counts.
func isWholeCase(f []field) bool {
	apples := f[1]
	if !f[0].isNumber() || !apples.isNumber() || apples > field(len(f)-3)/2 {
		return false
	}
	turns := f[2+2*apples:]
	return turns[0] == field(len(turns)/2) && len(turns)%2 == 1
}

// next returns the next line, or the next fields of a one-line case.
func (a *assembler) next(width int) (line, error) {
	if len(a.inline) > 0 {
		l := line{number: a.entry.Line, fields: a.inline[:width]}
		a.inline = a.inline[width:]
		return l, nil
	}
	a.leaveLine()
	l, err := a.take()
	if errors.Is(err, io.EOF) {
		err = a.scan.fault(a.scan.line, CutShort, a.entry.Line)
	}
	a.last = l
	return l, err
}

// leaveLine looks at the remark of a line that turns out not to be the last.
func (a *assembler) leaveLine() {
	if a.last.remark != "" {
		a.weighRemark()
	}
}

func (a *assembler) weighRemark() {
	if bareAnswer(a.last) != 0 {
		a.counted = true
		a.doubt = a.last
	} else if mayHoldAnswer(a.last) {
		a.doubt = a.last
	}
	a.last.remark = ""
}

func (a *assembler) count(most int, outOfRange, missing Problem, args ...any) (int, error) {
	l, err := a.next(1)
	switch {
	case err != nil:
		return 0, err
	case !l.isNumber() || !l.fields[0].isNumber():
		return 0, a.scan.fault(l.number, missing, append([]any{l.String()}, args...)...)
	case l.fields[0] > field(most):
		return 0, a.scan.fault(l.number, outOfRange, int64(l.fields[0]), 0, most)
	}
	return int(l.fields[0]), nil
}

// pair returns the two fields of the i-th of count apples or turns, and their line.
func (a *assembler) pair(turn bool, i, count int) (first, second field, number int, err error) {
	if len(a.ahead) == 0 && len(a.inline) == 0 {
		if first, second, ok := a.scan.cleanPair(turn); ok {
			a.leaveLine()
			return first, second, a.scan.line, nil
		}
	}
	l, err := a.next(2)
	switch {
	case err != nil:
		return 0, 0, 0, err
	case turn && !l.isTurn():
		return 0, 0, 0, a.scan.fault(l.number, WantTurn, l.String(), i+1, count)
	case !turn && !l.isPair():
		return 0, 0, 0, a.scan.fault(l.number, WantApple, l.String(), i+1, count, a.entry.Line)
	}
	return l.fields[0], l.fields[1], l.number, nil
}

func (a *assembler) apples() error {
	count, err := a.count(sim.MaxApples, AppleCountRange, WantAppleCount)
	if err != nil {
		return err
	}
	a.lines.apples = a.last.number
	size := field(a.entry.Case.Size)
	apples := hugepage.Make[sim.Cell](count)
	lines := hugepage.Make[int32](count)
	for i := range apples {
		row, col, number, err := a.pair(false, i, count)
		switch {
		case err != nil:
			return err
		case row == 0 || col == 0:
			return a.scan.fault(number, AppleAtZero, int64(row), int64(col))
		case row > size || col > size:
			return a.scan.fault(number, AppleOffBoard, int64(row), int64(col), int64(size))
		case row == 1 && col == 1:
			return a.scan.fault(number, AppleOnStart)
		}
		apples[i] = sim.Cell{Row: int(row), Col: int(col)}
		lines[i] = int32(number - a.entry.Line)
	}
	a.listed = count
	distinct, at, repeated := withoutRepeats(apples)
	if at >= 0 {
		a.warn(a.entry.Line+int(lines[at]), DuplicateApple, repeated.Row, repeated.Col)
	}
	a.entry.Case.Apples = distinct
	return nil
}

func (a *assembler) turns() error {
	count, err := a.count(sim.MaxTurns, TurnCountRange, WantTurnCount, a.listed)
	if err != nil {
		return err
	}
	a.lines.turns = a.last.number
	a.lines.last = a.last.number
	turns := hugepage.Make[sim.Turn](count)
	var previous field
	for i := range turns {
		second, letter, number, err := a.pair(true, i, count)
		switch {
		case err != nil:
			return err
		case second == 0 || second > sim.MaxSecond:
			return a.scan.fault(number, SecondRange, int64(second), 1, int64(sim.MaxSecond))
		case second <= previous:
			return a.scan.fault(number, SecondNotLater, int64(second), int64(previous))
		case letter == letterField('R'):
			a.warn(number, LetterR)
			letter = letterField('D')
		case letter != letterField('L') && letter != letterField('D'):
			return a.scan.fault(number, UnknownLetter, letter.String())
		}
		turns[i] = sim.Turn{Second: int64(second), Side: sim.Side(-letter)}
		if second > sim.ContestMaxSecond && previous <= sim.ContestMaxSecond {
			a.lines.lateTurn = number
		}
		a.lines.last = number
		previous = second
	}
	a.entry.Case.Turns = turns
	return nil
}

// warn keeps the first warning of each kind, since a case may earn a million.
func (a *assembler) warn(number int, problem Problem, args ...any) {
	if !slices.ContainsFunc(a.entry.Warnings, func(w *SyntaxError) bool { return w.Problem == problem }) {
		a.entry.Warnings = append(a.entry.Warnings, a.scan.fault(number, problem, args...))
	}
}
