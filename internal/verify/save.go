package verify

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
)

// A Saver writes each solution's counterexample and patch to a folder of its own.
type Saver struct {
	claims  *files.Claims
	folders map[string]string // by solution
}

// NewSaver names the folders under top, and refuses one that cannot be written.
func NewSaver(claims *files.Claims, top string, works []class.Work) (*Saver, error) {
	s := &Saver{claims: claims, folders: map[string]string{}}
	taken := map[string]bool{} // in lower case, as some disks compare names
	for _, work := range works {
		wanted := filepath.Join(top, files.Relative(work.Name))
		// With "--save ." the solution itself has that name.
		if info, err := os.Stat(wanted); err == nil && !info.IsDir() {
			wanted += "-saved"
		}
		folder := wanted
		for number := 2; taken[strings.ToLower(folder)]; number++ {
			folder = wanted + "-" + strconv.Itoa(number)
		}
		taken[strings.ToLower(folder)] = true
		s.folders[work.Name] = folder
		if err := claims.Folder(folder); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Save returns the paths that it wrote. A file that cannot be written does not cost the others.
func (s *Saver) Save(results []Result) (written []string, failed error) {
	for _, result := range results {
		contents := result.Files()
		for _, name := range slices.Sorted(maps.Keys(contents)) {
			content := contents[name]
			path := filepath.Join(s.folders[result.Name], files.Fit(name))
			// The case may have come from this very file, by --tests.
			if old, err := files.Read(path, int64(len(content))); err == nil && bytes.Equal(old, content) {
				continue
			}
			err := s.claims.Output(path)
			if err == nil {
				err = s.claims.Write(path, files.Text(string(content)))
			}
			if err == nil {
				written = append(written, path)
			}
			failed = cmp.Or(failed, err)
		}
	}
	return written, failed
}
