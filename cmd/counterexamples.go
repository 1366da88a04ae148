package cmd

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/verify"
)

// saveFolder is named after a solution. With "--save ." the solution itself has that name.
func (g *grading) saveFolder(solution string) string {
	folder := filepath.Join(g.save, files.Relative(solution))
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return folder + "-saved"
	}
	return folder
}

// saveAll writes each solution's counterexample and patch to a folder of its own.
func (g *grading) saveAll() error {
	if g.save == "" {
		return nil
	}
	for _, result := range g.report.Results {
		saved := result.Files()
		for _, name := range slices.Sorted(maps.Keys(saved)) {
			path := filepath.Join(g.saveFolder(result.Name), name)
			// The case may have come from this very file, by --tests.
			if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, saved[name]) {
				continue
			}
			if err := g.claims.Output(path); err != nil {
				return err
			}
			if err := g.moveIfEdited(path); err != nil {
				return err
			}
			if err := files.WriteText(path, string(saved[name])); err != nil {
				return err
			}
			g.note(g.lang.T(msgWrote, path))
		}
	}
	return nil
}

// moveIfEdited keeps a patched copy that the user has worked on. baem writes a copy
// before its diff, so one that is newer than that has been changed.
func (g *grading) moveIfEdited(path string) error {
	copied, errCopy := os.Stat(path)
	diff, errDiff := os.Stat(path + ".diff")
	if errCopy != nil || errDiff != nil || !copied.ModTime().After(diff.ModTime()) {
		return nil //nolint:nilerr // Without both files, it is no patched copy.
	}
	aside, err := os.MkdirTemp(filepath.Dir(path), ".replaced-")
	if err == nil {
		err = os.Rename(path, filepath.Join(aside, filepath.Base(path)))
	}
	if err != nil {
		return files.CannotWrite.With(path, err)
	}
	g.warn(msgGenerateMoved.With(1, aside))
	return nil
}

func cachedPath(name string) (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "baem", name), err
}

// keep puts the input that a result shows in the cache, and notes how to replay it.
func (g *grading) keep(result verify.Result) {
	t := result.Example()
	if t == nil || result.Stage == verify.Judged {
		return
	}
	kept, known := g.report.Kept[result.Name]
	if !known {
		path, err := cachedPath(verify.CaseName(*t) + ".in")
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
		kept.Replay = replayCommand(kept.Path, result.Finding.ReplayFlags(t.Case))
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
