package testset

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// withOwn returns a setter's cases, each once, and those of the suite that are not among them.
// In place of a shape, a case of theirs has a word from the name of its file.
func withOwn(saved []oracle.Test, suite []gen.Case) (own, rest []gen.Case) {
	samples := map[string]bool{}
	for _, c := range suite {
		samples[format.Text(c.Case)] = c.Shape == gen.Sample
	}
	seen := map[string]bool{}
	for _, test := range saved {
		input := string(test.Input)
		c := gen.Case{Case: test.Case, Shape: labelOf(test.Name)}
		if samples[input] {
			c.Shape = gen.Sample
		}
		if !seen[input] {
			own = append(own, c)
		}
		seen[input] = true
	}
	return own, slices.DeleteFunc(suite, func(c gen.Case) bool { return seen[format.Text(c.Case)] })
}

// firstWord passes over a name's number, and takes only letters that every layout allows.
var firstWord = lazy.Regexp(`[A-Za-z][\w-]{0,39}`)

func labelOf(file string) string {
	stem, _, _ := strings.Cut(filepath.Base(file), ".")
	label := firstWord().FindString(strings.ReplaceAll(stem, " ", "-"))
	switch {
	case strings.HasPrefix(label, gen.Sample) || filepath.Base(filepath.Dir(file)) == gen.Sample:
		return gen.Sample
	case strings.HasPrefix(label, "input") || label == "tests":
		label = "" // A layout gave that name.
	}
	return cmp.Or(label, "own")
}
