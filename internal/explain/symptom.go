package explain

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/text"
)

// A Symptom is something plain that a program did on every case. It names no mistake,
// but says where to look.
type Symptom struct {
	What, Fix    msg.Message
	InGame       bool // the fault may lie in the game, so a picture of that can help
	GameIsRight  bool // it works out every answer, and only gives it wrongly
	WhileReading bool // it crashes on a line of the input, and stderr has nothing to add
}

// A sign is how a symptom shows in an attempt, beside the first failure.
type sign struct {
	Symptom
	shows func(a, first judge.Attempt) bool
}

// leastCases is how many cases must show a symptom.
const leastCases = 5

// signs returns those to look for, the most telling first. The words of each are
// given the output and the exit code of the counterexample.
func signs() []sign {
	return []sign{
		{Symptom{What: msgSymptomStderr, Fix: msgSymptomStderrFix, GameIsRight: true}, answersOnStderr},
		{Symptom{What: msgSymptomSilent, Fix: msgSymptomSilentFix}, printsNothing},
		{Symptom{What: msgSymptomExitCode, Fix: msgSymptomExitCodeFix, GameIsRight: true}, failsOnlyByExitCode},
		{Symptom{What: msgSymptomLateCrash, Fix: msgSymptomLateCrashFix, GameIsRight: true}, crashesAfterTheAnswer},
		{Symptom{What: msgSymptomSpelling, Fix: msgSymptomSpellingFix, GameIsRight: true}, failsOnlyBySpelling},
		{Symptom{What: msgSymptomConstant, Fix: msgSymptomConstantFix, InGame: true}, printsTheSameNumber},
	}
}

func printsNothing(a, _ judge.Attempt) bool {
	return !a.Run.Failed() && !a.Crashed() && len(a.Output) == 0
}

func answersOnStderr(a, first judge.Attempt) bool {
	return printsNothing(a, first) && diagnose.Printed(a.Run.Stderr).Last == mistake.Prints(a.Test.Answer)
}

func failsOnlyByExitCode(a, _ judge.Attempt) bool {
	crashed := a.HitLimit() || a.Run.Signal != "" || a.Run.Crash.Summary != ""
	return !crashed && printsTheAnswer(a)
}

func crashesAfterTheAnswer(a, _ judge.Attempt) bool {
	return a.Crashed() && printsTheAnswer(a)
}

func printsTheAnswer(a judge.Attempt) bool {
	return string(a.Output) == strconv.FormatInt(a.Test.Answer, 10)
}

// failsOnlyBySpelling takes in 9.0, 09, JavaScript's 9n, and characters that a screen hides.
func failsOnlyBySpelling(a, _ judge.Attempt) bool {
	number, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(text.Decode(a.Output)), "n"), 64)
	return !a.Run.Failed() && err == nil && number == float64(a.Test.Answer)
}

func printsTheSameNumber(a, first judge.Attempt) bool {
	_, err := strconv.Atoi(string(a.Output))
	return !a.Run.Failed() && err == nil && bytes.Equal(a.Output, first.Output)
}

// watch drops the signs that an attempt does not show.
func (q *inquiry) watch(a judge.Attempt) {
	q.watched++
	q.signs = slices.DeleteFunc(q.signs, func(s sign) bool { return !s.shows(a, q.first) })
}

// symptom is for a failure that no mistake in the game explains. It may return nil.
func (q *inquiry) symptom() *Symptom {
	if q.dependsOnOrder() {
		return &Symptom{What: msgSymptomVaries, Fix: msgSymptomVariesFix, InGame: true}
	}
	shown := q.Counterexample.Attempt
	if q.first.Run.Garbage {
		return &Symptom{What: msgSymptomGarbage, Fix: msgSymptomGarbageFix}
	}
	q.watch(q.first)
	q.watch(shown)
	if len(q.signs) == 0 || q.watched < leastCases {
		return nil
	}
	symptom := q.signs[0].Symptom
	if writer := lang.UnflushedWriter(q.File); writer != "" && symptom.What.Same(msgSymptomSilent) {
		return &Symptom{What: msgSymptomUnflushed.With(writer), Fix: msgSymptomUnflushedFix}
	}
	symptom.What = symptom.What.With(strconv.QuoteToASCII(string(shown.Output)), shown.Run.Exit)
	return &symptom
}
