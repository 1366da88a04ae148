package mistake

import "github.com/baem-dev/baem/internal/msg"

// The hints that several mistakes have.
var (
	msgHintSideNotTested = msg.New("that side has no test", "그쪽 벽을 검사하지 않음")
	msgHintOldCellTested = msg.New("the cell before the move is tested", "이동하기 전의 칸을 검사함")
)

// The walls, as sentences name them.
var (
	msgWallSideTop    = msg.New("top", "위쪽")
	msgWallSideBottom = msg.New("bottom", "아래쪽")
	msgWallSideLeft   = msg.New("left", "왼쪽")
	msgWallSideRight  = msg.New("right", "오른쪽")
	msgWallsOne       = msg.New("the {0} wall", "{0} 벽")
	msgWallsTwo       = msg.New("the {0} or the {1} wall", "{0}이나 {1} 벽")
)
