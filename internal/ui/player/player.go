// Package player plays a game in the terminal.
package player

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// Play shows a game until the user quits. Keys come from the terminal even when
// stdin is a pipe.
func Play(ctx context.Context, show film.Show, text render.Text) error {
	p := &player{show: show, text: text, speed: 2}
	_, err := tea.NewProgram(p, tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	switch {
	case errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil:
		return context.Canceled
	case err != nil:
		return msgPlayerFailed.With(err)
	}
	return nil
}

// speeds are in seconds of the game per second.
var speeds = []int64{1, 2, 4, 8, 16, 32, 128, 512, 2048}

const maxFrameRate = 32

type player struct {
	show    film.Show
	text    render.Text
	second  int64
	speed   int // a position in speeds
	playing bool
	clock   tick // ticks from an earlier start are ignored
}

type tick int

func (p *player) Init() tea.Cmd { return nil }

func (p *player) Update(event tea.Msg) (tea.Model, tea.Cmd) {
	switch event := event.(type) {
	case tea.WindowSizeMsg:
		if event.Width > 0 {
			p.text.Cols, p.text.Rows = event.Width, event.Height-4
		}
	case tick:
		if p.playing && event == p.clock {
			p.second = min(p.second+max(speeds[p.speed]/maxFrameRate, 1), p.show.End())
			p.playing = p.second < p.show.End()
			return p, p.nextTick()
		}
	case tea.KeyPressMsg:
		return p, p.press(event.String())
	}
	return p, nil
}

func (p *player) nextTick() tea.Cmd {
	clock := p.clock
	return tea.Tick(time.Second/time.Duration(min(speeds[p.speed], maxFrameRate)), func(time.Time) tea.Msg { return clock })
}

func (p *player) press(key string) tea.Cmd {
	truth := p.show.Films[0]
	switch key {
	// With a Korean keyboard layout active, the q key sends ㅂ.
	case "q", "ㅂ", "esc":
		return tea.Quit
	case "ctrl+c":
		return tea.Interrupt
	case "space", "enter":
		p.playing = !p.playing
		p.clock++
		if p.second == p.show.End() {
			p.second = 0
		}
		return p.nextTick()
	case "+", "=", "up":
		p.speed = min(p.speed+1, len(speeds)-1)
	case "-", "down":
		p.speed = max(p.speed-1, 0)
	case "right", "l":
		p.jump(p.second + 1)
	case "left", "h":
		p.jump(p.second - 1)
	case "home", "g":
		p.jump(0)
	case "end", "e", "G":
		p.jump(p.show.End())
	case "t", "ㅅ":
		p.jumpAfter(truth.Turns)
	case "T":
		p.jumpBefore(truth.Turns)
	case "a", "ㅁ":
		p.jumpAfter(truth.Meals)
	case "A":
		p.jumpBefore(truth.Meals)
	case "d", "ㅇ":
		if p.show.Split >= 0 {
			p.jump(p.show.Split)
		}
	}
	return nil
}

func (p *player) jump(second int64) { p.second, p.playing = min(max(second, 0), p.show.End()), false }

func (p *player) jumpAfter(seconds []int64) {
	if i, _ := slices.BinarySearch(seconds, p.second+1); i < len(seconds) {
		p.jump(seconds[i])
	}
}

func (p *player) jumpBefore(seconds []int64) {
	if i, _ := slices.BinarySearch(seconds, p.second); i > 0 {
		p.jump(seconds[i-1])
	}
}

func (p *player) View() tea.View {
	lang, palette := p.text.Lang, p.text.Palette
	state, keys := msgPlayerPaused, lang.T(msgPlayerMoreKeys)
	if p.playing {
		state = msgPlayerPlaying
	}
	status := lang.T(msgPlayerStatus, p.second, p.show.End(), state, speeds[p.speed])
	if p.show.Split >= 0 {
		keys = lang.T(msgPlayerSplitKey) + "   " + keys
	}
	lines := append([]string{palette.Paint(tty.Bold, status)}, p.text.Show(p.show, p.second)...)
	// At the split itself the boards say so.
	if p.show.Mistake != "" && p.second != p.show.Split {
		lines = append(lines, lang.Say(p.show.Verdict()))
	}
	view := tea.NewView(strings.Join(append(lines, p.text.Legend(p.show, p.second), lang.T(msgPlayerKeys), keys), "\n"))
	view.AltScreen = true
	return view
}
