package verify

import (
	"errors"
	"testing"

	"github.com/baem-dev/baem/internal/reference"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func TestADisagreementIsNeverAVerdict(t *testing.T) {
	broken := append(reference.All(), reference.Algorithm{Name: "broken", Solve: func(sim.Case) sim.Result { return sim.Result{Second: 1} }})
	_, err := confirmWith(broken, gen.Suite()[0].Case)
	result := Result{Verdict: Accepted}
	if d, ok := errors.AsType[*Disagreement](result.settle(t.Context(), err)); !ok || d.References["broken"] != 1 || len(d.Input) == 0 {
		t.Errorf("got %v", err)
	}
}
