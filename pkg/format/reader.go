package format

import (
	"errors"
	"io"

	"github.com/baem-dev/baem/pkg/sim"
)

// An Entry is one case of a file, with what was noted beside it.
type Entry struct {
	Case     sim.Case // valid, and with each apple once
	Line     int      // where the case begins
	Answer   int64    // the answer noted with the case, or 0
	Warnings []*SyntaxError
}

// A Reader reads any number of cases in constant memory. In a text of up to 1 MiB
// that has cases in Markdown code blocks or <pre>, it passes over the prose.
type Reader struct {
	// Eager makes Read return as soon as a case's last line arrives, which suits
	// a person typing. What follows the case is then checked by the next Read,
	// and noted answers are dropped.
	Eager bool

	scan    scanner
	ahead   []line // looked at, and not yet used
	cases   int
	lines   caseLines // of the last case
	checked bool      // the text before the next case has been read
	leading []note    // answers that stand above the next case
	lead    bool      // this file puts answers above their cases
	doubt   line      // a remark by this case that may hold an answer, but not plainly
	counted bool      // remarks number this case's lines, so one on the last is no answer
	err     error
}

// NewReader returns a Reader of r. The name is used in errors.
func NewReader(r io.Reader, name string) *Reader {
	return &Reader{scan: scanner{name: name, source: r}}
}

// Read returns the next case once the text after it has been checked too, so a
// stray line is never taken for the end of a case. After the last case it
// returns io.EOF. Text without any case is a [SyntaxError]. An error is final.
func (r *Reader) Read() (Entry, error) {
	if r.err != nil {
		return Entry{}, r.err
	}
	entry, err := r.read()
	if err != nil {
		r.err = err
		return Entry{}, err
	}
	return entry, nil
}

func (r *Reader) read() (Entry, error) {
	if r.cases == 0 && !r.Eager {
		if err := r.takePage(); err != nil {
			return Entry{}, err
		}
	}
	if !r.checked {
		notes, err := r.gap(line{})
		if err != nil {
			return Entry{}, err
		}
		r.leading = notes
		r.lead = len(notes) > 0 && !notes[0].weak
	}
	first, err := r.take()
	if errors.Is(err, io.EOF) && r.cases == 0 {
		err = r.scan.fault(r.scan.line, NoCase)
	}
	if err != nil {
		return Entry{}, err
	}
	entry, last, err := r.assemble(first)
	r.cases++
	r.checked = !r.Eager
	if err != nil || r.Eager {
		return entry, err
	}
	notes, err := r.gap(last)
	if err != nil {
		return entry, err
	}
	if r.attach(&entry, notes) {
		r.attachRemark(&entry, last)
	}
	r.doubt = line{}
	r.counted = false
	return entry, nil
}

// attach gives an entry its answer, and reports whether the notes around it left no doubt.
func (r *Reader) attach(entry *Entry, after []note) bool {
	// Where answers stand above their cases, one after the last case has no owner.
	ownerless := r.lead && len(r.ahead) == 0 && len(after) > 0
	notes := after
	if r.lead && !ownerless {
		notes = r.leading
		r.leading = after
	}
	for _, n := range notes {
		if ownerless || n.answer != notes[0].answer {
			entry.Answer = 0
			entry.Warnings = append(entry.Warnings, r.scan.fault(n.line, UnclearAnswer))
			return false
		}
		entry.Answer = n.answer
	}
	return true
}

// attachRemark takes a bare number beside the last line as the answer, if there is
// no other. It warns of a remark that may hold an answer which goes unchecked.
func (r *Reader) attachRemark(entry *Entry, last line) {
	bare := bareAnswer(last)
	if entry.Answer == 0 && !r.counted {
		entry.Answer = bare
	}
	unread := r.doubt
	if hasDigit(last.remark) {
		unread = last
	}
	contradicts := bare != 0 && bare != entry.Answer && !r.counted
	if unread.remark != "" && entry.Answer == 0 || contradicts {
		entry.Warnings = append(entry.Warnings, r.scan.fault(unread.number, UnreadAnswer, excerpt(unread.remark)))
	}
}

// gap reads up to the next case or the end, and returns the answers noted there
// or in the remark of the last line of the case before.
func (r *Reader) gap(last line) ([]note, error) {
	var notes []note
	if n, ok := noteIn(last); ok {
		notes = append(notes, n)
	}
	r.scan.caseStart = r.scan.offset()
	hasBare := false
	for ; ; r.ahead = r.ahead[1:] {
		l, err := r.peek(0)
		switch {
		case errors.Is(err, io.EOF):
			return notes, nil
		case err != nil:
			return nil, err
		case l.isLabel() && holdsTurn(l.remark):
			return nil, r.scan.fault(l.number, DataInLabel, l.String())
		case l.isLabel():
			if n, ok := noteIn(l); ok {
				notes = append(notes, n)
			} else if mayHoldAnswer(l) {
				r.doubt = l
			}
		case l.isTurn() && r.cases > 0:
			return nil, r.scan.fault(l.number, ExtraTurn, l.String())
		case len(l.fields) == 2:
			return nil, r.scan.fault(l.number, StrayData, l.String())
		case !l.isNumber() && !isWholeCase(l.fields):
			return nil, r.scan.fault(l.number, LongLine, l.String())
		case !l.isNumber() || r.cases == 0:
			return notes, nil
		default:
			if begins, err := r.beginsCase(); begins || err != nil {
				return notes, err
			}
			if hasBare {
				return nil, r.scan.fault(l.number, StrayData, l.String())
			}
			hasBare = true
			if len(notes) > 0 && notes[len(notes)-1].weak {
				notes = notes[:len(notes)-1]
			}
			notes = append(notes, note{answer: int64(l.fields[0]), line: l.number})
		}
	}
}

// beginsCase tells whether the lone number ahead is an N and not an answer: it is
// if a 0 follows it, or a number and then a pair.
func (r *Reader) beginsCase() (bool, error) {
	count, err := r.peek(1)
	if err != nil || !count.isNumber() || count.fields[0] == 0 {
		return err == nil && count.isNumber(), ignoreEOF(err)
	}
	apple, err := r.peek(2)
	return err == nil && apple.isPair(), ignoreEOF(err)
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (r *Reader) peek(n int) (line, error) {
	for len(r.ahead) <= n {
		l, err := r.scan.nextLine()
		if err != nil {
			return line{}, err
		}
		r.ahead = append(r.ahead, l)
	}
	return r.ahead[n], nil
}

func (r *Reader) take() (line, error) {
	if len(r.ahead) == 0 {
		return r.scan.nextLine()
	}
	l := r.ahead[0]
	r.ahead[0] = line{} // Its fields may be a whole case.
	r.ahead = r.ahead[1:]
	return l, nil
}
