package render

import "github.com/baem-dev/baem/internal/msg"

// The words for a game and its players.
var (
	msgGameState          = msg.New("Second {0}: head at row {1}, column {2}, facing {3}; length {4}.", "{0}초: 머리는 {1}행 {2}열, 방향은 {3}, 길이는 {4}.")
	msgGameColumns        = msg.New("(columns {0} to {1})", "({0}~{1}열)")
	msgGameLegend         = msg.New("> head   1 2 3 body   * apple   # wall   X fatal", "> 머리   1 2 3 몸   * 사과   # 벽   X 충돌")
	msgGameLegendUnmarked = msg.New("? unmarked body", "? 표시 안 된 몸")
	GameLastSeconds       = msg.New("The game is long, so only its last {0} seconds are shown.", "게임이 길어서 마지막 {0}초만 보여 줍니다.")
	msgGameLastPath       = msg.New("The path covers the last {0} seconds.", "경로는 마지막 {0}초만 그렸습니다.")
	msgGameWindow         = msg.New("Rows {0} to {1} and columns {2} to {3} are shown.", "{0}~{1}행, {2}~{3}열만 보여 줍니다.")
)

// The words round the player on a web page.
var (
	msgPageTitle   = msg.New("Snake replay", "뱀 다시 보기")
	msgPagePlay    = msg.New("Play", "재생")
	msgPagePause   = msg.New("Pause", "정지")
	msgPageStart   = msg.New("Start", "처음")
	msgPageBack    = msg.New("Back", "이전")
	msgPageForward = msg.New("Forward", "다음")
	msgPageEnd     = msg.New("End", "끝")
	msgPageTurn    = msg.New("Next turn", "다음 방향 전환")
	msgPageApple   = msg.New("Next apple", "다음 사과")
	msgPageSplit   = msg.New("First difference", "달라지는 순간")
	msgPageWhole   = msg.New("Whole board", "보드 전체")
	msgPageSecond  = msg.New("Second", "시각(초)")
	msgPageSpeed   = msg.New("Speed", "속도")
	msgPageTheme   = msg.New("Light / dark", "밝게 / 어둡게")
	msgPageInput   = msg.New("Input", "입력")
	msgPageCopy    = msg.New("Copy", "복사")
	msgPageCopied  = msg.New("Copied", "복사됨")

	msgPageIsHead     = msg.New("head", "머리")
	msgPageIsBody     = msg.New("body", "몸")
	msgPageIsApple    = msg.New("apple", "사과")
	msgPageIsFatal    = msg.New("crash", "충돌")
	msgPageIsUnmarked = msg.New("body that the program has not marked, and so takes for free", "프로그램이 표시하지 않아 빈칸으로 아는 몸")

	msgPageMistaken     = msg.New("With the mistake", "실수한 게임")
	msgPageSplitEarlier = msg.New("The games first differ at second {0}, before those shown here.", "두 게임은 여기 보이는 구간보다 앞선 {0}초에 처음 달라집니다.")
	msgPageLongInput    = msg.New("The input is too long to show here.", "입력이 너무 길어서 여기에는 싣지 않았습니다.")
	msgPageKeys         = msg.New("Keys: space plays, ← → step, Home and End jump, T turn, A apple, D difference, + − speed.", "단축키: 스페이스 재생, ← → 1초 이동, Home·End 처음·끝, T 방향 전환, A 사과, D 달라지는 순간, + − 속도.")
	msgPageNoScript     = msg.New("The player needs JavaScript.", "재생하려면 자바스크립트가 필요합니다.")
)

// What verify says.
var (
	LabelCause = msg.New("Cause:", "원인:")
	LabelFix   = msg.New("Fix:", "고치는 법:")
)
