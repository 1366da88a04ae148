package format

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/pkg/sim"
)

// ReadStrict reads what the judge could send and nothing else: one case within
// the contest's limits, in the exact layout that [Append] writes.
func ReadStrict(r io.Reader, name string) (sim.Case, error) {
	var raw capped
	reader := NewReader(io.TeeReader(r, &raw), name)
	entry, err := reader.Read()
	switch {
	case err != nil:
		return sim.Case{}, err
	case len(reader.ahead) > 0:
		return sim.Case{}, reader.scan.fault(reader.ahead[0].number, NotOneCase)
	}
	violations := append(layoutFaults(raw.text, name, reader.lines), brokenLimits(entry.Case, name, reader.lines)...)
	if len(violations) > 0 {
		return sim.Case{}, slices.MinFunc(violations, byLine)
	}
	return entry.Case, nil
}

func byLine(a, b *SyntaxError) int { return a.Line - b.Line }

// maxExact is far more bytes than a case within the contest's limits has.
const maxExact = 1 << 20

// capped keeps maxExact bytes, and drops the rest.
type capped struct{ text []byte }

func (c *capped) Write(p []byte) (int, error) {
	c.text = append(c.text, p[:min(len(p), maxExact-len(c.text))]...)
	return len(p), nil
}

// layoutFaults lists the lines of one readable case that the judge would not send.
// Each line is judged alone, so that a stray one does not spoil all after it.
func layoutFaults(raw []byte, file string, at caseLines) []*SyntaxError {
	var faults []*SyntaxError
	lines := splitLines(text.Decode(raw))
	if len(raw) == maxExact {
		lines = lines[:len(lines)-1] // It is cut short.
	}
	apples := map[[2]field]bool{}
	hasCR := false
	for i, got := range lines {
		add := func(problem Problem, args ...any) {
			faults = append(faults, &SyntaxError{File: file, Line: i + 1, Problem: problem, Args: args})
		}
		l, _ := parseLine(got, file, i+1) // A line that has a fault is no line of the case.
		if i+1 < at.size || i+1 > at.last {
			l = line{}
		}
		// Decoding hides a byte order mark.
		if i == 0 && !bytes.HasPrefix(raw, []byte(got)) {
			got = splitLines(string(raw))[0]
		}
		// A file has one kind of line end, which is named once.
		if bare := strings.TrimRight(got, "\r\n"); hasCR && strings.Contains(got, "\r") {
			got = bare + "\n"
		}
		hasCR = hasCR || strings.Contains(got, "\r")
		if want := l.exact(); got != want {
			add(NotExact, strconv.Quote(excerpt(got)), strconv.Quote(want))
		}
		if l.isTurn() && l.fields[1] == letterField('R') {
			add(LetterR)
		}
		if l.isPair() {
			apple := [2]field(l.fields)
			if apples[apple] {
				add(DuplicateApple, int(apple[0]), int(apple[1]))
			}
			apples[apple] = true
		}
	}
	return faults
}

// exact returns what the judge would send in a line's place.
func (l line) exact() string {
	switch len(l.fields) {
	case 0:
		return ""
	case 2:
		return l.fields[0].String() + " " + l.fields[1].String() + "\n"
	}
	return l.fields[0].String() + "\n"
}
