package judge

import "github.com/baem-dev/baem/internal/msg"

// What verify says.
var (
	msgVerdictAC   = msg.New("accepted", "맞았습니다!!")
	msgVerdictWA   = msg.New("wrong answer", "틀렸습니다")
	msgVerdictTLE  = msg.New("time limit exceeded", "시간 초과")
	msgVerdictMLE  = msg.New("memory limit exceeded", "메모리 초과")
	msgVerdictOLE  = msg.New("output limit exceeded", "출력 초과")
	msgVerdictRE   = msg.New("runtime error", "런타임 에러")
	msgVerdictCE   = msg.New("compile error", "컴파일 에러")
	msgVerdictSKIP = msg.New("not judged", "채점 불가")
	StageRun       = msg.New("running {0}", "{0} 채점 중")
)
