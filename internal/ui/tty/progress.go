package tty

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// A Progress is a bar on a terminal, and nothing on any other stream. It stays
// hidden at first, so quick runs do not flicker. Any goroutine may use it.
type Progress struct {
	mutex     sync.Mutex
	out       io.Writer // nil when there is no terminal
	showsFrom time.Time
	drawn     time.Time // zero while nothing is on the screen
}

// NewProgress returns a bar that draws on out.
func NewProgress(out io.Writer) *Progress {
	if !Interactive(out) {
		return &Progress{}
	}
	return &Progress{out: out, showsFrom: time.Now().Add(200 * time.Millisecond)}
}

// Show says that done of total steps are done.
func (p *Progress) Show(label string, done, total int) {
	const width, margin, pause = 20, 34, 80 * time.Millisecond
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.out == nil || time.Now().Before(p.showsFrom) || time.Since(p.drawn) < pause {
		return
	}
	p.drawn = time.Now()
	// One stage follows another, so the bar is never full.
	percent := min(100*done/max(total, 1), 99)
	bar := strings.Repeat("=", percent*width/100) + ">"
	cols, _ := Size(p.out)
	label = ansi.Truncate(label, cols-margin, "...")
	_, _ = fmt.Fprintf(p.out, "\r%4d%% [%-*s]  %s%s", percent, width, bar, label, ansi.EraseLineRight) // A lost bar is not worth an error.
}

// Clear takes the bar off the screen until the next Show.
func (p *Progress) Clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.drawn.IsZero() {
		_, _ = io.WriteString(p.out, "\r"+ansi.EraseEntireLine)
		p.drawn = time.Time{}
	}
}
