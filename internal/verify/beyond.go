package verify

import (
	"slices"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/format"
)

// Beyond names the contest's limit that the failing case breaks, or is zero. A right
// program may fail such a case, so that is the reason.
func (r Result) Beyond() msg.Message {
	if r.Failure == nil || !isBeyondLimits(r.Failure.Test) {
		return msg.Message{}
	}
	return msgBeyondLimits.With(format.CheckLimits(r.Failure.Test.Case))
}

func isBeyondLimits(t oracle.Test) bool { return format.CheckLimits(t.Case) != nil }

// blameLimit puts the broken limit first in a story. Someone who tries their own file on
// such cases wants the rest too, but a student did not choose them, and is told of a
// mistake only if it shows within the limits too.
func (r Result) blameLimit(story explain.Story, beyond msg.Message) explain.Story {
	showsWithin := r.Counterexample != nil && !isBeyondLimits(r.Counterexample.Test)
	if r.Student != "" && !showsWithin {
		story = explain.Story{}
	}
	story.Causes = slices.Insert(story.Causes, 0, explain.Cause{What: beyond})
	story.Evidence = msg.Message{}
	return story
}
