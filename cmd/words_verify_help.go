package cmd

import "github.com/baem-dev/baem/internal/msg"

// The help page of verify.
var (
	msgHelpVerify = helpPage{
		Short: msg.New("Find the smallest input that breaks a solution, and say why", "풀이의 가장 작은 반례와 원인 찾기"),
		Long: msg.New(
			"Verify runs solutions on cases that play the game. For one that fails, it gives the\nsmallest failing input, the name of the mistake where the evidence is clear, and\na small change that makes it pass, if it finds one.\n\n"+
				"A SOURCE is a C, C++, Python, Java, JavaScript, Go, Rust or Kotlin file, or a\nfolder or zip of them. Without one, verify checks saved cases, or baem's own\nalgorithms against each other.\n\n"+
				"Without --sandbox, programs run with your permissions.",
			"풀이를 여러 테스트로 채점합니다. 틀리면 가장 작은 반례를 보여 주고, 근거가 분명하면\n어떤 실수인지 알려 줍니다. 조금만 고쳐서 통과하는 방법을 찾으면 그것도 보여 줍니다.\n\n"+
				"SOURCE는 C, C++, Python, Java, JavaScript, Go, Rust, Kotlin 파일이나\n그런 파일이 든 폴더 또는 zip 파일입니다.\nSOURCE가 없으면 저장해 둔 테스트를 검사하거나 내장 알고리즘의 답을 서로 비교합니다.\n\n"+
				"--sandbox 옵션이 없으면 프로그램은 내 권한으로 실행됩니다."),
		Examples: msg.New(
			"baem verify sol.py                       # one solution\nbaem verify --watch sol.py               # and again on every save\nbaem verify hw.zip --report marks.csv    # a whole class\nbaem verify -- ./a.out                   # any command\n"+
				"baem verify --input a.in --output a.out  # is this answer right?\nbaem verify --tests test                 # are these cases right, and strong?",
			"baem verify sol.py                       # 풀이 하나 채점\nbaem verify --watch sol.py               # 저장할 때마다 채점\nbaem verify hw.zip --report marks.csv    # 반 전체 채점\nbaem verify -- ./a.out                   # 임의의 명령 채점\n"+
				"baem verify --input a.in --output a.out  # 이 답이 맞을까?\nbaem verify --tests test                 # 이 테스트는 맞고 충분할까?"),
	}
	msgHelpVerifyStudent = msg.New("Finding your bug:", "내 풀이의 버그 찾기:")
	msgHelpVerifyCases   = msg.New("Choosing the cases:", "테스트 고르기:")
	msgHelpVerifyClass   = msg.New("Grading a class:", "반 전체 채점하기:")
	msgHelpVerifyRunning = msg.New("How programs are run:", "프로그램 실행 방식:")

	msgFlagVerifyWatch    = msg.New("run again whenever the file is saved", "파일을 저장할 때마다 다시 채점")
	msgFlagVerifyHint     = msg.New("give the line and what is wrong there, but not the change", "틀린 줄과 이유만 알려 주고 고친 코드는 숨김")
	msgFlagVerifyApply    = msg.New("write the patch to the file, and keep the original beside it", "고친 코드를 파일에 적용하고 원본은 옆에 보관")
	msgFlagVerifyCases    = msg.New("how many cases to run, the suite first", "실행할 테스트 수. 기본 세트부터 실행")
	msgFlagVerifyDuration = msg.New("run cases for this long, such as 30 or 2m", "이 시간 동안 계속 테스트(예: 30, 2m)")
	msgFlagVerifyInput    = msg.New("use this one case; - is stdin", "이 입력 하나만 사용(-는 표준 입력)")
	msgFlagVerifyOutput   = msg.New("the answer to --input that is to be checked", "--input에 대해 확인할 답")
	msgFlagVerifyTests    = msg.New("use saved cases: a folder, or a file of notes", "저장해 둔 테스트 사용(폴더 또는 메모 파일)")
	msgFlagVerifyStrict   = msg.New("accept only files that the judge could send", "채점 데이터 형식과 정확히 같은 파일만 허용")
	msgFlagVerifyAll      = msg.New("go on after a failure, and report passed/total", "틀려도 끝까지 채점하고 통과 수 표시")
	msgFlagVerifyLastLine = msg.New("ignore debug prints above the answer", "답 위의 디버그 출력 무시")
	msgFlagVerifySanitize = msg.New("fail C and C++ programs for undefined behaviour, instead of warning", "정의되지 않은 동작을 경고가 아니라 오답으로 처리(C, C++)")
	msgFlagVerifyJobs     = msg.New("programs to run at once (default: one per core, up to 8)", "동시에 실행할 개수(기본값은 코어 수, 최대 8)")
	msgFlagVerifyNoWarm   = msg.New("start the program afresh for every case", "테스트마다 프로그램을 새로 실행")
	msgFlagVerifySave     = msg.New("keep counterexamples and patches here, a folder per solution", "반례와 고친 코드를 풀이별 폴더에 저장")
	msgFlagVerifyFix      = msg.New("search for a patch (default for a single source file)", "고친 코드 찾기(소스 파일이 하나일 때 기본값)")
	msgFlagVerifyNoFix    = msg.New("do not search for a patch", "고친 코드를 찾지 않음")
	msgFlagSandbox        = msg.New("keep programs away from your files and the network (default for archives)", "프로그램이 내 파일과 네트워크에 접근하지 못하게 함(압축 파일일 때 기본값)")
	msgFlagNoSandbox      = msg.New("run programs with your permissions, even from an archive", "압축 파일의 프로그램도 내 권한으로 실행")
	msgFlagVerifyFeedback = msg.New("write a page for each student to this folder", "학생별 피드백 페이지를 이 폴더에 저장")
	msgFlagVerifyReport   = msg.New("write a report: .html, .csv, or .xml for JUnit; may be repeated", "보고서 저장: .html, .csv, .xml(JUnit). 여러 번 쓸 수 있음")
)
