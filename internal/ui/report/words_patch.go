package report

import "github.com/baem-dev/baem/internal/msg"

// What the search for a patch says.
var (
	msgPatchFound = msg.New(
		"This change makes it pass all {0|case|cases} and {1} new ones ({2}, {3}):",
		"이렇게 고치면 테스트 {0}개와 새 테스트 {1}개를 모두 통과합니다({2}, {3}):")
	msgPatchFoundForOne = msg.New(
		"This change makes it pass that case and {1} new ones ({2}, {3}):",
		"이렇게 고치면 그 테스트와 새 테스트 {1}개를 모두 통과합니다({2}, {3}):")
	msgPatchLine  = msg.New("line {0}", "{0}번째 줄")
	msgPatchLines = msg.New("lines {0}", "{0}번째 줄")
)
