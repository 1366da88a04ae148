package verify

import "github.com/baem-dev/baem/internal/msg"

// What is said of building and running a program.
var (
	msgRunMissingModule = msg.New("The program needs the module \"{0}\", which is not here, so its logic was not judged.", "\"{0}\" 모듈이 없어 실행되지 않으므로 풀이 자체는 판정하지 않았습니다.").WithHint(
		"{1}The judge has only the standard library, so do without that module. If it is a file of your own, put its code in this one.",
		"{1}채점 서버에는 표준 라이브러리만 있으니 이 모듈 없이 풀어 보세요. 직접 만든 파일이라면 그 코드를 이 파일에 옮기세요.")
	msgRunLoadedAt = msg.New("Line {0} loads it. ", "{0}번째 줄에서 불러옵니다. ")
)

// What verify says.
var (
	msgStageBuild = msg.New("building {0}", "{0} 컴파일 중")
	msgStageCheck = msg.New("checking {0} for undefined behaviour", "{0} 잘못된 메모리 접근 검사 중")

	msgStageHunt = msg.New("trying {0} on more cases like its finding", "{0} 비슷한 입력으로 더 시험하는 중")

	msgApplyChanged = msg.New("{0} has changed since it was judged, so the patch was not applied", "채점하는 동안 {0} 파일이 바뀌어서 고치지 않았습니다").
			WithHint("run the command again", "명령을 다시 실행하세요")

	msgWarnUndefined   = msg.New("undefined behaviour, so the program may answer differently on the judge", "정의되지 않은 동작이 있어 채점 서버에서는 답이 달라질 수 있습니다")
	msgWarnNotChecked  = msg.New("the program could not be run with checks for undefined behaviour", "정의되지 않은 동작을 찾는 검사는 실행하지 못했습니다")
	msgWarnAnswersVary = msg.New("the program's answer to one input changes from run to run; look for something that depends on the order of a set, or on a variable that is never given a value", "같은 입력인데 실행할 때마다 답이 달라집니다. 집합의 순서나 초기화하지 않은 변수에 기대는 곳이 없는지 보세요")
	msgWarnNotRepeated = msg.New("the program failed a case once while its runtime was kept alive between cases, and then passed it in five fresh processes", "런타임을 켜 둔 채 실행했을 때 한 번 틀렸지만, 같은 입력으로 새로 다섯 번 실행했을 때는 모두 맞았습니다")
)
