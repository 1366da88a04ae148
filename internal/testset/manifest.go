package testset

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/baem-dev/baem/pkg/gen"
)

const manifestName = "manifest.json"

// A manifest records how to make a folder again.
type manifest struct {
	Format  int     `json:"format"`
	Version string  `json:"version"`
	Seed    *uint64 `json:"seed,omitempty"`
	Flags   struct {
		Count  int    `json:"count"`
		Suite  bool   `json:"suite"`
		Shape  string `json:"shape"`
		Size   string `json:"size,omitempty"`
		Apples string `json:"apples,omitempty"`
		Turns  string `json:"turns,omitempty"`
		Layout string `json:"layout"`
	} `json:"flags"`
}

func (w *walk) writeManifest(out io.Writer) error {
	asFlag := func(r *gen.Range) string {
		if r == nil {
			return ""
		}
		return fmt.Sprintf("%d..%d", r.Min, r.Max)
	}
	s, m := w.set, manifest{Format: 1, Version: "baem " + w.Version}
	if s.Random() {
		m.Seed = &s.Seed
	}
	m.Flags.Count, m.Flags.Suite, m.Flags.Shape, m.Flags.Layout = s.Count, s.Suite, s.Shape, string(w.Layout)
	m.Flags.Size, m.Flags.Apples, m.Flags.Turns = asFlag(s.Size), asFlag(s.Apples), asFlag(s.Turns)
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(m)
}

// isManifest reports whether a file is one of ours.
func isManifest(path string) bool {
	var m manifest
	text, err := os.ReadFile(path)
	return err == nil && json.Unmarshal(text, &m) == nil && m.Format > 0 && m.Flags.Layout != ""
}
