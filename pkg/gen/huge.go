package gen

import (
	"math"

	"github.com/baem-dev/baem/pkg/sim"
)

// A plotter lays a route leg by leg without playing it, for games of any length.
type plotter struct {
	*draft
	head    sim.Cell
	heading sim.Heading
	second  int64
	hunger  int // the next so many cells get an apple
	ended   bool
}

// plotted turns a route into a shape with the largest N, K and L allowed.
func plotted(route func(*plotter) bool) func(*draft) bool {
	return func(d *draft) bool {
		d.apples, d.turns = exactly(d.apples.Max), exactly(d.turns.Max)
		return route(&plotter{draft: d, head: start})
	}
}

// leg goes so many steps and turns, unless the wall or the last turn comes first.
func (p *plotter) leg(steps int, side sim.Side) {
	if p.ended = p.ended || len(p.Turns) == p.turns.Max || steps > p.head.Room(p.heading, p.Size); p.ended {
		return
	}
	for i := 1; i <= steps && p.hunger > 0; i, p.hunger = i+1, p.hunger-1 {
		p.Apples = append(p.Apples, p.head.Move(p.heading, i))
	}
	p.head, p.second = p.head.Move(p.heading, steps), p.second+int64(steps)
	p.Turns = append(p.Turns, sim.Turn{Second: p.second, Side: side})
	p.heading = p.heading.Turn(side)
}

// has reports whether the route goes on, with more than so many turns to come.
func (p *plotter) has(turns int) bool { return !p.ended && len(p.Turns)+turns < p.turns.Max }

// feed grows the snake along the first row, and turns down.
func (p *plotter) feed() {
	p.hunger = min(p.apples.Max, p.Size/3)
	p.leg(max(p.hunger, 1), right)
}

func (p *plotter) root() int { return int(math.Sqrt(float64(p.turns.Max))) }

const left, right = sim.TurnLeft, sim.TurnRight

// longest runs along the walls, as long a snake as can do so.
func longest(p *plotter) bool {
	p.hunger = min(p.apples.Max, 4*min(p.Size-1, sim.MaxApples)-2)
	for p.has(0) {
		p.leg(p.Size-1, right)
	}
	p.taken = func(c sim.Cell) bool { return min(c.Row, c.Col) == 1 || max(c.Row, c.Col) == p.Size }
	fit := len(p.Apples) + capacity(p.Size-2) + 1
	p.apples = exactly(min(p.apples.Max, fit))
	return fit >= p.request.apples.Min
}

// stairs has as many legs in the body as the body has cells.
func stairs(p *plotter) bool {
	for p.feed(); p.has(4); {
		p.leg(1, left)
		p.leg(1, right)
	}
	p.leg(5, right)
	p.leg(2, right)
	p.leg(1, right)
	return true
}

// comb is rows that touch each other.
func comb(p *plotter) bool {
	width := max(min(p.root(), p.Size/3), 2)
	p.feed()
	for p.leg(2, left); p.has(5); {
		p.leg(width, right)
		p.leg(1, right)
		p.leg(width, left)
		p.leg(1, left)
	}
	p.leg(width/2, left)
	return true
}

// spirals winds in, and out again between its own rings, over and over.
func spirals(p *plotter) bool {
	rings := max(min(p.root()/2, p.Size/16), 2)
	p.feed()
	for p.leg(6, left); p.has(0); {
		for ring := rings; ring >= 2; ring-- {
			p.leg(2*ring, right)
			p.leg(2*ring, right)
		}
		p.leg(2, right)
		p.leg(2, left)
		p.leg(1, left)
		p.leg(3, left)
		for ring := 1; ring < rings; ring++ {
			p.leg(2*ring+2, left)
			p.leg(2*ring+4, left)
		}
		p.leg(2*rings+1, right)
		p.leg(2, right)
		p.leg(2*rings+6, right)
		p.leg(3, left)
	}
	return true
}

// laps runs along the walls, over apples that were eaten on the first lap.
func laps(p *plotter) bool {
	corner := start
	for h := range sim.Heading(4) {
		count := min(p.apples.Max/5, p.Size/2)
		for i := range count {
			stride := (p.Size - 2) / count
			p.Apples = append(p.Apples, corner.Move(h, 1+i*stride+p.IntN(stride)))
		}
		corner = corner.Move(h, p.Size-1)
	}
	for p.has(0) {
		p.leg(p.Size-1, right)
	}
	return true
}

// chase keeps the head one cell behind the tail, until a lap is too tight.
func chase(p *plotter) bool {
	side := min((p.apples.Max+2)/4, p.Size-1)
	for p.hunger = 4*side - 2; p.has(3); {
		p.leg(side, right)
	}
	p.leg(max(side-1, 1), right)
	p.leg(side, right)
	p.leg(side, right)
	return true
}

// drift walks to the right in legs of mixed lengths, with apples on and beside them.
func drift(p *plotter) bool {
	p.leg(p.Size/4, right)
	p.leg(p.Size/2, left)
	used, scale := newCellSet(p.Size), min(max(p.Size/p.turns.Max, 2), 1024)
	for p.has(4) {
		steps := p.between(1, max(scale>>p.IntN(11), 1))
		apple := p.head.Move(p.heading, p.between(1, steps)).Move(sim.Down, p.IntN(2))
		if len(p.Apples) < p.apples.Max && apple.On(p.Size) && used.add(apple) {
			p.Apples = append(p.Apples, apple)
		}
		p.leg(steps, [4]sim.Side{sim.Right: p.side(), sim.Down: left, sim.Up: right}[p.heading])
	}
	for range 4 {
		p.leg(3, right)
	}
	return true
}
