package verify

import (
	"cmp"
	"slices"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
)

// A Gradebook is what the results of a class come to: a mark for each student, and
// whether the check as a whole has succeeded.
type Gradebook struct {
	Scheme
	Columns   []string  // of the roster; nil without one
	Students  []Student // in the order of the roster, or else of their work
	Unclaimed []Result  // work of which it is not known whose it is

	Doubts  []msg.Message // why that is, each once
	Skipped []Result      // work that had to be judged, and could not be
	Failed  bool          // work that had to pass has not
}

// A Student is somebody's results. A file that was named by itself stands for its author.
type Student struct {
	Name    string
	Cells   []string // their row of the roster
	Results []Result // the one that counts first

	// Mark is nil while it could still be higher: some work of theirs has not been
	// judged, or they have none and some work is unclaimed.
	Mark       *float64
	Absent     bool     // no work is known to be theirs
	Unfinished bool     // the run was interrupted before a file of theirs
	SameAs     []string // the students whose file is the same as theirs, apart from comments and spacing

	unjudged bool // a file of theirs was not judged, through no fault of its own
}

// Owner returns the name of the student who has a work in a gradebook, or "".
func Owner(work class.Work) string {
	if !work.Doubt.IsZero() {
		return ""
	}
	return cmp.Or(work.Student, work.Name)
}

// Passed reports whether the student's best file has.
func (s Student) Passed() bool { return len(s.Results) > 0 && s.Results[0].Verdict == judge.Accepted }

// Grade makes the gradebook of a class from the results that [Verifier.Run] gave for its works.
func Grade(found class.Class, results []Result, scheme Scheme) Gradebook {
	book := Gradebook{Scheme: scheme}
	placeOf := map[string]int{}
	enrol := func(name string, cells []string) {
		placeOf[name] = len(book.Students)
		book.Students = append(book.Students, Student{Name: name, Cells: cells, Absent: true})
	}
	if found.Roster != nil {
		book.Columns = found.Roster.Columns
		for _, enrolled := range found.Roster.Students {
			enrol(enrolled.Name, enrolled.Cells)
		}
	}
	for i, work := range found.Works {
		name := Owner(work)
		if name == "" {
			book.addUnclaimed(work.Doubt, results[i])
			continue
		}
		if _, known := placeOf[name]; !known {
			enrol(name, nil)
		}
		book.Students[placeOf[name]].add(work, results[i], scheme)
	}
	for i := range book.Students {
		book.mark(&book.Students[i], found.BestCounts)
	}
	findTwins(book.Students)
	return book
}

func (b *Gradebook) addUnclaimed(doubt msg.Message, result Result) {
	if !slices.ContainsFunc(b.Doubts, func(other msg.Message) bool { return other.Error() == doubt.Error() }) {
		b.Doubts = append(b.Doubts, doubt)
	}
	if result.Stage >= Explained {
		b.Unclaimed = append(b.Unclaimed, result)
	}
}

func (s *Student) add(work class.Work, result Result, scheme Scheme) {
	s.Absent = false
	if result.Stage >= Explained {
		s.Results = append(s.Results, result)
	}
	// The steps come last.
	if result.Stage < Explained || result.Stage < Done && scheme.Points != nil {
		s.Unfinished = true
	}
	if result.Verdict == judge.Skipped && !work.IsNoSolution() {
		s.unjudged = true
	}
}

// mark gives a student their mark. If the best counts, one who has passed is forgiven
// their other files.
func (b *Gradebook) mark(s *Student, bestCounts bool) {
	slices.SortStableFunc(s.Results, b.bestFirst)
	switch {
	case s.Absent && len(b.Doubts) == 0:
		s.Mark = new(0.0)
	case s.Passed() || !s.Absent && !s.Unfinished && !s.unjudged:
		s.Mark = new(b.MarkOf(s.Results[0]))
	}
	if bestCounts && s.Passed() {
		return
	}
	for _, result := range s.Results {
		if result.Verdict == judge.Skipped {
			b.Skipped = append(b.Skipped, result)
		} else if result.Verdict != judge.Accepted {
			b.Failed = true
		}
	}
}

// bestFirst prefers, of two results that are as good, the one that came on time.
func (b *Gradebook) bestFirst(x, y Result) int {
	rank := map[judge.Verdict]int{judge.Accepted: -1, judge.CompileError: 1, judge.Skipped: 2}
	lateness := map[bool]int{true: 1}
	return cmp.Or(rank[x.Verdict]-rank[y.Verdict], cmp.Compare(b.MarkOf(y), b.MarkOf(x)), y.Passed-x.Passed, lateness[x.Late]-lateness[y.Late])
}

// MarkFrom returns the mark that a result gives its student, or nil if another counts.
func (b Gradebook) MarkFrom(result Result) *float64 {
	for _, s := range b.Students {
		if len(s.Results) > 0 && s.Results[0].Name == result.Name && s.Results[0].Student == result.Student {
			return s.Mark
		}
	}
	return nil
}
