package cmd

import (
	"cmp"
	"context"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/player"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/pkg/sim"
)

type replayOptions struct {
	file, mistake, out string
	variant            int
	at, limit          *int64
}

func (a *app) newReplay() *cobra.Command {
	var o replayOptions
	c := a.command("replay [FILE]", msgHelpReplay)
	c.Args = atMost(1)
	c.PreRunE = func(c *cobra.Command, _ []string) error {
		return cmp.Or(needs(c, "--mistake", o.mistake != "", "variant"), needs(c, "--variant", o.variant != 0, "limit"))
	}
	c.RunE = func(c *cobra.Command, args []string) error {
		o.file = cmp.Or(append(args, "-")...)
		return a.replay(c.Context(), o)
	}
	f := a.flagsOf(c)
	define(f, &o.at, "at", msgFlagReplayAt, "SECOND", "", optional(between[int64](0, math.MaxInt64)))
	f.choice(&o.mistake, "mistake", msgFlagReplayMistake, "", mistake.IDs()...)
	define(f, &o.variant, "variant", msgFlagReplayVariant, "N", "", parseCount)
	define(f, &o.limit, "limit", msgFlagReplayLimit, "N", "", optional(between[int64](0, math.MaxInt32)))
	f.output(&o.out, "out", msgFlagReplayOut, "FILE")
	return c
}

func (a *app) replay(ctx context.Context, o replayOptions) error {
	draw, err := files.Choose(o.out, map[string]func(render.Picture, io.Writer) error{
		".html": render.Picture.HTML, ".svg": render.Picture.SVG, ".gif": render.Picture.GIF,
	})
	if err != nil {
		return err
	}
	if err := a.claims.Output(o.out); err != nil {
		return err
	}
	show, err := a.readShow(o)
	if err != nil {
		return err
	}
	if o.at != nil && *o.at > show.End() {
		return msgGamePastEnd.Refuse(show.End(), *o.at)
	}
	if show.Mistake != "" && show.Split < 0 {
		a.warn(show.Verdict())
	}
	text := a.textBoard()
	switch {
	case o.out != "":
		picture := render.Picture{Show: show, Lang: a.lang, At: o.at}
		if seconds, cut := picture.GIFSeconds(); cut && strings.EqualFold(filepath.Ext(o.out), ".gif") {
			a.warn(render.GameLastSeconds.With(seconds))
		}
		return a.writeFile(o.out, func(w io.Writer) error { return draw(picture, w) })
	case o.at != nil:
		a.print(append(text.Show(show, *o.at), text.Legend(show, *o.at))...)
		return nil
	case tty.Interactive(a.stdout):
		a.willCleanUp()
		return player.Play(ctx, show, text)
	}
	return a.printFrames(show, text)
}

func (a *app) readShow(o replayOptions) (film.Show, error) {
	if _, err := os.Stat(o.file); err != nil && filepath.Base(o.file) == o.file {
		if cached, err := files.Cached(o.file); err == nil {
			if _, err := os.Stat(cached); err == nil {
				o.file = cached
			}
		}
	}
	test, err := a.readOne(o.file, false)
	if err != nil {
		return film.Show{}, err
	}
	if o.mistake == "" {
		return film.NewShow(test.Case, nil)
	}
	model, err := o.model(test.Case)
	if err != nil {
		return film.Show{}, err
	}
	return film.NewShow(test.Case, &model)
}

// model returns the form of the mistake that the flags ask for.
func (o replayOptions) model(c sim.Case) (mistake.Model, error) {
	id := mistake.ID(o.mistake)
	if o.variant == 0 {
		return mistake.Showing(id, c), nil
	}
	variants := mistake.Variants(id)
	if o.variant > len(variants) {
		return mistake.Model{}, msgUsageFlagValue.Refuse("variant", msgValueNumber.With(o.variant, 1, len(variants)))
	}
	model := variants[o.variant-1]
	if o.limit == nil {
		return model, nil
	}
	if _, limited := model.Limit(c); !limited {
		return model, msgReplayNoLimit.Refuse(o.variant, id)
	}
	return model.WithLimit(*o.limit), nil
}

// printFrames prints any contest game whole, and the end of a larger one.
func (a *app) printFrames(show film.Show, text render.Text) error {
	// A frame costs as much as there are apples.
	count := min(sim.ContestMaxSecond, int64(20*sim.MaxApples/(len(show.Films[0].Apples)+1)))
	if show.End() > count {
		a.warn(render.GameLastSeconds.With(count))
	}
	for second := max(show.End()-count, 0); second <= show.End(); second++ {
		a.print(append(text.Show(show, second), "")...)
		if err := a.flush(); err != nil {
			return err
		}
	}
	a.print(text.Legend(show, 1))
	return nil
}
