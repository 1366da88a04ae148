package diagnose

import (
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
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

// Crashed returns the reply of a program that crashed.
func Crashed(crash lang.Crash) Reply {
	reply := Failure(mistake.Crash)
	reply.Crash = crash
	return reply
}

// Printed returns the reply of a program that ended normally.
func Printed(stdout []byte) Reply {
	reading := judge.Read(stdout)
	return Reply{Last: outcomeOf(reading.Last), First: outcomeOf(reading.First), Cluttered: reading.Cluttered}
}

func outcomeOf(number judge.Number) mistake.Outcome {
	if !number.Found {
		return mistake.Outcome{Kind: mistake.Nothing}
	}
	return mistake.Prints(number.Value)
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
