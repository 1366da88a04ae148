package situation_test

import (
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/format"
)

func TestOnlyWhatBearsOnTheAnswerCounts(t *testing.T) {
	for _, test := range []struct {
		input string
		id    situation.ID
		want  bool
	}{
		{"2 3 1 2 2 1 2 2 3 1 D 2 D 3 D", "ending/start/up/after", true},
		{"2 3 1 2 2 1 2 2 4 1 D 2 D 3 D 9 L", "ending/tail/up/before", true},
		{"2 3 1 2 2 1 2 2 3 1 D 2 D 3 D", "eat-in-last/column", true},
		{"2 1 1 2 1 1 D", "eat-in-last/column", false},
		{"2 2 1 2 2 2 3 1 D 2 D 3 D", "chase/up", true},
		{"2 1 1 2 3 1 D 2 D 3 D", "chase/up", false},
		{"5 0 1 1 D", "turn/D/right", true},
		{"5 0 1 5 D", "turn/D/right", false},
		{"101 0 1 1 D", "turn/D/right", false},
	} {
		entry, err := format.NewReader(strings.NewReader(test.input), "case").Read()
		if got := test.id.In(entry.Case); err != nil || got != test.want {
			t.Errorf("%s in %s: %v, %v", test.id, test.input, got, err)
		}
	}
}

func TestEverySituationHasWords(t *testing.T) {
	for _, id := range situation.All() {
		if m := id.Describe(); m.IsZero() || strings.Contains(msg.Korean.Say(m), "{") {
			t.Errorf("%s reads %q", id, msg.Korean.Say(m))
		}
	}
}
