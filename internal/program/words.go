package program

import "github.com/baem-dev/baem/internal/msg"

// What is said of building and running a program.
var (
	msgRunStarved = msg.New("the computer is too busy to judge this program", "컴퓨터가 너무 바빠서 채점할 수 없습니다").
			WithHint("close other programs and try again", "다른 프로그램을 닫고 다시 해 보세요")
	msgRunUnmeasured = msg.New("the system does not report the program's time and memory, so it cannot be judged", "시스템이 프로그램의 실행 시간과 메모리를 알려 주지 않아 채점할 수 없습니다").
				WithHint("baem needs /bin/ps on macOS, and /proc on Linux", "macOS에서는 /bin/ps가, Linux에서는 /proc이 필요합니다")
	msgRunCannotStart = msg.New("cannot start {0}: {1}", "{0} 프로그램을 실행할 수 없습니다: {1}")
	UnknownLanguage   = msg.New("no language is known for {0}", "{0}의 언어를 알 수 없습니다").
				WithHint("give a source file, a command after --, or saved cases with --tests or --input", "소스 파일을 주세요. 실행 파일은 -- 뒤에, 테스트 데이터는 --tests나 --input으로 줍니다")
	msgRunNotSource   = msg.New("{0} is not a plain file of at most 4 MB", "{0} 파일은 4 MB 이하의 일반 파일이 아닙니다")
	msgBuildNotSource = msg.New("the build failed because of this computer, not the source: {0}", "소스가 아니라 이 컴퓨터의 문제로 빌드하지 못했습니다: {0}")
	msgCompileSilent  = msg.New("The compiler failed, and gave no reason.", "컴파일러가 이유를 알리지 않고 실패했습니다.")
)
