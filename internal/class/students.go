package class

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
)

// A student is somebody, and the files, folders and archives that are theirs.
type student struct {
	name    string
	entries []*entry
	traces  []string    // what they are known by in any run, apart from their files
	doubt   msg.Message // why it is not known who they are

	platform bool // a learning platform has named them
	submission
}

// divideOneOfSeveral finds the students in an argument that may be a whole section
// or one student's work.
func (r *reader) divideOneOfSeveral(top *entry) ([]*student, error) {
	if handed, ok := platformName(top.name); ok {
		return []*student{handed.owner(top)}, nil
	}
	if r.isIncidental(top) {
		return nil, nil
	}
	whole := &student{name: readable(top.label), entries: []*entry{top}}
	if isZip(whole.name) {
		whole.name = stem(whole.name)
	}
	inside, err := r.divide(top)
	return whole.split(inside), err
}

// divide finds the students in some folders or archives, below any that only wrap them.
func (r *reader) divide(holders ...*entry) ([]*student, error) {
	var entries []*entry
	for _, holder := range holders {
		entries = append(entries, holder.children...)
	}
	groups := r.group(entries)
	var students []*student
	for _, s := range groups {
		found, err := r.lookInside(s, len(groups) == 1)
		if err != nil {
			return nil, err
		}
		students = append(students, found...)
	}
	// In kim/sol.py and kim/src/Main.java, the student is neither sol nor src.
	if len(students) == 1 && !students[0].platform && isGeneric(students[0].name) {
		students[0].name = ownerOf(holders[0])
	}
	return students, nil
}

// lookInside returns the students inside what only looks like one, and otherwise that one.
func (r *reader) lookInside(s *student, only bool) ([]*student, error) {
	if s.platform {
		return []*student{s}, r.restoreNames(s)
	}
	hasFile := slices.ContainsFunc(s.entries, func(e *entry) bool { return !e.opened })
	holdsStudents := func(e *entry) bool { return holdsSubmissions(e) || r.holdsCrowd(e) }
	if hasFile || !only && !isSection(s.name) && !slices.ContainsFunc(s.entries, holdsStudents) {
		return []*student{s}, nil
	}
	inside, err := r.divide(s.entries...)
	if only && len(inside) > 0 {
		return inside, err
	}
	return s.split(inside), err
}

// split returns the students found inside what may be a section. Its name keeps them
// apart from those of other sections. If they are no more than one, it is that one,
// unless its name says only that it is late.
func (s *student) split(inside []*student) []*student {
	holdsLateWork := saysLate(s.name) && isGeneric(path.Base(s.name))
	if len(inside) == 0 || len(inside) == 1 && !inside[0].platform && !holdsLateWork {
		return []*student{s}
	}
	for _, one := range inside {
		if !one.platform {
			one.name = s.name + "/" + one.name
		}
	}
	return inside
}

// holdsSubmissions reports whether a platform's download lies somewhere in an entry.
func holdsSubmissions(e *entry) bool {
	submitters, _ := bySubmitter(e.children)
	// One such name may be a student's own choice for a file.
	isListed := func(child *entry) bool { return len(child.submitters) > 0 }
	return len(submitters) > 1 || slices.ContainsFunc(e.children, isListed) || slices.ContainsFunc(e.children, holdsSubmissions)
}

// holdsCrowd reports whether a folder has solutions under more names than one person
// gives to their attempts.
func (r *reader) holdsCrowd(folder *entry) bool {
	const crowd = 5
	isSolution := func(file *entry) bool {
		return r.isSource(file) && r.hasEntryPoint(program.Source{Path: file.path})
	}
	if len(folder.children) < crowd {
		return false
	}
	names := map[string]bool{}
	for _, e := range folder.children {
		if name := ownerOf(e); hasOwnWord(name) && slices.ContainsFunc(leaves(e), isSolution) {
			// Short numbers are left out, since try1 and try2 are one name.
			names[strings.Join(wordOrNumber().FindAllString(name, -1), " ")] = true
		}
	}
	return len(names) >= crowd
}

// group sorts neighbouring entries by whose they are, in the order of their names.
// kim.c, kim.pdf and kim.zip are all kim's.
func (r *reader) group(entries []*entry) []*student {
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(a.label, b.label) })
	students, others := bySubmitter(entries)
	known := map[string]*student{}
	add := func(e *entry) {
		name := ownerOf(e)
		if known[name] == nil {
			known[name] = &student{name: name}
			students = append(students, known[name])
		}
		known[name].entries = append(known[name].entries, e)
	}

	var incidental []*entry
	for _, e := range others {
		if r.isIncidental(e) {
			incidental = append(incidental, e)
		} else {
			add(e)
		}
	}
	slices.SortStableFunc(students, func(a, b *student) int { return cmp.Compare(a.entries[0].label, b.entries[0].label) })
	work := students
	workWords := sync.OnceValue(func() map[string]bool { return wordsOf(work) })
	for _, e := range incidental {
		inArchive := e.depth > 0
		switch {
		case known[ownerOf(e)] != nil:
			r.protect(e)
		case inArchive && e.opened && hasOwnWord(e.name) && len(work) > 0:
			r.class.PassedOver = append(r.class.PassedOver, e.label)
		case len(work) == 0 || !isStray(e, workWords):
		case inArchive && endsIn(e.name, handedInEndings):
			add(e)
		case inArchive || endsIn(e.name, pageEndings) || codeSigns().MatchString(e.start()):
			r.class.PassedOver = append(r.class.PassedOver, e.label)
		}
	}
	return students
}

func ownerOf(e *entry) string {
	if e.opened && !isZip(e.name) {
		return e.name
	}
	return stem(e.name)
}
