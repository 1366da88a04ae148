// Package explain goes from a failure to the smallest input that shows it, and to
// its cause. It orders those stages and gives each its budget; the judge decides
// how each run is made.
package explain

import (
	"context"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
)

// An Explainer explains the failures of one program.
type Explainer struct {
	Judge *judge.Judge
	diagnose.Subject

	// Progress, if set, is told how far a stage has come.
	Progress func(stage msg.Message, done, total int)
	// Found, if set, is given the counterexample as soon as it is known.
	Found func(Counterexample)
}

// An Explanation is what is known of a failure.
type Explanation struct {
	Counterexample Counterexample
	Finding        diagnose.Finding
	Symptom        *Symptom     // if the finding names no mistake
	Varies         *oracle.Test // a case that fresh processes answered differently

	inquiry *inquiry
}

// An inquiry is the work on one failure.
type inquiry struct {
	Explainer
	Counterexample Counterexample
	Finding        diagnose.Finding // before it is settled on the counterexample
	Varies         *oracle.Test

	first     judge.Attempt
	lastStep  step.ID        // the counterexample draws on no later one
	talk      *judge.Attempt // one with debug prints, if any has had them
	signs     []sign         // those that every attempt has shown
	watched   int            // attempts
	neverEnds bool           // the program has hung on every case, so more would tell nothing
}

// Explain explains a failure that a fresh process has shown.
func (e Explainer) Explain(ctx context.Context, failure judge.Attempt) (Explanation, error) {
	q := &inquiry{Explainer: e, first: failure, lastStep: step.LongGame, signs: signs()}
	q.listen(failure)
	stages := []func(context.Context) error{q.repeat, q.shrink, q.diagnose}
	if q.chatty() {
		// Under debug prints every case fails. The one to show fails without them too,
		// and only the diagnosis can tell which those are.
		stages = []func(context.Context) error{q.repeat, q.diagnose, q.shrink}
	}
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return Explanation{}, err
		}
	}
	return q.conclude(), nil
}

// conclude makes what has been found agree with the counterexample.
func (q *inquiry) conclude() Explanation {
	e := Explanation{Counterexample: q.Counterexample, Finding: q.Finding, Varies: q.Varies, inquiry: q}
	shown := diagnose.TrialOf(q.Counterexample.Attempt)
	e.Finding.Settle(shown)
	if len(e.Finding.Named) == 0 || e.Finding.OnlyClutter() {
		e.Symptom = q.symptom()
	}
	if e.Symptom != nil {
		// A misspelt number has been taken for one with other text.
		e.Finding.Named = nil
		e.Finding.Cluttered = false
	}
	e.Counterexample.Got = mistake.Outcome{Kind: mistake.Nothing}
	if !shown.Reply.Cluttered || e.Finding.AnswersAmongText() {
		e.Counterexample.Got = e.Finding.Answer(shown.Reply)
	}
	return e
}

// dependsOnOrder reports whether the answers seem to follow the order of a set. Under
// any one order, the program would seem to have some other mistake.
func (q *inquiry) dependsOnOrder() bool { return q.Varies != nil && q.Judge.OrderMayVary }

// repeat finds out whether the failure comes again, since every later stage relies on that.
func (q *inquiry) repeat(ctx context.Context) error {
	if q.first.HitLimit() {
		return nil
	}
	if q.Judge.RunsWarm() {
		warm, err := q.Judge.Quick(ctx, q.first.Test, q.first.HashSeed)
		switch {
		case err != nil:
			return err
		case !warm.Agrees(q.first):
			q.Judge.DistrustWarm()
		case !q.Judge.OrderMayVary:
			return nil
		}
	}
	other, err := q.Judge.FindOtherAnswer(ctx, q.first)
	if other != nil {
		q.Varies = &q.first.Test
	}
	return err
}

// chatty reports whether the program prints more than an answer.
func (q *inquiry) chatty() bool {
	return q.first.Verdict == judge.WrongAnswer && diagnose.TrialOf(q.first).Reply.Cluttered
}

func (q *inquiry) progress(stage msg.Message, done, total int) {
	if q.Progress != nil {
		q.Progress(stage, done, total)
	}
}
