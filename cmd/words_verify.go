package cmd

import "github.com/baem-dev/baem/internal/msg"

// What verify says.
var (
	msgStageCore           = msg.New("comparing", "비교 중")
	msgVerifySkipped       = msg.New("{0} was not judged: {1}", "채점하지 못했습니다({0}): {1}")
	msgVerifyPassedOver    = msg.New("{0} is not judged: it is not a solution that baem can judge", "채점할 수 있는 풀이가 아니어서 건너뛰었습니다: {0}")
	msgVerifyStdinUsed     = msg.New("Using the case on stdin, as --input - does.", "표준 입력으로 받은 입력을 사용합니다(--input - 옵션과 같습니다).")
	msgVerifyStdinConflict = msg.New("stdin holds a case, which does not go together with --{0}", "표준 입력으로 받은 입력은 --{0} 옵션과 함께 쓸 수 없습니다")
	msgVerifyStdinUnused   = msg.New("what came on stdin was not used; to use a case from there, add --input -", "표준 입력은 사용하지 않았습니다. 그 입력을 쓰려면 --input - 옵션을 붙이세요")
	msgVerifyTestsUnused   = msg.New("the setting verify.tests ({0}) is not used, since an input is given too", "입력이 따로 지정되어 있어 verify.tests 설정({0})은 사용하지 않습니다")
	msgVerifyNoCache       = msg.New("cannot keep the counterexample for replay: {0}", "다시 보기용 반례를 저장하지 못했습니다: {0}")
	msgVerifyDisagreement  = msg.New("baem's own algorithms disagree ({0})", "baem의 알고리즘끼리 답이 다릅니다({0})").
				WithHint("this is a bug in baem; please report it with this input:", "baem의 버그입니다. 아래 입력과 함께 알려 주세요:")

	msgSandboxMissing = msg.New("this system cannot give the sandbox that was asked for", "이 시스템에서는 요청한 샌드박스를 쓸 수 없습니다").
				WithHint("it needs Linux with Landlock turned on; elsewhere, grade in a virtual machine or a container", "Landlock이 켜져 있는 Linux가 필요합니다. 다른 시스템에서는 가상 머신이나 컨테이너에서 채점하세요")
	msgSandboxOff         = msg.New("this system has no sandbox, so the programs run with your permissions", "이 시스템에는 샌드박스가 없어 프로그램이 내 권한으로 실행됩니다")
	msgSandboxGapTruncate = msg.New("the sandbox cannot stop a program from emptying your files, since this kernel's Landlock is too old; update Linux", "커널의 Landlock이 오래되어, 프로그램이 다른 파일의 내용을 지우는 것을 샌드박스가 막지 못합니다. 리눅스를 업데이트하세요")
	msgSandboxGapSignals  = msg.New("the sandbox cannot stop a program from ending your other programs, baem included, since this kernel's Landlock is too old or lacks a fix; update Linux", "커널의 Landlock이 오래되었거나 수정 사항이 빠져 있어, 프로그램이 다른 프로그램을 종료시키는 것을 샌드박스가 막지 못합니다. 리눅스를 업데이트하세요")
	msgSandboxSuggested   = msg.New("These programs run with your permissions. If they are not your own, add --sandbox.", "프로그램이 내 권한으로 실행됩니다. 다른 사람의 코드라면 --sandbox 옵션을 붙이세요.")
)

// What verify says of saved cases, and of baem's own answers.
var (
	msgSelfNothing = msg.New("nothing was compared: every case is too large for the reference solutions", "모든 입력이 참조 풀이로 풀기에 너무 커서 아무것도 비교하지 못했습니다").
		WithHint("they take N up to {0}, and K and L up to {1}", "참조 풀이는 N이 {0} 이하이고 K와 L이 {1} 이하인 입력만 풉니다")
)
