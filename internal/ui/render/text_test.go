package render_test

import (
	"bytes"
	"encoding/xml"
	"image/gif"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/pkg/sim"
)

func showOf(t *testing.T, size int) film.Show {
	t.Helper()
	c := sim.Case{Size: size, Apples: []sim.Cell{{Row: 1, Col: 2}, {Row: 2, Col: 1}}, Turns: []sim.Turn{{Second: int64(size - 1), Side: sim.TurnRight}}}
	show, err := film.NewShow(c, nil)
	if err != nil {
		t.Fatal(err)
	}
	return show
}

func TestTextDrawsTheFatalMove(t *testing.T) {
	got := render.Text{Lang: msg.English, Cols: 80, Rows: 21}.Show(showOf(t, 2), 3)
	want := `     1  2
  #  #  #  #
1 #  .  1  #
2 #  *  v  #
  #  #  X  #
Second 3: the head hits the bottom wall at column 2.`
	if strings.Join(got, "\n") != want {
		t.Errorf("%s", strings.Join(got, "\n"))
	}
}

func TestACroppedBoardKeepsTheSnakeAndTheWallThatItHits(t *testing.T) {
	show := showOf(t, 100)
	got := render.Text{Lang: msg.English, Cols: 80, Rows: 21, Crop: true}.Show(show, show.End())
	text := strings.Join(got, "\n")
	if len(got) > 10 || !strings.Contains(text, " 1  #\n100 .  .  .  .  .  v  #\n    #  #  #  #  #  X  #") {
		t.Error(text)
	}
}

func TestPicturesOpen(t *testing.T) {
	picture := render.Picture{Show: showOf(t, 3), Lang: msg.Korean}
	var svg, animation bytes.Buffer
	if err := picture.SVG(&svg); err != nil || xml.Unmarshal(svg.Bytes(), new(struct{})) != nil {
		t.Errorf("%v\n%s", err, &svg)
	}
	if err := picture.GIF(&animation); err != nil {
		t.Fatal(err)
	}
	if decoded, err := gif.DecodeAll(&animation); err != nil || len(decoded.Image) != 6 {
		t.Errorf("want a frame for each of the seconds 0 to 5: %v", err)
	}
}

func TestAHeadFarPastAWallIsStillDrawn(t *testing.T) {
	c := sim.Case{Size: 4, Turns: []sim.Turn{{Second: 30, Side: sim.TurnRight}}}
	for _, model := range mistake.Variants("wall-missing") {
		show, _ := film.NewShow(c, &model)
		if show.Overshoot() < 8 {
			continue
		}
		if board := strings.Join(render.Text{Cols: 80, Rows: 24}.Show(show, 10), "\n"); strings.Count(board, " >") != 2 {
			t.Errorf("want two heads in\n%s", board)
		}
		return
	}
	t.Fatal("no form of the mistake goes far")
}
