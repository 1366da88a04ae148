package edit

import (
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
)

func TestMistakesAskForEditsThatExist(t *testing.T) {
	rules := slices.Concat(table, Read("", pythonIdioms).slipRules())
	for _, id := range mistake.IDs() {
		for _, tag := range mistake.ID(id).Edits() {
			if !slices.ContainsFunc(rules, func(r rule) bool { return slices.Contains(r.tags, tag) }) {
				t.Errorf("%s asks for %q", id, tag)
			}
		}
	}
}
