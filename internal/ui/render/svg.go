package render

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baem-dev/baem/internal/msg"
)

// An svg is a canvas that collects elements.
type svg struct{ elements strings.Builder }

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (s *svg) box(corner, size point, fill color.RGBA) {
	fmt.Fprintf(&s.elements, `<rect x="%.5g" y="%.5g" width="%.5g" height="%.5g" fill="%s"/>`+"\n", corner.x, corner.y, size.x, size.y, hex(fill))
}

func (s *svg) stroke(width float64, ink color.RGBA, points ...point) {
	if len(points) == 1 {
		fmt.Fprintf(&s.elements, `<circle cx="%.5g" cy="%.5g" r="%.3g" fill="%s"/>`+"\n", points[0].x, points[0].y, width/2, hex(ink))
		return
	}
	s.elements.WriteString(`<polyline points="`)
	for _, p := range points {
		fmt.Fprintf(&s.elements, "%.5g,%.5g ", p.x, p.y)
	}
	fmt.Fprintf(&s.elements, `" fill="none" stroke="%s" stroke-width="%.3g"/>`+"\n", hex(ink), width)
}

func (s *svg) label(at point, size float64, ink color.RGBA, text string) {
	s.text("middle", at, size, ink, text)
}

func (s *svg) text(anchor string, at point, size float64, ink color.RGBA, text string) {
	fmt.Fprintf(&s.elements, `<text x="%.5g" y="%.5g" font-size="%.3g" fill="%s" text-anchor="%s">%s</text>`+"\n",
		at.x, at.y+size*0.35, size, hex(ink), anchor, html.EscapeString(msg.Clean(text)))
}

func (s *svg) writeTo(w io.Writer, size point, title string) error {
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g" role="img"`+
		` font-family="system-ui, 'Malgun Gothic', 'Apple SD Gothic Neo', sans-serif" stroke-linecap="round" stroke-linejoin="round">`+"\n"+
		`<title>%[3]s</title>`+"\n"+`<rect width="%[1]g" height="%[2]g" fill="%[4]s"/>`+"\n%[5]s</svg>\n",
		size.x, size.y, html.EscapeString(msg.Clean(title)), hex(paper), s.elements.String())
	return err
}

// SVG draws the path so far, and the board at one second.
func (p Picture) SVG(w io.Writer) error {
	const lineHeight = 20
	picture := &svg{}
	stages, size := p.stages(true)
	bottom := size.y
	for i, s := range stages {
		f := p.Show.Films[i]
		frame := f.At(p.second())
		s.canvas = picture
		s.drawBoard(f.Size)
		s.drawTrail(f, p.second())
		s.drawFrame(frame)
		s.label(point{s.middle(), 24}, 16, ink, p.Lang.Say(p.Show.Title(i)))
		caption := p.Lang.Say(status(f, frame))
		if !s.whole(f.Size) {
			caption += "\n" + p.Lang.T(msgGameWindow, s.top, s.bottom(), s.left, s.right())
		}
		if frame.Second > maxSeconds {
			caption += "\n" + p.Lang.T(msgGameLastPath, maxSeconds)
		}
		y := size.y + 4
		for line := range strings.SplitSeq(ansi.Wrap(caption, int(size.x)/len(stages)*2/13-2, ""), "\n") {
			s.label(point{s.middle(), y}, 12.5, ink, line)
			y += lineHeight
		}
		bottom = max(bottom, y)
	}
	if p.Show.Mistake != "" {
		picture.label(point{size.x / 2, bottom + 8}, 14, danger, p.Lang.Say(p.Show.Verdict()))
		bottom += lineHeight + 8
		for line := range strings.SplitSeq(ansi.Wrap(p.Lang.Say(p.Show.Difference()), int(size.x)/7, ""), "\n") {
			picture.label(point{size.x / 2, bottom}, 12.5, ink, line)
			bottom += lineHeight
		}
	}
	return picture.writeTo(w, point{size.x, bottom + 4}, p.Lang.Say(p.Show.Films[0].Ending))
}
