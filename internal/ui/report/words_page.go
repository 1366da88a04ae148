package report

import "github.com/baem-dev/baem/internal/msg"

// The words of the reports on a class.
var (
	msgClassTitle       = msg.New("Problem 3190: results", "3190번 뱀 채점 결과")
	msgClassMistakes    = msg.New("How many made each mistake", "실수별 인원")
	msgClassDetails     = msg.New("Each solution", "풀이별 상세")
	msgClassPending     = msg.New("Not judged yet", "아직 채점하지 않은 풀이")
	msgClassOtherFiles  = msg.New("Your other files, which do not count", "함께 제출한 다른 파일 (점수에 반영되지 않음)")
	msgClassOutdone     = msg.New("Another file of this student's counts.", "이 학생은 다른 파일의 결과가 반영됩니다.")
	msgClassForgiven    = msg.New("These passed with one file and not with another: {0}.", "맞은 파일과 그렇지 않은 파일을 함께 낸 학생: {0}")
	msgClassStudents    = msg.New("{0} of {1|student|students} passed, each by their best file.", "학생별로 가장 좋은 결과를 보면 {1}명 중 {0}명이 맞았습니다.")
	msgClassPartial     = msg.New("These results are partial: the run was interrupted after {0} of {1|solution|solutions}.", "일부만 채점한 결과입니다. 풀이 {1}개 중 {0}개를 채점한 뒤 중단되었습니다.")
	msgClassUnfinished  = msg.New("This result is partial: the run was interrupted before another file of yours was judged.", "일부만 채점한 결과입니다. 제출한 다른 파일을 채점하기 전에 중단되었습니다.")
	msgClassMendCompile = msg.New("Correct the first error that the compiler reports, and hand the file in again.", "컴파일러가 알려 주는 첫 번째 오류부터 고친 뒤 다시 제출하세요.")
	msgCSVColumns       = msg.New("solution\tverdict\tpassed\tcases\tmistake\tcause\ttime (ms)\tmemory (MB)\twarnings\tcounterexample\texpected\tgot\tstudent\tadvice\treason\tscore\tmark", "풀이\t결과\t통과\t테스트\t실수\t원인\t시간 (ms)\t메모리 (MB)\t경고\t반례\t정답\t출력\t학생\t조언\t사유\t점수\t최종 점수")
)
