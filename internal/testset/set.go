// Package testset numbers and names generated cases, writes them to folders and zips,
// and audits saved ones.
package testset

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/format"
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
func New(r Recipe) (*Set, error) {
	generator, err := gen.New(r.Options)
	if err != nil {
		return nil, err
	}
	s := &Set{Recipe: r, generator: generator}
	if r.Suite {
		s.suite = gen.Suite()
	}
	s.Count = cmp.Or(r.Count, len(s.suite), 1)
	return s, nil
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
func (s *Set) Name(i int, c gen.Case) string { return caseName(i+1, s.Count, c.Shape) }

func caseName(number, count int, shape string) string {
	return fmt.Sprintf("%0*d-%s", max(3, len(strconv.Itoa(count))), number, shape)
}

// Print writes the inputs with a blank line between them, or a line of JSON for
// each case with its confirmed answer.
func (s *Set) Print(out io.Writer, asJSON bool, progress func(done int)) error {
	printCase := s.printInput
	if asJSON {
		printCase = s.printJSON
	}
	for i := range s.Count {
		if err := printCase(out, i); err != nil {
			return err
		}
		progress(i + 1)
	}
	return nil
}

func (s *Set) printInput(out io.Writer, i int) error {
	var text []byte
	if i > 0 {
		text = append(text, '\n')
	}
	_, err := out.Write(format.Append(text, s.Case(i).Case))
	return err
}

func (s *Set) printJSON(out io.Writer, i int) error {
	c := s.Case(i)
	test, err := oracle.Confirm(c.Case)
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(struct {
		Name   string `json:"name"`
		Input  string `json:"input"`
		Answer int64  `json:"answer"`
	}{s.Name(i, c), string(test.Input), test.Answer})
}
