package verify

import (
	"context"
	"crypto/sha256"
	"encoding/binary"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/program"
)

// isInClass is true of one late student's work too, which must get the verdict that it
// would among the others.
func (s *session) isInClass() bool { return s.work.Student != "" || !s.work.Doubt.IsZero() }

// tryOwnCases is for a solution that has passed in a class. Anybody can look up the answers
// to the shared cases, but not to cases that are seeded from the program's own text, since
// a table of those would change the text. If it fails them, they give the outcome.
func (s *session) tryOwnCases(ctx context.Context, options judge.Options) error {
	count := min(s.result.Cases, patch.UsualCases)
	own, err := s.Plan.Reseeded(s.ownSeed(), count)
	if err != nil || own.Count == 0 {
		return err
	}
	outcome, err := s.judge.Run(ctx, own, options)
	if err != nil || outcome.Failure == nil {
		return err
	}
	// A patch has to mend this failure too.
	s.Plan = s.Plan.First(s.result.Cases).Then([]oracle.Test{outcome.Failure.Test})
	s.result.Outcome = outcome
	s.warn("own-cases", msgWarnOwnCases)
	return nil
}

// ownSeed takes in the files that the program loads, where a table could be kept too.
func (s *session) ownSeed() uint64 {
	hash := sha256.New()
	hash.Write(s.work.Content)
	for _, path := range s.Builder.Inspect(s.work.Source).Loads {
		content, _ := files.Read(path, program.MaxSource) // The build has just read it.
		hash.Write(content)
	}
	return binary.BigEndian.Uint64(hash.Sum(nil))
}
