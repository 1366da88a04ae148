package testset

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// manifestFormat 2 lists the files. Format 1 did not.
const manifestFormat = 2

const (
	plainManifest  = "manifest.json"
	hiddenManifest = ".manifest.json"
)

// manifestName is hidden where each file of the folder is taken for a case.
func manifestName(layout format.Layout) string {
	if layout == format.OJ || layout == format.Polygon {
		return hiddenManifest
	}
	return plainManifest
}

// A manifest records how to make a set again, and which files baem wrote.
type manifest struct {
	Format  int           `json:"format"`
	Version string        `json:"version"`
	Seed    *uint64       `json:"seed,omitempty"`
	Flags   manifestFlags `json:"flags"`
	Files   hashes        `json:"files"`
}

type manifestFlags struct {
	Count   int           `json:"count"`
	Suite   bool          `json:"suite"`
	Shape   string        `json:"shape"`
	Size    string        `json:"size,omitempty"`
	Apples  string        `json:"apples,omitempty"`
	Turns   string        `json:"turns,omitempty"`
	Mistake string        `json:"mistake,omitempty"`
	From    string        `json:"from,omitempty"`
	Layout  format.Layout `json:"layout"`
}

func (d Destination) newManifest(s *Set, files hashes) manifest {
	m := manifest{Format: manifestFormat, Version: "baem " + d.Version, Files: files, Flags: manifestFlags{
		Count: s.Count, Suite: s.Suite, Shape: s.Shape, Layout: d.Layout,
		Mistake: string(s.Mistake), From: s.From,
		Size: rangeText(s.Size), Apples: rangeText(s.Apples), Turns: rangeText(s.Turns),
	}}
	if s.Random() {
		m.Seed = &s.Seed
	}
	return m
}

func rangeText(r *gen.Range) string {
	if r == nil {
		return ""
	}
	return fmt.Sprintf("%d..%d", r.Min, r.Max)
}

func rangeOf(text string) *gen.Range {
	var r gen.Range
	if _, err := fmt.Sscanf(text, "%d..%d", &r.Min, &r.Max); err != nil {
		return nil
	}
	return &r
}

func (m manifest) write(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(m)
}

// readManifest reports false for a file that is missing, or is not one of baem's.
func readManifest(files fs.FS, name string) (manifest, bool) {
	var m manifest
	raw, err := fs.ReadFile(files, name)
	if err == nil {
		err = json.Unmarshal([]byte(text.Decode(raw)), &m)
	}
	return m, err == nil && m.Format > 0 && m.Flags.Layout != ""
}

// maxRemade is how many cases of a format 1 folder are worth making again.
const maxRemade = 20_000

// remake finds the files of a format 1 manifest by making its set again. It
// reports whether they are sure to be the same: the suite and the mix change from
// release to release.
func (m manifest) remake(ctx context.Context) (files hashes, exact bool) {
	flags := m.Flags
	recipe := Recipe{Count: flags.Count, Suite: flags.Suite, Options: gen.Options{
		Shape: flags.Shape, Size: rangeOf(flags.Size), Apples: rangeOf(flags.Apples), Turns: rangeOf(flags.Turns),
	}}
	if m.Seed != nil {
		recipe.Seed = *m.Seed
	}
	set, err := New(recipe)
	if err != nil || set.Count > maxRemade {
		return nil, false
	}
	again := pass{set: set, layout: flags.Layout, progress: func(int) {}}
	files, err = again.hashes(ctx)
	return files, err == nil && !flags.Suite && flags.Shape != gen.Mix
}

// mayHaveNamed reports whether the manifest's run could have given a file this name.
func (m manifest) mayHaveNamed(name string) bool {
	digits, shape, _ := strings.Cut(path.Base(caseOf(name)), "-")
	number, _ := strconv.Atoi(digits)
	input, answer := m.Flags.Layout.Paths(number, caseName(number, m.Flags.Count, shape), shape == gen.Sample)
	if name != input && name != answer {
		return false
	}
	return m.Flags.Layout == format.CPH || number >= 1 && number <= m.Flags.Count && isShape(shape)
}
