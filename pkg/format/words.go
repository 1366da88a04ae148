package format

import "github.com/baem-dev/baem/internal/msg"

var msgAtLine = msg.New("{0}:{1}: {2}", "{0}:{1}: {2}")

// wordsOf builds its table when it is asked, so that a start costs nothing.
func wordsOf(problem Problem) msg.Message {
	words := map[Problem]msg.Message{
		NoCase: msg.New("there is no case here", "입력이 하나도 없습니다").
			WithHint("a case is N, K, K lines \"row col\", L, and L lines \"X C\"", "입력은 N, K, \"행 열\" K줄, L, \"X C\" L줄 순서입니다"),
		ControlByte:  msg.New("control character {0}: this is not a text file", "텍스트 파일이 아닙니다(제어 문자 {0})"),
		TokenTooLong: msg.New("more than {0} bytes without a space or a line end", "공백이나 줄바꿈 없이 {0}바이트가 넘게 이어집니다"),
		TooMuchText:  msg.New("more than {0} bytes of text without a case", "입력이 아닌 글이 {0}바이트를 넘습니다"),
		CaseTooLarge: msg.New("the case is larger than baem's limits allow", "입력이 baem의 한도보다 큽니다"),
		NotWhole:     msg.New("\"{0}\" is not a whole number without a sign", "부호 없는 정수여야 합니다: \"{0}\""),
		DataInLabel: msg.New("\"{0}\" mixes a turn with other text", "\"{0}\": 방향 전환이 다른 글과 섞여 있습니다").
			WithHint("put the data first on its line", "데이터를 줄 맨 앞에 쓰세요"),
		StrayData: msg.New("\"{0}\" belongs to no case", "\"{0}\": 어느 입력에도 속하지 않는 줄입니다").
			WithHint("a case begins with N alone on a line; check K and L above", "입력은 N 하나만 있는 줄로 시작합니다. 위쪽의 K와 L을 확인하세요"),
		LongLine:       msg.New("\"{0}\" is neither one line of a case nor a whole case", "\"{0}\": 입력의 한 줄도, 입력 전체도 아닙니다"),
		WantAppleCount: msg.New("expected K, the number of apples, but found \"{0}\"", "사과 개수 K가 와야 하는 자리입니다: \"{0}\""),
		WantApple: msg.New("expected apple {1} of {2} as \"row col\", but found \"{0}\"", "사과 {2}개 중 {1}번째(\"행 열\")가 와야 하는 자리입니다: \"{0}\"").
			WithHint("K must be the number of apple lines; this case was read as beginning on line {3}", "K는 사과 줄의 개수와 같아야 합니다. 이 입력은 {3}번째 줄부터 읽었습니다"),
		WantTurnCount: msg.New("expected L, the number of turns, but found \"{0}\"", "방향 전환 횟수 L이 와야 하는 자리입니다: \"{0}\"").
			WithHint("K is {1}; are there more apple lines than that?", "K는 {1}입니다. 사과 줄이 그보다 많지 않은지 보세요"),
		WantTurn: msg.New("expected turn {1} of {2} as \"X C\", but found \"{0}\"", "방향 전환 {2}개 중 {1}번째(\"X C\")가 와야 하는 자리입니다: \"{0}\"").
			WithHint("L must be the number of turn lines", "L은 방향 전환 줄의 개수와 같아야 합니다"),
		ExtraTurn: msg.New("\"{0}\" is one turn more than L says", "\"{0}\": 방향 전환이 L보다 많습니다"),
		CutShort: msg.New("the input ends inside the case that begins on line {0}", "{0}번째 줄에서 시작한 입력이 중간에 끝납니다").
			WithHint("check that K and L match their lines", "K와 L이 실제 줄 수와 맞는지 확인하세요"),
		SizeRange:       msg.New("N is {0}, outside {1}..{2}", "N이 {0}입니다. 범위는 {1}..{2}입니다"),
		AppleCountRange: msg.New("K is {0}, outside {1}..{2}", "K가 {0}입니다. 범위는 {1}..{2}입니다"),
		TurnCountRange:  msg.New("L is {0}, outside {1}..{2}", "L이 {0}입니다. 범위는 {1}..{2}입니다"),
		SecondRange: msg.New("X is {0}, outside {1}..{2}", "X가 {0}입니다. 범위는 {1}..{2}입니다").
			WithHint("a turn is made at the end of second X, and the first second is 1", "방향은 X초가 끝난 뒤에 바뀌고, 시간은 1초부터 셉니다"),
		NumberTooLarge: msg.New("{0} is too large", "{0}은(는) 너무 큰 수입니다"),
		AppleOffBoard:  msg.New("the apple at {0} {1} is off the {2}×{2} board", "{0}행 {1}열의 사과가 {2}×{2} 보드 밖에 있습니다"),
		AppleAtZero: msg.New("the apple at {0} {1} is off the board", "{0}행 {1}열의 사과가 보드 밖에 있습니다").
			WithHint("rows and columns are counted from 1, not from 0", "행과 열은 0이 아니라 1부터 셉니다"),
		AppleOnStart: msg.New("an apple lies on 1 1, where the snake starts", "뱀이 출발하는 1행 1열에 사과가 있습니다").
			WithHint("the problem rules that out, and accepted programs disagree on it", "문제 조건에 어긋나고, 정답 풀이끼리도 답이 갈리는 입력입니다"),
		SecondNotLater: msg.New("second {0} does not come after second {1}", "시간은 계속 커져야 하는데 {1}초 다음에 {0}초가 나옵니다").
			WithHint("X is the time since the start, not since the turn before", "X는 직전 방향 전환이 아니라 게임 시작부터 잰 시간입니다"),
		UnknownLetter: msg.New("\"{0}\" is not a turn", "방향을 나타내는 글자가 아닙니다: \"{0}\"").
			WithHint("L turns left and D turns right", "왼쪽은 L, 오른쪽은 D입니다"),
		LetterR:        msg.New("R stands for a right turn here, but the judge's letter is D", "R을 오른쪽으로 읽지만, 채점 데이터는 D를 씁니다"),
		DuplicateApple: msg.New("the apple at {0} {1} is listed twice, and counts once", "{0}행 {1}열의 사과가 두 번 나옵니다. 한 개로 칩니다"),
		UnclearAnswer:  msg.New("it is unclear which case this answer belongs to, so it is not checked", "어느 입력의 답인지 분명하지 않아 이 답은 확인하지 않습니다"),
		UnreadAnswer:   msg.New("\"{0}\" is not checked; if it is the answer, write \"answer: N\" after the case", "\"{0}\" 부분은 답으로 읽지 않았습니다. 답이라면 입력 다음 줄에 \"정답: 숫자\" 꼴로 쓰세요"),
		TooFewAnswers:  msg.New("{0} has no answer for the case that begins here", "{0} 파일에 이 줄에서 시작하는 입력의 답이 없습니다"),
		FileTooLarge:   msg.New("it holds more than {0} bytes", "내용이 {0}바이트를 넘습니다"),
		NotExact: msg.New("found {0} where the judge would send {1}", "채점 데이터의 형식과 다릅니다. 이 줄: {0}, 올바른 형식: {1}").
			WithHint("the exact layout has single spaces, LF line ends and a final newline", "공백은 한 칸, 줄 끝은 LF이고 마지막 줄도 줄바꿈으로 끝나야 합니다"),
		NotOneCase:  msg.New("a second case begins where only one is allowed", "입력이 하나만 있어야 하는데 두 번째 입력이 시작됩니다"),
		BadAnswer:   msg.New("an answer is one positive number, but found \"{0}\"", "답은 양의 정수 하나여야 합니다: \"{0}\""),
		BadJSON:     msg.New("not a JSON array of inputs and outputs: {0}", "input, output 항목이 든 JSON 배열이 아닙니다: {0}"),
		NotATest:    msg.New("this file is not a case", "테스트가 아닌 파일입니다"),
		AnswerAlone: msg.New("it is not clear which input this file answers", "어느 입력의 답인지 알 수 없는 파일입니다"),
	}
	if sentence, known := words[problem]; known {
		return sentence
	}
	return msg.New(string(problem), string(problem))
}
