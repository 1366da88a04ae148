package report

import "github.com/baem-dev/baem/internal/msg"

// What verify says of saved cases, and of baem's own answers.
var (
	msgConfirmedAll  = msg.New("Answers checked by two independent reference solutions.", "정답은 서로 독립된 참조 풀이 두 개로 확인했습니다.")
	msgConfirmedSome = msg.New(
		"Answers checked by two independent reference solutions, except for {0|case|cases} too large for them.",
		"정답은 서로 독립된 참조 풀이 두 개로 확인했습니다. 입력 {0}개는 너무 커서 baem으로만 풀었습니다.")
	msgConfirmedNone = msg.New(
		"Answers come from baem alone: the input is too large for the reference solutions.",
		"참조 풀이로 풀기에는 입력이 너무 커서 정답은 baem으로만 구했습니다.")

	msgSelfAgree    = msg.New("baem and two independent reference solutions agree on {0|case|cases}.", "입력 {0}개에서 baem과 참조 풀이 두 개의 답이 모두 같습니다.")
	msgSelfTooLarge = msg.New("Not compared: {0|case|cases} too large for the reference solutions.", "입력 {0}개는 참조 풀이로 풀기에 너무 커서 비교하지 못했습니다.")
	msgSelfOnly     = msg.New("This was a check of baem itself. To check a program: baem verify sol.py", "baem 자체를 점검한 결과입니다. 내 풀이를 채점하려면: baem verify sol.py")

	msgCaseReference = msg.New("reference {0}", "참조 풀이 {0}")
	msgCaseGiven     = msg.New("given", "주어진 답")
	msgCaseRight     = msg.New("The given answer is right.", "주어진 답이 맞습니다.")
	msgCaseWrong     = msg.New("The given answer {0} is wrong: it should be {1}.", "주어진 답이 틀렸습니다. {0}이(가) 아니라 {1}입니다.")
	msgCaseNoAnswer  = msg.New("No answer was checked: none came with the case. --output FILE gives one.", "확인한 답이 없습니다. 답을 확인하려면 --output 옵션으로 답 파일을 주세요.")

	msgAuditNoAnswers = msg.New("No answer was checked: these are inputs alone.", "확인한 답이 없습니다. 답 없이 입력만 있습니다.")
	msgAuditSummary   = msg.New("{0|case|cases}: {1} with the right answer, {2} with a wrong one, {3} with none.", "입력 {0}개 중 답이 맞는 것 {1}개, 틀린 것 {2}개, 답이 없는 것 {3}개.")
	msgAuditCatchAll  = msg.New("These cases catch the usual form of every mistake that baem knows.", "baem이 아는 실수의 대표 형태는 이 테스트로 모두 잡아낼 수 있습니다.")
	msgAuditMistakes  = msg.New("A program with one of these mistakes would pass them all:", "다음 실수를 한 풀이는 이 테스트를 모두 통과합니다.")
	msgAuditNever     = msg.New("No case has this:", "다음 상황을 다루는 입력이 없습니다.")
	msgAuditRepeats   = msg.New("Some cases are the same:", "중복된 입력이 있습니다.")
	msgAuditRepeat    = msg.New("{0} repeats {1}", "{0} = {1}")
	msgAuditMore      = msg.New("and {0} more; --json lists them", "외 {0}개(전체 목록은 --json)")
	msgAuditAdvice    = msg.New("For cases that cover all of this: baem generate --suite --out FOLDER", "빠진 것을 모두 갖춘 테스트를 만들려면: baem generate --suite --out 폴더")
)
