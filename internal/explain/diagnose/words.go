package diagnose

import "github.com/baem-dev/baem/internal/msg"

// What is said of a failure that no known mistake explains.
var (
	msgEvidenceAlways     = msg.New("It fails on all {0|case|cases} tried.", "시험한 입력 {0}개에서 모두 틀립니다.")
	msgEvidenceElsewhere  = msg.New("It passes all {0} other cases tried.", "따로 시험한 입력 {0}개에서는 모두 맞습니다.")
	msgEvidenceSome       = msg.New("It fails on {0} of the {1} cases tried.", "시험한 입력 {1}개 중 {0}개에서 틀립니다.")
	msgEvidenceExactly    = msg.New("It fails on all {0} cases where {1}, and on none of the other {2}.", "{1} {0}개를 모두 틀렸고, 그 밖의 입력 {2}개는 모두 맞았습니다.")
	msgEvidenceOnly       = msg.New("It fails on {0} of the {3} cases where {1}, and on none of the other {2}.", "{1} {3}개 중 {0}개를 틀렸고, 그 밖의 입력 {2}개는 모두 맞았습니다.")
	msgEvidenceMostly     = msg.New("It fails on {0} of the {3} cases where {1}, and on {4} of the other {2}.", "{1} {3}개 중 {0}개를 틀렸고, 그 밖의 입력 {2}개 중에서는 {4}개를 틀렸습니다.")
	msgWhereNoneEaten     = msg.New("the snake eats nothing", "사과를 하나도 먹지 않는 경우")
	msgWhereTurns         = msg.New("the snake makes a turn {0}", "{0} 전환을 하는 경우")
	msgWhereEqual         = msg.New("{0} is {1}", "{0} {1}인 경우")
	msgWhereAtLeast       = msg.New("{0} is {1} or more", "{0} {1} 이상인 경우")
	msgWhereAtMost        = msg.New("{0} is {1} or less", "{0} {1} 이하인 경우")
	msgWhereHits          = msg.New("the head hits {0}", "{0}에 부딪히는 경우")
	msgWhereHitsGoing     = msg.New("the head hits {0} going {1}", "{1}으로 가다 {0}에 부딪히는 경우")
	msgWhereFirstTurn     = msg.New("the first turn is {0}", "첫 방향 전환이 {0}인 경우")
	msgWhereOutlivesTurns = msg.New("the snake outlives its last turn", "마지막 방향 전환 뒤까지 사는 경우")
	msgQuantitySize       = msg.New("N", "N이")
	msgQuantityApples     = msg.New("K", "K가")
	msgQuantityTurns      = msg.New("L", "L이")
	msgQuantityEaten      = msg.New("the number of apples eaten", "먹은 사과 수가")
	msgQuantityAnswer     = msg.New("the answer", "정답이")
	msgQuantityLastTurn   = msg.New("the last X", "마지막 X가")
)
