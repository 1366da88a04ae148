package verify

import (
	"context"
	"errors"
	"testing"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/msg"
)

func TestNoWorkBeginsAfterAnInterrupt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	works := make([]class.Work, 1000)
	works[0].Problem = errors.New("not a program")
	begun := 0
	v := Verifier{
		Jobs:     1,
		Progress: func(msg.Message, int, int) { begun++ },
		Update:   func(int, Result) { interrupt() },
	}
	results, err := v.Run(ctx, works)
	if !errors.Is(err, context.Canceled) || begun > 0 || results[0].Stage == Waiting || results[1].Stage != Waiting {
		t.Errorf("%v; %d more began; the stages are %v and %v", err, begun, results[0].Stage, results[1].Stage)
	}
}
