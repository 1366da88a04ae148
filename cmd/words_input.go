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
				WithHint("name a file in it, or check all its cases with \"baem verify --tests {0}\"", "폴더 안의 파일을 지정하세요. 폴더 전체를 검사하려면: baem verify --tests {0}")
	msgInputIsSource    = msg.New("{0} is a program, not an input", "{0} 파일은 입력이 아니라 소스 코드입니다")
	msgInputTooLargeFor = msg.New("{0} needs N up to {1}, and K and L up to {2}", "{0} 알고리즘은 N {1} 이하, K와 L {2} 이하만 풉니다").
				WithHint("the core algorithm takes any size", "core 알고리즘은 크기에 상관없이 풉니다")
)
