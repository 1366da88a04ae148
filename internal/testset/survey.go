package testset

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/pkg/gen"
)

// An origin says whose a file is. A later one has more to lose.
type origin int

const (
	written  origin = iota // by baem, and unchanged since
	unproven               // named as baem would, by a manifest of format 1
	changed                // by the user, after baem wrote it
	foreign
)

// A survey is what a destination held before the run.
type survey struct {
	hashes    hashes
	origins   map[string]origin
	manifests []string
}

// casePlaces are where the layouts keep cases. Nothing else is looked at, since
// the folder may be a whole project.
var casePlaces = []string{"*.in", "*.out", "data/*/*.in", "data/*/*.ans", "testcases/*/input.txt", "testcases/*/output.txt", "tests.json", "[0-9]*.a"}

// caseFiles returns the files in those places, and any that has a wanted name.
func caseFiles(tree fs.FS, wanted hashes) []string {
	others := slices.Collect(maps.Keys(wanted))
	var names []string
	for _, pattern := range casePlaces {
		matches, _ := fs.Glob(tree, pattern) // Only a bad pattern fails.
		names = append(names, matches...)
	}
	// Polygon's inputs have no ending, and are known by their answers.
	for _, name := range names {
		if input, isAnswer := strings.CutSuffix(name, ".a"); isAnswer {
			others = append(others, input)
		}
	}
	for _, name := range others {
		if _, err := fs.Lstat(tree, name); err == nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	// A compiler's a.out is no answer.
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "a.out" })
}

func (d Destination) survey(ctx context.Context, tree fs.FS, names []string) (*survey, error) {
	s := &survey{hashes: hashes{}, origins: map[string]origin{}}
	for _, name := range names {
		s.origins[name] = foreign
		// baem writes no links, and a write must not follow one out of the folder.
		if info, err := fs.Lstat(tree, name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		hash, err := hashOf(copyOf(tree, name))
		if err != nil {
			return nil, files.CannotRead.Refuse(d.pathOf(name), err)
		}
		s.hashes[name] = hash
	}
	for _, name := range []string{plainManifest, hiddenManifest} {
		m, ours := readManifest(tree, name)
		_, err := fs.Lstat(tree, name)
		switch {
		case ours && m.Format > manifestFormat:
			return nil, msgGenerateNewer.Refuse(d.pathOf(name), m.Format)
		case ours:
			s.manifests = append(s.manifests, name)
			s.credit(ctx, m)
			delete(s.origins, name)
		case name == manifestName(d.Layout) && !errors.Is(err, fs.ErrNotExist):
			s.origins[name] = foreign
		}
	}
	s.keepCasesWhole()
	return s, ctx.Err()
}

func copyOf(tree fs.FS, name string) files.Fill {
	return func(out io.Writer) error {
		file, err := tree.Open(name)
		if err != nil {
			return err
		}
		_, err = io.Copy(out, file)
		return cmp.Or(err, file.Close())
	}
}

// credit marks the files that a manifest accounts for.
func (s *survey) credit(ctx context.Context, m manifest) {
	recorded, exact := m.Files, true
	if m.Format == 1 {
		recorded, exact = m.remake(ctx)
	}
	for name, hash := range s.hashes {
		switch {
		case recorded[name] == hash:
			s.origins[name] = written
		case !exact && m.mayHaveNamed(name):
			s.origins[name] = min(s.origins[name], unproven)
		case exact && recorded[name] != "":
			s.origins[name] = min(s.origins[name], changed)
		}
	}
}

// keepCasesWhole gives an input and its answer one fate.
func (s *survey) keepCasesWhole() {
	ofCase := map[string]origin{}
	for name, origin := range s.origins {
		ofCase[caseOf(name)] = max(ofCase[caseOf(name)], origin)
	}
	for name, origin := range s.origins {
		s.origins[name] = max(origin, min(ofCase[caseOf(name)], changed))
	}
}

// caseOf returns what the names of an input and its answer have in common.
func caseOf(name string) string {
	if strings.HasPrefix(name, "testcases/") {
		return path.Dir(name)
	}
	return strings.TrimSuffix(name, path.Ext(name))
}

// isShape also takes the empty shape, of a layout that only numbers its cases.
func isShape(shape string) bool {
	return shape == "" || shape == gen.Sample || slices.Contains(gen.Shapes(), shape)
}
