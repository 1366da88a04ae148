package class

import (
	"path"
	"slices"
	"strings"
	"time"
)

// nameStudents gives one name to all that is one student's, wherever it was found, and
// different names to different students. It is for a class without a roster.
func nameStudents(students []*student) {
	ownNames := slices.DeleteFunc(slices.Clone(students), func(s *student) bool { return s.platform })
	onTime := slices.DeleteFunc(slices.Clone(ownNames), isInLateFolder)
	dropSharedFolders(onTime)
	for _, s := range ownNames {
		if isInLateFolder(s) {
			joinLate(s, onTime)
		}
	}
	joinByNumber(ownNames)
	tellNamesakesApart(students)
}

// dropSharedFolders takes off the start that all the arguments have in common: the
// student in /home/me/class/kim is kim.
func dropSharedFolders(students []*student) {
	for len(students) > 0 {
		folder, _, found := strings.Cut(students[0].name, "/")
		if !found || slices.ContainsFunc(students, func(s *student) bool { return !strings.HasPrefix(s.name, folder+"/") }) {
			return
		}
		for _, s := range students {
			s.name = s.name[len(folder)+1:]
		}
	}
}

func isInLateFolder(s *student) bool { return saysLate(path.Base(path.Dir(s.name))) }

// joinLate gives late work to the student of its name, since a folder called "late" is no section.
func joinLate(late *student, onTime []*student) {
	late.name = path.Base(late.name)
	var namesakes []string
	for _, s := range onTime {
		if path.Base(s.name) == late.name && !slices.Contains(namesakes, s.name) {
			namesakes = append(namesakes, s.name)
		}
	}
	if len(namesakes) == 1 {
		late.name = namesakes[0]
	} else if len(namesakes) > 1 {
		late.doubt = msgClassLateForSeveral.With(late.entries[0].label, strings.Join(namesakes, ", "))
	}
}

// joinByNumber makes one student of the files that carry one student number.
func joinByNumber(students []*student) {
	carriers := map[string][]*student{}
	for _, s := range students {
		if id, person := numberIn(path.Base(s.name)); id != "" {
			carriers[id] = append(carriers[id], s)
			s.traces = append(s.traces, id+" "+person)
		}
	}
	for id, group := range carriers {
		var names, people []string
		for _, s := range group {
			_, person := numberIn(path.Base(s.name))
			names = appendNew(names, s.name)
			people = appendNew(people, person)
		}
		// A number that most of a class has, beside different names, is the course's or a date.
		isCourses := 2*len(group) > len(students) && (len(people) > 2 || len(people) == 2 && mayBeOtherNumber(id))
		if len(names) == 1 || isCourses {
			continue
		}
		name := id
		if len(people) == 1 {
			name += "_" + people[0]
		}
		for _, s := range group {
			s.name = name
			if len(people) > 1 && mayBeOtherNumber(id) {
				s.doubt = msgClassNumberShared.With(id, strings.Join(names, ", "))
			}
		}
	}
}

func appendNew(list []string, item string) []string {
	if item == "" || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// mayBeOtherNumber reports whether a student number could as well be a problem's, or a date.
func mayBeOtherNumber(id string) bool {
	const surelyLong = 7
	_, notDate := time.Parse("20060102", id)
	return len(id) < surelyLong || notDate == nil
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

// merge makes one student of those who have one name. Work in doubt stays by itself.
func merge(students []*student) []*student {
	var merged []*student
	known := map[string]*student{}
	for _, s := range students {
		earlier := known[s.name]
		switch {
		case !s.doubt.IsZero():
			merged = append(merged, s)
		case earlier == nil:
			known[s.name] = s
			merged = append(merged, s)
		default:
			earlier.entries = append(earlier.entries, s.entries...)
			earlier.traces = append(earlier.traces, s.traces...)
		}
	}
	return merged
}

// mayHoldSeveral reports whether the solutions in a folder may be by different people:
// two of their paths part at names that say more than which draft each is.
func mayHoldSeveral(folder *entry, solutions []Work) bool {
	var paths, authors []string
	for _, work := range solutions {
		paths = append(paths, stem(work.Name))
	}
	// One of the people may have handed in only a report. Its name may be anything, but
	// its folder and its student number tell.
	for _, file := range leaves(folder) {
		if id, _ := numberIn(file.name); endsIn(file.name, paperEndings) {
			paths = append(paths, path.Dir(file.label)+"/"+id)
		}
	}
	for i, whole := range paths {
		below, inside := strings.CutPrefix(whole, folder.label+"/")
		if !inside {
			continue
		}
		// A zip that was made in another language may have lost the names that kept them apart.
		if len(authors) > 0 && i < len(solutions) && strings.Contains(folder.name, "?") {
			return true
		}
		author := authorOf(below, folder.name)
		parts := func(other string) bool { return !strings.HasPrefix(other, author) && !strings.HasPrefix(author, other) }
		if slices.ContainsFunc(authors, parts) {
			return true
		}
		authors = append(authors, author)
	}
	return false
}

// authorOf returns what a path inside a folder has of people's names and numbers, each
// with a slash after it. In a folder that has a student number, only another number counts.
func authorOf(below, folder string) string {
	folderID, _ := numberIn(folder)
	var author strings.Builder
	for name := range strings.SplitSeq(below, "/") {
		id, _ := numberIn(name)
		words := ownWords(name, folder)
		switch {
		case id != "" && id != folderID:
			author.WriteString(id + "/")
		case folderID == "" && words != "":
			author.WriteString(words + "/")
		}
	}
	return author.String()
}
