package cmd

import "github.com/baem-dev/baem/internal/msg"

// What can be wrong with an input file.
var (
	msgInputTyping    = msg.New("Type or paste cases. End with {0}.", "예제를 입력하거나 붙여 넣으세요. 다 넣었으면 {0} 키를 누르세요.")
	msgInputFirstCase = msg.New("{0} holds more than one case; using the first", "{0}: 입력이 여러 개여서 첫 번째만 씁니다")
	msgInputNoTests   = msg.New("no test found in {0}", "테스트를 찾지 못했습니다: {0}").
				WithHint("name them NAME.in with NAME.out or NAME.ans, or input1.txt with output1.txt", "입력과 답의 파일 이름을 1.in, 1.out 또는 input1.txt, output1.txt 꼴로 맞추세요")
	msgInputNotTests    = msg.New("passed over, as not being cases: {0}", "테스트가 아니어서 건너뛴 파일: {0}")
	msgInputAnswerAlone = msg.New("passed over {0}: it is not clear which input it answers", "어느 입력의 답인지 알 수 없어 건너뛴 파일: {0}")
	msgInputPassedOver  = msg.New("passed over {0}", "건너뛴 파일: {0}")
	msgInputIsFolder    = msg.New("cannot read {0}: it is a folder", "파일이 아니라 폴더여서 읽을 수 없습니다: {0}").
				WithHint("name a file in it; for all its cases, \"baem generate --from {0} --out DIR\" writes the answers, and \"baem verify --tests {0}\" checks them", "폴더 안의 파일을 지정하세요. 폴더 전체의 정답을 만들려면 \"baem generate --from {0} --out DIR\", 검사하려면 \"baem verify --tests {0}\" 명령을 쓰세요")
	msgInputNotForJudge    = msg.New("not a case for the judge: {0}", "채점 데이터로 쓸 수 없는 입력입니다: {0}")
	msgInputMoreViolations = msg.New("and {0} more of that kind; \"baem verify --strict --tests\" lists them all", "같은 종류가 {0}개 더 있습니다. 모두 보려면: baem verify --strict --tests")
	msgInputViolations     = msg.New("{1} breaks the judge's format or limits in {0} places", "채점 데이터의 형식이나 제한에 어긋나는 곳이 {0}군데 있습니다: {1}").
				WithHint("\"baem generate --from {1} --out DIR\" writes readable cases in the exact layout; a broken limit is yours to mend", "\"baem generate --from {1} --out DIR\" 명령은 입력을 정확한 형식으로 다시 씁니다. 제한을 벗어난 값은 직접 고치세요")
	msgInputIsSource    = msg.New("{0} is a program, not an input", "{0} 파일은 입력이 아니라 소스 코드입니다")
	msgInputTooLargeFor = msg.New("{0} needs N up to {1}, and K and L up to {2}", "{0} 알고리즘은 N {1} 이하, K와 L {2} 이하만 풉니다").
				WithHint("the core algorithm takes any size", "core 알고리즘은 크기에 상관없이 풉니다")
)
