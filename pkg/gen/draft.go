package gen

import (
	"math/rand/v2"
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// A draft is a case on its way. A shape lays the game, and finish pads it with
// apples that are never eaten and turns that are never reached.
type draft struct {
	*rand.Rand
	sim.Case
	request       request
	apples, turns Range // the counts that the finished case may have

	taken     func(sim.Cell) bool // where padding would be eaten; nil is nowhere
	lastTurn  int64               // if not 0, the second of the last padded turn
	bareTurns bool                // padding would spoil the shape
}

var start = sim.Cell{Row: 1, Col: 1}

// draw makes one attempt at a shape, and returns nil if it fails.
func (s *shape) draw(rng *rand.Rand, r request) *draft {
	r.size.Min = max(r.size.Min, s.needs.size)
	r.apples.Min = max(r.apples.Min, s.needs.apples)
	r.turns.Min = max(r.turns.Min, s.needs.turns)
	d := &draft{Rand: rng, request: r}
	size := r.size.Range
	liked := Range{max(size.Min, s.sizes.Min), min(size.Max, s.sizes.Max)}
	if liked.Min <= liked.Max && (!r.size.given || d.chance(50)) {
		size = liked
	}
	d.resize(d.in(size))
	if !s.lay(d) || d.bareTurns && len(d.Turns) < d.turns.Min {
		return nil
	}
	return d
}

// resize sets N, and settles K and L where the user gave a range for them.
func (d *draft) resize(size int) {
	d.Size, d.apples, d.turns = size, d.request.apples.Range, d.request.turns.Range
	if d.apples.Max = min(d.apples.Max, capacity(size)); d.request.apples.given {
		d.apples = exactly(d.in(d.apples))
	}
	if d.request.turns.given {
		d.turns = exactly(d.in(d.turns))
	}
}

func exactly(n int) Range { return Range{n, n} }

func (d *draft) in(r Range) int            { return d.between(r.Min, r.Max) }
func (d *draft) between(low, high int) int { return low + d.IntN(max(high-low, 0)+1) }
func (d *draft) chance(percent int) bool   { return d.IntN(100) < percent }

func (d *draft) side() sim.Side {
	if d.chance(50) {
		return sim.TurnLeft
	}
	return sim.TurnRight
}

func (d *draft) finish() sim.Case {
	d.scatter(d.padding(len(d.Apples), d.apples, 60))
	d.Shuffle(len(d.Apples), func(i, j int) { d.Apples[i], d.Apples[j] = d.Apples[j], d.Apples[i] })
	if count := d.padding(len(d.Turns), d.turns, 30); count > 0 && !d.bareTurns {
		// A draft is valid at every stage, so this cannot fail.
		result, _ := sim.Solve(d.Case)
		first := result.Second
		if len(d.Turns) > 0 {
			first = max(first, d.Turns[len(d.Turns)-1].Second+1)
		}
		d.addTurns(count, first, first+int64(count*d.between(1, 3))-1)
		if last := &d.Turns[len(d.Turns)-1]; d.lastTurn > last.Second {
			last.Second = d.lastTurn
		}
	}
	return d.Case
}

// padding returns how many to add: what is lacking, and sometimes a few more.
func (d *draft) padding(have int, want Range, percent int) int {
	count := have
	if d.chance(percent) {
		count += d.between(1, 4)
	}
	return min(max(count, want.Min), want.Max) - have
}

// addTurns adds turns at distinct seconds from first to last. It keeps to the
// contest's last second if they fit before it.
func (d *draft) addTurns(count int, first, last int64) {
	if first+int64(count)-1 <= sim.ContestMaxSecond {
		last = min(last, sim.ContestMaxSecond)
	}
	gaps := make([]int64, count)
	for i := range gaps {
		gaps[i] = d.Int64N(last - first + 2 - int64(count))
	}
	slices.Sort(gaps)
	for i, gap := range gaps {
		d.Turns = append(d.Turns, sim.Turn{Second: first + gap + int64(i), Side: d.side()})
	}
}

// scatter adds up to count apples on cells that are not taken.
func (d *draft) scatter(count int) {
	if count <= 0 {
		return
	}
	used := newCellSet(d.Size)
	used.add(start)
	for _, apple := range d.Apples {
		used.add(apple)
	}
	place := func(c sim.Cell) {
		if (d.taken == nil || !d.taken(c)) && used.add(c) {
			d.Apples, count = append(d.Apples, c), count-1
		}
	}
	for tries := 3*count + 8; tries > 0 && count > 0; tries-- {
		place(sim.Cell{Row: d.between(1, d.Size), Col: d.between(1, d.Size)})
	}
	// Darts miss the last free cells of a crowded board, so go through them.
	for row := 0; row < d.Size && count > 0; row++ {
		for col := 0; col < d.Size && count > 0; col++ {
			place(sim.Cell{Row: d.Size - row, Col: d.Size - col})
		}
	}
}

// A cellSet is a bitmap for boards of about the contest's size, else a map.
type cellSet struct {
	size   int
	bits   []uint64
	sparse map[sim.Cell]bool
}

func newCellSet(size int) cellSet {
	if size <= 256 {
		return cellSet{size: size, bits: make([]uint64, size*size/64+1)}
	}
	return cellSet{sparse: map[sim.Cell]bool{}}
}

func (s *cellSet) has(c sim.Cell) bool {
	if s.bits == nil {
		return s.sparse[c]
	}
	i := uint((c.Row-1)*s.size + c.Col - 1)
	return s.bits[i/64]>>(i%64)&1 != 0
}

// add reports whether the cell is new.
func (s *cellSet) add(c sim.Cell) bool {
	if s.has(c) {
		return false
	}
	if s.bits == nil {
		s.sparse[c] = true
	} else {
		i := uint((c.Row-1)*s.size + c.Col - 1)
		s.bits[i/64] |= 1 << (i % 64)
	}
	return true
}
