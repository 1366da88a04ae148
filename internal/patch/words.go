package patch

import "github.com/baem-dev/baem/internal/msg"

var (
	msgStageSearch = msg.New("looking for a patch for {0}", "{0} 고칠 곳 찾는 중")
	msgStageProve  = msg.New("checking a patch for {0}", "{0} 고친 코드 확인 중")

	msgNone     = msg.New("No small change was found that makes it pass.", "조금만 고쳐서 통과하게 만드는 방법은 찾지 못했습니다.")
	msgTimedOut = msg.New(
		"No small change that makes it pass was found in the time allowed.",
		"조금만 고쳐서 통과하게 만드는 방법을 주어진 시간 안에 찾지 못했습니다.")
	msgUnsafe = msg.New(
		"No patch was looked for: the program uses `{0}`, and this system has no sandbox to keep broken copies of it away from your files.",
		"고칠 곳을 찾지 않았습니다. 코드에 `{0}` 부분이 있는데, 이 시스템에는 시험 삼아 고친 코드가 내 파일을 건드리지 못하게 막을 샌드박스가 없습니다.")
	msgUnsupported = msg.New(
		"Patches are looked for only in source files in C, C++, Java, Python and JavaScript.",
		"고칠 곳은 C, C++, Java, Python, JavaScript 소스 파일에서만 찾습니다.")
	msgStillUndefined = msg.New("No small change was found that removes this fault.", "조금만 고쳐서 이 문제를 없애는 방법은 찾지 못했습니다.")
	msgNotInSandbox   = msg.New(
		"the program needs a file or a module that its copies cannot reach in the sandbox",
		"프로그램에 필요한 파일이나 모듈을 샌드박스 안에서는 쓸 수 없습니다")
	msgFailed = msg.New("The search for a patch could not go on: {0}", "고칠 곳을 더 찾을 수 없었습니다: {0}")
)
