package testset

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/pkg/format"
)

// An Audit says whether saved cases are right, and how strong they are.
type Audit struct {
	judge.Coverage
	Tests      []oracle.Test
	Disputes   []Dispute
	Unanswered int
	Duplicates [][2]string // a case's name, and that of an earlier equal one
	PassedOver []string    // files beside the cases that were not read
}

// A Dispute is a saved answer that the algorithms contradict.
type Dispute struct {
	Name     string `json:"name"`
	Saved    int64  `json:"saved"`
	Expected int64  `json:"expected"`
}

// NewAudit confirms saved cases.
func NewAudit(ctx context.Context, found format.Collection) (Audit, error) {
	var a Audit
	for _, passed := range found.PassedOver {
		a.PassedOver = append(a.PassedOver, passed.File)
	}
	casesInFile := map[string]int{}
	for _, saved := range found.Tests {
		casesInFile[saved.File]++
	}
	firstWithInput := map[string]string{}
	for _, saved := range found.Tests {
		test, err := oracle.Confirm(saved.Case)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return a, err
		}
		test.Name = saved.File
		if casesInFile[saved.File] > 1 {
			test.Name = fmt.Sprintf("%s:%d", saved.File, saved.Line)
		}
		a.Tests = append(a.Tests, test)
		a.Add(test)
		a.compare(saved, test)
		if earlier, seen := firstWithInput[string(test.Input)]; seen {
			a.Duplicates = append(a.Duplicates, [2]string{test.Name, earlier})
		} else {
			firstWithInput[string(test.Input)] = test.Name
		}
	}
	return a, nil
}

func (a *Audit) compare(saved format.Test, test oracle.Test) {
	if saved.Answer == 0 {
		a.Unanswered++
		return
	}
	for _, answer := range append([]int64{saved.Answer}, saved.OtherAnswers...) {
		if answer != test.Answer {
			a.Disputes = append(a.Disputes, Dispute{test.Name, answer, test.Answer})
			return
		}
	}
}

// Unexposed returns the mistakes whose usual form passes every case.
func (a Audit) Unexposed() []mistake.ID {
	ids := []mistake.ID{}
	for _, model := range mistake.Usual() {
		exposes := func(t oracle.Test) bool { return mistake.Fits(t.Case) && model.Exposed(t.Case, t.Answer) }
		if !slices.ContainsFunc(a.Tests, exposes) {
			ids = append(ids, model.ID)
		}
	}
	return ids
}
