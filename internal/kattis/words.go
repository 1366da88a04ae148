package kattis

import "github.com/baem-dev/baem/internal/msg"

var (
	msgNoAccepted  = msg.New("a problem package needs a solution in {0}", "문제 패키지에는 맞는 풀이가 하나 이상 있어야 합니다: {0}")
	msgBadLimit    = msg.New("{0}: {1} is \"{2}\", which is not a number from {3} to {4}", "{0}: {1} 값은 {3} 이상 {4} 이하의 수여야 합니다: \"{2}\"")
	msgBadVerdicts = msg.New("{0}: {1}: permitted and required are lists of AC, WA, TLE and RTE", "{0}: {1}: permitted, required 항목은 AC, WA, TLE, RTE 중에서 고른 목록이어야 합니다")
	msgNoSource    = msg.New("it is no source in a language that baem knows, nor a folder with one main source", "baem이 아는 언어의 소스 파일도, main 소스가 하나 있는 폴더도 아닙니다")

	msgForbidden = msg.New("it may not get {0}, but does on {1}", "{0} 판정을 받으면 안 되는데 받았습니다: {1}")
	msgPasses    = msg.New("it passes every case, but should get {0}", "{0} 판정을 받아야 하는데 모든 테스트를 통과합니다")
	msgMissing   = msg.New("it should get {0}, and does not", "{0} 판정을 받아야 하는데 받지 않습니다")
)
