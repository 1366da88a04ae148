package cmd

import "github.com/baem-dev/baem/internal/msg"

// What verify says in grading a class.
var (
	msgFlagVerifyRoster = msg.New("a CSV file of the students, which says whose each work is", "누구의 제출물인지 정할 학생 명단(CSV 파일)")
	msgFlagVerifyMarks  = msg.New("write a CSV file with one mark for each student; turns on --all", "학생마다 한 줄씩 점수를 CSV 파일로 저장(--all 포함)")
	msgFlagVerifyPoints = msg.New("mark by step, as in wall=20,turns=30,body=50; turns on --all", "단계별 배점. 예: wall=20,turns=30,body=50 (--all 포함)")

	msgClassUnclaimed = msg.New("no mark and no page: {0}", "점수와 피드백을 주지 않았습니다. {0}")
	msgClassMarksKept = msg.New(
		"{0} held {1|mark|marks} for work that is not in this run, so it is kept as {2}. To regrade, give the late work beside the first: baem verify hw.zip late.zip",
		"{0} 파일에 이번에 채점하지 않은 점수가 {1}개 있어서 옮겨 두었습니다({2}). 다시 채점할 때는 처음 받은 파일과 늦게 받은 파일을 함께 주세요: baem verify hw.zip late.zip")
	msgClassPagesKept = msg.New("earlier pages made way for the new ones, and are kept in {1}: {0}", "예전 피드백을 {1} 폴더로 옮겨 두었습니다: {0}")
)
