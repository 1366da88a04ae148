package mistake

import "github.com/baem-dev/baem/pkg/sim"

// A slip changes a right program into a wrong one. The functions here make slips
// from a stage and an action, and most mistakes are one or two of them.
type slip func(*rules)

func all(slips ...slip) slip {
	return func(r *rules) {
		for _, s := range slips {
			s(r)
		}
	}
}

func instead(s stage, other action) slip { return func(r *rules) { r.do[s] = other } }

// around replaces a stage by an action that may call the usual one.
func around(s stage, outer func(p *program, usual action)) slip {
	return func(r *rules) {
		usual := r.do[s]
		r.do[s] = func(p *program) { outer(p, usual) }
	}
}

func before(s stage, first action) slip {
	return around(s, func(p *program, usual action) {
		first(p)
		if !p.over {
			usual(p)
		}
	})
}

func after(s stage, then action) slip {
	return around(s, func(p *program, usual action) {
		usual(p)
		if !p.over {
			then(p)
		}
	})
}

// A condition is a fact about the present moment of a game.
type condition func(*program) bool

func eating(p *program) bool      { return p.ate }
func notEating(p *program) bool   { return !p.ate }
func noTurnsLeft(p *program) bool { return len(p.turns) == 0 }

func when(holds condition, then action) action {
	return func(p *program) {
		if holds(p) {
			then(p)
		}
	}
}

func skipped(s stage, holds condition) slip {
	return around(s, func(p *program, usual action) {
		if !holds(p) {
			usual(p)
		}
	})
}

// onCell performs a stage on another cell than the head's.
func onCell(s stage, other func(*program) sim.Cell) slip {
	return around(s, func(p *program, usual action) {
		head := p.head
		p.head = other(p)
		usual(p)
		p.head = head
	})
}

func transposed(c sim.Cell) sim.Cell { return sim.Cell{Row: c.Col, Col: c.Row} }

func headTransposed(p *program) sim.Cell { return transposed(p.head) }
func previousHead(p *program) sim.Cell   { return p.previous }

// Styles of writing a solution.
func tailFirst(r *rules) { r.tailFirst = true }
func keyed(r *rules)     { r.keyed = true }
func oneBoard(r *rules)  { r.oneBoard = true }
func listed(r *rules)    { r.listed = true }

// withAndWithout returns each slip alone, and then in a style.
func withAndWithout(style slip, slips ...slip) []slip {
	var both []slip
	for _, s := range slips {
		both = append(both, s, all(s, style))
	}
	return both
}

// Ways for a program to end.
func crashes(p *program)       { p.stop(Outcome{Kind: Crash}) }
func hangs(p *program)         { p.stop(Outcome{Kind: Hang}) }
func printsNothing(p *program) { p.stop(Outcome{Kind: Nothing}) }
func doesAnything(p *program)  { p.stop(Outcome{Kind: Anything}) }

func prints(number int64) action { return func(p *program) { p.stop(Prints(number)) } }

func printsClock(plus int64) action { return func(p *program) { p.stop(Prints(p.clock + plus)) } }
