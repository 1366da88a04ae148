// Package watch does some work again whenever a file is saved.
//
// It looks at the files ten times a second and does not ask the system for events.
// Editors save in many ways, such as by renaming a new file over the old one, and shared
// folders, as under WSL or Docker, give no events at all.
package watch

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/baem-dev/baem/internal/files"
)

const (
	interval = 100 * time.Millisecond
	// patience is how many looks a file may be missing or empty for, as a part of being saved.
	patience = 10
	mostRead = 1 << 20
)

// Run does the work at once and after each save, until the context ends or the work
// fails. A save cancels the context of the work that is under way, whose error is then
// dropped. The paths are asked for anew each time.
func Run(ctx context.Context, paths func() []string, work func(context.Context) error) error {
	for ctx.Err() == nil {
		watched := paths()
		before := look(watched)
		round, stop := context.WithCancel(ctx)
		group, round := errgroup.WithContext(round)
		group.Go(func() error {
			err := work(round)
			if round.Err() != nil {
				return nil //nolint:nilerr // The work was stale, and so is its error.
			}
			return err
		})
		awaitSave(round, watched, before)
		stop()
		if err := group.Wait(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// awaitSave returns once the files have changed and come to rest, or the context has ended.
func awaitSave(ctx context.Context, paths []string, last state) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	changed := false
	rested := 0
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := look(paths)
		if now != last {
			last = now
			changed = true
			rested = 0
			continue
		}
		rested++
		if changed && (now.whole || rested == patience) {
			return
		}
	}
}

// A state is what the files hold, and when they were written. Either may change alone:
// some disks keep only whole seconds, and a file can be saved unchanged.
type state struct {
	contents string
	whole    bool // none is missing or empty
}

func look(paths []string) state {
	var contents strings.Builder
	whole := true
	for _, path := range paths {
		content, _ := files.Read(path, mostRead) // The work says what is wrong with a file.
		info, err := os.Stat(path)
		if err == nil {
			fmt.Fprintln(&contents, path, info.ModTime(), string(content))
		}
		whole = whole && len(content) > 0
	}
	return state{contents.String(), whole}
}
