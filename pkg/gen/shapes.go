package gen

import "github.com/baem-dev/baem/pkg/sim"

// A shape is one family of games.
type shape struct {
	name   string
	weight int   // its share of the mix
	sizes  Range // the boards that suit it
	needs  counts
	lay    func(*draft) bool
	huge   bool // in the mix only above the contest's limits
}

type counts struct{ size, apples, turns int }

func shapes() []shape {
	contest, largest := Range{2, 100}, exactly(100)
	return []shape{
		{"uniform", 2, contest, counts{1, 0, 0}, uniform, false},
		{"early-death", 7, Range{2, 20}, counts{1, 0, 0}, steered(earlyDeath), false},
		{"wander", 8, Range{60, 100}, counts{2, 0, 4}, steered(wander), false},
		{"pacing", 6, Range{2, 5}, counts{2, 0, 4}, steered(pacing), false},
		{"hungry", 13, Range{3, 10}, counts{2, 3, 2}, steered(hungry), false},
		{"tail-chase", 18, Range{3, 12}, counts{2, 2, 3}, steered(tailChase), false},
		{"return-to-start", 8, Range{2, 12}, counts{2, 3, 3}, steered(returnToStart), false},
		{"re-enter", 10, Range{3, 10}, counts{2, 1, 4}, steered(reEnter), false},
		{"spiral", 3, Range{3, 12}, counts{3, 0, 4}, steered(spiral), false},
		{"full-board", 3, Range{2, 10}, counts{2, 3, 2}, fullBoard, false},
		{"after-last-turn", 14, Range{3, 14}, counts{3, 1, 1}, steered(afterLastTurn), false},
		{"bounds", 7, contest, counts{1, 0, 0}, bounds, false},
		{"longest", 1, largest, counts{2, 0, 1}, plotted(longest), false},
		{"huge-stairs", 5, largest, counts{20, 0, 8}, plotted(stairs), true},
		{"huge-comb", 5, largest, counts{20, 0, 8}, plotted(comb), true},
		{"huge-spirals", 5, largest, counts{20, 0, 8}, plotted(spirals), true},
		{"huge-laps", 5, largest, counts{20, 0, 8}, plotted(laps), true},
		{"huge-chase", 5, largest, counts{20, 2, 8}, plotted(chase), true},
		{"huge-wander", 5, largest, counts{20, 0, 8}, plotted(drift), true},
	}
}

// Shapes returns the names that [Options] accepts, [Mix] first.
func Shapes() []string {
	names := []string{Mix}
	for _, s := range shapes() {
		names = append(names, s.name)
	}
	return names
}

func uniform(d *draft) bool {
	d.apples, d.turns = exactly(d.in(d.apples)), exactly(d.in(d.turns))
	d.addTurns(d.turns.Min, 1, max(sim.ContestMaxSecond, 10*int64(d.turns.Min)))
	return true
}

func earlyDeath(p *pilot) bool {
	p.roam(p.between(0, 3), 4, 25)
	p.leave()
	return true
}

// wander keeps to long legs, so that the game lasts thousands of seconds.
func wander(p *pilot) bool {
	for legs := p.turnsLeft() * p.between(35, 100) / 100; legs >= 0; legs-- {
		ways := p.ways()
		if p.room(ways[0]) < p.room(ways[1]) && p.chance(75) {
			ways[0], ways[1] = ways[1], ways[0]
		}
		for _, h := range ways {
			if p.can(h) && p.free(h) {
				room := min(p.room(h), sim.ContestMaxSize)
				p.run(h, p.between((room+2)/3, room), 2*p.IntN(2))
				break
			}
		}
	}
	if p.chance(30) {
		p.bite()
	}
	return true
}

// pacing crosses the same few cells again and again.
func pacing(p *pilot) bool {
	p.roam(min(p.turnsLeft()+1, p.between(5, 40)), 4, 15)
	return true
}

func hungry(p *pilot) bool {
	p.roam(p.between(3, 24), 3, p.between(35, 95))
	if p.chance(70) {
		p.bite()
	}
	return len(p.Apples) >= 3
}

// tailChase either catches the tail, or follows one cell behind it.
func tailChase(p *pilot) bool {
	p.prelude(4, 30)
	return p.chaseTail(4)
}

func (p *pilot) chaseTail(longest int) bool {
	gap := p.IntN(2)
	r := p.circle(longest, gap)
	if r != nil && gap > 0 {
		p.laps(r, p.IntN(2*len(r)))
		p.leave()
	}
	return r != nil
}

// returnToStart eats on every move, so the tail is still on the start cell when
// the head comes back.
func returnToStart(p *pilot) bool {
	p.roam(p.between(1, 4), 4, 100)
	home := p.seek(sim.Cell{Row: 2, Col: 1}, 100) && p.game.Tail() == start && p.can(sim.Up)
	return home && !p.step(sim.Up, false)
}

// reEnter laps over the cells where it ate, with little room to grow.
func reEnter(p *pilot) bool {
	p.prelude(8, 10)
	before := len(p.Apples)
	r := p.circle(3, p.between(1, 2))
	if r == nil || len(p.Apples) == before {
		return false
	}
	lapped := p.laps(r, len(r)+p.IntN(2*len(r)))
	p.leave()
	return lapped
}

// spiral winds inward until it is walled in by its own trail.
func spiral(p *pilot) bool {
	appetite, h := p.between(30, 100), sim.Right
	width := min(p.Size, sim.ContestMaxSize) - 1
	height, pitch := p.between(2, width), p.between(1, 2)
	p.run(h, width, appetite)
	for leg := 1; p.can(h.Turn(sim.TurnRight)); leg++ {
		steps := height - leg/2*pitch
		if leg%2 == 0 {
			steps = width - (leg/2-1)*pitch
		}
		if h = h.Turn(sim.TurnRight); steps < 1 || !p.free(h) {
			break
		}
		p.run(h, steps, appetite)
	}
	return len(p.Turns) >= 4
}

// fullBoard has an apple on every cell, and sweeps the board to eat them all.
func fullBoard(d *draft) bool {
	r := d.request
	most := min(r.size.Max, sizeFor(r.apples.Max+1)-1, r.turns.Max/2+1, maxPlayedTurns/2)
	if most < r.size.Min {
		return false
	}
	d.resize(d.between(r.size.Min, most))
	d.apples = exactly(capacity(d.Size))
	return steered(func(p *pilot) bool {
		// An even board can leave the first column free as the way home.
		width := p.Size - 1
		if p.Size%2 == 0 && p.chance(50) {
			p.run(sim.Right, 1, 100)
			width--
		}
		for row, h := 1, sim.Right; row < p.Size; row, h = row+1, (h+2)%4 {
			p.run(h, width, 100)
			p.run(sim.Down, 1, 100)
		}
		p.run([2]sim.Heading{sim.Left, sim.Right}[p.Size%2], p.Size, 100)
		p.run(sim.Up, p.Size, 100)
		p.leave()
		return p.game.Length() == p.Size*p.Size
	})(d)
}

// afterLastTurn eats after its last turn, mostly with an ending that depends on it.
func afterLastTurn(p *pilot) bool {
	p.bareTurns = true
	if p.chance(75) {
		p.prelude(4, 30)
		p.circle(4, 0)
	} else {
		p.prelude(0, 30)
		p.coast(60)
	}
	if len(p.Turns) == 0 {
		return false
	}
	path, err := sim.Trace(p.Case)
	return err == nil && path.Length(path.Result().Second) > path.Length(p.Turns[len(p.Turns)-1].Second)
}

// bounds takes N, K and L at the ends of their ranges, and plays in the corner
// farthest from the start.
func bounds(d *draft) bool {
	end := func(r Range, top int) int {
		if d.chance(top) {
			return r.Max
		}
		return r.Min
	}
	d.resize(end(d.request.size.Range, 80))
	d.apples = exactly(min(end(d.request.apples.Range, 80), capacity(d.Size)))
	d.turns = exactly(end(d.request.turns.Range, 85))
	d.lastTurn = sim.ContestMaxSecond
	return steered(func(p *pilot) bool {
		p.roam(p.IntN(3), 2, 0)
		p.seek(sim.Cell{Row: p.Size - p.IntN(3), Col: p.Size - p.IntN(3)}, 0)
		p.prelude(4, 0)
		if half := p.applesLeft()/2 + 1; half > 2 && half <= maxPlayedRun && p.chance(50) {
			// The largest ring on which the snake just misses its tail, or just hits it.
			gap := p.IntN(2)
			half -= 1 - gap
			for range 12 {
				along := p.between(1, half-1)
				if r := p.planRing(along, half-along); r != nil && p.grow(r, gap) {
					p.laps(r, p.IntN(len(r)))
					break
				}
			}
		} else {
			p.chaseTail(4)
		}
		if p.chance(50) {
			p.bite()
		}
		p.leave()
		return true
	})(d)
}
