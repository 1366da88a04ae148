package diagnose

import (
	"bytes"
	"strconv"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/mistake"
)

// A Reply is what a program did with one case.
type Reply struct {
	Last, First mistake.Outcome // by the last and by the first line of its output
	Cluttered   bool            // the output is more than one number
	Crash       lang.Crash      // what the language makes of a crash
}

// TrialOf reads a judged run.
func TrialOf(a judge.Attempt) Trial {
	switch {
	case a.HitLimit():
		return Trial{a.Test.Case, Failure(mistake.Hang)}
	case a.Crashed():
		return Trial{a.Test.Case, Crashed(a.Run.Crash)}
	}
	return Trial{a.Test.Case, Printed(a.Output)}
}

// Failure returns the reply of a program that crashed or did not end.
func Failure(kind mistake.Kind) Reply {
	return Reply{Last: mistake.Outcome{Kind: kind}, First: mistake.Outcome{Kind: kind}}
}

var lastNumber = lazy.Regexp(`(-?[\d.]*\d)\D*$`)

// Crashed returns the reply of a program that crashed.
func Crashed(crash lang.Crash) Reply {
	reply := Failure(mistake.Crash)
	reply.Crash = crash
	return reply
}

// Printed returns the reply of a program that ended normally.
func Printed(stdout []byte) Reply {
	text := bytes.TrimSpace(stdout)
	first, _, _ := bytes.Cut(text, []byte("\n"))
	reply := Reply{Last: numberIn(judge.AnswerLine(text)), First: numberIn(first)}
	reply.Cluttered = len(text) > 0 && string(text) != strconv.FormatInt(reply.Last.Number, 10)
	return reply
}

// numberIn takes the last number, as in "answer: 9" and "#1 9".
func numberIn(line []byte) mistake.Outcome {
	if parts := lastNumber().FindSubmatch(line[max(0, len(line)-200):]); parts != nil {
		if number, err := strconv.ParseInt(string(bytes.TrimLeft(parts[1], ".")), 10, 64); err == nil {
			return mistake.Prints(number)
		}
	}
	return mistake.Outcome{Kind: mistake.Nothing}
}

// answersOnFirstLine reports whether a program prints its answer before its other text.
func answersOnFirstLine(trials []Trial) bool {
	lead := 0
	for _, t := range trials {
		if t.Reply.First == t.Reply.Last {
			continue
		}
		switch mistake.Prints(answerOf(t.Case)) {
		case t.Reply.Last:
			lead--
		case t.Reply.First:
			lead++
		}
	}
	return lead > len(trials)/4
}
