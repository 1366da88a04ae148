package verify

import (
	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
)

// Story returns the one account of what is wrong. Once there is a patch, it holds only
// what the patch bears out.
func (r Result) Story() explain.Story {
	var repair *explain.Repair
	if patch := r.Patching.Patch; patch != nil {
		repair = &explain.Repair{Workaround: patch.Workaround}
		for _, reason := range patch.Reasons {
			repair.Mends = append(repair.Mends, explain.Mend{Line: reason.Line, Words: reason.Words, Tags: reason.Tags})
		}
	}
	story := explain.Tell(r.Finding, r.Counterexample, r.Symptom, repair)
	if beyond := r.Beyond(); !beyond.IsZero() {
		story = r.blameLimit(story, beyond)
	}
	if r.OnlyHint {
		// Advice such as "pop() in place of popleft()" would give the change away.
		for i, cause := range story.Causes {
			story.Causes[i] = explain.Cause{ID: cause.ID, What: cause.What}
		}
	}
	return story
}

// NextStep says what works and what is next. It is zero unless the program runs, fails
// and has no patch.
func (r Result) NextStep() msg.Message {
	if r.Steps == nil || r.Problem != nil || r.Verdict == judge.Accepted || r.Patching.Patch != nil || !r.Beyond().IsZero() {
		return msg.Message{}
	}
	return step.Sentence(r.Steps)
}

// Fault returns the undefined behaviour that is the cause, where no mistake or patch
// says more. It may be nil.
func (r Result) Fault() *Place {
	if r.Crash == nil || r.Crash != r.Undefined || r.Crash.Line == 0 || len(r.Story().Summary()) > 0 {
		return nil
	}
	return r.Crash
}

// IsUnexplained reports whether a failure has neither a cause nor a patch.
func (r Result) IsUnexplained() bool {
	return r.Counterexample != nil && r.Problem == nil && r.Fault() == nil && len(r.Story().Summary()) == 0
}
