package explain

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// Misreading explains a crash while the input is read, and returns nil for any other
// failure. A runtime does not say how far the program had read, so that is tried out.
func (e Explainer) Misreading(ctx context.Context, shown judge.Attempt) (*Symptom, error) {
	misread := lang.ReadMisreading(string(shown.Run.Stderr), e.File)
	if misread == nil || !shown.Crashed() {
		return nil, nil
	}
	var failed error
	crashesOn := func(input []byte) bool {
		t := shown.Test
		t.Input = input
		a, err := e.Judge.Quick(ctx, t, shown.HashSeed)
		failed = cmp.Or(failed, err)
		return a.Run.Crash == shown.Run.Crash
	}
	lines := slices.Collect(bytes.Lines(shown.Test.Input))
	if misread.PastEnd || !crashesOn(slices.Concat(shown.Test.Input, []byte("?\n"))) {
		return &Symptom{What: msgSymptomPastEnd.With(len(lines)), Fix: msgSymptomPastEndFix, WhileReading: true}, failed
	}
	// It chokes on the last line of the shortest beginning that crashes it in the same way.
	choked := sort.Search(len(lines)-1, func(last int) bool { return crashesOn(slices.Concat(lines[:last+1]...)) })
	symptom := &Symptom{
		What: msgSymptomMisread.With(choked+1, strings.TrimSpace(string(lines[choked])), misread.Why),
		Fix:  misread.Fix, WhileReading: true,
	}
	if symptom.Fix.IsZero() {
		symptom.Fix = howToRead(shown.Test.Case, choked)
	}
	return symptom, failed
}

// howToRead says what a line of an input holds. Lines are counted from 0.
func howToRead(c sim.Case, line int) msg.Message {
	const beforeApples = 2
	switch {
	case line > beforeApples+len(c.Apples):
		return msgReadTurn
	case line >= beforeApples && line < beforeApples+len(c.Apples):
		return msgReadApple
	case line < beforeApples:
		return msgReadCount.With([]string{"N", "K"}[line])
	}
	return msgReadCount.With("L")
}

// What is said of a program that cannot read its input, or loses its output.
var (
	msgSymptomMisread    = msg.New("it crashes while it reads line {0} of the input, `{1}`: {2}.", "입력의 {0}번째 줄(`{1}`)을 읽다가 멈춥니다. {2}.")
	msgSymptomPastEnd    = msg.New("it crashes because it reads on after line {0}, the last of the input.", "입력의 마지막 줄({0}번째 줄) 뒤에서 더 읽으려다 멈춥니다.")
	msgSymptomPastEndFix = msg.New("read N, K, then K lines of apples, L, then L lines of turns, and no more.", "N, K, 사과 K줄, L, 방향 전환 L줄을 차례로 읽고, 그 뒤에는 읽지 마세요.")

	msgReadCount = msg.New("read that line as one number, {0}.", "그 줄에서는 숫자 {0} 하나만 읽으세요.")
	msgReadApple = msg.New("read that line as an apple: two numbers, its row and its column.", "그 줄은 사과의 위치입니다. 행과 열, 숫자 두 개로 나눠 읽으세요.")
	msgReadTurn  = msg.New("read that line as a turn: a number, and then the letter L or D as text.", "그 줄은 방향 전환입니다. 앞의 시각은 숫자로, 뒤의 L이나 D는 문자로 읽으세요.")

	msgSymptomUnflushed    = msg.New("the program prints nothing: what it gives to its `{0}` waits in a buffer, and it never calls flush.", "아무것도 출력되지 않습니다. `{0}`에 쓴 내용은 버퍼에 쌓이는데 flush를 호출하는 곳이 없습니다.")
	msgSymptomUnflushedFix = msg.New("flush it after the answer is printed, on every way out of the program.", "답을 출력한 뒤, 프로그램이 끝나는 모든 곳에서 flush 하세요.")
)
