// Package gen makes cases that play the game. Uniformly random inputs hit a wall
// before their first turn, so most shapes here steer a live snake instead.
//
// A case depends only on the options and its number, on every platform. A named
// shape gives the same cases in later releases; [Mix] and [Suite] may change, to
// get stronger.
package gen

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/baem-dev/baem/pkg/sim"
)

// Mix is the shape that draws from all the others, small cases mostly.
const Mix = "mix"

// A Range is the numbers from Min to Max.
type Range struct{ Min, Max int }

// Options say which cases to make.
type Options struct {
	Shape string // one of [Shapes]; "" is [Mix]
	Seed  uint64

	// N, K and L. Nil leaves the choice to the shape, within the contest's limits.
	Size, Apples, Turns *Range
}

// A Case is a valid input and the name of the shape that made it.
type Case struct {
	sim.Case
	Shape string
}

// A Generator makes any number of cases. It is safe for concurrent use.
type Generator struct {
	seed    uint64
	request request
	choices []choice
	total   int // of the weights
}

// A choice is a shape that can meet the request, and a stream with which it does.
type choice struct {
	*shape
	proof uint64
}

// attempts is how often a shape may steer into a dead end before it gives up.
const attempts = 200

// New returns a Generator, or a [*RequestError] if no case fits the options.
func New(o Options) (*Generator, error) {
	name := cmp.Or(o.Shape, Mix)
	if !slices.Contains(Shapes(), name) {
		return nil, refuse(UnknownShape, name)
	}
	r, err := newRequest(o)
	if err != nil {
		return nil, err
	}
	g := &Generator{seed: o.Seed, request: r}
	for _, s := range shapes() {
		if s.name != name && (name != Mix || s.huge && r.inContest()) {
			continue
		}
		c, err := g.prove(&s)
		if err == nil {
			g.choices, g.total = append(g.choices, c), g.total+s.weight
		} else if name != Mix {
			return nil, err
		}
	}
	return g, nil
}

// prove looks for one case of a shape. It does not use the seed, so a request is
// refused for every seed or for none.
func (g *Generator) prove(s *shape) (choice, error) {
	if err := g.request.allows(s); err != nil {
		return choice{}, err
	}
	for proof := range uint64(attempts) {
		if s.draw(stream(0, proof), g.request) != nil {
			return choice{s, proof}, nil
		}
	}
	return choice{}, refuse(NoFit, s.name)
}

// Case returns case number i.
func (g *Generator) Case(i int) Case {
	rng := stream(g.seed, uint64(i))
	c := g.choices[0]
	if len(g.choices) > 1 {
		for n, lot := 1, rng.IntN(g.total); lot >= c.weight; n++ {
			lot, c = lot-c.weight, g.choices[n]
		}
	}
	for range attempts {
		if d := c.draw(rng, g.request); d != nil {
			return Case{d.finish(), c.name}
		}
	}
	// The known game still gets this case's own padding and order.
	d := c.draw(stream(0, c.proof), g.request)
	d.Rand = rng
	return Case{d.finish(), c.name}
}

// stream scrambles both numbers, because PCG streams from neighbouring seeds
// begin alike, and shell loops use neighbouring seeds.
func stream(seed, i uint64) *rand.Rand {
	return rand.New(rand.NewPCG(splitMix(seed), splitMix(i^splitMix(seed))))
}

func splitMix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
