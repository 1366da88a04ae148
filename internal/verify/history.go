package verify

import (
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/step"
)

// A History is what a user has been told of earlier saves of a file. Every case must
// have been run for each.
type History struct {
	last    Result
	counted Result        // the last whose cases ran
	steps   []step.Result // the last that were tried
}

// Add notes a result that has been shown, however far it had come.
func (h *History) Add(r Result) {
	h.last = r
	if r.Cases == 0 {
		return
	}
	h.counted = r
	if r.Steps != nil {
		h.steps = r.Steps
	}
}

// Changes says how a result differs from the one before, in clauses.
func (h *History) Changes(now Result) []msg.Message {
	var changes []msg.Message
	say := func(isSo bool, change msg.Message) {
		if isSo {
			changes = append(changes, change)
		}
	}
	refused, wasRefused := now.Verdict == judge.CompileError, h.last.Verdict == judge.CompileError
	say(refused && wasRefused, msgChangeStillRefused)
	say(refused && !wasRefused, msgChangeRefused)
	if now.Cases == 0 {
		return changes
	}
	say(wasRefused, msgChangeCompiles)
	before := h.counted
	if before.Cases == 0 {
		return append(changes, msgChangeCount.With(now.Passed, now.Cases+now.NotRun))
	}
	for _, failure := range failures {
		has, had := now.Verdicts[failure.verdict] > 0, before.Verdicts[failure.verdict] > 0
		say(had && !has && now.NotRun == 0, failure.gone)
		say(has && !had, failure.come)
	}
	// Only a program that passes has the whole suite checked.
	isClean := now.Verdict == judge.Accepted && len(now.Warnings) == 0
	say(before.Undefined != nil && isClean, msgChangeUndefinedGone)
	changes = append(changes, countChange(before, now))
	var gained msg.Message
	for i, result := range now.Steps {
		switch {
		case h.steps == nil || h.steps[i].Works() || !result.Works():
		case gained.IsZero():
			gained = msgChangeStep.With(result.ID.Name())
		default:
			gained = msgChangeNextStep.With(gained, result.ID.Name())
		}
	}
	say(!gained.IsZero(), gained)
	return changes
}

func countChange(before, now Result) msg.Message {
	words := msgChangeSame
	switch {
	case now.Passed > before.Passed:
		words = msgChangeUp
	case now.Passed < before.Passed:
		words = msgChangeDown
	}
	return words.With(now.Passed, now.Cases+now.NotRun, before.Passed)
}

var failures = []struct {
	verdict    judge.Verdict
	gone, come msg.Message
}{
	{judge.RuntimeError, msg.New("the crash is gone", "런타임 에러가 사라졌습니다"), msg.New("it crashes now", "런타임 에러가 생겼습니다")},
	{judge.TimeLimit, msg.New("it ends in time now", "시간 초과가 사라졌습니다"), msg.New("it runs out of time now", "시간 초과가 생겼습니다")},
	{judge.MemoryLimit, msg.New("it fits in memory now", "메모리 초과가 사라졌습니다"), msg.New("it runs out of memory now", "메모리 초과가 생겼습니다")},
	{judge.OutputLimit, msg.New("it no longer prints too much", "출력 초과가 사라졌습니다"), msg.New("it prints too much now", "출력 초과가 생겼습니다")},
}

var (
	msgChangeRefused       = msg.New("it does not compile", "컴파일되지 않습니다")
	msgChangeStillRefused  = msg.New("it still does not compile", "아직 컴파일되지 않습니다")
	msgChangeCompiles      = msg.New("it compiles now", "이제 컴파일됩니다")
	msgChangeUndefinedGone = msg.New("the undefined behaviour is gone", "정의되지 않은 동작이 사라졌습니다")
	msgChangeCount         = msg.New("{0} of {1} pass", "{1}개 중 {0}개 통과")
	msgChangeSame          = msg.New("{0} of {1} pass, as before", "{1}개 중 {0}개 통과(그대로)")
	msgChangeUp            = msg.New("{0} of {1} pass, up from {2}", "{1}개 중 {0}개 통과({2}개에서 늘었음)")
	msgChangeDown          = msg.New("{0} of {1} pass, down from {2}", "{1}개 중 {0}개 통과({2}개에서 줄었음)")
	msgChangeStep          = msg.New("steps that pass now: {0}", "새로 통과한 단계: {0}")
	msgChangeNextStep      = msg.New("{0}, {1}", "{0}, {1}")
)
