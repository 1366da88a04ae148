package cmd

import "github.com/baem-dev/baem/internal/msg"

// A helpPage is what a command says of itself.
type helpPage struct{ Short, Long, Examples msg.Message }

// The help pages.
var (
	msgHelpUsage       = msg.New("Usage:", "사용법:")
	msgHelpCommands    = msg.New("Commands:", "명령:")
	msgHelpExamples    = msg.New("Examples:", "예시:")
	msgHelpFlags       = msg.New("Flags:", "옵션:")
	msgHelpDefault     = msg.New("(default {0})", "[기본값: {0}]")
	msgHelpDoubleClick = msg.New("baem runs in a terminal. Open PowerShell in this folder, and type: .\\baem --help", "baem은 터미널에서 실행합니다. 이 폴더에서 PowerShell을 열고 입력하세요: .\\baem --help")

	msgHelpBaem = helpPage{
		Short: msg.New("A toolkit for Baekjoon problem 3190, the snake game", "백준 3190번 뱀 문제 도구 모음"),
		Long: msg.New(
			"baem finds the smallest input that breaks a solution to Baekjoon problem 3190\n(the snake game), names the mistake, and shows the second it goes wrong.",
			"baem은 백준 3190번(뱀) 풀이의 가장 작은 반례를 찾고, 어떤 실수인지 알려 주고,\n틀리는 순간을 그림으로 보여 줍니다."),
		Examples: msg.New(
			"baem verify sol.py        # why is my solution wrong?\nbaem solve input.txt      # what is the answer?\nbaem verify --help        # more on one command",
			"baem verify sol.py        # 내 풀이는 왜 틀릴까?\nbaem solve input.txt      # 이 입력의 답은?\nbaem verify --help        # 명령별 도움말"),
	}
	msgFlagHelp        = msg.New("show this help", "이 도움말 보기")
	msgFlagVersion     = msg.New("show the version and commit", "버전과 커밋 보기")
	msgFlagLang        = msg.New("language of messages (default from the locale)", "메시지 언어(기본값은 로캘을 따름)")
	msgFlagConfig      = msg.New("read settings from this file only", "이 파일에서만 설정 읽기")
	msgFlagJSON        = msg.New("print JSON", "JSON으로 출력")
	msgFlagSeed        = msg.New("seed: the same number gives the same cases", "입력을 만들 때 쓸 시드")
	msgFlagShape       = msg.New("kind of game; see \"baem generate --list\"", "입력 유형(\"baem generate --list\" 참고)")
	msgFlagSize        = msg.New("board size, or a range of them", "보드 크기 또는 그 범위")
	msgFlagApples      = msg.New("number of apples, or a range", "사과 개수 또는 그 범위")
	msgFlagTurns       = msg.New("number of turns, or a range", "방향 전환 횟수 또는 그 범위")
	msgFlagTimeLimit   = msg.New("CPU time per case (default: the judge's for the language)", "테스트당 CPU 시간(기본값은 언어별 채점 기준)")
	msgFlagMemoryLimit = msg.New("memory per case (default: the judge's for the language)", "테스트당 메모리(기본값은 언어별 채점 기준)")
	msgFlagPypy        = msg.New("run Python with PyPy", "파이썬을 PyPy로 실행")

	msgHelpSolve = helpPage{
		Short: msg.New("Print the answer to each case", "입력의 정답 출력"),
		Long: msg.New(
			"Solve prints one answer per case. It reads stdin without a FILE or for -, and takes\ninputs as people save them: several in a file, among notes, in any usual encoding.",
			"입력마다 정답을 한 줄씩 출력합니다. FILE이 없거나 -이면 표준 입력을 읽습니다.\n한 파일에 입력이 여러 개이거나 메모가 섞여 있어도, 인코딩이 달라도 됩니다."),
		Examples: msg.New(
			"baem solve input.txt\nbaem solve --explain input.txt    # and draw the ending\nbaem generate --count 5 | baem solve --json",
			"baem solve input.txt\nbaem solve --explain input.txt    # 마지막 장면도 그리기\nbaem generate --count 5 | baem solve --json"),
	}
	msgFlagSolveExplain   = msg.New("also say how the game ended, and draw it", "게임이 어떻게 끝났는지 그림과 함께 설명")
	msgFlagSolveAlgorithm = msg.New("baem's own solver (core), or one of the two reference solutions", "baem의 풀이(core)나 참조 풀이 두 개 중에서 선택")
	msgFlagSolveStrict    = msg.New("accept only one case, exactly as the judge would send it", "채점 데이터 형식과 정확히 같은 입력 하나만 허용")

	msgHelpGenerate = helpPage{
		Short: msg.New("Make test cases", "테스트 입력 만들기"),
		Long: msg.New(
			"Generate prints valid cases in the judge's layout, or writes them with their answers.\nThe same seed and flags give the same cases on any computer. With --shape they also stay\nthe same in later releases; without it, and with --suite, they may get stronger.",
			"채점 데이터 형식의 입력을 출력하거나 정답과 함께 폴더에 저장합니다.\n시드와 옵션이 같으면 어디서나 결과가 같습니다. --shape 옵션으로 고른 유형은 다음\n버전에서도 그대로이고, 그 밖의 입력과 기본 세트(--suite)는 바뀔 수 있습니다."),
		Examples: msg.New(
			"baem generate --seed 7\nbaem generate --suite --out test        # strong cases with answers\nbaem generate --from mine --out test    # answers for your own inputs\nbaem generate --shape tail-chase --size 4..8 --count 3",
			"baem generate --seed 7\nbaem generate --suite --out test        # 실수를 잘 잡는 테스트와 정답\nbaem generate --from mine --out test    # 내 입력에 정답 붙이기\nbaem generate --shape tail-chase --size 4..8 --count 3"),
	}
	msgFlagGenerateSeed   = msg.New("seed (default: a fresh one, shown on stderr)", "시드(없으면 새로 뽑아 표준 에러에 표시)")
	msgFlagGenerateCount  = msg.New("how many cases, besides those of --from (default 1, or the whole suite)", "--from 입력을 뺀 입력 개수(기본값은 1개 또는 기본 세트 전체)")
	msgFlagGenerateList   = msg.New("list the shapes", "입력 유형 목록 보기")
	msgFlagGenerateSuite  = msg.New("begin with the suite: a short set of cases that catches every known mistake", "알려진 실수를 모두 잡는 기본 세트부터 출력")
	msgFlagGenerateOut    = msg.New("write inputs and answers to this folder or zip", "입력과 정답을 이 폴더나 zip 파일에 저장")
	msgFlagGenerateLayout = msg.New("the tool whose folder layout to use", "어느 도구의 폴더 구조를 따를지")
	msgFlagGenerateForce  = msg.New("replace the cases of an earlier run; your own are kept", "전에 만든 테스트 덮어쓰기(직접 넣은 테스트는 유지)")

	msgHelpReplay = helpPage{
		Short: msg.New("Watch a game, or make a picture of it", "게임을 재생하거나 그림으로 저장"),
		Long: msg.New(
			"Replay plays a case in the terminal, with the keys on screen. Piped, it prints every\nframe. It reads stdin without a FILE.",
			"입력 하나를 터미널에서 재생합니다. 조작 키는 화면에 나옵니다. 파이프로 보내면 모든\n장면을 차례로 출력합니다. FILE이 없으면 표준 입력을 읽습니다."),
		Examples: msg.New(
			"baem replay input.txt\nbaem replay input.txt --at 8                        # one board\nbaem replay input.txt --mistake tail-moves-first    # right and wrong side by side\nbaem replay input.txt --out game.gif",
			"baem replay input.txt\nbaem replay input.txt --at 8                        # 8초의 보드만\nbaem replay input.txt --mistake tail-moves-first    # 정답 풀이와 나란히\nbaem replay input.txt --out game.gif"),
	}
	msgFlagReplayAt      = msg.New("draw the board at this second, and exit", "이 시각의 보드만 그리고 종료")
	msgFlagReplayMistake = msg.New("show the true game beside one with this mistake", "이 실수를 한 게임을 정답 풀이와 나란히 보기")
	msgFlagReplayVariant = msg.New("which form of the mistake (default: the first that shows)", "실수의 몇 번째 형태인지(기본값은 드러나는 첫 형태)")
	msgFlagReplayOut     = msg.New("write a .html player, a .svg picture or a .gif animation", ".html 재생기, .svg 그림, .gif 애니메이션으로 저장")

	msgHelpBench = helpPage{
		Short: msg.New("Time solutions, or baem's own algorithms", "풀이나 baem 알고리즘의 속도 측정"),
		Long: msg.New(
			"Bench times solutions as whole processes, or without any, baem's own solver against\nthe two reference solutions. Answers are checked first: a wrong program is reported, not ranked.",
			"풀이를 프로세스 단위로 측정합니다. 풀이를 주지 않으면 baem의 풀이와 참조 풀이\n두 개를 비교합니다. 답을 먼저 확인하므로 틀린 풀이는 순위에 넣지 않습니다."),
		Examples: msg.New(
			"baem bench\nbaem bench a.py b.cpp\nbaem bench --scaling --plot growth.svg    # how the costs grow",
			"baem bench\nbaem bench a.py b.cpp\nbaem bench --scaling --plot growth.svg    # 입력 크기에 따른 변화"),
	}
	msgFlagBenchShape   = msg.New("kind of game (default: longest, and mix for the algorithms)", "입력 유형(기본값은 longest, 알고리즘 비교에는 mix도)")
	msgFlagBenchInput   = msg.New("time this one case; - is stdin", "이 입력으로 측정(-는 표준 입력)")
	msgFlagBenchSamples = msg.New("timings of each (default: 6 to 10, as time allows)", "측정 횟수(기본값은 시간에 따라 6~10회)")
	msgFlagBenchScaling = msg.New("grow the input tenfold at a time", "입력을 10배씩 키우며 측정")
	msgFlagBenchPlot    = msg.New("draw the growth on log axes; implies --scaling", "변화를 로그 축 그래프로 저장(--scaling 포함)")
	msgFlagBenchFormat  = msg.New("output format; go is what benchstat reads", "출력 형식(go는 benchstat용)")

	msgHelpConfig = helpPage{
		Short: msg.New("Show each setting and where it came from", "설정값과 그 출처 보기"),
		Long: msg.New(
			"Every flag is also a setting. A flag wins over the environment (BAEM_VERIFY_JOBS), then\ncome ./baem.yaml, baem/config.yaml in your configuration folder, and the default.\n\nA baem.yaml may look like this:\n\n"+exampleSettings,
			"모든 옵션은 설정으로도 줄 수 있습니다. 우선순위는 옵션, 환경 변수(BAEM_VERIFY_JOBS),\n./baem.yaml, 사용자 설정 폴더의 baem/config.yaml, 기본값 순입니다.\n\nbaem.yaml 예시:\n\n"+exampleSettings),
		Examples: msg.New("baem config\nbaem config --config class.yaml", "baem config\nbaem config --config class.yaml"),
	}

	msgHelpCompletion = helpPage{
		Short:    msg.New("Print the script for tab completion", "탭 자동 완성 스크립트 출력"),
		Long:     msg.New("Completion prints a script for bash, zsh, fish or powershell. Load it from your shell's\nstart-up file.", "bash, zsh, fish, powershell용 자동 완성 스크립트를 출력합니다. 셸 시작 파일에서\n불러오세요."),
		Examples: msg.New(completionExamples, completionExamples),
	}

	msgHelpHelp = helpPage{
		Short:    msg.New("Show a command's help", "명령의 도움말 보기"),
		Long:     msg.New("Help shows what a command does, with examples and flags.", "명령의 설명, 예시, 옵션을 보여 줍니다."),
		Examples: msg.New("baem help verify", "baem help verify"),
	}
)

const (
	exampleSettings = `    lang: ko
    verify:
      cases: 500
    languages:
      ruby:
        extensions: [.rb]
        run: [ruby, "{source}"]`
	completionExamples = "source <(baem completion bash)\nbaem completion fish | source\nbaem completion powershell | Out-String | Invoke-Expression"
)
