package explain

import (
	"context"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	// costlyProbes is how many runs into a limit end a batch of cases.
	costlyProbes = 3
	// mostOutput is how many bytes of debug prints a case is worth.
	mostOutput = 2 << 20
)

func (q *inquiry) diagnose(ctx context.Context) (err error) {
	if q.dependsOnOrder() || q.first.Run.Garbage {
		return nil
	}
	probe := func(cases []sim.Case) ([]diagnose.Trial, error) { return q.probe(ctx, cases) }
	q.Finding, err = diagnose.Find(probe, diagnose.TrialOf(q.first), q.Subject)
	return err
}

// probe runs as many of the cases as the budget allows.
func (q *inquiry) probe(ctx context.Context, cases []sim.Case) ([]diagnose.Trial, error) {
	if q.neverEnds {
		return nil, nil
	}
	var tests []oracle.Test
	for _, c := range cases {
		t, err := oracle.Confirm(c)
		if err != nil {
			return nil, err
		}
		if q.likelyOutput(t) <= mostOutput {
			tests = append(tests, t)
		}
	}
	var trials []diagnose.Trial
	ran, costly := 0, 0
	for a, err := range q.Judge.QuickSweep(ctx, judge.Given(tests), q.first.HashSeed) {
		if err != nil {
			return nil, err
		}
		ran++
		q.watch(a)
		q.listen(a)
		q.progress(msgStageDiagnose, ran, len(tests))
		if a.HitLimit() {
			costly++
		}
		// Debug prints take a long game over the limits, which says nothing about the logic.
		if q.talk == nil || !a.HitLimit() {
			trials = append(trials, diagnose.TrialOf(a))
		}
		if costly == costlyProbes {
			q.neverEnds = !q.Judge.HasEnded()
			break
		}
	}
	return trials, nil
}

// listen keeps the first attempt that shows debug prints. One that crashes shows them
// too, but one that hangs may be printing its answer for ever.
func (q *inquiry) listen(a judge.Attempt) {
	if q.talk == nil && !a.HitLimit() && judge.Read(a.Output).Cluttered {
		q.talk = &a
	}
}

// likelyOutput guesses how many bytes of debug prints a test will bring. They are a
// line each second, or a whole board.
func (q *inquiry) likelyOutput(t oracle.Test) float64 {
	if q.talk == nil {
		return 0
	}
	known := q.talk.Test
	perSecond := float64(len(q.talk.Run.Stdout)) / float64(known.Answer)
	cells := func(t oracle.Test) float64 { return float64(t.Case.Size) * float64(t.Case.Size) }
	if printsBoards := perSecond >= cells(known); printsBoards {
		perSecond *= cells(t) / cells(known)
	}
	return perSecond * float64(t.Answer)
}
