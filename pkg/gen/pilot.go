package gen

import "github.com/baem-dev/baem/pkg/sim"

// A pilot plays a live game and writes down its turns. It puts an apple on a
// cell just before the head first gets there, which is the same as if the apple
// had always been there.
type pilot struct {
	*draft
	game  *sim.Game
	seen  cellSet
	spare int // cells that may still be passed without an apple
	dead  bool
}

// Playing is second by second, so larger requests are met by padding.
const (
	maxPlayedTurns = 2_000
	maxPlayedRun   = 2_000
)

// steered turns a pilot's plan into a shape. The plan reports whether the game
// came out as the shape promises.
func steered(plan func(*pilot) bool) func(*draft) bool {
	return func(d *draft) bool {
		// An empty board of a checked size is a valid case.
		game, _ := sim.NewGame(sim.Case{Size: d.Size})
		p := &pilot{draft: d, game: game, seen: newCellSet(d.Size), spare: capacity(d.Size) - d.apples.Min}
		p.seen.add(start)
		d.taken = p.seen.has
		kept := plan(p)
		p.coast(0)
		return kept
	}
}

func (p *pilot) turnsLeft() int  { return min(p.turns.Max, maxPlayedTurns) - len(p.Turns) }
func (p *pilot) applesLeft() int { return p.apples.Max - len(p.Apples) }

func (p *pilot) room(h sim.Heading) int  { return p.game.Head().Room(h, p.Size) }
func (p *pilot) free(h sim.Heading) bool { return p.game.Free(p.game.Head().Move(h, 1)) }

// can reports whether the rules and the budget of turns allow a move.
func (p *pilot) can(h sim.Heading) bool {
	now := p.game.Heading()
	return !p.dead && (h == now || h != (now+2)%4 && p.game.Second() > 0 && p.turnsLeft() > 0)
}

// ways returns straight on and both turns, the turns in a random order.
func (p *pilot) ways() [3]sim.Heading {
	now, side := p.game.Heading(), p.side()
	return [3]sim.Heading{now.Turn(side), now.Turn(side.Opposite()), now}
}

// step plays one second, and reports whether it could and the snake lives.
func (p *pilot) step(h sim.Heading, eat bool) bool {
	if !p.can(h) {
		return false
	}
	if now := p.game.Heading(); h != now {
		side := sim.TurnRight
		if h != now.Turn(side) {
			side = sim.TurnLeft
		}
		p.game.Turn(side)
		p.Turns = append(p.Turns, sim.Turn{Second: p.game.Second(), Side: side})
	}
	if next := p.game.Head().Move(h, 1); next.On(p.Size) && p.seen.add(next) {
		if (eat || p.spare == 0) && p.applesLeft() > 0 {
			p.game.PlaceApple(next)
			p.Apples = append(p.Apples, next)
		} else {
			p.spare--
		}
	}
	p.dead = !p.game.Step()
	return !p.dead
}

// run goes up to so many steps, and stops short of anything deadly. Appetite is
// the percentage of new cells that hold an apple.
func (p *pilot) run(h sim.Heading, steps, appetite int) {
	for steps = min(steps, maxPlayedRun); steps > 0 && p.free(h); steps-- {
		if !p.step(h, appetite > 0 && p.chance(appetite)) {
			return
		}
	}
}

// roam goes a number of random legs of up to the given length, and stays alive.
func (p *pilot) roam(legs, longest, appetite int) {
	for range legs {
		for _, h := range p.ways() {
			if p.can(h) && p.free(h) {
				p.run(h, p.between(1, min(longest, p.room(h))), appetite)
				break
			}
		}
	}
}

// prelude roams a little, or for as long as it takes to leave only the given
// number of the turns that were asked for.
func (p *pilot) prelude(finale, appetite int) {
	spare := p.turnsLeft() - finale
	legs := p.between(0, 5)
	if p.turns.Min == p.turns.Max && (p.bareTurns || p.chance(50)) {
		legs = spare + 1
	}
	p.roam(min(legs, spare+1), 4, appetite)
}

// coast goes straight on to the end.
func (p *pilot) coast(appetite int) {
	h := p.game.Heading()
	p.run(h, maxPlayedRun, appetite)
	p.step(h, false)
}

// leave ends the game after one more turn, if there is one to spare.
func (p *pilot) leave() {
	p.step(p.ways()[p.IntN(3)], false)
	p.coast(20)
}

// bite curls up until the head meets the body, if it can.
func (p *pilot) bite() {
	side := p.side()
	for range 6 {
		for _, h := range p.ways() {
			if p.can(h) && p.room(h) > 0 && !p.free(h) {
				p.step(h, false)
				return
			}
		}
		if !p.free(p.game.Heading().Turn(side)) {
			side = side.Opposite()
		}
		p.run(p.game.Heading().Turn(side), 1, 0)
	}
}

// seek heads for a cell, and reports whether it got there alive.
func (p *pilot) seek(goal sim.Cell, appetite int) bool {
	distance := func(h sim.Heading) int {
		c := p.game.Head().Move(h, 1)
		return max(c.Row-goal.Row, goal.Row-c.Row) + max(c.Col-goal.Col, goal.Col-c.Col)
	}
	for range maxPlayedRun {
		if p.game.Head() == goal {
			return true
		}
		best, found := p.game.Heading(), false
		for _, h := range p.ways() {
			if p.can(h) && p.free(h) && (!found || distance(h) <= distance(best)) {
				best, found = h, true
			}
		}
		if !found {
			return false
		}
		p.run(best, 1, appetite)
	}
	return false
}
