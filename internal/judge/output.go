package judge

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/lazy"
)

// A Reading is what an output says, debug prints and all. Every stage that looks past
// the verdict takes a program's answer from here.
type Reading struct {
	// Last is the number that is likeliest to be the answer. First is the one on the
	// first line, for a program that is known to put its answer there.
	Last, First Number
	Cluttered   bool // the output is something other than one plain number
	// LastLineHelps is set if a number stands alone on the last of several lines.
	LastLineHelps bool
}

// A Number is one that an output may lack.
type Number struct {
	Value int64
	Found bool
}

// Read reads an output.
func Read(output []byte) Reading {
	text := bytes.TrimSpace(output)
	first, _, hasLines := bytes.Cut(text, []byte("\n"))
	r := Reading{Last: numberIn(answerLine(text)), First: numberIn(first)}
	r.Cluttered = len(text) > 0 && string(text) != strconv.FormatInt(r.Last.Value, 10)
	r.LastLineHelps = hasLines && isNumber(lastLine(text))
	return r
}

var (
	fraction   = lazy.Regexp(`\d\.\d`)
	lastNumber = lazy.Regexp(`(-?[\d.]*\d)\D*$`)
)

// numberIn takes the last number, as in "answer: 9" and "#1 9".
func numberIn(line []byte) Number {
	const lookedAt = 200
	parts := lastNumber().FindSubmatch(line[max(0, len(line)-lookedAt):])
	if parts == nil {
		return Number{}
	}
	value, err := strconv.ParseInt(string(bytes.TrimLeft(parts[1], ".")), 10, 64)
	if err != nil {
		return Number{}
	}
	return Number{value, true}
}

func isNumber(line []byte) bool {
	_, err := strconv.Atoi(string(trim(line)))
	return err == nil
}

// answerLine returns the line of an output that is likeliest to hold the answer. That
// is the last one, but for what people print after it: a running time, or lists.
func answerLine(output []byte) []byte {
	const lookedAt = 1 << 16
	output = output[max(0, len(output)-lookedAt):]
	if end := bytes.LastIndexByte(output, '\n'); end > 0 && fraction().Match(output[end:]) {
		output = trim(output[:end])
	}
	for _, line := range slices.Backward(bytes.Split(output, []byte("\n"))) {
		if isNumber(line) {
			return trim(line)
		}
		if !bytes.ContainsAny(line, "[({") {
			break
		}
	}
	return lastLine(output)
}

func lastLine(trimmed []byte) []byte {
	return trim(trimmed[bytes.LastIndexByte(trimmed, '\n')+1:])
}

// trim leaves a no-break space, as the judge does.
func trim(output []byte) []byte { return bytes.Trim(output, " \t\r\n\v\f") }
