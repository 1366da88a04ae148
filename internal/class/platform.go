package class

import (
	"bytes"
	"cmp"
	"path/filepath"
	"regexp"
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
	// was typed into its page is NAME_ID_text.html.
	lazy.Regexp(`^(?:LATE_)?(?P<student>anon_[[:alnum:]]+)_(?:\d+_(?P<file>.+)|(?P<file>(?:text|link)\.html))$`),
	lazy.Regexp(`^(?P<student>(?:\pL|\d{6})[\pL\d_-]*?)(?:_LATE|_late)?_(?P<id>[1-9]\d*)_(?:[1-9]\d*_(?P<file>.+)|(?P<file>(?:text|link)\.html))$`),
}

// A submission is what a learning platform put in the name of a file or folder.
type submission struct {
	student, id string
	file        string // as the student named it
}

func (s submission) owner(e *entry) *student {
	return &student{name: s.student, id: s.id, entries: []*entry{e}, platform: true}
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

// submissions returns the entries that a platform has named.
func submissions(entries []*entry) map[*entry]submission {
	named, files := map[*entry]submission{}, map[string]int{}
	for _, e := range entries {
		if s, ok := platformName(e.name); ok {
			named[e] = s
			files[s.student+s.id]++
		}
	}
	// What most of a folder begins with is the name of a course, not of a student.
	for e, s := range named {
		count := files[s.student+s.id]
		if count > 4 && count > len(entries)/2 && !moodleName().MatchString(e.name) {
			delete(named, e)
		}
	}
	return named
}

// restoreNames copies a student's loose files to a folder of their own, under the
// names by which they load each other.
func (r *reader) restoreNames(s *student) error {
	folder, err := r.newFolder()
	if err != nil {
		return err
	}
	var names files.Names
	for _, e := range s.entries {
		if e.opened || !e.problem.IsZero() {
			continue
		}
		handed, _ := platformName(e.name)
		e.name = cmp.Or(handed.file, e.name)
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

// tellNamesakesApart adds the platform's number to a name that two students share.
func tellNamesakesApart(students []*student) {
	firstID, shared := map[string]string{}, map[string]bool{}
	for _, s := range students {
		if id, met := firstID[s.name]; !met {
			firstID[s.name] = s.id
		} else if id != s.id {
			shared[s.name] = true
		}
	}
	for _, s := range students {
		if shared[s.name] && s.id != "" {
			s.name += " (" + s.id + ")"
		}
	}
}
