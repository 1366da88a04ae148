package class

import (
	"bytes"
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lazy"
)

// moodleName is NAME_ID_assignsubmission_file for a folder. That and an underscore may
// also stand before the name of each file.
var moodleName = lazy.Regexp(`^(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)$`)

// platformNames are tried in order.
var platformNames = []func() *regexp.Regexp{
	moodleName,
	// Blackboard: ASSIGNMENT_NAME_attempt_TIME_sol.py, and a receipt that ends after TIME.
	lazy.Regexp(`^.+_(?P<student>[^_]+)_\pL+_\d{4}(?:-\d\d){5}(?:_(?P<file>.+)|\.txt)$`),
	// Brightspace: "ID-FOLDER - NAME - TIME", for a folder or before a file's name.
	lazy.Regexp(`^(?P<id>\d+)-\d+ - (?P<student>.+?) ?- .*?\d{4}.*?(?: - (?P<file>.+))?$`),
	// Canvas: NAME_ID_FILEID_sol.py, with LATE after the name of a late student. What
	// was typed into its page is NAME_ID_text.html. NAME may have any word character,
	// but a short number alone is likelier a date.
	lazy.Regexp(`^(?:LATE_)?(?P<student>anon_[[:alnum:]]+)_(?:\d+_(?P<file>.+)|(?P<file>(?:text|link)\.html))$`),
	lazy.Regexp(`^(?P<student>(?:\pN*\pL|\d{5})[\pL\pM\pN\p{Pc}-]*?)(?:_LATE|_late)?_(?P<id>[1-9]\d*)_(?:[1-9]\d*_(?P<file>.+)|(?P<file>(?:text|link)\.html))$`),
}

// A submission is what a learning platform says of a file or folder.
type submission struct {
	student, id string
	also        []string // the student's number and address, where they are known
	file        string   // as the student named it
}

func (s submission) key() string { return s.student + "\x00" + s.id }

func (s submission) owner(entries ...*entry) *student {
	return &student{submission: s, name: s.student, entries: entries, platform: true, traces: []string{s.key()}}
}

func platformName(name string) (submission, bool) {
	for _, form := range platformNames {
		match := form().FindStringSubmatchIndex(name)
		if match == nil {
			continue
		}
		part := func(template string) string { return string(form().ExpandString(nil, template, name, match)) }
		s := submission{student: strings.TrimSpace(part("$student")), id: part("$id"), file: part("$file")}
		// People write hw_3_20261234_kim.py too, and those are not all one student's.
		isOwnChoice := !moodleName().MatchString(name) && (isGeneric(s.student) || s.id == "3190")
		return s, !isOwnChoice
	}
	return submission{}, false
}

// bySubmitter sorts the entries that a platform has named by whose they are, and returns
// the others too. The work of a group is given to each of its members.
func bySubmitter(entries []*entry) (submitters []*student, others []*entry) {
	count := map[string]int{}
	for _, e := range entries {
		if s, ok := platformName(e.name); ok {
			count[s.key()]++
		}
	}
	known := map[string]*student{}
	for _, e := range entries {
		named := e.submitters
		if s, ok := platformName(e.name); ok {
			// What most of a folder begins with is the name of a course, not of a student.
			isCourse := count[s.key()] > max(4, len(entries)/2) && !moodleName().MatchString(e.name)
			if !isCourse {
				named = []submission{s}
			}
		}
		if len(named) == 0 {
			others = append(others, e)
		}
		for _, s := range named {
			if known[s.key()] == nil {
				known[s.key()] = s.owner()
				submitters = append(submitters, known[s.key()])
			}
			known[s.key()].entries = append(known[s.key()].entries, e)
		}
	}
	return submitters, others
}

// restoreNames copies a student's loose files to a folder of their own, under the
// names by which they load each other.
func (r *reader) restoreNames(s *student) error {
	folder, err := r.newFolder()
	if err != nil {
		return err
	}
	var names files.Names
	loose := slices.DeleteFunc(slices.Clone(s.entries), func(e *entry) bool { return e.opened || !e.problem.IsZero() })
	for _, e := range loose {
		handed, _ := platformName(e.name)
		e.name = cmp.Or(handed.file, e.name)
	}
	// Of game-1.py and game-2.py, the later is game.py.
	for _, e := range slices.Backward(loose) {
		e.name = firstName(e, loose)
		path := filepath.Join(folder, names.Take(e.name))
		content, err := e.read(maxFile)
		if err == nil {
			err = create(path, bytes.NewReader(content))
		}
		if err != nil {
			e.problem = msgClassUnreadable.With(err)
		}
		e.path = path
	}
	return nil
}

// uploadedAgain is how Canvas renames a file when the student has had one of its name before.
var uploadedAgain = lazy.Regexp(`^(.+)-(?:[1-9]\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.[A-Za-z][A-Za-z0-9+]*)+)$`)

// firstName returns game.py for game-1.py, unless another of the student's files has that
// name, or loads the file by the name that it has.
func firstName(file *entry, all []*entry) string {
	name := uploadedAgain().ReplaceAllString(file.name, "$1$2")
	objects := func(other *entry) bool {
		return other != file && (other.name == name || strings.Contains(other.start(), stem(file.name)))
	}
	if name == file.name || slices.ContainsFunc(all, objects) {
		return file.name
	}
	return name
}
