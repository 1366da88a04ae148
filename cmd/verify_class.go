package cmd

import (
	"cmp"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/ui/report"
	"github.com/baem-dev/baem/internal/verify"
)

// classOptions say how a class is graded, and where its results go.
type classOptions struct {
	roster          string
	points          verify.Points
	marks, feedback string
	reports         []string
}

func (o *classOptions) define(f flags) {
	f.path(&o.roster, "roster", msgFlagVerifyRoster, "FILE")
	f.output(&o.marks, "marks", msgFlagVerifyMarks, "FILE")
	define(f, &o.points, "points", msgFlagVerifyPoints, "LIST", "", verify.ParsePoints)
	f.outputs(&o.reports, "report", msgFlagVerifyReport, "FILE")
	f.output(&o.feedback, "feedback", msgFlagVerifyFeedback, "DIR")
}

// wantsMarks reports whether every case has to be run, as if by --all.
func (o classOptions) wantsMarks() bool { return o.marks != "" || o.points != nil }

// outputs returns the files and the folder that are to be written.
func (o classOptions) outputs() []string {
	return slices.DeleteFunc(append([]string{o.marks, o.feedback}, o.reports...), func(path string) bool { return path == "" })
}

// writers returns what fills each file, by its path.
func (o classOptions) writers() (paths []string, writers []report.Writer, err error) {
	for _, path := range o.reports {
		write, err := report.WriterFor(path)
		if err != nil {
			return nil, nil, err
		}
		paths, writers = append(paths, path), append(writers, write)
	}
	if o.marks == "" {
		return paths, writers, nil
	}
	write, err := files.Choose(o.marks, map[string]report.Writer{".csv": report.Report.Marks})
	return append(paths, o.marks), append(writers, write), err
}

// prepareClass reads the roster, and refuses before the work a file that cannot be written.
func (g *grading) prepareClass() (err error) {
	paths, _, err := g.writers()
	if err != nil {
		return err
	}
	if g.roster != "" {
		g.solutions.roster, err = class.ReadRoster(g.roster)
	}
	return cmp.Or(err, g.claims.Input(g.roster), g.claims.Folder(g.feedback), g.claims.Output(paths...))
}

// claimPages does the same for the pages, which are named after the students.
func (g *grading) claimPages(found class.Class) error {
	if g.feedback == "" {
		return nil
	}
	g.feedbackPaths = report.FeedbackPaths(g.feedback, found.Works)
	return g.claims.Output(slices.Sorted(maps.Values(g.feedbackPaths))...)
}

// writeClass goes on after a write that fails, so that it does not cost the others.
func (g *grading) writeClass() error {
	paths, writers, failed := g.writers()
	for i, path := range paths {
		err := g.keepEarlierMarks(path)
		if err == nil {
			err = g.writeFile(path, func(w io.Writer) error { return writers[i](g.report, w) })
		}
		failed = cmp.Or(failed, err)
	}
	if g.feedback == "" {
		return failed
	}
	if err := g.clearWayForPages(); err != nil {
		return cmp.Or(failed, err)
	}
	written, err := g.report.Feedback(&g.claims, g.feedbackPaths)
	g.note(g.lang.T(msgClassWroteFeedback, written, g.feedback))
	return cmp.Or(failed, err)
}

func (g *grading) keepEarlierMarks(path string) error {
	dropped := g.report.MarksDropped(path)
	if dropped == 0 {
		return nil
	}
	folder, name := filepath.Split(files.Resolve(path))
	kept, err := g.moveAside(folder, name)
	if err == nil {
		g.warn(msgClassMarksKept.With(path, dropped, kept))
	}
	return err
}

func (g *grading) clearWayForPages() error {
	names := g.report.PagesInTheWay(g.feedback, g.feedbackPaths)
	kept, err := g.moveAside(g.feedback, names...)
	if err == nil && len(names) > 0 {
		g.warn(msgClassPagesKept.With(someOf(names), filepath.Dir(kept)))
	}
	return err
}

// moveAside leaves it to the caller to say why, and returns where the last file went.
func (g *grading) moveAside(folder string, names ...string) (kept string, err error) {
	usual := g.claims.Moved
	defer func() { g.claims.Moved = usual }()
	g.claims.Moved = func(_, to string) { kept = to }
	for _, name := range names {
		if err := g.claims.MoveAside(folder, name); err != nil {
			return "", err
		}
	}
	return kept, nil
}

// outcome says what could not be graded, and returns the error that sets the exit code.
func (g *grading) outcome() error {
	var outcome error
	if g.report.Book.Failed {
		outcome = errCheckFailed
	}
	for _, result := range g.report.Book.Skipped {
		outcome = g.skipped(result.Name, result.Problem)
	}
	for _, doubt := range g.report.Book.Doubts {
		g.complain(msgClassUnclaimed.With(doubt))
		outcome = errSkipped
	}
	return outcome
}
