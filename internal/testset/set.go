// Package testset numbers and names cases, writes them to folders and zips, and
// audits saved ones.
package testset

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// A Recipe says which cases a set has: the setter's own, then the suite, then random ones.
type Recipe struct {
	gen.Options
	Count   int // without the setter's own; 0 is the whole suite, or one case if there is no other
	Suite   bool
	Mistake mistake.ID // if set, only random cases that expose it

	From string // where Own was read
	Own  []oracle.Test
}

// A Set is the cases of a recipe.
type Set struct {
	Recipe
	Total      int
	own, suite []gen.Case
	generator  *gen.Generator
}

// New returns a recipe's set, with its Count settled.
func New(r Recipe) (*Set, error) {
	generator, err := gen.New(r.Options)
	if err != nil {
		return nil, err
	}
	s := &Set{Recipe: r, generator: generator}
	if r.Suite || len(r.Own) > 0 {
		s.own, s.suite = withOwn(r.Own, gen.Suite())
	}
	switch {
	case r.Suite:
		s.Count = cmp.Or(r.Count, len(s.suite))
		s.suite = s.suite[:min(len(s.suite), s.Count)]
	case len(r.Own) > 0 && r.Mistake == "":
		s.suite = nil
	default:
		s.Count = cmp.Or(r.Count, 1)
		s.suite = nil
	}
	s.Total = len(s.own) + s.Count
	return s, nil
}

// Random reports whether the seed matters.
func (s *Set) Random() bool { return s.Count > len(s.suite) }

// A Stray counts the cases from the suite that do not keep to a flag's range.
type Stray struct {
	Flag  string
	Count int
}

// SuiteOutside returns a Stray for each range that has any.
func (s *Set) SuiteOutside() []Stray {
	var strays []Stray
	check := func(flag string, r *gen.Range, value func(gen.Case) int) {
		stray := Stray{Flag: flag}
		for _, c := range s.suite {
			if r != nil && (value(c) < r.Min || value(c) > r.Max) {
				stray.Count++
			}
		}
		if stray.Count > 0 {
			strays = append(strays, stray)
		}
	}
	check("size", s.Size, func(c gen.Case) int { return c.Size })
	check("apples", s.Apples, func(c gen.Case) int { return len(c.Apples) })
	check("turns", s.Turns, func(c gen.Case) int { return len(c.Turns) })
	return strays
}

// cases goes on beyond Total, for a caller who leaves some out.
func (s *Set) cases(ctx context.Context) iter.Seq2[gen.Case, error] {
	return func(yield func(gen.Case, error) bool) {
		for _, c := range slices.Concat(s.own, s.suite) {
			if !yield(c, nil) {
				return
			}
		}
		if s.Mistake != "" {
			exposing(ctx, s.generator, s.Mistake)(yield)
			return
		}
		for i := 0; ; i++ {
			if !yield(s.generator.Case(i), nil) {
				return
			}
		}
	}
}

// name returns the name of a case in place i. Names sort in the order of places.
func (s *Set) name(i int, c gen.Case) string { return caseName(i+1, s.Total, c.Shape) }

func caseName(number, count int, shape string) string {
	return fmt.Sprintf("%0*d-%s", max(3, len(strconv.Itoa(count))), number, shape)
}

// Beyond tells of the cases that break the contest's limits.
type Beyond struct {
	Count int
	First error // the limit that the first of them breaks
}

func (b *Beyond) add(c gen.Case) {
	if err := format.CheckLimits(c.Case); err != nil {
		b.Count++
		if b.First == nil {
			b.First = err
		}
	}
}

// Print writes the inputs with a blank line between them, or a line of JSON for
// each case with its confirmed answer.
func (s *Set) Print(ctx context.Context, out io.Writer, asJSON bool, progress func(done int)) (beyond Beyond, err error) {
	printCase := printInput
	if asJSON {
		printCase = s.printJSON
	}
	done := 0
	for c, err := range s.cases(ctx) {
		if err == nil {
			err = printCase(out, done, c)
		}
		if err != nil {
			return beyond, err
		}
		beyond.add(c)
		done++
		progress(done)
		if done == s.Total {
			break
		}
	}
	return beyond, nil
}

func printInput(out io.Writer, i int, c gen.Case) error {
	var text []byte
	if i > 0 {
		text = append(text, '\n')
	}
	_, err := out.Write(format.Append(text, c.Case))
	return err
}

func (s *Set) printJSON(out io.Writer, i int, c gen.Case) error {
	test, err := oracle.Confirm(c.Case)
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(struct {
		Name   string `json:"name"`
		Input  string `json:"input"`
		Answer int64  `json:"answer"`
	}{s.name(i, c), string(test.Input), test.Answer})
}
