package player

import "github.com/baem-dev/baem/internal/msg"

// The words for a game and its players.
var (
	msgPlayerPlaying  = msg.New("playing", "재생 중")
	msgPlayerPaused   = msg.New("paused", "일시 정지")
	msgPlayerStatus   = msg.New("Second {0} of {1}, {2}, {3} per second", "{0}초 / {1}초, {2}, 초당 {3}칸")
	msgPlayerKeys     = msg.New("space play/pause   left/right step   t/T turn   a/A apple", "Space 재생/정지   ←/→ 1초 이동   t/T 방향 전환   a/A 사과")
	msgPlayerMoreKeys = msg.New("home/end jump   +/- speed   q quit", "Home/End 처음/끝   +/- 속도   q 종료")
	msgPlayerSplitKey = msg.New("d difference", "d 달라지는 순간")
	msgPlayerFailed   = msg.New("cannot play in this terminal: {0}", "이 터미널에서는 재생할 수 없습니다: {0}").
				WithHint("use --at SECOND, or --out game.html", "--at 초 또는 --out game.html을 쓰세요")
)
