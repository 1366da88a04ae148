package msg

var helpTexts = []entry{
	{"help.usage", "Usage:", "사용법:"},
	{"help.commands", "Commands:", "명령:"},
	{"help.examples", "Examples:", "예시:"},
	{"help.flags", "Flags:", "옵션:"},
	{"help.default", "(default {0})", "[기본값: {0}]"},
	{"help.double-click", "baem runs in a terminal. Open PowerShell in this folder, and type: .\\baem --help", "baem은 터미널에서 실행합니다. 이 폴더에서 PowerShell을 열고 입력하세요: .\\baem --help"},

	{"help.baem.short", "A toolkit for Baekjoon problem 3190, the snake game", "백준 3190번 뱀 문제 도구 모음"},
	{
		"help.baem.long",
		"baem finds the smallest input that breaks a solution to Baekjoon problem 3190\n(the snake game), names the mistake, and shows the second it goes wrong.",
		"baem은 백준 3190번(뱀) 풀이의 가장 작은 반례를 찾고, 어떤 실수인지 알려 주고,\n틀리는 순간을 그림으로 보여 줍니다.",
	},
	{
		"help.baem.examples",
		"baem verify sol.py        # why is my solution wrong?\nbaem solve input.txt      # what is the answer?\nbaem verify --help        # more on one command",
		"baem verify sol.py        # 내 풀이는 왜 틀릴까?\nbaem solve input.txt      # 이 입력의 답은?\nbaem verify --help        # 명령별 도움말",
	},
	{"flag.help", "show this help", "이 도움말 보기"},
	{"flag.version", "show the version and commit", "버전과 커밋 보기"},
	{"flag.lang", "language of messages (default from the locale)", "메시지 언어(기본값은 로캘을 따름)"},
	{"flag.config", "read settings from this file only", "이 파일에서만 설정 읽기"},
	{"flag.json", "print JSON", "JSON으로 출력"},
	{"flag.seed", "seed of the generated cases", "입력을 만들 때 쓸 시드"},
	{"flag.shape", "family of games; see \"baem generate --list\"", "입력 유형(\"baem generate --list\" 참고)"},
	{"flag.size", "board size, or a range of them", "보드 크기 또는 그 범위"},
	{"flag.apples", "number of apples, or a range", "사과 개수 또는 그 범위"},
	{"flag.turns", "number of turns, or a range", "방향 전환 횟수 또는 그 범위"},
	{"flag.time-limit", "CPU time per case (default: the judge's for the language)", "테스트당 CPU 시간(기본값은 언어별 채점 기준)"},
	{"flag.memory-limit", "memory per case (default: the judge's for the language)", "테스트당 메모리(기본값은 언어별 채점 기준)"},
	{"flag.pypy", "run Python with PyPy", "파이썬을 PyPy로 실행"},

	{"help.verify.short", "Find the smallest input that breaks a solution, and say why", "풀이의 가장 작은 반례와 원인 찾기"},
	{
		"help.verify.long",
		"Verify runs solutions on cases that play the game. For one that fails, it gives the\nsmallest failing input and, where the evidence is clear, the name of the mistake.\n\n" +
			"A SOURCE is a C, C++, Python, Java, JavaScript, Go or Rust file, or a folder of them.\nWithout one, verify checks saved cases, or baem's own algorithms against each other.\n\n" +
			"Programs run with your permissions. This is not a sandbox.",
		"풀이를 여러 테스트로 채점합니다. 틀리면 가장 작은 반례를 보여 주고, 근거가 분명하면\n어떤 실수인지도 알려 줍니다.\n\n" +
			"SOURCE는 C, C++, Python, Java, JavaScript, Go, Rust 파일이나 그런 파일이 든 폴더입니다.\nSOURCE가 없으면 저장해 둔 테스트를 검사하거나 내장 알고리즘의 답을 서로 비교합니다.\n\n" +
			"프로그램은 내 권한으로 실행됩니다. 샌드박스가 아닙니다.",
	},
	{
		"help.verify.examples",
		"baem verify sol.py                       # one solution\nbaem verify class --report class.html    # a folder of them\nbaem verify -- ./a.out                   # any command\n" +
			"baem verify --input a.in --output a.out  # is this answer right?\nbaem verify --tests test                 # are these cases right, and strong?",
		"baem verify sol.py                       # 풀이 하나 채점\nbaem verify class --report class.html    # 폴더 전체 채점\nbaem verify -- ./a.out                   # 임의의 명령 채점\n" +
			"baem verify --input a.in --output a.out  # 이 답이 맞을까?\nbaem verify --tests test                 # 이 테스트는 맞고 충분할까?",
	},
	{"flag.verify.cases", "how many cases to run, the suite first", "실행할 테스트 수. 기본 세트부터 실행"},
	{"flag.verify.duration", "run cases for this long, such as 30 or 2m", "이 시간 동안 계속 테스트(예: 30, 2m)"},
	{"flag.verify.input", "use this one case; - is stdin", "이 입력 하나만 사용(-는 표준 입력)"},
	{"flag.verify.output", "the answer to --input that is to be checked", "--input에 대해 확인할 답"},
	{"flag.verify.tests", "use saved cases: a folder, or a file of notes", "저장해 둔 테스트 사용(폴더 또는 메모 파일)"},
	{"flag.verify.strict", "accept only files that the judge could send", "채점 데이터 형식과 정확히 같은 파일만 허용"},
	{"flag.verify.all", "go on after a failure, and report passed/total", "틀려도 끝까지 채점하고 통과 수 표시"},
	{"flag.verify.last-line", "ignore debug prints above the answer", "답 위의 디버그 출력 무시"},
	{"flag.verify.sanitize", "build C and C++ with checks for bad indexes and memory", "배열 범위·메모리 검사를 켜고 컴파일(C, C++)"},
	{"flag.verify.jobs", "programs to run at once (default: one per core, up to 8)", "동시에 실행할 개수(기본값은 코어 수, 최대 8)"},
	{"flag.verify.no-warm", "start Python and Java afresh for every case", "파이썬과 자바를 테스트마다 새로 실행"},
	{"flag.verify.save", "keep counterexamples here, a folder per solution", "반례를 풀이별 폴더에 저장"},
	{"flag.verify.report", "write a report: .html, .csv, or .xml for JUnit", "보고서 저장: .html, .csv, .xml(JUnit)"},

	{"help.solve.short", "Print the answer to each case", "입력의 정답 출력"},
	{
		"help.solve.long",
		"Solve prints one answer per case. It reads stdin without a FILE or for -, and takes\ninputs as people save them: several in a file, among notes, in any usual encoding.",
		"입력마다 정답을 한 줄씩 출력합니다. FILE이 없거나 -이면 표준 입력을 읽습니다.\n한 파일에 입력이 여러 개이거나 메모가 섞여 있어도, 인코딩이 달라도 됩니다.",
	},
	{
		"help.solve.examples",
		"baem solve input.txt\nbaem solve --explain input.txt    # and draw the ending\nbaem generate --count 5 | baem solve --json",
		"baem solve input.txt\nbaem solve --explain input.txt    # 마지막 장면도 그리기\nbaem generate --count 5 | baem solve --json",
	},
	{"flag.solve.explain", "also say how the game ended, and draw it", "게임이 어떻게 끝났는지 그림과 함께 설명"},
	{"flag.solve.algorithm", "the algorithm to use", "사용할 알고리즘"},
	{"flag.solve.strict", "accept only one case, exactly as the judge would send it", "채점 데이터 형식과 정확히 같은 입력 하나만 허용"},

	{"help.generate.short", "Make test cases that play the game", "테스트 입력 만들기"},
	{
		"help.generate.long",
		"Generate prints valid cases in the judge's layout, or writes them with their answers.\nThe same seed and flags give the same bytes everywhere. A named shape keeps its bytes\nin later releases; mix and the suite may get stronger.",
		"채점 데이터 형식의 입력을 출력하거나 정답과 함께 폴더에 저장합니다.\n시드와 옵션이 같으면 어디서나 결과가 같습니다. 이름을 지정한 유형은 다음 버전에서도\n그대로이고, mix와 기본 세트(--suite)는 더 강하게 바뀔 수 있습니다.",
	},
	{
		"help.generate.examples",
		"baem generate --seed 7\nbaem generate --suite --out test    # 40 strong cases with answers\nbaem generate --shape tail-chase --size 4..8 --count 3",
		"baem generate --seed 7\nbaem generate --suite --out test    # 강한 테스트 40개와 정답\nbaem generate --shape tail-chase --size 4..8 --count 3",
	},
	{"flag.generate.seed", "seed (default: a fresh one, shown on stderr)", "시드(없으면 새로 뽑아 표준 에러에 표시)"},
	{"flag.generate.count", "how many cases (default 1, or the whole suite)", "입력 개수(기본값은 1개 또는 기본 세트 전체)"},
	{"flag.generate.list", "list the shapes", "입력 유형 목록 보기"},
	{"flag.generate.suite", "begin with the short suite that exposes every known mistake", "알려진 실수를 모두 잡는 기본 세트부터 출력"},
	{"flag.generate.out", "write inputs and answers to this folder", "입력과 정답을 이 폴더에 저장"},
	{"flag.generate.layout", "the tool whose folder layout to use", "어느 도구의 폴더 구조를 따를지"},
	{"flag.generate.force", "replace the cases of an earlier run", "이전에 만든 테스트 덮어쓰기"},

	{"help.replay.short", "Watch a game, or make a picture of it", "게임을 재생하거나 그림으로 저장"},
	{
		"help.replay.long",
		"Replay plays a case in the terminal, with the keys on screen. Piped, it prints every\nframe. It reads stdin without a FILE.",
		"입력 하나를 터미널에서 재생합니다. 조작 키는 화면에 나옵니다. 파이프로 보내면 모든\n장면을 차례로 출력합니다. FILE이 없으면 표준 입력을 읽습니다.",
	},
	{
		"help.replay.examples",
		"baem replay input.txt\nbaem replay input.txt --at 8                        # one board\nbaem replay input.txt --mistake tail-moves-first    # right and wrong side by side\nbaem replay input.txt --out game.gif",
		"baem replay input.txt\nbaem replay input.txt --at 8                        # 8초의 보드만\nbaem replay input.txt --mistake tail-moves-first    # 정답 풀이와 나란히\nbaem replay input.txt --out game.gif",
	},
	{"flag.replay.at", "draw the board at this second, and exit", "이 시각의 보드만 그리고 종료"},
	{"flag.replay.mistake", "show the true game beside one with this mistake", "이 실수를 한 게임을 정답 풀이와 나란히 보기"},
	{"flag.replay.variant", "which form of the mistake (default: the first that shows)", "실수의 몇 번째 형태인지(기본값은 드러나는 첫 형태)"},
	{"flag.replay.out", "write a .html player, a .svg picture or a .gif animation", ".html 재생기, .svg 그림, .gif 애니메이션으로 저장"},

	{"help.bench.short", "Time solutions, or baem's own algorithms", "풀이나 baem 알고리즘의 속도 측정"},
	{
		"help.bench.long",
		"Bench times solutions as whole processes, or without any the core against both\nreferences. Answers are checked first: a wrong program is reported, not ranked.",
		"풀이를 프로세스 단위로 측정합니다. 풀이를 주지 않으면 core와 두 참조 알고리즘을\n비교합니다. 답을 먼저 확인하므로 틀린 풀이는 순위에 넣지 않습니다.",
	},
	{
		"help.bench.examples",
		"baem bench\nbaem bench a.py b.cpp\nbaem bench --scaling --plot growth.svg    # how the costs grow",
		"baem bench\nbaem bench a.py b.cpp\nbaem bench --scaling --plot growth.svg    # 입력 크기에 따른 변화",
	},
	{"flag.bench.shape", "family of games (default: longest, and mix for the algorithms)", "입력 유형(기본값은 longest, 알고리즘 비교에는 mix도)"},
	{"flag.bench.input", "time this one case; - is stdin", "이 입력으로 측정(-는 표준 입력)"},
	{"flag.bench.samples", "timings per contender (default: 6 to 10, as time allows)", "측정 횟수(기본값은 시간에 따라 6~10회)"},
	{"flag.bench.scaling", "grow the input tenfold at a time", "입력을 10배씩 키우며 측정"},
	{"flag.bench.plot", "draw the growth on log axes; implies --scaling", "변화를 로그 축 그래프로 저장(--scaling 포함)"},
	{"flag.bench.format", "output format; go is what benchstat reads", "출력 형식(go는 benchstat용)"},

	{"help.config.short", "Show each setting and where it came from", "설정값과 그 출처 보기"},
	{
		"help.config.long",
		"Every flag is also a setting. A flag wins over the environment (BAEM_VERIFY_JOBS), then\ncome ./baem.yaml, baem/config.yaml in your configuration folder, and the default.\n\nA baem.yaml may look like this:\n\n" + exampleSettings,
		"모든 옵션은 설정으로도 줄 수 있습니다. 우선순위는 옵션, 환경 변수(BAEM_VERIFY_JOBS),\n./baem.yaml, 사용자 설정 폴더의 baem/config.yaml, 기본값 순입니다.\n\nbaem.yaml 예시:\n\n" + exampleSettings,
	},
	{"help.config.examples", "baem config\nbaem config --config class.yaml", "baem config\nbaem config --config class.yaml"},

	{"help.completion.short", "Print the script for tab completion", "탭 자동 완성 스크립트 출력"},
	{"help.completion.long", "Completion prints a script for bash, zsh, fish or powershell. Load it from your shell's\nstart-up file.", "bash, zsh, fish, powershell용 자동 완성 스크립트를 출력합니다. 셸 시작 파일에서\n불러오세요."},
	{"help.completion.examples", completionExamples, completionExamples},

	{"help.help.short", "Show a command's help", "명령의 도움말 보기"},
	{"help.help.long", "Help shows what a command does, with examples and flags.", "명령의 설명, 예시, 옵션을 보여 줍니다."},
	{"help.help.examples", "baem help verify", "baem help verify"},
}

const exampleSettings = `    lang: ko
    verify:
      cases: 500
    languages:
      kotlin:
        compile: [kotlinc, "{source}", -include-runtime, -d, "{build}/main.jar"]
        run: [java, -Xss512m, -jar, "{build}/main.jar"]`

const completionExamples = "source <(baem completion bash)\nbaem completion fish | source\nbaem completion powershell | Out-String | Invoke-Expression"
