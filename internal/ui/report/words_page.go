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
	msgClassAbsent      = msg.New("No work was found for: {0}.", "제출물을 찾지 못한 학생: {0}")
	msgClassOnlyOutput  = msg.New("The game is right, and only the output is wrong: {0}.", "게임은 맞고 출력만 틀린 학생: {0}")
	msgClassTwins       = msg.New("These have the same file, apart from comments and spacing: {0}.", "주석과 공백을 빼면 파일 내용이 같은 학생: {0}")
	msgClassDoubt       = msg.New("No mark and no page: {0}. To settle it, {1}.", "점수와 피드백을 주지 않았습니다. {0}. {1}.")
	msgTableUnclaimed   = msg.New("(no mark)", "(점수 없음)")
	msgCSVColumns       = msg.New("solution\tverdict\tpassed\tcases\tmistake\tcause\ttime (ms)\tmemory (MB)\twarnings\tcounterexample\texpected\tgot\tstudent\tadvice\treason\tscore\tmark", "풀이\t결과\t통과\t테스트\t실수\t원인\t시간 (ms)\t메모리 (MB)\t경고\t반례\t정답\t출력\t학생\t조언\t사유\t점수\t최종 점수")
)

// What is said beside a mark.
var (
	msgMarksStudent = msg.New("student", "학생")
	msgMarksColumns = msg.New("mark\tverdict\tfile\tlate\tcause", "점수\t결과\t파일\t지각\t원인")
	msgMarksNote    = msg.New("note", "비고")
	msgMarksLate    = msg.New("yes", "예")

	msgNoteAbsent     = msg.New("No work was handed in.", "제출하지 않았습니다.")
	msgNoteNoneFound  = msg.New("No work was found, but some work has no owner yet.", "제출물을 찾지 못했습니다. 다만 누구 것인지 모르는 제출물이 있습니다.")
	msgNoteOnlyOutput = msg.New("The game is right, and only the output is wrong.", "게임은 맞고 출력만 틀렸습니다.")
	msgNoteSameAs     = msg.New("Apart from comments and spacing, the file is the same as that of {0}.", "주석과 공백을 빼면 다음 학생의 파일과 같습니다: {0}")
	msgNoteNoMark     = msg.New("There is no mark until all of this student's work has been judged.", "아직 채점하지 못한 파일이 있어 점수를 비워 두었습니다.")
	msgNoteUnclaimed  = msg.New("No mark: {0}.", "점수 없음. {0}.")

	msgSchemeShare      = msg.New("A mark is the share of cases passed, out of 100.", "점수는 통과한 테스트의 비율입니다(100점 만점).")
	msgSchemePassOrFail = msg.New("A mark is 100 or 0, since judging stopped at the first failure. With --all it is the share of cases passed.", "처음 틀린 곳에서 채점을 멈췄으므로 점수는 100점 아니면 0점입니다. --all 옵션을 붙이면 통과한 테스트의 비율이 점수가 됩니다.")
	msgSchemePoints     = msg.New("A mark is the sum of the points of the steps that work: {0}.", "점수는 통과한 단계의 배점을 더한 것입니다({0}).")
)

// The words round a result on a page.
var (
	msgPageMark       = msg.New("Mark", "점수")
	msgPageLate       = msg.New("late", "지각")
	msgPageSource     = msg.New("Source", "소스 코드")
	msgPageSteps      = msg.New("Step by step", "단계별 결과")
	msgPageCut        = msg.New("... and {0|more line|more lines}", "... 외 {0}줄")
	msgPageCell       = msg.New("code cell {0}", "{0}번째 코드 셀")
	msgPageLineInCell = msg.New("Line {0} here is line {1} of code cell {2} in the notebook.", "여기의 {0}번째 줄은 노트북에서 {2}번째 코드 셀의 {1}번째 줄입니다.")
	msgPageNotJudged  = msg.New("This file could not be judged on your teacher's computer.", "채점하는 컴퓨터에서 이 파일을 실행할 수 없었습니다.")
	msgPageAskTeacher = msg.New("Ask your teacher what to hand in.", "무엇을 제출해야 하는지 선생님께 물어보세요.")
)
