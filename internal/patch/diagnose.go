package patch

import (
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/sim"
)

// maxDiagnoses bounds the full ones, each of which costs as much as a first turn.
const maxDiagnoses = 4

// diagnose names the mistakes that a partial repair has left. The mended ones may have hidden them.
func (s *search) diagnose(ctx context.Context, l *lead) {
	var trials []diagnose.Trial
	for _, r := range l.onSample {
		trials = append(trials, diagnose.TrialOf(r.Attempt))
	}
	if len(trials) > 0 {
		ids, _ := s.Finding.Refit(trials)
		for _, id := range ids {
			l.finding.Named = append(l.finding.Named, s.causeOf(id))
		}
	}
	if len(l.finding.Named) == 0 && s.diagnoses < maxDiagnoses {
		s.diagnoses++
		s.diagnoseFully(ctx, l)
	}
}

// causeOf returns a mistake in the form that the user's program showed, or else in its usual one.
func (s *search) causeOf(id mistake.ID) diagnose.Cause {
	if i := slices.IndexFunc(s.Finding.Named, func(c diagnose.Cause) bool { return c.ID == id }); i >= 0 {
		return s.Finding.Named[i]
	}
	return diagnose.Cause{ID: id, Model: mistake.Variants(id)[0]}
}

// diagnoseFully treats a lead as the user's program was treated. The smallest failure
// that this comes upon joins the tests.
func (s *search) diagnoseFully(ctx context.Context, l *lead) {
	failed := s.firstFailure(ctx, l.version)
	if failed.grade == right {
		return
	}
	smallest := failed.Test
	probe := func(cases []sim.Case) ([]diagnose.Trial, error) {
		var tests []oracle.Test
		for _, c := range cases {
			t, err := oracle.Confirm(c)
			if err != nil {
				return nil, err
			}
			tests = append(tests, t)
		}
		var trials []diagnose.Trial
		for r := range s.results(ctx, trialsOf(l.version, tests)) {
			trials = append(trials, diagnose.TrialOf(r.Attempt))
			if r.grade != right && sizeOf(r.Test) < sizeOf(smallest) {
				smallest = r.Test
			}
			if r.wasSlow {
				break // The rest may be as slow.
			}
		}
		return trials, s.err
	}
	subject := diagnose.Subject{Language: s.Program.Language, File: l.code.File}
	finding, err := diagnose.Find(probe, diagnose.TrialOf(failed.Attempt), subject)
	s.fail(err)
	l.finding = finding
	s.tests = append(s.tests, smallest)
}
