package report

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/verify"
)

// absentVerdict stands where a student with no work would have a verdict.
const absentVerdict = "MISSING"

// shortName keeps the student and the file, and drops what would crowd them out: the
// folders that wrap a class, and a platform's numbers.
func shortName(student, name, path string) string {
	file := filepath.Base(path)
	switch {
	case student == "" || strings.HasPrefix(name, student+"/"):
		return msg.Clean(name)
	case strings.HasPrefix(file, student):
		return msg.Clean(file)
	}
	return msg.Clean(student + "/" + file)
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func markText(mark *float64) string {
	if mark == nil {
		return ""
	}
	return number(*mark)
}

// namesOf lists the students of whom something is true.
func (r Report) namesOf(holds func(verify.Student) bool) []string {
	var names []string
	for _, s := range r.Book.Students {
		if holds(s) {
			names = append(names, s.Name)
		}
	}
	return names
}

func hasResults(s verify.Student) bool { return len(s.Results) > 0 }

func isAbsent(s verify.Student) bool { return s.Absent }

func isForgiven(s verify.Student) bool {
	return s.Passed() && s.Results[len(s.Results)-1].Verdict != judge.Accepted
}

func hasOnlyWrongOutput(s verify.Student) bool {
	return hasResults(s) && s.Results[0].Story().OnlyOutput
}

// classSummary counts the solutions, and the students if they are not as many.
func (r Report) classSummary() string {
	students := len(r.namesOf(hasResults)) + len(r.namesOf(isAbsent))
	if students == len(r.Results) && r.Book.Columns == nil || students == 0 {
		return r.summary()
	}
	return r.summary() + " " + r.Lang.T(msgClassStudents, len(r.namesOf(verify.Student.Passed)), students)
}

// remarks are what a teacher should know of the students beside their marks.
func (r Report) remarks() []string {
	var remarks []string
	add := func(sentence msg.Message, names []string) {
		if len(names) > 0 {
			remarks = append(remarks, r.Lang.T(sentence, strings.Join(names, ", ")))
		}
	}
	add(msgClassForgiven, r.namesOf(isForgiven))
	add(msgClassAbsent, r.namesOf(isAbsent))
	add(msgClassOnlyOutput, r.namesOf(hasOnlyWrongOutput))
	told := map[string]bool{}
	for _, s := range r.Book.Students {
		if len(s.SameAs) > 0 && !told[s.Name] {
			add(msgClassTwins, append([]string{s.Name}, s.SameAs...))
		}
		for _, other := range s.SameAs {
			told[other] = true
		}
	}
	return remarks
}

// notesOn are the remarks that concern one student.
func (r Report) notesOn(s verify.Student) []string {
	var notes []string
	if hasOnlyWrongOutput(s) {
		notes = append(notes, r.Lang.Say(msgNoteOnlyOutput))
	}
	if len(s.SameAs) > 0 {
		notes = append(notes, r.Lang.T(msgNoteSameAs, strings.Join(s.SameAs, ", ")))
	}
	if hasResults(s) && s.Mark == nil {
		notes = append(notes, r.Lang.Say(msgNoteNoMark))
	}
	return notes
}

// whyAbsent does not say that nothing came while some work is unclaimed.
func (r Report) whyAbsent() string {
	if len(r.Book.Doubts) > 0 {
		return r.Lang.Say(msgNoteNoneFound)
	}
	return r.Lang.Say(msgNoteAbsent)
}

// partial says that the run was interrupted, or is "".
func (r Report) partial() string {
	if !r.Partial {
		return ""
	}
	return r.Lang.T(msgClassPartial, len(r.Results), len(r.Results)+len(r.Pending))
}

// A tally is the students who made a mistake, each by the first of their files that has it.
type tally struct {
	ID     mistake.ID
	Cause  string
	MadeIn []verify.Result
}

func (r Report) tallies() []tally {
	madeIn := map[mistake.ID][]verify.Result{}
	for _, result := range r.Results {
		byTheSame := func(other verify.Result) bool { return other.Student != "" && other.Student == result.Student }
		for _, id := range result.Story().Mistakes() {
			if !slices.ContainsFunc(madeIn[id], byTheSame) {
				madeIn[id] = append(madeIn[id], result)
			}
		}
	}
	var tallies []tally
	for _, id := range slices.Sorted(maps.Keys(madeIn)) {
		tallies = append(tallies, tally{id, r.Lang.Say(id.Cause()), madeIn[id]})
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return len(b.MadeIn) - len(a.MadeIn) })
	return tallies
}
