package edit

import (
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
)

// RuleNames lets the tests of the examples see the rules of all the languages.
func RuleNames() []string {
	var names []string
	for _, idioms := range []*Idioms{cIdioms, cppIdioms, javaIdioms, javaScriptIdioms, pythonIdioms} {
		for _, r := range slices.Concat(table, Read("", idioms).slipRules()) {
			names = append(names, r.name)
		}
	}
	return unique(names)
}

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
