package cmd

import "github.com/baem-dev/baem/internal/msg"

// The words for a game and its players.
var (
	msgGameSummary = msg.New("The snake made {0|turn|turns}, ate {1|apple|apples} and had length {2}.", "방향을 {0}번 바꾸고 사과를 {1}개 먹어 길이가 {2}입니다.")
	msgGamePastEnd = msg.New("the game ends at second {0}, so there is no second {1}", "게임이 {0}초에 끝나므로 {1}초는 없습니다")
)

// Choosing a mistake for replay.
var (
	msgFlagReplayLimit = msg.New("for a variant that has a limit, such as the seconds before it gives up, that limit", "그 형태에 들어가는 수(예: 멈추기까지의 초)")
	msgReplayNoLimit   = msg.New("form {0} of {1} has no number that --limit could set", "{1} 실수의 {0}번째 형태에는 --limit 옵션으로 정하는 값이 없습니다")
)

// The words of the reports on a class.
var (
	msgClassWroteFeedback = msg.New("Wrote {0|page|pages} of feedback to {1}", "피드백 페이지 {0}개를 저장했습니다: {1}")
)
