package report

import "github.com/baem-dev/baem/internal/msg"

// What bench says.
var (
	msgBenchTitle          = msg.New("{0}: {1|case|cases}, {2|sample|samples}", "{0}: 입력 {1}개, {2}회 측정")
	msgBenchColumns        = msg.New("Algorithm\tPer case", "알고리즘\t입력당 시간")
	msgBenchProgramColumns = msg.New("Solution\tWall\t\tCPU\tMemory\tStart-up", "풀이\t실행 시간\t\tCPU\t메모리\t시작 시간 비율")
	msgBenchFastest        = msg.New("fastest", "가장 빠름")
	msgBenchSlower         = msg.New("{0}x as slow", "{0}배 느림")
	msgBenchSame           = msg.New("no clear difference", "뚜렷한 차이 없음")
	msgBenchMethod         = msg.New("Times are medians of samples taken in turn; ± is the 95% interval.", "번갈아 측정한 값의 중앙값이고 ±는 95% 신뢰 구간입니다.")
	msgBenchGrowth         = msg.New("growth", "증가율")
	msgBenchPlot           = msg.New("Time per case as \"{0}\" grows", "\"{0}\" 입력의 크기에 따른 시간")
	msgBenchAxis           = msg.New("n (each of N, K and L that is not fixed grows with it)", "n (고정하지 않은 N, K, L이 함께 커집니다)")
	msgBenchDropout        = msg.New("{0}: {1}", "{0}: {1}")
)
