package explain

import "github.com/baem-dev/baem/internal/msg"

// What a program does on every case. {0} is its output on one, and {1} its exit code.
var (
	msgSymptomStderr       = msg.New("the answer is right, but it is printed to stderr, which the judge does not read.", "답은 맞지만, 채점 서버가 읽지 않는 표준 에러로 출력합니다.")
	msgSymptomStderrFix    = msg.New("print it to the standard output.", "표준 출력으로 출력하세요.")
	msgSymptomSilent       = msg.New("the program printed nothing on any input tried.", "시험한 어떤 입력에서도 아무것도 출력하지 않습니다.")
	msgSymptomSilentFix    = msg.New("check that the code that plays the game is called, and that its result is printed.", "게임을 진행하는 코드가 호출되는지, 그 결과를 출력하는지 확인하세요.")
	msgSymptomExitCode     = msg.New("the answer is right, but the program then ends with exit code {1}, which the judge counts as a crash.", "답은 맞지만 0이 아닌 종료 코드({1})로 끝납니다. 채점 서버는 이를 런타임 에러로 봅니다.")
	msgSymptomExitCodeFix  = msg.New("let main return 0, and call exit with 0 only.", "main 함수는 0을 반환하고, exit 함수에도 0만 넘기세요.")
	msgSymptomLateCrash    = msg.New("the answer is right, but the program crashes after it has printed it.", "답은 맞지만, 답을 출력한 뒤에 런타임 에러가 납니다.")
	msgSymptomLateCrashFix = msg.New("end the program as soon as it has printed the answer, or mend what it does next.", "답을 출력하면 바로 끝내거나, 그 뒤에 실행되는 코드를 고치세요.")
	msgSymptomSpelling     = msg.New("the number is right, but it is written as {0}.", "값은 맞지만 표기가 다릅니다: {0}")
	msgSymptomSpellingFix  = msg.New("print it as a plain whole number.", "소수점이나 다른 문자 없이 정수로 출력하세요.")
	msgSymptomVaries       = msg.New("the program does not always give the same answer to the same input.", "같은 입력에 항상 같은 답을 내지 않습니다.")
	msgSymptomVariesFix    = msg.New("if it takes things out of a set, use a list instead: the order of a set changes from run to run.", "집합(set)에서 값을 꺼내 쓴다면 리스트로 바꾸세요. 집합의 순서는 실행할 때마다 달라집니다.")
	msgSymptomGarbage      = msg.New("its memory fills with garbage: objects that it no longer needs, which the judge's Java does not collect in time.", "만들어 놓고 더 쓰지 않는 객체(가비지)가 메모리를 채웁니다. 채점 서버의 Java는 이를 제때 치우지 않습니다.")
	msgSymptomGarbageFix   = msg.New("reuse an array instead of making a new one each second.", "배열을 매초 새로 만들지 말고 다시 쓰세요.")
	msgSymptomConstant     = msg.New("the program printed {0} on every input tried.", "시험한 모든 입력에서 같은 값({0})을 출력합니다.")
	msgSymptomConstantFix  = msg.New("check that it reads the input, and that its first moves are not taken for a collision.", "입력을 읽는지, 처음 몇 번의 이동을 충돌로 잘못 판정하지 않는지 확인하세요.")
)

// What verify says.
var (
	msgStageDiagnose = msg.New("diagnosing {0}", "{0} 원인 찾는 중")
	msgStageShrink   = msg.New("shrinking for {0}", "{0} 반례 줄이는 중")
)

// What a story says beside its causes.
var (
	msgMatched   = msg.New("This fits your answers on all {0} cases tried, {1} of them wrong.", "근거: 시험한 입력 {0}개의 결과가 모두 이 실수와 일치합니다(그중 오답 {1}개).")
	msgExcept    = msg.New("cases where {0} fail in another way, and are not counted above. Look for an array that is too short.", "{0}에는 다른 이유로 틀려서 위 숫자에서 뺐습니다. 크기가 모자란 배열이 없는지 보세요.")
	msgCluttered = msg.New("the program prints more than the answer, and the judge counts that as wrong too.", "답 말고 다른 내용도 출력합니다. 채점 서버는 이것도 \"틀렸습니다\"로 처리합니다.")
	msgMendAt    = msg.New("line {0}: {1}.", "{0}번째 줄: {1}.")
)
