package verify

import "github.com/baem-dev/baem/internal/msg"

// What is said in grading a class.
var (
	msgWarnOwnCases = msg.New(
		"the program passes the cases that the whole class gets, but not those made for it alone, which are the ones counted here",
		"모두에게 똑같이 주는 테스트는 통과했지만 이 프로그램에만 따로 만든 테스트에서 틀렸습니다. 여기 나온 결과는 따로 만든 테스트의 결과입니다")
	msgBeyondLimits = msg.New(
		"It fails a case beyond the contest's limits, as a right solution may: {0}.",
		"문제의 제한을 벗어난 입력에서 틀렸습니다. 맞는 풀이도 이런 입력에서는 틀릴 수 있습니다({0}).")
	msgPointsBad = msg.New(
		"\"{0}\" is not STEP=POINTS, or its step comes twice; the steps are {1}",
		"\"{0}\": 단계=점수 꼴이 아니거나 같은 단계가 두 번 나옵니다. 단계는 {1}입니다")
)
