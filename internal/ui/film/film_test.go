package film_test

import (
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
