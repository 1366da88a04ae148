package verify

import (
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/format"
)

// Beyond names the contest's limit that the failing case breaks, or is zero. A right
// program may fail such a case, so that is the reason, unless the failure has been
// brought within the limits.
func (r Result) Beyond() msg.Message {
	if r.Failure == nil || !isBeyondLimits(r.Failure.Test) || r.Counterexample != nil && !isBeyondLimits(r.Counterexample.Test) {
		return msg.Message{}
	}
	return msgBeyondLimits.With(format.CheckLimits(r.Failure.Test.Case))
}

func isBeyondLimits(t oracle.Test) bool { return format.CheckLimits(t.Case) != nil }
