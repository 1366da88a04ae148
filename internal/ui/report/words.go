package report

import "github.com/baem-dev/baem/internal/msg"

// What verify says.
var (
	msgLabelAlso       = msg.New("Also:", "그 밖에:")
	msgLabelUsual      = msg.New("Usually because:", "흔한 이유:")
	msgLabelCrash      = msg.New("Crash:", "멈춘 곳:")
	msgLabelFirstFault = msg.New("First fault:", "첫 오류:")
	msgLabelUndefined  = msg.New("Where:", "위치:")
	msgLabelTry        = msg.New("Try this:", "해 볼 것:")
	msgLabelReplay     = msg.New("Replay:", "다시 보기:")

	msgVerifyPassed          = msg.New("passed {0|case|cases}", "맞았습니다!! (테스트 {0}개 통과)")
	msgVerifyFailed          = msg.New("failed on case {0}: {1}", "{1} ({0}번 테스트)")
	msgVerifyNotRun          = msg.New(", and {0} were not run, as they could show nothing new", ", 나머지 {0}개는 더 알 수 있는 것이 없어 실행하지 않음")
	msgVerifyTotals          = msg.New("; passed {0}/{1}", ", {0}/{1} 통과")
	msgVerifyAtCase          = msg.New("at {0}", "{0}번에서")
	msgVerifyPeaks           = msg.New("Slowest case: {0} of {1} CPU. Peak memory: {2} of {3}.", "가장 느린 테스트는 {0}(제한 {1}), 최대 메모리는 {2}(제한 {3})입니다.")
	msgVerifySmallest        = msg.New("Smallest input found (expected {1}, got {2}): {0}", "찾은 것 중 가장 작은 반례 (정답: {1}, 내 결과: {2}): {0}")
	msgVerifySmall           = msg.New("Input that fails, though a smaller one may too (expected {1}, got {2}): {0}", "반례, 더 작은 것이 있을 수 있음 (정답: {1}, 내 결과: {2}): {0}")
	msgVerifyInput           = msg.New("Input that fails (expected {1}, got {2}): {0}", "반례 (정답: {1}, 내 결과: {2}): {0}")
	msgVerifyWholeInput      = msg.New("The whole input is in {0}", "전체 입력: {0}")
	msgVerifyGotHidden       = msg.New("{0}, with bytes that a screen hides", "{0}, 화면에 보이지 않는 문자 포함")
	msgVerifyStoppedEarly    = msg.New("On case {0}: {1} On this input baem stopped it after {2}.", "{0}번 테스트에서는 {1} 이 입력에서는 {2} 동안 기다린 뒤 중단했습니다.")
	msgVerifyOutput          = msg.New("Your program printed:", "내 프로그램의 출력:")
	msgVerifyStderr          = msg.New("On stderr it printed:", "표준 에러 출력:")
	msgVerifyTrueSeconds     = msg.New("True snake, (row,column) from 1:", "올바른 뱀 (행,열은 1부터):")
	msgVerifyUnknown         = msg.New("unknown. No mistake that baem knows explains all your answers.", "알 수 없습니다. 알려진 실수로는 결과가 모두 설명되지 않습니다.")
	msgVerifySeeLine         = msg.New("not one of the mistakes that baem knows. Start from the line above.", "알려진 실수는 아닙니다. 위의 줄부터 살펴보세요.")
	msgVerifyStillWrong      = msg.New("With that name changed, it will compile but still be wrong.", "그 이름을 바꾸면 컴파일은 되지만 여전히 틀립니다.")
	msgVerifyPlace           = msg.New("{0}:{1}: {2}", "{0}:{1}: {2}")
	msgVerifyFaultAt         = msg.New("line {0}: {1}", "{0}번째 줄: {1}")
	msgVerifyLastLine        = msg.New("While you need your debug prints, --last-line judges only the last line.", "디버그 출력을 남겨 두려면 --last-line 옵션으로 마지막 줄만 채점하세요.")
	msgVerifyPrintSnake      = msg.New("print the head and the tail each second, and run again. baem then shows the true body beside your lines.", "매초 머리와 꼬리의 위치를 출력하고 다시 실행하세요. 그 옆에 올바른 뱀의 몸을 나란히 보여 줍니다.")
	msgVerifyCrashesAt       = msg.New("crashes at line {0}: {1}", "{0}번째 줄에서 오류: {1}")
	msgVerifyUndefinedAt     = msg.New("undefined behaviour at line {0}: {1}", "{0}번째 줄에서 정의되지 않은 동작: {1}")
	msgVerifyUndefinedInput  = msg.New("It happens on this input: {0}", "이 입력에서 일어납니다: {0}")
	msgVerifyVariesInput     = msg.New("The answer changed on this input, where {1} is right: {0}", "답이 달라진 입력 (정답: {1}): {0}")
	msgVerifyUnrepeatedInput = msg.New("It failed once on this input, where {1} is right: {0}", "한 번 틀렸던 입력 (정답: {1}): {0}")
	msgVerifyGotNothing      = msg.New("no output", "출력 없음")
	msgVerifyGotLines        = msg.New("{0|line|lines} of text", "{0}줄 출력")
	msgVerifyOutside         = msg.New("This input is outside the contest's limits, so the judge would not send it.", "문제의 제한을 벗어난 입력이라 실제 채점에는 나오지 않습니다.")
	msgVerifyCompiler        = msg.New("The compiler says:", "컴파일러 메시지:")
	msgVerifySecond          = msg.New("Second {0}:", "{0}초일 때의 보드:")
	msgVerifyColumns         = msg.New("Verdict\tSolution\tCases\tTime\tMemory\tCause", "결과\t풀이\t테스트\t시간\t메모리\t원인")
	msgVerifySummary         = msg.New("{0} of {1|solution|solutions} passed.", "풀이 {1}개 중 {0}개가 맞았습니다.")
	msgVerifyMore            = msg.New("Verify one file to see its counterexample, or add --report class.html to see them all.", "반례는 파일 하나만 채점하거나 --report class.html을 붙이면 볼 수 있습니다.")
	Disputed                 = msg.New("{0}: the saved answer is {1}, but the right one is {2}", "{0}: 저장된 답은 {1}인데 정답은 {2}입니다").
					WithHint("nobody was graded; correct or remove that answer", "아무것도 채점하지 않았습니다. 그 답을 고치거나 지우세요")

	msgEndedCPU           = msg.New("It used more than {0} of CPU time.", "{0} 넘게 실행됐습니다.")
	msgEndedWaiting       = msg.New("It was still waiting after {0}, without using its CPU time.", "CPU는 쓰지 않으면서 {0} 넘게 끝나지 않았습니다.")
	msgEndedGarbage       = msg.New("It used more than {0} of memory.", "메모리 제한({0})을 넘겼습니다.")
	msgEndedMemory        = msg.New("It used more than {0} of memory, often because a loop or a recursion never ends.", "메모리 제한({0})을 넘겼습니다. 반복문이나 재귀가 끝나지 않을 때가 많습니다.")
	msgEndedOutput        = msg.New("It printed more than {0}.", "출력 제한({0})을 넘겼습니다.")
	msgEndedProcesses     = msg.New("It started more than {0} processes.", "프로세스를 {0}개 넘게 만들었습니다.")
	msgEndedCode          = msg.New("It ended with exit code {0}.", "비정상 종료했습니다(종료 코드 {0}).")
	msgEndedSignal        = msg.New("It was ended by {0}: {1}.", "{0} 시그널로 끝났습니다. {1}.")
	msgMeansBadMemory     = msg.New("it used memory that is not its own, often through an index out of range or an empty queue", "잘못된 메모리 접근입니다. 배열 범위를 벗어났거나 빈 큐를 읽었을 때가 많습니다")
	msgMeansAborted       = msg.New("it aborted, after a failed assertion, an uncaught exception or a bad free", "assert 실패, 처리하지 않은 예외, 잘못된 free 때문에 중단됐습니다")
	msgMeansDividedByZero = msg.New("it divided by zero", "0으로 나눴습니다")
	msgMeansNoReturn      = msg.New("it ran into an illegal instruction, often at the end of a function without its return", "잘못된 명령을 실행했습니다. 함수에 return이 빠졌을 때가 많습니다")
	msgMeansStackOverflow = msg.New("its stack overflowed", "스택이 넘쳤습니다")
	msgMeansOther         = msg.New("a signal from itself or from the system", "프로그램 자신이나 시스템이 보낸 시그널입니다")
)

// What every command may say.
var (
	LabelWarning = msg.New("warning:", "경고:")
	LabelHint    = msg.New("hint:", "힌트:")
)

// The words for a game and its players.
var (
	msgGameNoApples = msg.New("{0}×{0} board, no apples, {1|turn|turns}", "{0}×{0} 보드, 사과 없음, 방향 전환 {1}번")
)
