// Package testset numbers and names generated cases, and writes them to folders.
package testset

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/baem-dev/baem/pkg/gen"
)

// A Recipe says which cases a set has.
type Recipe struct {
	gen.Options
	Count int  // 0 is the whole suite, or one case
	Suite bool // the suite comes first
}

// A Set is the cases of a recipe.
type Set struct {
	Recipe
	suite     []gen.Case
	generator *gen.Generator
}

// New returns a recipe's set, with its Count settled.
func New(r Recipe) (_ *Set, err error) {
	s := &Set{Recipe: r}
	if r.Suite {
		s.suite = gen.Suite()
	}
	s.Count = cmp.Or(r.Count, len(s.suite), 1)
	s.generator, err = gen.New(r.Options)
	return s, err
}

// Random reports whether the seed matters.
func (s *Set) Random() bool { return s.Count > len(s.suite) }

// Case returns case i, which may lie beyond Count.
func (s *Set) Case(i int) gen.Case {
	if i < len(s.suite) {
		return s.suite[i]
	}
	return s.generator.Case(i - len(s.suite))
}

// Name returns the name of a case in place i. Names sort in the order of places.
func (s *Set) Name(i int, c gen.Case) string {
	return fmt.Sprintf("%0*d-%s", max(3, len(strconv.Itoa(s.Count))), i+1, c.Shape)
}
