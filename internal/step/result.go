package step

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
)

// A Result is how a program did on the cases of one step.
type Result struct {
	ID     ID  `json:"id"`
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Works reports whether every case passed.
func (r Result) Works() bool { return r.Passed == r.Total }

// Untried returns the results of a program that cannot be run.
func Untried() []Result {
	var results []Result
	for _, id := range All() {
		results = append(results, Result{ID: id, Total: len(id.Cases())})
	}
	return results
}

var (
	msgNoneWorks = msg.New("Next step: {0}.", "다음 단계: {0}.")
	msgSomeWork  = msg.New("Works: {1}. Next: {0}.", "통과한 단계: {1}. 다음 단계: {0}.")
	msgAllWork   = msg.New("Every step works on its own cases: it fails only in a rarer situation.", "단계별 테스트는 모두 통과합니다. 드문 경우에만 틀립니다.")
	msgList      = msg.New("{0}, {1}", "{0}, {1}")
)

// Sentence says what works and what is next, for a program that fails.
func Sentence(results []Result) msg.Message {
	next := slices.IndexFunc(results, func(r Result) bool { return !r.Works() })
	if next < 0 {
		return msgAllWork
	}
	var working msg.Message
	for _, r := range results {
		switch {
		case !r.Works():
		case working.IsZero():
			working = r.ID.Name()
		default:
			working = msgList.With(working, r.ID.Name())
		}
	}
	if working.IsZero() {
		return msgNoneWorks.With(results[next].ID.Task())
	}
	return msgSomeWork.With(results[next].ID.Task(), working)
}
