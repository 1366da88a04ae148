package edit

import "github.com/baem-dev/baem/internal/msg"

// A reason says what is wrong, and not what to write instead, since a hint shows it alone.
// Its arguments are code, with the marks of [quote].

// A token that is wrong.
var (
	msgWallOneOff       = msg.New("{0} puts the wall one cell off", "{0} 때문에 벽의 위치가 한 칸 어긋납니다")
	msgWallMisplaced    = msg.New("{0} puts the wall in the wrong place", "{0} 때문에 벽의 위치가 어긋납니다")
	msgWrongIfEqual     = msg.New("{0} gives the wrong result when its two sides are equal", "{0}은(는) 양쪽 값이 같을 때 잘못 판단합니다")
	msgOpposite         = msg.New("{0} asks the opposite of what it should", "{0}은(는) 조건이 반대로 되어 있습니다")
	msgComparesWrongly  = msg.New("{0} compares in the wrong way", "{0}의 비교 연산자가 잘못되었습니다")
	msgJoinedWrongly    = msg.New("{0} joins {1} to the rest of the test in the wrong way", "{1} 앞의 {0}이(가) 조건을 잘못 연결합니다")
	msgAllJoinedWrongly = msg.New("the parts of {0} are joined in the wrong way", "{0}의 조건들이 잘못 연결되어 있습니다")
	msgAssignsInTest    = msg.New("{0} changes a value instead of testing it", "{0}은(는) 값을 비교하지 않고 대입합니다")
	msgOnlyCompares     = msg.New("{0} only compares, and changes nothing", "{0}은(는) 비교만 할 뿐 아무것도 바꾸지 않습니다")
	msgOperatorWrong    = msg.New("in {0}, {1} is the wrong operator", "{0}에서 연산자 {1}이(가) 잘못되었습니다")
	msgValueWrong       = msg.New("in {0}, {1} is the wrong value", "{0}에서 값 {1}이(가) 잘못되었습니다")
	msgStartsWrong      = msg.New("{0} starts with the wrong value", "{0}의 초깃값이 잘못되었습니다")
	msgNotTheStart      = msg.New("the cell in {0} is not the one where the snake starts", "{0}의 칸은 뱀의 출발 칸이 아닙니다")
	msgTableWrong       = msg.New("the table {0} has a wrong entry", "배열 {0}에 잘못된 값이 있습니다")
	msgTableOrder       = msg.New("the directions in {0} are in the wrong order", "{0}의 방향 순서가 잘못되었습니다")
	msgHeadingWrong     = msg.New("{0} gives the wrong direction", "{0} 때문에 엉뚱한 방향을 보게 됩니다")
	msgMarkWrong        = msg.New("{0} leaves the wrong mark on the board", "{0}은(는) 보드에 잘못된 값을 적습니다")
	msgOff              = msg.New("the value in {0} is shifted, and should not be", "{0}에서 더하거나 뺄 필요가 없는 값을 더하거나 뺍니다")
	msgOneOff           = msg.New("in {0}, {1} is off by one", "{0}에서 {1}이(가) 1만큼 어긋납니다")
	msgBothOneOff       = msg.New("{0} and {1} are both off by one", "{0}, {1} 둘 다 1만큼 어긋납니다")
	msgTooSmall         = msg.New("in {0}, {1} is too small for some games", "{0}에서 {1}은(는) 일부 입력에는 너무 작습니다")
	msgBoardSmall       = msg.New("{0} has no room for the last row and column", "{0}에는 마지막 행과 열이 들어갈 자리가 없습니다")
	msgNameWrong        = msg.New("in {0}, {1} is the wrong name", "{0}에서 {1}은(는) 그 자리에 맞는 이름이 아닙니다")
	msgRowForColumn     = msg.New("in {0}, the row is used where the column belongs", "{0}에서 열이 들어갈 자리에 행을 썼습니다")
	msgColumnForRow     = msg.New("in {0}, the column is used where the row belongs", "{0}에서 행이 들어갈 자리에 열을 썼습니다")
	msgRowAndColumn     = msg.New("in {0}, the row and the column have changed places", "{0}에서 행과 열이 서로 바뀌었습니다")
	msgExchanged        = msg.New("in {2}, {0} and {1} have changed places", "{2}에서 {0}, {1}의 자리가 서로 바뀌었습니다")
	msgMisspelt         = msg.New("{0} is misspelt", "{0}의 철자가 틀렸습니다")
	msgWrongEnd         = msg.New("{0} uses the wrong end of the list", "{0}은(는) 큐나 리스트의 반대쪽 끝을 사용합니다")
	msgMethodWrong      = msg.New("in {0}, {1} does not give what is needed", "{0}에서 {1}은(는) 여기에 필요한 것이 아닙니다")
	msgUnwrapped        = msg.New("{0} can take {1} outside 0 to 3", "{0} 때문에 {1}이(가) 0~3 범위를 벗어날 수 있습니다")
)

// A statement or a test that is in the wrong place, or should not be there.
var (
	msgTooEarly  = msg.New("{0} runs before {1}, which is the wrong order", "{0}이(가) {1}보다 먼저 실행되어 순서가 맞지 않습니다")
	msgTooLate   = msg.New("{0} runs after {1}, which is the wrong order", "{0}이(가) {1}보다 나중에 실행되어 순서가 맞지 않습니다")
	msgMisplaced = msg.New("{0} stands in the wrong place", "{0}의 위치가 잘못되었습니다")
	msgInside    = msg.New("{0} is inside {1}, and so does not run at the right times",
		"{0}이(가) {1} 안에 있어서 제때 실행되지 않습니다")
	msgOutside = msg.New("{0} is outside {1}, and so does not run at the right times",
		"{0}이(가) {1} 밖에 있어서 제때 실행되지 않습니다")
	msgAskedTooEarly = msg.New("{0} is asked before the tests that make it safe", "{0}을(를) 먼저 확인해야 할 조건보다 앞서 검사합니다")
	msgSkipped       = msg.New("{0} is skipped whenever the branch above it is taken", "위쪽 분기가 실행되면 {0}을(를) 건너뜁니다")
	msgJumpWrong     = msg.New("{0} goes on from the wrong place", "{0} 다음에 실행이 엉뚱한 곳으로 넘어갑니다")
	msgLeavesOneLoop = msg.New("this `break` leaves only {0}, and the game goes on",
		"이 `break`는 {0}만 빠져나가므로 게임이 계속됩니다")
	msgHarmful         = msg.New("{0} does something that should not happen here", "{0}은(는) 여기서 하면 안 되는 일을 합니다")
	msgStopsAtLastTurn = msg.New("{0} ends with the last turn, while the snake is still alive",
		"{0}은(는) 뱀이 살아 있어도 마지막 방향 전환에서 끝납니다")
	msgCountsMoves = msg.New("{0} takes X for a number of moves, but X is a time since the start",
		"{0}은(는) X를 이동 횟수로 보지만, X는 시작부터 잰 시각입니다")
	msgCopiesForward = msg.New("{0} overwrites each entry before it has been copied", "{0}은(는) 아직 옮기지 않은 값을 먼저 덮어씁니다")
	msgResultLost    = msg.New("the result of {0} is thrown away", "{0}의 결과를 쓰지 않고 버립니다")
	msgExtraPrint    = msg.New("{0} prints something that is not the answer", "{0}은(는) 답이 아닌 것을 출력합니다")
	msgLabel         = msg.New("{0} prints words beside the answer", "{0}은(는) 답과 함께 다른 글자도 출력합니다")
)

// Something that is missing.
var (
	msgNoTwin        = msg.New("{0} covers the row or the column, and the other is left out", "{0}은(는) 행과 열 중 한쪽만 다루고 다른 쪽은 빠져 있습니다")
	msgDoneElsewhere = msg.New("this place lacks a step that the program takes elsewhere",
		"프로그램의 다른 곳에서는 하는 일이 여기에는 빠져 있습니다")
	msgChangedElsewhere = msg.New("{0} is not changed here, though it is in a like place", "비슷한 다른 곳과 달리 여기서는 {0}을(를) 바꾸지 않습니다")
	msgHollow           = msg.New("nothing happens under {0}", "{0}일 때 아무 일도 하지 않습니다")
	msgStartUnmarked    = msg.New("the start cell is not made a part of the body", "출발 칸을 몸으로 기록하지 않습니다")
	msgStartNotIn       = msg.New("the start cell is not recorded in {0} as a part of the body", "출발 칸을 {0}에 몸으로 기록하지 않습니다")
	msgStartTwice       = msg.New("{0} is one cell shorter than the collision test needs",
		"{0}이(가) 몸 충돌 검사에 필요한 것보다 한 칸 짧습니다")
	msgHeadUnmarked = msg.New("the head's cell {0} is not marked in {1} here",
		"여기서 머리가 있는 칸 {0}을(를) {1}에 표시하지 않습니다")
	msgHeadNotAdded = msg.New("the head's new cell is never added to {0}", "머리가 새로 들어간 칸을 {0}에 넣지 않습니다")
	msgHeadStays    = msg.New("{0} does not follow the head here, so the next move starts from the old cell",
		"여기서 {0}을(를) 새 머리 위치로 바꾸지 않아 다음 이동이 이전 칸에서 시작됩니다")
	msgAppleStays   = msg.New("an apple that is eaten here stays in {0}", "여기서 먹은 사과가 {0}에 그대로 남습니다")
	msgTailStays    = msg.New("the cell that the tail leaves stays in {0}", "꼬리가 떠난 칸이 {0}에 그대로 남습니다")
	msgTailGuessed  = msg.New("{0} is not always the oldest cell of the body", "{0}이(가) 항상 몸에서 가장 오래된 칸인 것은 아닙니다")
	msgNothingTaken = msg.New("an entry that is done with here stays in {0}", "여기서 빼야 할 항목이 {0}에 그대로 남습니다")
	msgNotCounted   = msg.New("{0} is not increased here", "여기서 {0}이(가) 늘어나지 않습니다")
	msgWallUntested = msg.New("{0} is not tested against every wall here",
		"여기서 {0}이(가) 벽에 닿았는지 네 방향 모두 검사하지는 않습니다")
	msgCrashUntested = msg.New("nothing ends the game here if {0} is a wall or the body", "여기서 {0}이(가) 벽이나 몸이어도 게임을 끝내지 않습니다")
	msgCellUntested  = msg.New("a crash with what {1} holds at {0} is not noticed here",
		"여기서 {0} 칸의 충돌을 {1}에서 확인하지 않습니다")
	msgNeverAsked  = msg.New("the answer of {0} is never used", "{0}의 결과를 어디에서도 쓰지 않습니다")
	msgNeverCalled = msg.New("{0} is never called", "{0}을(를) 한 번도 호출하지 않습니다")
	msgGoesOn      = msg.New("at the end of {0}, the program runs on when it should leave", "{0} 부분의 끝에서 빠져나가야 하는데 계속 실행됩니다")
	msgNoReturn    = msg.New("{0} reaches its end without returning a value", "{0}이(가) 값을 반환하지 않은 채 끝납니다")
	msgNoneLeft    = msg.New("{0} is read without checking that the entry is there", "{0}에 그 항목이 있는지 확인하지 않고 읽습니다")
	msgNotDue      = msg.New("{0} does not wait for the second of the turn", "{0}은(는) 방향을 바꿀 시각이 되었는지 확인하지 않습니다")
	msgNoTurn      = msg.New("{0} does not change here, so a turn is lost", "여기서 {0}이(가) 바뀌지 않아 방향 전환이 빠집니다")
	msgNoValue     = msg.New("{0} is used without the value that it should start from", "{0}에 필요한 값을 넣지 않은 채 사용합니다")
	msgNeverRead   = msg.New("the input for {0} is not read here", "{0}을(를) 입력에서 읽지 않은 채 사용합니다")
	msgNotKept     = msg.New("the value of {0} is passed in, and never kept", "넘겨받은 {0}의 값을 저장하지 않습니다")
	msgNotStored   = msg.New("what is read here is never stored in {0}", "여기서 읽은 값을 {0}에 저장하지 않습니다")
	msgNotPrinted  = msg.New("the game can end here with no answer printed", "답을 출력하지 않은 채 여기서 게임이 끝날 수 있습니다")
	msgNotFlushed  = msg.New("what is written to {0} stays in its buffer, and is never printed",
		"{0}에 쓴 내용이 버퍼에만 남아 출력되지 않습니다")
	msgNoEquals = msg.New("two {0} objects with the same fields are not equal, so {1} never finds one",
		"필드가 같은 두 {0} 객체를 서로 다르다고 보므로 {1}에서 찾지 못합니다")
	msgNotGlobal = msg.New("assigning to {0} makes a local variable, and leaves the outer one as it was",
		"{0}에 대입하면 지역 변수가 생겨 바깥 변수는 바뀌지 않습니다")
	msgNotImported = msg.New("{0} is used without being imported", "{0}을(를) 가져오지 않고 사용합니다")
)

// A language's own slips.
var (
	msgArrayLookedUp = msg.New("{0} looks for that very object, and not for one with the same numbers",
		"{0}은(는) 값이 같은 항목이 아니라 바로 그 객체를 찾습니다")
	msgSameObject = msg.New("{0} tests for the same object, and not for an equal value",
		"{0}은(는) 값이 같은지가 아니라 같은 객체인지를 비교합니다")
	msgBrackets = msg.New("{0} makes tuples meet lists, and they are never equal",
		"{0} 때문에 튜플과 리스트를 비교하게 되어 항상 다릅니다")
	msgTwoEntries      = msg.New("{0} starts with two numbers, and not with one cell", "{0}에는 칸 하나가 아니라 숫자 두 개가 들어갑니다")
	msgText            = msg.New("in {0}, {1} is text and not a number", "{0}에서 {1}은(는) 숫자가 아니라 문자열입니다")
	msgTexts           = msg.New("{0} gives texts and not numbers", "{0}의 결과는 숫자가 아니라 문자열입니다")
	msgLineEnd         = msg.New("in {0}, {1} still has the end of its line", "{0}에서 {1}에 줄바꿈 문자가 남아 있습니다")
	msgReadsSpace      = msg.New("{0} reads a space in place of the turn's letter", "{0}은(는) 방향 문자 대신 공백을 읽습니다")
	msgPrompt          = msg.New("the prompt {1} is printed with the answer", "안내 문구 {1}이(가) 답과 함께 출력됩니다")
	msgResultUnprinted = msg.New("the value of {0} is never printed", "{0}의 값을 출력하지 않습니다")
	msgNoSuchMethod    = msg.New("{0} calls a method that this kind of list does not have in that form",
		"{0}은(는) 이 자료형에서는 쓸 수 없는 메서드 호출입니다")
	msgNoSuchKey    = msg.New("{0} reads a key that may not be there", "{0}은(는) 없을 수도 있는 키를 읽습니다")
	msgPartOnly     = msg.New("{0} leaves out a part of the list", "{0}은(는) 리스트의 일부를 빠뜨립니다")
	msgRowsShared   = msg.New("in {0}, every row is the same list", "{0}에서 모든 행이 같은 리스트입니다")
	msgRecursion    = msg.New("a long game goes deeper than Python's limit on recursion", "긴 게임에서는 파이썬의 재귀 깊이 한도를 넘습니다")
	msgVoidMain     = msg.New("`main` returns no exit code", "`main`이 종료 코드를 반환하지 않습니다")
	msgVisualStudio = msg.New("{1} exists only in Visual Studio", "{1}은(는) Visual Studio에만 있습니다")
	msgNameTaken    = msg.New("the library has the name {0} too", "{0}은(는) 라이브러리에도 있는 이름입니다")
	msgRefused      = msg.New("the compiler cannot follow {0}", "컴파일러가 {0}을(를) 처리하지 못합니다")
	msgUnfinished   = msg.New("the mark that should end this line is missing", "이 줄 끝에 있어야 할 기호가 빠졌습니다")
)
