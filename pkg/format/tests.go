package format

import (
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

// A Test is a saved case.
type Test struct {
	Entry
	File string // with the position in brackets for an item of a [CPH] array

	// OtherAnswers were saved for this case too, and differ from Answer.
	OtherAnswers []int64
}

// AddAnswer notes a saved answer. None is dropped, since any may be the wrong one.
func (t *Test) AddAnswer(answer int64) {
	if t.Answer != 0 && t.Answer != answer && !slices.Contains(t.OtherAnswers, t.Answer) {
		t.OtherAnswers = append(t.OtherAnswers, t.Answer)
	}
	t.Answer = answer
}

// A Collection is the saved cases at a path, and an account of every file there
// that is not hidden.
type Collection struct {
	Tests []Test
	Files []string // the files that were read, answers included

	// PassedOver has the files that were not, and why. The Problem is [NotATest],
	// [AnswerAlone], or the fault in a file that might have been a test.
	PassedOver []*SyntaxError

	// Violations say where the judge could not have sent a test as it is saved. The layout
	// of notes and of JSON counts only with strict, and so does a file that has a fault.
	Violations []*SyntaxError
}

// ReadTests returns the tests that [Collect] finds.
func ReadTests(path string, strict bool) ([]Test, error) {
	found, err := Collect(path, strict)
	if err != nil {
		return nil, err
	}
	return found.Tests, nil
}

// Collect reads a folder or a zip in any [Layout], to any depth, or one file: notes
// with any number of cases, an input with its answer file beside it, a [CPH] array
// or a .prob file. With strict, each input must satisfy [ReadStrict]: the error
// is the first of the Violations.
//
// Finding no test is the error [NoCase], and PassedOver then tells what was there.
func Collect(path string, strict bool) (Collection, error) {
	tree, err := openTree(path)
	if err != nil {
		return Collection{}, err
	}
	defer tree.close()
	c := collector{strict: strict, accounted: map[*treeFile]bool{}}
	pairUp(tree.files)
	if tree.only != nil {
		err = c.add(tree.only, true)
	} else {
		err = c.addAll(tree.files)
	}
	if err == nil && strict && len(c.Violations) > 0 {
		err = c.Violations[0]
	}
	if err == nil && len(c.Tests) == 0 {
		err = &SyntaxError{File: path, Line: 1, Problem: NoCase}
	}
	return c.Collection, err
}

type collector struct {
	Collection
	strict    bool
	accounted map[*treeFile]bool // for, in Files or in PassedOver
}

func (c *collector) addAll(files []*treeFile) error {
	for _, file := range files {
		if file.role == unrelated || file.role == answerFile {
			continue
		}
		surely := file.role == inputFile || len(file.answers) > 0 || file.role == cphFile && isCPHArray(file)
		if err := c.add(file, surely); err != nil {
			return err
		}
	}
	for _, file := range files {
		switch {
		case c.accounted[file]:
		case file.role == answerFile && path.Base(file.name) != compilerOutput:
			c.passOver(file, &SyntaxError{File: file.path, Line: 1, Problem: AnswerAlone})
		default:
			c.passOver(file, &SyntaxError{File: file.path, Line: 1, Problem: NotATest})
		}
	}
	return nil
}

// compilerOutput may be the answer to a.in, or a program.
const compilerOutput = "a.out"

func (c *collector) passOver(file *treeFile, why *SyntaxError) {
	c.accounted[file] = true
	c.PassedOver = append(c.PassedOver, why)
}

// add reads a file's cases. A fault is an error only in a file that is surely meant
// as a test, since a folder may also hold a README or the cases of another problem.
func (c *collector) add(file *treeFile, surely bool) error {
	read, err := c.readCases(file)
	if fault, ok := errors.AsType[*SyntaxError](err); ok && !surely {
		// These three only show that it is some other kind of file.
		otherKind := slices.Contains([]Problem{NoCase, ControlByte, BadJSON}, fault.Problem)
		if !otherKind || hasEnding(file.name, ".prob") {
			c.passOver(file, fault)
		}
		return nil
	}
	c.note(file)
	c.Violations = append(c.Violations, read.violations...)
	if err != nil {
		for _, answer := range file.answers {
			c.note(answer)
		}
		return c.listOrStop(err)
	}
	for _, answer := range file.answers {
		if err := c.listOrStop(c.addAnswer(read.tests, answer)); err != nil {
			return err
		}
	}
	c.Tests = append(c.Tests, read.tests...)
	return nil
}

// listOrStop lets a strict reading go on after a fault, so that it finds them all.
func (c *collector) listOrStop(err error) error {
	if fault, ok := errors.AsType[*SyntaxError](err); ok && c.strict {
		c.Violations = append(c.Violations, fault)
		return nil
	}
	return err
}

func (c *collector) note(file *treeFile) {
	c.accounted[file] = true
	c.Files = append(c.Files, file.path)
}

func (c *collector) addAnswer(tests []Test, file *treeFile) error {
	err := file.read(func(content io.Reader) error { return setAnswers(tests, content, file.path) })
	fault, isFault := errors.AsType[*SyntaxError](err)
	switch {
	case isFault && fault.Problem == ControlByte && path.Base(file.name) == compilerOutput:
		return nil
	case isFault && exactKey(file.name) == "" && !polygonAnswer().MatchString(file.name):
		// A name such as out.txt may as well hold a program's own log.
		c.passOver(file, fault)
		return nil
	}
	c.note(file)
	return err
}

// A reading is the cases of one file, and where the judge could not have sent them.
type reading struct {
	tests      []Test
	violations []*SyntaxError
}

func (c *collector) readCases(file *treeFile) (read reading, err error) {
	err = file.read(func(content io.Reader) (err error) {
		if file.role == cphFile {
			read, err = readCPH(content, file.path, c.strict)
			return err
		}
		isForJudge := roleOf(file.name) == inputFile || len(file.answers) > 0
		read, err = readEntries(content, file.path, c.strict || isForJudge)
		return err
	})
	return read, err
}

// readEntries always checks the contest's limits, and with exact the layout too.
func readEntries(r io.Reader, name string, exact bool) (reading, error) {
	var read reading
	var raw capped
	reader := NewReader(io.TeeReader(r, &raw), name)
	for {
		entry, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return read, err
		}
		read.tests = append(read.tests, Test{Entry: entry, File: name})
		read.violations = append(read.violations, brokenLimits(entry.Case, name, reader.lines)...)
	}
	switch {
	case exact && len(read.tests) > 1:
		read.violations = append(read.violations, reader.scan.fault(read.tests[1].Line, NotOneCase))
	case exact:
		read.violations = append(layoutFaults(raw.text, name, reader.lines), read.violations...)
	}
	slices.SortStableFunc(read.violations, byLine)
	return read, nil
}

func hasEnding(name, ending string) bool { return strings.EqualFold(path.Ext(name), ending) }
