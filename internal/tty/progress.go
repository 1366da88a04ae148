package tty

import (
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/schollz/progressbar/v3"
)

// A Progress is a bar on a terminal, and nothing on any other stream. It stays
// hidden at first, so quick runs do not flicker. Any goroutine may use it.
type Progress struct {
	mutex sync.Mutex
	out   io.Writer // nil when there is no terminal
	next  time.Time
	bar   *progressbar.ProgressBar
}

// NewProgress returns a bar that draws on out.
func NewProgress(out io.Writer) *Progress {
	if !Interactive(out) {
		return &Progress{}
	}
	return &Progress{out: out, next: time.Now().Add(200 * time.Millisecond)}
}

// Show says that done of total steps are done.
func (p *Progress) Show(label string, done, total int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.out == nil || time.Now().Before(p.next) {
		return
	}
	p.next = time.Now().Add(80 * time.Millisecond)
	const steps = 1000
	if p.bar == nil {
		p.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(p.out), progressbar.OptionSetWidth(20),
			progressbar.OptionSetTheme(progressbar.ThemeASCII), progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(false))
	}
	cols, _ := Size(p.out)
	p.bar.Describe(ansi.Truncate(label, max(cols-34, 0), "..."))
	// A full bar would never draw again. A failed draw is not worth an error.
	_ = p.bar.Set(min(int(steps*float64(done)/float64(max(total, 1))), steps-1))
}

// Clear takes the bar off the screen until the next Show.
func (p *Progress) Clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar != nil {
		_, _ = io.WriteString(p.out, "\r"+ansi.EraseEntireLine)
		p.bar = nil
	}
}
