package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

const (
	materialFolder  = "testdata/score"
	catalogueFolder = "testdata/solutions/wrong"
	labelsFile      = "labels.tsv"
	bugsEnding      = ".bugs"
)

// A subject is a wrong program, and what is known of its bug.
type subject struct {
	name     string
	kind     string // of bug
	file     string // its path if it is on disk, or else the name that it is to have
	text     string // "" if it is on disk
	original string // the right program that it was made from, or ""
	// causes are the mistakes that may be named for it. Without any, a name is
	// tested on new cases.
	causes []string
}

// A right is a solution that passes, with the bugs that were written for it.
type right struct {
	name string
	text string
	bugs []subject
}

func languageOf(file string) (lang.Language, bool) {
	return lang.OfPath(lang.All(runtime.GOOS), file)
}

func parse(file, text string) *source.File {
	language, _ := languageOf(file)
	return language.Parse(text)
}

func readRights(folder string) ([]right, error) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*"+bugsEnding))
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no solutions: run this from the root of the repository", folder)
	}
	var rights []right
	for _, path := range paths {
		r, err := readRight(strings.TrimSuffix(path, bugsEnding))
		if err != nil {
			return nil, err
		}
		rights = append(rights, r)
	}
	return rights, nil
}

func readRight(path string) (right, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return right{}, err
	}
	archive, err := txtar.ParseFile(path + bugsEnding)
	if err != nil {
		return right{}, err
	}
	r := right{name: filepath.Base(path), text: string(content)}
	for i, section := range archive.Files {
		text, err := applyHunk(r.text, string(section.Data))
		if err != nil {
			return right{}, fmt.Errorf("%s%s, %s: %w", path, bugsEnding, section.Name, err)
		}
		label, _, _ := strings.Cut(section.Name, ":")
		first, _, _ := strings.Cut(label, "|")
		r.bugs = append(r.bugs, subject{
			name: fmt.Sprintf("%s/%d-%s", r.name, i+1, first), kind: "natural",
			file: r.name, text: text, original: r.text, causes: mistakesIn(label),
		})
	}
	return r, nil
}

// applyHunk makes the change that some lines of a diff describe. They must fit one place.
func applyHunk(text, hunk string) (string, error) {
	before, after := "\n", "\n"
	for line := range strings.Lines(hunk) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if places := strings.Count(text, before); places != 1 {
		return "", fmt.Errorf("its lines fit %d places", places)
	}
	return strings.Replace(text, before, after, 1), nil
}

// mistakesIn returns the ids in a label such as "step-limit|array-too-small". A label
// in words has none.
func mistakesIn(label string) []string {
	return slices.DeleteFunc(strings.Split(label, "|"), func(id string) bool { return !slices.Contains(mistake.IDs(), id) })
}

func writtenBugs(rights []right) []subject {
	var subjects []subject
	for _, r := range rights {
		subjects = append(subjects, r.bugs...)
	}
	return subjects
}

// readCatalogue reads programs that are named after their mistakes.
func readCatalogue(folder string) ([]subject, error) {
	subjects, err := programsIn(folder, "catalogue")
	for i, s := range subjects {
		subjects[i].causes = mistakesIn(strings.TrimSuffix(s.name, filepath.Ext(s.name)))
	}
	return subjects, err
}

const outsideKind = "outside"

func readOutside(folder string) ([]subject, error) {
	labels, err := readLabels(filepath.Join(folder, labelsFile))
	if err != nil {
		return nil, err
	}
	subjects, err := programsIn(folder, outsideKind)
	for i, s := range subjects {
		subjects[i].causes = mistakesIn(labels[s.name])
	}
	return subjects, err
}

func programsIn(folder, kind string) ([]subject, error) {
	var subjects []subject
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, known := languageOf(name); known && err == nil && !entry.IsDir() {
			subjects = append(subjects, subject{name: name, kind: kind, file: filepath.Join(folder, name)})
		}
		return err
	})
	return subjects, err
}

// readLabels returns the column "cause" by the column "path".
func readLabels(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	reader.LazyQuotes = true
	rows, err := reader.ReadAll()
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	pathColumn, causeColumn := slices.Index(rows[0], "path"), slices.Index(rows[0], "cause")
	if pathColumn < 0 || causeColumn < 0 {
		return nil, fmt.Errorf(`%s needs the columns "path" and "cause"`, path)
	}
	labels := map[string]string{}
	for _, row := range rows[1:] {
		labels[row[pathColumn]] = row[causeColumn]
	}
	return labels, nil
}
