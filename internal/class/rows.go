package class

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
)

// A standing is how surely a file is the work that a student meant to hand in.
type standing int

const (
	incidental standing = iota // no row
	doubtful                   // a row only if the student has nothing better
	partial                    // a source with no entry point: the same, or else a word
	certain                    // a row
)

// addRows gives a student their rows, unless it turns out that they may be several.
func (r *reader) addRows(s *student) {
	rows := r.rowsOf(s)
	for _, e := range s.entries {
		if r.roster == nil && !s.platform && s.doubt.IsZero() && mayHoldSeveral(e, rows) {
			s.doubt = msgClassOneOrSeveral.With(e.label)
		}
	}
	for _, work := range rows {
		work.Doubt = s.doubt
		work.Traces = append(work.Traces, s.traces...)
		if s.doubt.IsZero() {
			work.Student = s.name
		}
		if !s.entries[0].named {
			work.MayLoad = func(path string) bool { return r.mayLoad(s, path) }
		}
		// A file may have been named twice, but a platform's group has it once for each member.
		path := absolute(work.Path)
		if authors := r.authors[path]; len(authors) == 0 || s.platform && !slices.Contains(authors, s) {
			r.authors[path] = append(authors, s)
			r.class.Works = append(r.class.Works, work)
		}
	}
}

// rowsOf returns a row for each solution, or for the likeliest of what there is, or else
// one that says that there is nothing. A part of other people's solutions is no student.
func (r *reader) rowsOf(s *student) []Work {
	works := map[standing][]Work{}
	best, onlyAPart := incidental, false
	for _, file := range leaves(s.entries...) {
		r.protect(file)
		work, rank := r.examine(file)
		if rank == partial && !s.platform && slices.Contains(s.entries, file) && r.isShared(file) {
			r.passOver(work)
			onlyAPart = true
			continue
		}
		if rank == certain && file.depth == 0 && !s.platform && r.roster == nil {
			r.class.BestCounts = false
		}
		works[rank] = append(works[rank], work)
		best = max(best, rank)
	}
	switch {
	case best == certain:
		r.passOver(works[partial]...)
	case onlyAPart && best < partial:
		return nil
	case best == doubtful:
		return works[best][:1]
	case best == incidental:
		nothing := newWork(s.entries[0])
		nothing.Problem = msgClassNothing
		return []Work{nothing}
	}
	return works[best]
}

func newWork(e *entry) Work {
	return Work{
		Source:     program.Source{Name: cmp.Or(e.label, e.name), Path: e.path},
		Provenance: Provenance{Late: e.late, Traces: []string{e.origin}},
	}
}

// protect notes a file of a student's, so that no output replaces it.
func (r *reader) protect(file *entry) {
	if file.depth == 0 && !file.opened && !file.isOwnOutput() {
		r.class.Files = append(r.class.Files, file.path)
	}
}

// mayLoad reports whether a student's program may have a file beside it. It may not
// have a classmate's solution, such as a queue.py, nor what a link leads to elsewhere.
func (r *reader) mayLoad(s *student, path string) bool {
	if authors := r.authors[path]; len(authors) > 0 && !slices.Contains(authors, s) {
		return false
	}
	for _, e := range s.entries {
		home := absolute(e.path)
		if !e.opened {
			home = filepath.Dir(home)
		}
		if strings.HasPrefix(path, home+string(filepath.Separator)) {
			return files.Inside(home, path)
		}
	}
	// A collection of one's own solutions may share a header that lies above them.
	return !r.builder.Sandbox && files.Inside(filepath.Dir(path), path)
}

func (r *reader) passOver(works ...Work) {
	for _, work := range works {
		r.class.PassedOver = append(r.class.PassedOver, work.Name)
	}
}

// examine says what a file is, and whether it can be judged.
func (r *reader) examine(file *entry) (Work, standing) {
	work := newWork(file)
	// A report is no solution, but it is what to mention if there is nothing else.
	if r.isIncidental(file) && !endsIn(file.name, documentEndings+programEndings) {
		return work, incidental
	}
	if !file.named && file.isEmpty() {
		work.Problem = msgClassEmpty
		return work, doubtful
	}
	if r.isSource(file) && file.problem.IsZero() {
		return r.examineSource(file, work)
	}
	work.Problem = whyNotSource(file)
	isText := !endsIn(file.name, documentEndings+programEndings+pageEndings) && !strings.Contains(file.start(), "\x00")
	if r.isSource(file) || endsIn(file.name, otherLanguages+archiveEndings) || isText && codeSigns().MatchString(file.start()) {
		return work, certain
	}
	return work, doubtful
}

func whyNotSource(file *entry) msg.Message {
	setting := lang.Suggestion(file.name)
	switch {
	case !file.problem.IsZero():
		return file.problem
	case !setting.IsZero():
		return setting
	case endsIn(file.name, archiveEndings):
		return msgClassOtherArchive.With(ending(file.name))
	case endsIn(file.name, programEndings):
		return msgClassBuilt
	case endsIn(file.name, documentEndings+pageEndings):
		return msgClassDocument.With(ending(file.name))
	case ending(file.name) == ".txt" || ending(file.name) == "":
		return msgClassPlainText
	}
	return msgClassOtherLanguage.With(ending(file.name))
}

func (r *reader) examineSource(file *entry, work Work) (Work, standing) {
	if ending(file.name) == ".ipynb" {
		work.Problem = r.readNotebook(file, &work)
		if work.Problem == nil {
			work.Warnings = []lang.Warning{{ID: "notebook", Words: msgClassNotebook}}
		}
		return work, certain
	}
	work.Ending = r.hiddenEnding(file)
	if work.Ending != "" {
		work.Warnings = []lang.Warning{{ID: "txt-ending", Words: msgClassTextEnding}}
	}
	if !file.named && !r.hasEntryPoint(work.Source) {
		return work, partial
	}
	return work, certain
}

// isShared reports whether a source with no entry point, lying loose among the
// students, is a part of some solution there and not somebody's misspelt main.
func (r *reader) isShared(file *entry) bool {
	name := stem(file.name)
	if isHelper(name) {
		return true
	}
	// A script has no entry point only if another loads it.
	if endsIn(file.name, " .py .js .cjs .mjs ") {
		return true
	}
	if isGeneric(name) {
		return false
	}
	use := regexp.MustCompile(`(new\s+|mod\s+|include\s*")` + regexp.QuoteMeta(name) + `\b|\b` + regexp.QuoteMeta(name) + `\.\w+\(`)
	return slices.ContainsFunc(file.parent.children, func(other *entry) bool {
		return other != file && ending(other.name) == ending(file.name) && use.MatchString(other.start())
	})
}
