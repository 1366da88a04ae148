package cmd

import "github.com/baem-dev/baem/internal/msg"

// What generate says.
var (
	msgStageGenerate        = msg.New("generating", "생성 중")
	msgGenerateSeed         = msg.New("seed: {0}", "시드: {0}")
	msgGenerateWrote        = msg.New("Wrote {0|case|cases} to {1}", "테스트 {0}개를 저장했습니다: {1}")
	msgGenerateNoEffect     = msg.New("--{0} has no effect: none of these cases is random", "무작위로 만드는 입력이 없으므로 --{0} 옵션은 효과가 없습니다")
	msgGenerateKept         = msg.New("kept what you added or changed: {0}", "직접 추가하거나 고친 파일은 그대로 두었습니다: {0}")
	msgGenerateMoved        = msg.New("moved {0|old file|old files} that may hold your changes to {1}", "직접 고쳤을 수도 있는 예전 파일 {0}개를 옮겨 두었습니다: {1}")
	msgGenerateWaiting      = msg.New("waiting for another baem to finish with {0}", "다른 baem이 저장을 마치기를 기다립니다: {0}")
	msgGenerateBeyond       = msg.New("{0|case is|cases are} beyond the contest's limits, where a right solution may fail: {1}", "입력 {0}개가 문제의 제한을 벗어나 맞는 풀이도 틀릴 수 있습니다: {1}")
	msgGenerateSuiteOutside = msg.New("{0|case|cases} from the suite will not keep to --{1}, which only shapes the random ones", "기본 세트의 입력 {0}개는 --{1} 범위를 벗어납니다. 이 옵션은 무작위 입력에만 적용됩니다")
	msgGenerateCorrected    = msg.New("{0}: the saved answer {1} is wrong, so this case gets {2}", "{0}: 저장된 답({1})이 틀려서 정답({2})으로 바꿉니다")
	msgGenerateRepeat       = msg.New("left out {0}, which is the same case as {1}", "같은 입력이어서 뺐습니다: {0} ({1} 입력과 같음)")

	msgFlagGenerateMistake = msg.New("make only cases that expose this mistake", "이 실수가 드러나는 입력만 만들기")
	msgFlagGenerateFrom    = msg.New("begin with your own cases, from a folder, a zip or a file", "폴더, zip, 파일에 있는 내 입력부터 넣기")

	msgShapeMix           = msg.New("any of the shapes below, small cases mostly", "아래 유형을 섞어서, 주로 작은 입력")
	msgShapeUniform       = msg.New("every number at random; the snake rarely lives to turn", "모든 값이 무작위. 대부분 방향을 바꾸기 전에 끝남")
	msgShapeEarlyDeath    = msg.New("dies within a few turns", "몇 번 꺾지 않고 죽음")
	msgShapeWander        = msg.New("long straight runs on a large board, for thousands of seconds", "큰 보드를 수천 초 동안 돌아다님")
	msgShapePacing        = msg.New("many turns on a tiny board, often for over N×N seconds", "작은 보드를 맴돌며 N×N초를 넘기기도 함")
	msgShapeHungry        = msg.New("eats often, and gets in its own way", "사과를 많이 먹고 제 몸에 막힘")
	msgShapeTailChase     = msg.New("catches its tail, or misses it by one cell", "꼬리에 부딪히거나 한 칸 차이로 피함")
	msgShapeReturnToStart = msg.New("comes back to the start cell before the tail has left", "꼬리가 떠나기 전에 출발 칸으로 돌아옴")
	msgShapeReEnter       = msg.New("laps over the cells where it ate", "사과를 먹은 칸을 다시 지나감")
	msgShapeSpiral        = msg.New("winds inward until it is walled in", "갇힐 때까지 소용돌이로 감아 들어감")
	msgShapeFullBoard     = msg.New("eats an apple on every cell, so K is N×N-1", "모든 칸의 사과를 먹음(K는 N×N-1)")
	msgShapeAfterLastTurn = msg.New("eats after the last turn, so every turn is reached", "마지막 방향 전환 뒤에 사과를 먹음")
	msgShapeBounds        = msg.New("N, K, L and X at their limits, in the far corner", "N, K, L, X의 경곗값과 보드의 맨 끝")
	msgShapeLongest       = msg.New("laps along the walls: 10,000 seconds and 101 cells by default", "벽을 따라 도는 가장 긴 게임(기본 10,000초, 길이 101)")
	msgShapeHugeStairs    = msg.New("a staircase with a turn in every cell of the body", "한 칸마다 방향을 꺾는 계단 모양")
	msgShapeHugeComb      = msg.New("rows that touch each other", "줄끼리 맞닿은 빗 모양")
	msgShapeHugeSpirals   = msg.New("in and out of tight double spirals", "빽빽한 이중 나선을 들락거림")
	msgShapeHugeLaps      = msg.New("laps over apples eaten long ago", "오래전에 먹은 사과 자리를 계속 돎")
	msgShapeHugeChase     = msg.New("one cell behind the tail, lap after lap", "꼬리를 한 칸 뒤에서 계속 쫓음")
	msgShapeHugeWander    = msg.New("a drifting walk with apples on and beside it", "사과 사이를 떠도는 긴 경로")
)

func shapeMessage(shape string) msg.Message {
	return map[string]msg.Message{
		"after-last-turn": msgShapeAfterLastTurn, "bounds": msgShapeBounds, "early-death": msgShapeEarlyDeath,
		"full-board": msgShapeFullBoard, "huge-chase": msgShapeHugeChase, "huge-comb": msgShapeHugeComb,
		"huge-laps": msgShapeHugeLaps, "huge-spirals": msgShapeHugeSpirals, "huge-stairs": msgShapeHugeStairs,
		"huge-wander": msgShapeHugeWander, "hungry": msgShapeHungry, "longest": msgShapeLongest,
		"mix": msgShapeMix, "pacing": msgShapePacing, "re-enter": msgShapeReEnter,
		"return-to-start": msgShapeReturnToStart, "spiral": msgShapeSpiral, "tail-chase": msgShapeTailChase,
		"uniform": msgShapeUniform, "wander": msgShapeWander,
	}[shape]
}
