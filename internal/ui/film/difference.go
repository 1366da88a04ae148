package film

import (
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
)

var (
	msgDiffersInAnswer = msg.New("The snakes move alike, and only the result differs: the answer is {0}, but the program {1}.", "뱀은 똑같이 움직이고 결과만 다릅니다. 정답은 {0}인데 프로그램은 {1}.")
	msgDiffersByStop   = msg.New("The true game lasts {2|second|seconds}, but the program stops at second {0}, and {1}.", "올바른 게임은 {2}초까지 이어지지만 프로그램은 {0}초에 멈추고 {1}.")
	msgDiffersByGoing  = msg.New("The true game ends there, but the program plays on.", "올바른 게임은 여기서 끝나지만 프로그램은 게임을 계속합니다.")
	msgDiffersByLiving = msg.New("The true game ends there in a crash, which the program does not see.", "올바른 게임은 여기서 부딪혀 끝나지만 프로그램은 부딪힌 것을 모릅니다.")
	msgDiffersInCell   = msg.New("The head should be at row {0}, column {1}, but is at row {2}, column {3}.", "머리가 {0}행 {1}열에 있어야 하는데 {2}행 {3}열에 있습니다.")
	msgDiffersInWay    = msg.New("The head should face {0}, but faces {1}.", "머리가 {0}을(를) 향해야 하는데 {1}을(를) 향합니다.")
	msgDiffersInLength = msg.New("The snake's length should be {0}, but is {1}.", "뱀의 길이가 {0}칸이어야 하는데 {1}칸입니다.")
	msgDiffersInBody   = msg.New("The body is on other cells.", "몸이 있는 칸이 다릅니다.")
)

// Difference says what differs at the second where the games part, since the two boards
// may look the same. It is zero if they never part.
func (s Show) Difference() msg.Message {
	if s.Split < 0 {
		return msg.Message{}
	}
	truth, wrong := s.Films[0], s.Films[1]
	should, is := truth.At(s.Split), wrong.At(s.Split)
	wanted, head := should.Snake[0], is.Snake[0]
	switch {
	case should.Fatal != nil && is.Fatal != nil && is.Second == s.Split:
		return msgDiffersInAnswer.With(truth.End, wrong.outcome)
	case should.Fatal != nil && wrong.End > s.Split:
		return msgDiffersByGoing
	case should.Fatal != nil && wrong.End == s.Split:
		return msgDiffersByLiving
	case is.Fatal != nil || is.Second < s.Split:
		return msgDiffersByStop.With(wrong.End, wrong.outcome, truth.End)
	case wanted.Cell != head.Cell:
		return msgDiffersInCell.With(wanted.Cell.Row, wanted.Cell.Col, head.Cell.Row, head.Cell.Col)
	case wanted.Heading != head.Heading:
		return msgDiffersInWay.With(situation.Way(wanted.Heading), situation.Way(head.Heading))
	case len(should.Snake) != len(is.Snake):
		return msgDiffersInLength.With(len(should.Snake), len(is.Snake))
	}
	return msgDiffersInBody
}
