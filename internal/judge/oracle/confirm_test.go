package oracle

import (
	"errors"
	"testing"

	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func TestADisagreementIsReportedWithItsInput(t *testing.T) {
	broken := append(All(), Algorithm{Name: "broken", Solve: func(sim.Case) sim.Result { return sim.Result{Second: 1} }})
	_, err := confirmWith(broken, gen.Suite()[0].Case)
	if d, ok := errors.AsType[*Disagreement](err); !ok || d.References["broken"] != 1 || len(d.Input) == 0 {
		t.Errorf("got %v", err)
	}
}
