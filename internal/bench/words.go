package bench

import "github.com/baem-dev/baem/internal/msg"

// What bench says.
var (
	msgStageBench    = msg.New("timing {0}", "{0} 측정 중")
	msgBenchOn       = msg.New("{1} ({0})", "{1} ({0})")
	msgBenchWrong    = msg.New("{0}, so it is not ranked; \"baem verify\" shows why", "{0} 판정을 받아 순위에서 뺐습니다. 이유는 baem verify 명령으로 확인하세요")
	msgBenchBeyond   = msg.New("dropped after {0} on an input above the contest's limits", "문제의 제한을 넘는 입력에서 {0} 판정을 받아 뺐습니다")
	msgBenchTooLarge = msg.New("dropped, as the input is too large for it", "입력이 너무 커서 뺐습니다")
	msgBenchTooSlow  = msg.New("dropped, as it would be too slow ({0})", "너무 오래 걸릴 것 같아 뺐습니다({0})")
)
