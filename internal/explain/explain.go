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
}

// An inquiry is the work on one failure.
type inquiry struct {
	Explainer
	Explanation
	first     judge.Attempt
	talk      *judge.Attempt // one with debug prints, if any has had them
	signs     []sign         // those that every attempt has shown
	watched   int            // attempts
	neverEnds bool           // the program has hung on every case, so more would tell nothing
}

// Explain explains a failure that a fresh process has shown.
func (e Explainer) Explain(ctx context.Context, failure judge.Attempt) (Explanation, error) {
	q := &inquiry{Explainer: e, first: failure, signs: signs()}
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
	shown := trialOf(q.Counterexample.Attempt)
	q.Finding.Settle(shown)
	q.findSymptom()
	q.Counterexample.Got = mistake.Outcome{Kind: mistake.Nothing}
	// A number among other text is the answer only if such numbers have been right.
	everRight := len(q.Finding.Failures) < q.Finding.Tried
	if !shown.Reply.Cluttered || everRight || len(q.Finding.Named) > 0 {
		q.Counterexample.Got = q.Finding.Answer(shown.Reply)
	}
	return q.Explanation, nil
}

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
	return q.first.Verdict == judge.WrongAnswer && replyOf(q.first).Cluttered
}

func (q *inquiry) progress(stage msg.Message, done, total int) {
	if q.Progress != nil {
		q.Progress(stage, done, total)
	}
}
