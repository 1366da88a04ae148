// Package kattis checks a problem package in the Kattis format: each example submission
// must do on the package's own data what its folder says.
package kattis

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/files/yamlfile"
)

// A Package is what a problem's folder holds.
type Package struct {
	Data        string // the folder of its cases
	Submissions []Submission
	Unchecked   []string // what lies among the submissions, and of which nothing is expected

	timeLimit  time.Duration // 0 if it follows from the submissions
	multiplier float64       // from the slowest submission to that limit
	resolution time.Duration // of which that limit is a multiple
	memory     int           // in MB; 0 if it is left to the judge
}

// A Submission is a file, or a folder with one program in it.
type Submission struct {
	Name  string // such as accepted/a.py
	Path  string // of its source; "" if it has none that baem can run
	rules []rule
}

// Find returns the folder of the package that a path names, or whose submissions it names.
func Find(path string) (root string, found bool) {
	root = path
	if filepath.Base(files.Resolve(path)) == "submissions" {
		root = filepath.Join(path, "..")
	}
	_, err := os.Stat(filepath.Join(root, "problem.yaml"))
	return root, err == nil && files.IsFolder(filepath.Join(root, "submissions"))
}

// Open reads a package of the legacy version, or of a later one.
func Open(root string, isSource func(path string) bool) (*Package, error) {
	p := &Package{Data: filepath.Join(root, "data")}
	isLegacy, err := p.readProblem(filepath.Join(root, "problem.yaml"))
	if err != nil {
		return nil, err
	}
	top := filepath.Join(root, "submissions")
	rules, err := readRules(filepath.Join(top, "submissions.yaml"), isLegacy)
	if err != nil {
		return nil, err
	}
	names, _ := fs.Glob(os.DirFS(top), "*/*") // Only a bad pattern fails.
	loose, _ := fs.Glob(os.DirFS(top), "*")
	names = append(names, slices.DeleteFunc(loose, func(name string) bool { return !isSource(name) })...)
	for _, name := range slices.DeleteFunc(names, isIgnored) {
		s := Submission{Name: name, Path: sourceIn(filepath.Join(top, name), isSource)}
		s.rules = slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return !matches(r.submissions, name) })
		if len(s.rules) == 0 {
			p.Unchecked = append(p.Unchecked, name)
		} else {
			p.Submissions = append(p.Submissions, s)
		}
	}
	if !slices.ContainsFunc(p.Submissions, func(s Submission) bool { return path.Dir(s.Name) == "accepted" }) {
		return nil, msgNoAccepted.Refuse(filepath.Join(top, "accepted"))
	}
	return p, nil
}

// isIgnored is the format's rule for files such as .gitkeep.
func isIgnored(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return part[0] == '.' || part[0] == '-' })
}

// sourceIn returns a submission's only source, or its main one.
func sourceIn(place string, isSource func(string) bool) string {
	entries, err := os.ReadDir(place)
	sources := []string{place}
	if err == nil {
		sources = nil
	}
	for _, entry := range entries {
		if !isIgnored(entry.Name()) {
			sources = append(sources, filepath.Join(place, entry.Name()))
		}
	}
	sources = slices.DeleteFunc(sources, func(source string) bool { return !isSource(source) })
	for _, source := range sources {
		stem, _, _ := strings.Cut(filepath.Base(source), ".")
		if len(sources) == 1 || strings.EqualFold(strings.Trim(stem, "_"), "main") {
			return source
		}
	}
	return ""
}

// readYAML leaves target alone if there is no such file.
func readYAML(path string, target any) error {
	content, err := files.Read(path, yamlfile.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return files.CannotRead.Refuse(path, err)
	}
	return yamlfile.Decode(path, content, target)
}

// readProblem takes the limits from problem.yaml, with the format's defaults.
func (p *Package) readProblem(path string) (isLegacy bool, err error) {
	var problem struct {
		Version string `yaml:"problem_format_version"`
		Limits  struct {
			Time        string `yaml:"time_limit"`
			Resolution  string `yaml:"time_resolution"`
			Memory      string `yaml:"memory"`
			Multiplier  string `yaml:"time_multiplier"`
			Multipliers struct {
				Accepted string `yaml:"ac_to_time_limit"`
			} `yaml:"time_multipliers"`
		}
	}
	if err := readYAML(path, &problem); err != nil {
		return false, err
	}
	number := func(key, text string, byDefault float64) float64 {
		const least, most = 0.001, 1 << 20
		if text == "" {
			return byDefault
		}
		value, _ := strconv.ParseFloat(text, 64)
		if value < least || value > most || math.IsNaN(value) {
			err = msgBadLimit.Refuse(path, key, text, least, most)
		}
		return value
	}
	limits := problem.Limits
	isLegacy = problem.Version == "" || strings.HasPrefix(problem.Version, "legacy")
	p.multiplier = number("ac_to_time_limit", limits.Multipliers.Accepted, 2)
	if isLegacy {
		p.multiplier = number("time_multiplier", limits.Multiplier, 5)
	}
	p.timeLimit = time.Duration(number("time_limit", limits.Time, 0) * float64(time.Second))
	p.resolution = time.Duration(number("time_resolution", limits.Resolution, 1) * float64(time.Second))
	p.memory = int(number("memory", limits.Memory, 0))
	return isLegacy, err
}
