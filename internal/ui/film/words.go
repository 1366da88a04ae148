package film

import "github.com/baem-dev/baem/internal/msg"

// The words for a game and its players.
var (
	msgGameEnds               = msg.New("Second {0}: the head hits {1}.", "{0}초: 머리가 {1}에 부딪힙니다.")
	msgGameTopWall            = msg.New("the top wall at column {0}", "{0}열의 위쪽 벽")
	msgGameBottomWall         = msg.New("the bottom wall at column {0}", "{0}열의 아래쪽 벽")
	msgGameLeftWall           = msg.New("the left wall at row {0}", "{0}행의 왼쪽 벽")
	msgGameRightWall          = msg.New("the right wall at row {0}", "{0}행의 오른쪽 벽")
	msgGameOwnBody            = msg.New("the body at row {0}, column {1}", "{0}행 {1}열의 몸")
	msgGameMistaken           = msg.New("Second {0}: {2}the program {1}.", "{0}초: {2}프로그램이 {1}.")
	msgGameDiesBody           = msg.New("the head hits the body; ", "몸에 부딪히고 ")
	msgGameDiesWall           = msg.New("the head hits a wall; ", "벽에 부딪히고 ")
	GameAlone                 = msg.New("{0}×{0} board, {1|apple|apples}, {2|turn|turns}", "{0}×{0} 보드, 사과 {1}개, 방향 전환 {2}번")
	msgGameTrue               = msg.New("True game", "올바른 게임")
	msgGameWith               = msg.New("With {0}", "{0} 실수")
	msgGameSplit              = msg.New("The games first differ at second {0}.", "두 게임은 {0}초에 처음 달라집니다.")
	msgGameSame               = msg.New("This input does not show the mistake: the games are the same.", "이 입력에서는 실수가 드러나지 않습니다. 두 게임이 같습니다.")
	msgGameTooLargeForMistake = msg.New("a mistaken game needs N up to {0}, and K and L up to {1}", "실수 재현은 N {0} 이하, K와 L {1} 이하에서만 됩니다")

	msgPartingEarly   = msg.New("Your program ended the game at second {0}.", "내 프로그램은 {0}초에 게임을 끝냈습니다.")
	msgPartingLate    = msg.New("Your program went on until second {0}.", "내 프로그램은 {0}초까지 게임을 계속했습니다.")
	msgPartingTrueEnd = msg.New("The true game ends at second {0}, when the head hits {1}.", "올바른 게임은 {0}초에 머리가 {1}에 부딪히며 끝납니다.")
	msgPartingFree    = msg.New("In the true game the head then enters row {0}, column {1}, which is free.", "올바른 게임에서 그때 머리가 들어가는 {0}행 {1}열은 빈칸입니다.")
	msgPartingApple   = msg.New("In the true game the head then enters row {0}, column {1}, and eats the apple there.", "올바른 게임에서는 그때 머리가 {0}행 {1}열에 들어가 사과를 먹습니다.")
	msgPartingVacated = msg.New("In the true game the head then enters row {0}, column {1}, which is free: the tail left it at second {2}.", "올바른 게임에서 그때 머리가 들어가는 {0}행 {1}열은 빈칸입니다. 꼬리가 {2}초에 그 칸을 떠났습니다.")
	msgLogSecond      = msg.New("{0}: head {1}", "{0}초: 머리 {1}")
	msgLogFatal       = msg.New("{0}: game over", "{0}초: 게임 끝")

	msgOutcomeNumber    = msg.New("prints {0}", "{0}을(를) 출력합니다")
	msgOutcomeCluttered = msg.New("prints {0} among other text", "{0}을(를) 다른 내용과 함께 출력합니다")
	msgOutcomeNothing   = msg.New("ends without an answer", "답을 내지 않고 끝납니다")
	msgOutcomeCrash     = msg.New("crashes", "런타임 에러로 죽습니다")
	msgOutcomeHang      = msg.New("never ends", "끝나지 않습니다")
	msgOutcomeAnything  = msg.New("does something undefined", "정의되지 않은 동작을 합니다")
)
