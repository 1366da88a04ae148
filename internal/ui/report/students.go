package report

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/verify"
)

// A student is somebody's results. A file that was named by itself stands for its author.
type student struct {
	results    []verify.Result // the best first
	unfinished bool            // the run was interrupted before another file of theirs
}

func owner(result verify.Result) string { return cmp.Or(result.Student, result.Name) }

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

func (s student) passed() bool { return s.results[0].Verdict == judge.Accepted }

// counts reports whether a result is the one that gives the student's mark.
func (s student) counts(result verify.Result) bool {
	return result.Name == s.results[0].Name && (s.passed() || !s.unfinished)
}

// students returns those who have a result, by name.
func (r Report) students() map[string]student {
	students := map[string]student{}
	for _, result := range slices.SortedStableFunc(slices.Values(r.Results), bestFirst) {
		s := students[owner(result)]
		s.results = append(s.results, result)
		students[owner(result)] = s
	}
	for _, work := range r.Pending {
		if s, ok := students[work.Student]; ok {
			s.unfinished = true
			students[work.Student] = s
		}
	}
	return students
}

func bestFirst(a, b verify.Result) int {
	rank := map[judge.Verdict]int{judge.Accepted: -1, judge.CompileError: 1, judge.Skipped: 2}
	return cmp.Or(rank[a.Verdict]-rank[b.Verdict], b.Passed-a.Passed)
}

// Deciding returns the results that set the exit code. That is all of them, unless
// the best counts: then a student who has passed is forgiven their other files.
func (r Report) Deciding(bestCounts bool) []verify.Result {
	students := r.students()
	return slices.DeleteFunc(slices.Clone(r.Results), func(result verify.Result) bool {
		return bestCounts && students[owner(result)].passed()
	})
}

// forgiven returns the students who have passed although a file of theirs has not.
func (r Report) forgiven() []string {
	var names []string
	for name, s := range r.students() {
		if s.passed() && s.results[len(s.results)-1].Verdict != judge.Accepted {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// classSummary counts the solutions, and the students if they are fewer.
func (r Report) classSummary() string {
	students := r.students()
	if len(students) == len(r.Results) {
		return r.summary()
	}
	passed := 0
	for _, s := range students {
		if s.passed() {
			passed++
		}
	}
	summary := r.summary() + " " + r.Lang.T(msgClassStudents, passed, len(students))
	// Such a student may really be a folder of several, which the teacher will see by its name.
	if names := r.forgiven(); len(names) > 0 {
		summary += " " + r.Lang.T(msgClassForgiven, strings.Join(names, ", "))
	}
	return summary
}

// partial says that the run was interrupted, or is "".
func (r Report) partial() string {
	if !r.Partial {
		return ""
	}
	return r.Lang.T(msgClassPartial, len(r.Results), len(r.Results)+len(r.Pending))
}

// A tally is how many students made a mistake.
type tally struct {
	ID    mistake.ID
	Cause string
	Count int
}

func (r Report) tallies() []tally {
	madeBy := map[mistake.ID]map[string]bool{}
	for _, result := range r.Results {
		for _, id := range result.Story().Mistakes() {
			if madeBy[id] == nil {
				madeBy[id] = map[string]bool{}
			}
			madeBy[id][owner(result)] = true
		}
	}
	var tallies []tally
	for _, id := range slices.Sorted(maps.Keys(madeBy)) {
		tallies = append(tallies, tally{id, r.Lang.Say(id.Cause()), len(madeBy[id])})
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return b.Count - a.Count })
	return tallies
}
