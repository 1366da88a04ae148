package verify

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lang"
)

// mostSuspicions keeps a program that has one slip many times from filling the screen.
const mostSuspicions = 3

// passOnSuspicions puts the compiler's warnings in the result. A program that passes is
// told only of a variable that is certainly unset, since that may change its answers.
func (s *session) passOnSuspicions() {
	for _, certain := range []bool{true, false} {
		for _, suspicion := range s.program.Suspicions {
			matters := s.result.Failure != nil || suspicion.Certain && suspicion.ID == lang.UnsetVariable
			if suspicion.Certain != certain || !matters || len(s.result.Suspicions) == mostSuspicions {
				continue
			}
			text := strings.TrimSpace(s.program.File.Line(suspicion.Line))
			s.result.Suspicions = append(s.result.Suspicions, Suspicion{suspicion, text})
			s.warn(suspicion.ID, suspicion.Words)
		}
	}
}

// dropDoubts withdraws the warnings that right programs get too, once a patch has shown
// what is wrong.
func (r *Result) dropDoubts() {
	all := r.Suspicions
	r.Suspicions = slices.DeleteFunc(slices.Clone(all), func(s Suspicion) bool { return !s.Certain })
	r.Warnings = slices.DeleteFunc(slices.Clone(r.Warnings), func(w lang.Warning) bool {
		return hasID(all, w.ID) && !hasID(r.Suspicions, w.ID)
	})
}

// IsSuspicion reports whether one of the result's warnings is the compiler's.
func (r Result) IsSuspicion(w lang.Warning) bool { return hasID(r.Suspicions, w.ID) }

func hasID(suspicions []Suspicion, id string) bool {
	return slices.ContainsFunc(suspicions, func(s Suspicion) bool { return s.ID == id })
}
