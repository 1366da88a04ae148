package report

import "github.com/baem-dev/baem/internal/msg"

// What is said of a patch.
var (
	msgPatchFound = msg.New(
		"This change makes it pass all {0|case|cases} and {1} new ones:",
		"이렇게 고치면 테스트 {0}개와 새 테스트 {1}개를 모두 통과합니다:")
	msgPatchFoundForOne = msg.New(
		"This change makes it pass that case and {1} new ones:",
		"이렇게 고치면 그 테스트와 새 테스트 {1}개를 모두 통과합니다:")
	msgPatchSafer = msg.New(
		"This change removes that, and it passes {0|case|cases} and {1} new ones:",
		"이렇게 고치면 그 문제가 없어지고, 테스트 {0}개와 새 테스트 {1}개를 통과합니다:")
	msgPatchHint = msg.New("A small change there mends it.", "그곳을 조금만 고치면 됩니다.")

	msgLabelWorkaround = msg.New("Workaround:", "임시방편:")
	msgPatchWorkaround = msg.New("it makes up for the mistake, and leaves it there.", "실수는 그대로 두고 결과만 맞추는 방법입니다.")
)
