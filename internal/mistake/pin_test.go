package mistake_test

import (
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/step"
	"github.com/baem-dev/baem/pkg/sim"
)

// pinnedCases are those of the steps, which do not change.
func pinnedCases() []sim.Case {
	var cases []sim.Case
	for _, id := range step.All() {
		cases = append(cases, id.Cases()...)
	}
	return cases
}

// fingerprint stands for the games that a model plays.
func fingerprint(m mistake.Model, cases []sim.Case) string {
	hash := fnv.New32a()
	for _, c := range cases {
		trace := m.Trace(c)
		limit, _ := m.Limit(c)
		_, _ = fmt.Fprint(hash, trace.Outcome.Kind, trace.Outcome.Number, len(trace.Steps), limit)
	}
	return fmt.Sprintf("%04x", hash.Sum32()>>16)
}

// People keep replay commands, so an id and a number must go on playing the same game.
func TestIDsAndVariantNumbersAreKept(t *testing.T) {
	content, err := os.ReadFile("testdata/variants.txt")
	if err != nil {
		t.Fatal(err)
	}
	pinned := map[string]string{}
	for line := range strings.Lines(string(content)) {
		id, fingerprints, _ := strings.Cut(strings.TrimSpace(line), " ")
		pinned[id] = fingerprints
	}
	cases := pinnedCases()
	for _, id := range mistake.IDs() {
		var fingerprints []string
		for _, m := range mistake.Variants(mistake.ID(id)) {
			fingerprints = append(fingerprints, fingerprint(m, cases))
		}
		if got := strings.Join(fingerprints, " "); got != pinned[id] {
			t.Errorf("variants.txt may gain lines, and a line may grow at its end, but now it would need\n%s %s", id, got)
		}
		delete(pinned, id)
	}
	for id := range pinned {
		t.Errorf("%s is gone", id)
	}
}
