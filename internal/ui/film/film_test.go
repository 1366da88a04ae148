package film_test

import (
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func TestFramesFollowTheGame(t *testing.T) {
	for i, c := range gen.Suite() {
		f, _ := film.True(c.Case)
		game, _ := sim.NewGame(c.Case)
		for alive := true; alive; alive = game.Step() {
			frame := f.At(game.Second())
			head, tail := frame.Snake[0], frame.Snake[len(frame.Snake)-1]
			if head.Cell != game.Head() || head.Heading != game.Heading() || tail.Cell != game.Tail() ||
				len(frame.Snake) != game.Length() || len(frame.Apples) != len(c.Apples)+1-game.Length() || frame.Fatal != nil {
				t.Fatalf("case %d: %+v", i, frame)
			}
		}
		if result, _ := game.Result(); *f.At(result.Second).Fatal != result.Cell {
			t.Errorf("case %d ends at %v", i, f.At(result.Second).Fatal)
		}
	}
}

func TestAnExposedMistakeHasASplit(t *testing.T) {
	for i, c := range gen.Suite() {
		for _, model := range mistake.Usual() {
			show, err := film.NewShow(c.Case, &model)
			end := show.Films[0].End
			if err != nil || model.Exposed(c.Case, end) && show.Split < 0 || show.Split > show.End() {
				t.Errorf("case %d, %s: split at %d of %d (%v)", i, model.ID, show.Split, show.End(), err)
			}
			// These two play the true game, so the base program does too.
			if (model.ID == "answer-off-by-one" || model.ID == mistake.ExtraOutput) && show.Split != end {
				t.Errorf("case %d, %s: split at %d, want %d", i, model.ID, show.Split, end)
			}
		}
	}
}

func TestTheDifferenceIsSaidAndTheSnakeIsNoLongerForACrash(t *testing.T) {
	sample := sim.Case{Size: 6, Apples: []sim.Cell{{Row: 3, Col: 4}}, Turns: []sim.Turn{{Second: 3, Side: sim.TurnRight}, {Second: 20, Side: sim.TurnLeft}}}
	for id, want := range map[mistake.ID]string{
		"answer-off-by-one": "only the result differs: the answer is 9, but the program prints",
		"crash-at-wall":     "only the result differs: the answer is 9, but the program crashes",
		"wall-off-by-one":   "but the program plays on",
		"turns-mirrored":    "should face down, but faces up",
	} {
		show, _ := film.NewShow(sample, new(mistake.Showing(id, sample)))
		if got := show.Difference().Error(); !strings.Contains(got, want) {
			t.Errorf("%s: %s", id, got)
		}
		if last := show.Films[1].At(show.End()); id == "crash-at-wall" && len(last.Snake) != 2 {
			t.Errorf("the snake that crashes has %d cells", len(last.Snake))
		}
	}
}
