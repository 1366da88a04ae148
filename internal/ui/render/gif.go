package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

const maxFrames = 300

// GIFSeconds returns how many of the last seconds an animation holds, and whether
// that leaves any out.
func (p Picture) GIFSeconds() (seconds int64, cut bool) {
	seconds = maxFrames
	if p.Show.Case.Size > sim.ContestMaxSize {
		// The window stands still, and the head may be in it for no longer.
		seconds = windowCells / 2
	}
	return min(seconds, p.second()), seconds < p.second()
}

// GIF animates the game, or the end of a long one.
func (p Picture) GIF(w io.Writer) error {
	stages, size := p.stages(false)
	r, err := newRaster(point{size.x, size.y + 20})
	if err != nil {
		return err
	}
	r.box(point{}, point{size.x, size.y + 20}, paper)
	for i := range stages {
		stages[i].canvas = r
		stages[i].drawBoard(p.Show.Case.Size)
		r.label(point{stages[i].middle(), 24}, 16, ink, msg.English.Say(p.Show.Title(i)))
	}
	backdrop, before := slices.Clone(r.Pix), make([]byte, len(r.Pix))
	colours := newQuantiser()
	animation := &gif.GIF{Config: image.Config{ColorModel: colours.palette, Width: r.Rect.Dx(), Height: r.Rect.Dy()}}
	seconds, _ := p.GIFSeconds()
	last := p.second()
	for second := last - seconds; second <= last; second++ {
		copy(r.Pix, backdrop)
		delay := int(min(max(1500/(seconds+1), 6), 55)) // in hundredths of a second
		for i, s := range stages {
			frame, tone := p.Show.Films[i].At(second), ink
			if s.drawFrame(frame); frame.Second == p.Show.Films[i].End {
				tone = danger
			}
			r.label(point{s.middle(), size.y}, 16, tone, fmt.Sprint("t = ", frame.Second))
		}
		if second == last || second == p.Show.Split {
			delay = 200
		}
		animation.Image = append(animation.Image, colours.crop(r.RGBA, changed(r.RGBA, before)))
		animation.Delay = append(animation.Delay, delay)
		copy(before, r.Pix)
	}
	return gif.EncodeAll(w, animation)
}

// changed returns the area that differs from the frame before. Only it is stored.
func changed(now *image.RGBA, before []byte) image.Rectangle {
	var area image.Rectangle
	for y := range now.Rect.Dy() {
		row, old := now.Pix[y*now.Stride:][:now.Stride], before[y*now.Stride:][:now.Stride]
		if bytes.Equal(row, old) {
			continue
		}
		first, last := 0, len(row)-1
		for row[first] == old[first] {
			first++
		}
		for row[last] == old[last] {
			last--
		}
		area = area.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// A quantiser's palette is the scene's colours, and the blends at their edges.
type quantiser struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

func newQuantiser() quantiser {
	q := quantiser{nearest: map[color.RGBA]uint8{}}
	inks := []color.RGBA{field, skin, ink, paper, pale, gridLine, wall, brow, fruit, danger, unknown}
	for i, over := range inks {
		q.palette = append(q.palette, over)
		for _, under := range inks[:min(i, 4)] {
			for step := 1.0; step < 7; step++ {
				q.palette = append(q.palette, blend(under, over, step/7))
			}
		}
	}
	return q
}

func (q quantiser) crop(from *image.RGBA, area image.Rectangle) *image.Paletted {
	frame := image.NewPaletted(area, q.palette)
	var last color.RGBA
	var index uint8
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := from.RGBAAt(x, y); c != last {
				var known bool
				index, known = q.nearest[c]
				if !known {
					index = uint8(q.palette.Index(c))
					q.nearest[c] = index
				}
				last = c
			}
			frame.SetColorIndex(x, y, index)
		}
	}
	return frame
}
