package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/source"
)

// A mutator puts seeded bugs into right solutions. It shares nothing with baem's edits,
// so that it does not make only the bugs that they mend.
type mutator struct {
	rights []right
	seed   uint64
	// isBug reports whether a text compiles, and is wrong on some input.
	isBug func(ctx context.Context, file, text string) (bool, error)
}

// An order is one mutant to be made. Its number alone decides it, so that asking for
// more mutants keeps the earlier ones.
type order struct{ number, bugs int }

func (m mutator) make(ctx context.Context, singles, pairs, jobs int) ([]subject, error) {
	var orders []order
	for number := range singles {
		orders = append(orders, order{number + 1, 1})
	}
	for number := range pairs {
		orders = append(orders, order{number + 1, 2})
	}
	if len(m.rights) == 0 && len(orders) > 0 {
		return nil, errors.New("no right solution matches")
	}
	var subjects []subject
	for s, err := range inorder.Map(ctx, jobs, slices.Values(orders), m.mutant) {
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, s)
	}
	return subjects, nil
}

func (m mutator) mutant(ctx context.Context, o order) (subject, error) {
	random := rand.New(rand.NewPCG(m.seed, uint64(2*o.number+o.bugs)))
	// Most draws are bugs. The bound is for a solution that cannot be broken.
	const mostDraws = 200
	r := m.rights[random.IntN(len(m.rights))]
	file := parse(r.name, r.text)
	for range mostDraws {
		chosen := []mutation{draw(random, file)}
		if o.bugs == 2 {
			chosen = append(chosen, draw(random, file))
		}
		if o.bugs == 2 && chosen[0].sharesLineWith(chosen[1]) {
			continue
		}
		wrong, err := m.areBugs(ctx, r.name, file, chosen)
		if err != nil {
			return subject{}, err
		}
		if wrong == "" {
			continue
		}
		kind := chosen[0].kind
		if o.bugs == 2 {
			kind = "pair"
		}
		name := fmt.Sprintf("%s/%s-%d.%d", r.name, kind, m.seed, o.number)
		return subject{name: name, kind: kind, file: r.name, text: wrong, original: r.text}, nil
	}
	return subject{}, fmt.Errorf("no change to %s is a bug", r.name)
}

// draw chooses the kind first, or changed tokens would outnumber all the rest.
func draw(random *rand.Rand, file *source.File) mutation {
	for {
		kind := mutationKinds[random.IntN(len(mutationKinds))]
		var offered [][]source.Edit
		for s := range file.All() {
			offered = append(offered, kind.offer(file, s)...)
		}
		if len(offered) > 0 {
			return newMutation(file, kind.name, offered[random.IntN(len(offered))])
		}
	}
}

// areBugs returns the text with all the mutations, or "" unless it is wrong, and so is
// the text with each alone.
func (m mutator) areBugs(ctx context.Context, name string, file *source.File, mutations []mutation) (string, error) {
	var texts []string
	var edits []source.Edit
	for _, one := range mutations {
		texts = append(texts, file.Apply(one.edits...))
		edits = append(edits, one.edits...)
	}
	together := file.Apply(edits...)
	for _, text := range slices.Compact(append(texts, together)) {
		if wrong, err := m.isBug(ctx, name, text); !wrong {
			return "", err
		}
	}
	return together, nil
}
