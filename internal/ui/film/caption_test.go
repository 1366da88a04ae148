package film_test

import (
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/pkg/format"
)

func TestPartingSaysWhatIsTrueThere(t *testing.T) {
	const lap = "2 0 3 1 D 2 D 3 D"
	for _, test := range []struct {
		input  string
		got    mistake.Outcome
		second int64
		want   string
	}{
		{lap, mistake.Prints(4), 4, "enters row 1, column 1, which is free: the tail left it at second 1."},
		{lap, mistake.Prints(2), 2, "enters row 2, column 2, which is free."},
		{"2 1 1 2 3 1 D 2 D 3 D", mistake.Prints(4), 4, "the tail left it at second 2."},
		{"2 1 1 2 1 1 D", mistake.Prints(1), 1, "and eats the apple there."},
		{lap, mistake.Prints(9), 5, "went on until second 9. The true game ends at second 5, when the head hits the top wall at column 1."},
		{"2 3 1 2 2 2 2 1 3 1 D 2 D 3 D", mistake.Prints(5), 4, "hits the body at row 1, column 1."},
		{"3 0 2 1 D 2 D", mistake.Outcome{Kind: mistake.Crash}, 4, "hits the left wall at row 2."},
		{"1 0 0", mistake.Prints(-1), 1, "hits the right wall at row 1."},
	} {
		entry, err := format.NewReader(strings.NewReader(test.input), "case").Read()
		if err != nil {
			t.Fatal(err)
		}
		truth, _ := film.True(entry.Case)
		second, messages := truth.Parting(test.got)
		var text string
		for _, m := range messages {
			text += " " + msg.English.Say(m)
		}
		if second != test.second || !strings.HasSuffix(text, test.want) {
			t.Errorf("%s, %+v: second %d:%s", test.input, test.got, second, text)
		}
	}
}
