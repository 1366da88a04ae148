package cmd

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/verify"
)

// keep puts the input that a result shows in the cache, and notes how to replay it.
func (g *grading) keep(result verify.Result) {
	t := result.Example()
	if t == nil || result.Stage == verify.Judged {
		return
	}
	kept, known := g.report.Kept[result.Name]
	name := verify.CaseName(*t) + ".in"
	if isAnother := kept.Path != "" && filepath.Base(kept.Path) != name; !known || isAnother {
		kept = report.Kept{}
		path, err := files.Cached(name)
		if err == nil {
			err = files.WriteText(path, string(t.Input))
		}
		if err == nil {
			kept.Path = filepath.ToSlash(path)
		} else {
			g.warn(msgVerifyNoCache.With(err))
		}
	}
	if kept.Path != "" && result.Counterexample != nil {
		kept.Replay = replayCommand(kept.Path, result.Story().Replay)
	}
	g.report.Kept[result.Name] = kept
}

func replayCommand(path string, flags []string) string {
	// Shells quote differently, so a path that needs quoting gives way to the bare
	// name, which replay looks for in the cache.
	if !needsNoQuotes(path) {
		path = filepath.Base(path)
	}
	return strings.Join(slices.Concat([]string{ownName(), "replay"}, flags, []string{path}), " ")
}
