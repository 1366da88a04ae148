package gen

import "github.com/baem-dev/baem/internal/msg"

func wordsOf(reason Reason) msg.Message {
	words := map[Reason]msg.Message{
		UnknownShape: msg.New("there is no shape \"{0}\"", "그런 유형은 없습니다: \"{0}\""),
		BadRange:     msg.New("{0} must be within {1}..{2}", "{0} 값은 {1} 이상 {2} 이하여야 합니다"),
		TooManyApples: msg.New("{0|apple does|apples do} not fit on a {1}×{1} board, which holds at most {2}", "{1}×{1} 보드에는 사과를 {2}개까지만 놓을 수 있어 {0}개는 안 됩니다").
			WithHint("no apple may lie on the start cell", "출발 칸에는 사과를 놓을 수 없습니다"),
		NeedsMore: msg.New("the shape {0} needs {1} of at least {2}", "{0} 유형은 {1} 값이 {2} 이상이어야 합니다"),
		NoFit: msg.New("the shape {0} cannot be played with this N, K and L", "이 N, K, L로는 {0} 유형의 게임을 만들 수 없습니다").
			WithHint("\"baem generate --list\" says what it plays; widen a range, or leave out --shape", "범위를 넓히거나 --shape 옵션을 빼세요. 유형 설명을 보려면: baem generate --list"),
	}
	if sentence, known := words[reason]; known {
		return sentence
	}
	return msg.New(string(reason), string(reason))
}
