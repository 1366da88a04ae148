package gen

import "github.com/baem-dev/baem/pkg/sim"

// A ring is the moves of a rectangle that begins and ends at the head.
//
// Rings make apples matter. A snake as long as its ring dies on its tail, and one
// that is a cell shorter lives, so every apple then decides the answer.
type ring []sim.Heading

// circle lays a ring with sides of up to the given length, and goes round it
// once while growing to gap cells less than the ring. It returns nil if no ring
// fits. With a gap of 0 the snake is then dead.
func (p *pilot) circle(longest, gap int) ring {
	for range 12 {
		r := p.planRing(p.between(1, longest), p.between(1, longest))
		if r != nil && p.grow(r, gap) {
			return r
		}
	}
	return nil
}

func (p *pilot) planRing(along, across int) ring {
	h, side := p.ways()[p.IntN(3)], p.side()
	along, across = min(along, p.room(h)), min(across, p.room(h.Turn(side)))
	turns := 3
	if h != p.game.Heading() {
		turns++
	}
	if !p.can(h) || along == 0 || across == 0 || p.turnsLeft() < turns {
		return nil
	}
	r := make(ring, 0, 2*(along+across))
	for _, steps := range [4]int{along, across, along, across} {
		for range steps {
			r = append(r, h)
		}
		h = h.Turn(side)
	}
	return r
}

// grow plays the first lap if the ring is clear and has room for the apples.
func (p *pilot) grow(r ring, gap int) bool {
	fresh, cell := 0, p.game.Head()
	for _, h := range r[:len(r)-1] {
		if cell = cell.Move(h, 1); !p.game.Free(cell) {
			return false
		} else if !p.seen.has(cell) {
			fresh++
		}
	}
	need := len(r) - gap - p.game.Length()
	if need < 0 || need > min(fresh, p.applesLeft()) || fresh-need > p.spare {
		return false
	}
	for _, h := range r {
		eat := false
		if !p.seen.has(p.game.Head().Move(h, 1)) {
			eat = p.IntN(fresh) < need
			if fresh--; eat {
				need--
			}
		}
		p.step(h, eat)
	}
	return true
}

// laps goes on round a ring, and reports whether there was a turn for any of it.
func (p *pilot) laps(r ring, steps int) bool {
	for i := range steps {
		if !p.step(r[i%len(r)], false) {
			return i > 0
		}
	}
	return true
}
