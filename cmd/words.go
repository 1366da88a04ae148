package cmd

import "github.com/baem-dev/baem/internal/msg"

// What every command may say.
var (
	msgLabelError  = msg.New("error:", "오류:")
	msgLabelNote   = msg.New("note:", "참고:")
	msgAndMore     = msg.New("{0} and {1} more", "{0} 외 {1}개")
	msgAtLine      = msg.New("{0}:{1}: {2}", "{0}:{1}: {2}")
	msgInterrupted = msg.New("interrupted", "중단했습니다")
	msgWrote       = msg.New("Wrote {0}", "저장했습니다: {0}")
	msgMoved       = msg.New("{0} may hold your work, so it was moved to {1}", "{0} 파일에 직접 쓴 내용이 있을 수 있어 옮겨 두었습니다: {1}")

	msgUsage = msg.New("{0}", "{0}").
			WithHint("see \"{1} --help\"", "사용법을 보려면: {1} --help")
	msgUsageCommand = msg.New("unknown command \"{0}\"", "알 수 없는 명령입니다: \"{0}\"")
	msgUsageMeant   = msg.New("{0}", "{0}").
			WithHint("did you mean \"{1}\"?", "이렇게 입력해 보세요: {1}")
	msgUsageFlag            = msg.New("unknown flag {0}", "알 수 없는 옵션입니다: {0}")
	msgUsageFlagNeedsValue  = msg.New("--{0} needs a value", "--{0} 옵션에는 값이 필요합니다")
	msgUsageFlagValue       = msg.New("--{0}: {1}", "--{0}: {1}")
	msgUsageExtra           = msg.New("unexpected argument \"{0}\"", "필요 없는 인자입니다: \"{0}\"")
	msgUsageSourceAsCommand = msg.New("{0} is a source file, which goes without --", "{0} 파일은 소스 코드이므로 앞에 -- 없이 씁니다")
	msgUsageConflict        = msg.New("--{0} and --{1} do not go together", "--{0}, --{1} 옵션은 함께 쓸 수 없습니다")
	msgUsageIdleFlag        = msg.New("--{0} does nothing for the language of any solution given", "--{0} 옵션은 주어진 풀이의 언어에는 적용되지 않습니다")
	msgUsageNeeds           = msg.New("--{0} needs {1}", "--{0} 옵션은 {1} 없이 쓸 수 없습니다")
	msgUsageNoCommand       = msg.New("no command follows --", "-- 뒤에 명령이 없습니다")
	msgUsageShell           = msg.New("name one shell: {0}", "셸을 하나 지정하세요: {0}")

	msgValueChoice   = msg.New("\"{0}\" is not one of: {1}", "\"{0}\" 값은 쓸 수 없습니다. 가능한 값: {1}")
	msgValueNumber   = msg.New("\"{0}\" is not a whole number from {1} to {2}", "{1} 이상 {2} 이하의 정수여야 합니다: \"{0}\"")
	msgValueDuration = msg.New("\"{0}\" is not a positive time such as 2, 0.5 or 300ms", "2, 0.5, 300ms처럼 0보다 큰 시간이어야 합니다: \"{0}\"")
	msgValueRange    = msg.New("\"{0}\" is neither a number nor a range such as 2..10", "숫자 하나이거나 2..10 같은 범위여야 합니다: \"{0}\"")
	msgValueBool     = msg.New("\"{0}\" is neither true nor false", "true 또는 false여야 합니다: \"{0}\"")
	msgValueEmpty    = msg.New("the value is empty", "값이 비어 있습니다")
	msgValueTwice    = msg.New("given twice, as \"{0}\" and as \"{1}\"", "서로 다른 값으로 두 번 주었습니다: \"{0}\", \"{1}\"")
	msgValueSingle   = msg.New("one value is needed here", "값 하나가 와야 합니다")
	msgValueList     = msg.New("a list of texts is needed here", "문자열 목록이 와야 합니다").
				WithHint("write one item per argument, as in [ruby, main.rb]", "[ruby, main.rb]처럼 인자를 하나씩 나눠 쓰세요")

	msgConfigKey = msg.New("{0}: unknown setting \"{1}\"", "{0}: 알 수 없는 설정입니다: \"{1}\"").
			WithHint("a key is a command and one of its flags, such as verify.cases", "설정 이름은 verify.cases처럼 명령과 옵션 이름으로 씁니다")
	msgConfigValue    = msg.New("{0}: {1}: {2}", "{0}: {1}: {2}")
	msgConfigLanguage = msg.New("{0}: the language \"{1}\" needs both extensions and run", "{0}: \"{1}\" 언어에는 extensions 항목과 run 항목이 모두 필요합니다")

	msgConfigFolderSets    = msg.New("{0} in this folder sets {1}", "이 폴더의 {0} 파일에 있는 설정: {1}")
	msgConfigRisky         = msg.New("{0} wants to run its own commands, write outside this folder, change your source, or turn the sandbox off:", "{0} 파일에 명령을 실행하거나, 폴더 밖에 파일을 쓰거나, 소스 코드를 고치거나, 샌드박스를 끄는 설정이 있습니다.")
	msgConfigQuestion      = msg.New("Allow that? Answer y only if you trust the file. [y/n]", "허용할까요? 믿을 수 있는 파일일 때만 y를 입력하세요. [y/n]")
	msgConfigIgnoring      = msg.New("going on without {0}", "다음 설정은 빼고 진행합니다: {0}")
	msgConfigAskAgain      = msg.New("you did not allow this file; to be asked again, delete {0}", "전에 허용하지 않은 설정 파일입니다. 다시 선택하려면 이 파일을 지우세요: {0}")
	msgConfigNobodyToAsk   = msg.New("there is no terminal to ask you on; if you trust the file, add --config {0}", "터미널이 아니어서 허용할지 물어볼 수 없습니다. 믿을 수 있는 파일이면 --config {0} 옵션을 붙이세요")
	msgConfigNotRemembered = msg.New("your answer cannot be remembered: {0}", "답을 저장하지 못해 다음에 다시 묻습니다: {0}")
	msgConfigLeadsOut      = msg.New("{0} leads out of this folder, so {2} in {1} may not write it", "{0} 경로는 이 폴더 밖으로 이어지므로 {1} 파일의 {2} 설정으로는 저장할 수 없습니다").
				WithHint("remove the link on that path, or if you trust the file, add --config {1}", "그 경로의 링크를 지우거나, 믿을 수 있는 파일이면 --config {1} 옵션을 붙이세요")

	msgConfigColumns = msg.New("Setting\tFrom\tValue", "설정\t출처\t값")
)
