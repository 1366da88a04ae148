// Package class finds the solutions in files, folders and archives, and tells whose they are.
//
// A folder or archive is first read into a tree of entries, then divided among
// students, and each student's files become rows. Every student gets at least one
// row, so that nobody is missing from the marks.
package class

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
)

// A Work is one row of the results: a file to judge, or something that a student
// handed in and that cannot be judged.
type Work struct {
	Student string // "" if the file was the only argument, or if it is in doubt whose it is
	program.Source
	Provenance
	Problem  error          // why it cannot be judged; a msg.Message whose hint says what to do
	Warnings []lang.Warning // such as that it was taken from a notebook
}

// IsNoSolution reports whether what was handed in cannot be judged anywhere, as opposed to
// here and now.
func (w Work) IsNoSolution() bool {
	why, _ := errors.AsType[msg.Message](w.Problem)
	return w.Problem != nil && !why.Same(msgClassUnreadable) && !why.Same(msgClassMethod)
}

// A Provenance is what is known of a work apart from what it does.
type Provenance struct {
	// Doubt says why it is not known whose the work is, and its hint how to settle that.
	// Such work is judged, but gives nobody a mark or a page.
	Doubt msg.Message
	Late  bool
	// Traces are what the work and its author are known by in another run, where the
	// student may get another name.
	Traces []string
	Cells  []Cell // of a notebook
}

// A Class is all the work that some arguments name.
type Class struct {
	Works      []Work
	Roster     *Roster  // may be nil
	PassedOver []string // files that got no row, and are worth a word
	Files      []string // the paths of all that students handed in, outside archives
	Folder     bool     // some of it was found in a folder
	Archive    bool     // some of it was found in an archive

	// BestCounts is set if all the work was handed in: it came in an archive, with a roster,
	// or under the names of a learning platform. A student's best file then decides whether
	// the check succeeds. In any other folder, which may well be one person's
	// collection of solutions, every file does.
	BestCounts bool
}

// A reader gathers a Class.
type reader struct {
	builder *program.Builder
	roster  *Roster
	class   Class
	left    allowance             // of all the archives together
	authors map[string][]*student // by the absolute path of each row

	hasEntryPoint func(program.Source) bool
}

// Read finds the work. A roster, if there is one, says who is a student; otherwise the
// names of the files do. What Read unpacks lives as long as the builder.
func Read(ctx context.Context, b *program.Builder, args []string, roster *Roster) (Class, error) {
	paths, err := expandPatterns(args)
	if err != nil {
		return Class{}, err
	}
	r := reader{builder: b, roster: roster, class: Class{Roster: roster, BestCounts: true}, left: limits, authors: map[string][]*student{}}
	// To tell whether a script is a solution may take reading all the files beside it.
	r.hasEntryPoint = func(s program.Source) bool { return ctx.Err() != nil || b.Inspect(s).HasEntryPoint }
	var students []*student
	for _, path := range paths {
		found, err := r.readArgument(ctx, path, len(paths) == 1)
		if err != nil {
			return Class{}, err
		}
		students = append(students, found...)
	}
	if roster == nil {
		nameStudents(students)
	}
	for _, s := range merge(students) {
		if ctx.Err() == nil {
			r.addRows(s)
		}
	}
	if ctx.Err() != nil {
		return Class{}, ctx.Err()
	}
	if len(r.class.Works) == 0 {
		return Class{}, msgClassNoSolutions.Refuse(strings.Join(args, ", "))
	}
	return r.class, nil
}

// readArgument names the files relative to a folder or archive that is alone.
func (r *reader) readArgument(ctx context.Context, path string, alone bool) ([]*student, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, files.CannotRead.Refuse(path, err)
	}
	top := &entry{name: readable(filepath.Base(absolute(path))), path: path, label: filepath.ToSlash(path)}
	top.origin = filepath.ToSlash(absolute(path))
	top.late = saysLate(top.name)
	if !info.IsDir() && !isZip(top.name) {
		return r.namedFile(top, alone)
	}

	top.label = filepath.ToSlash(filepath.Clean(path))
	if alone {
		top.label = ""
	}
	if info.IsDir() {
		r.class.Folder = true
		err = r.readFolder(ctx, top)
	} else {
		err = r.unpack(ctx, top)
	}
	if err != nil {
		return nil, err
	}
	readSubmitters(top)
	if problem := problemOfWhole(top); alone && !problem.IsZero() {
		return nil, msgClassRefused.Refuse(top.name, problem)
	}
	switch {
	case r.roster != nil:
		return r.divideByRoster(top)
	case alone:
		return r.divide(top)
	}
	return r.divideOneOfSeveral(top)
}

// problemOfWhole says why an argument cannot be opened, or the archive that it merely wraps.
func problemOfWhole(top *entry) msg.Message {
	core := top
	for len(core.children) == 1 {
		core = core.children[0]
	}
	if core == top || isZip(core.name) {
		return core.problem
	}
	return msg.Message{}
}

// namedFile accepts a file that was asked for by name, whatever is in it.
func (r *reader) namedFile(file *entry, alone bool) ([]*student, error) {
	if !r.isSource(file) {
		if setting := lang.Suggestion(file.name); !setting.IsZero() {
			return nil, msg.Refusal{Message: setting}
		}
		return nil, program.UnknownLanguage.Refuse(file.path)
	}
	file.named = true
	if r.roster != nil {
		return r.divideByRoster(file)
	}
	owner := &student{entries: []*entry{file}}
	if handed, ok := platformName(file.name); ok {
		owner = handed.owner(file)
	} else if !alone {
		owner.name = readable(stem(file.label))
	}
	return []*student{owner}, nil
}
