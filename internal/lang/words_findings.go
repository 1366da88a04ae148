package lang

import "github.com/baem-dev/baem/internal/msg"

// What a compiler's warning means. Each follows a place, such as sol.c:7.
var (
	msgSuspectUnset         = msg.New("`{0}` is used before it is given a value, so it may start as any number.", "`{0}` 변수를 초기화하지 않고 씁니다. 어떤 값으로 시작할지 알 수 없습니다.")
	msgSuspectMaybeUnset    = msg.New("the compiler thinks that `{0}` may be used before it is given a value.", "컴파일러에 따르면 `{0}` 변수를 값을 넣기 전에 쓸 수도 있습니다.")
	msgSuspectNoReturn      = msg.New("this function is declared to return a value, but has no return.", "값을 반환해야 하는 함수인데 return 문이 없습니다.")
	msgSuspectMaybeNoReturn = msg.New("the compiler thinks that this function may end without a return.", "컴파일러에 따르면 이 함수는 return 없이 끝날 수도 있습니다.")
	msgSuspectAssignment    = msg.New("the test has `=`, which assigns and does not compare.", "조건에 `=` 연산자가 있습니다. 비교가 아니라 대입이 됩니다.")
	msgSuspectNoEffect      = msg.New("this statement works out a value and does nothing with it.", "이 문장은 값을 계산만 하고 아무것도 바꾸지 않습니다.")
	msgSuspectEmptyBody     = msg.New("a `;` ends this `if`, so what follows always runs.", "`if` 문이 `;`에서 끝나서 그 뒤의 코드가 항상 실행됩니다.")
	msgSuspectNoAddress     = msg.New("the format needs an address here, and is given a value.", "서식에는 주소가 필요한데 값을 넘깁니다.")
)

// What a checked build's finding means.
var (
	msgUndefinedEmpty         = msg.New("`{0}()` is called when the container is empty.", "비어 있는 컨테이너에서 `{0}()` 함수를 호출합니다.")
	msgUndefinedPastSize      = msg.New("the index lies outside the vector, deque or string.", "인덱스가 vector나 deque, string의 범위를 벗어납니다.")
	msgUndefinedNegativeIndex = msg.New("index {0} lies before the start of the array.", "인덱스가 음수({0})여서 배열 앞쪽 바깥에 접근합니다.")
	msgUndefinedIndex         = msg.New("index {0} lies past the end of an array of size {1}.", "크기가 {1}인 배열의 범위를 벗어난 인덱스 {0}에 접근합니다.")
	msgUndefinedOutside       = msg.New("memory outside the array is read or written.", "배열 바깥의 메모리를 읽거나 씁니다.")
	msgUndefinedNoReturn      = msg.New("this function must return a value, but reaches its end without a return.", "값을 반환해야 하는 함수가 return 없이 끝납니다.")
	msgUndefinedOverflow      = msg.New("the result of {0} is too large for its type.", "{0}의 결과가 자료형의 범위를 넘습니다.")
	msgUndefinedDivision      = msg.New("a number is divided by zero.", "0으로 나눕니다.")
	msgUndefinedNotBool       = msg.New("a bool is read that was never set to true or false.", "true나 false로 초기화하지 않은 bool 값을 읽습니다.")
	msgUndefinedArraySize     = msg.New("an array is made with size {0}, and needs at least 1.", "크기가 {0}인 배열을 만듭니다. 크기는 1 이상이어야 합니다.")
	msgUndefinedFreed         = msg.New("something is used after it has been removed or freed.", "이미 지웠거나 해제한 것을 다시 씁니다.")
	msgUndefinedBadFree       = msg.New("memory is freed twice, or not in the way that it was allocated.", "메모리를 두 번 해제하거나, 할당한 방법과 다르게 해제합니다.")
	msgUndefinedNull          = msg.New("a null pointer is followed, or an element of an empty container is used.", "널 포인터를 따라가거나 빈 컨테이너의 원소를 씁니다.")
	msgUndefinedBadMemory     = msg.New("memory that is not the program's is used, through a bad index or pointer.", "잘못된 인덱스나 포인터로 프로그램의 것이 아닌 메모리에 접근합니다.")
	msgUndefinedStackOverflow = msg.New("the stack overflows, as it does when a recursion never ends.", "스택이 넘칩니다. 재귀가 끝나지 않을 때 이렇게 됩니다.")
)

// Why a program crashes on a line of its input.
var (
	msgMisreadNothing     = msg.New("an empty piece of text is read as a number", "빈 문자열을 숫자로 바꾸려고 합니다")
	msgMisreadWhole       = msg.New("all of `{0}` is read as one number", "`{0}` 전체를 숫자 하나로 바꾸려고 합니다")
	msgMisreadLetter      = msg.New("`{0}` is read as a number, and is not one", "숫자가 아닌 `{0}`까지 숫자로 바꾸려고 합니다")
	msgMisreadNumber      = msg.New("something that is not a number is read as one", "숫자가 아닌 것을 숫자로 읽으려고 합니다")
	msgMisreadTooFew      = msg.New("the line has fewer values than the program asks for", "그 줄에 있는 것보다 많은 값을 읽으려고 합니다")
	msgMisreadTooMany     = msg.New("the line has more values than the program takes", "그 줄의 값이 프로그램이 받는 개수보다 많습니다")
	msgMisreadLeftover    = msg.New("nextInt() leaves the end of that line unread, so nextLine() returns an empty text", "nextInt()가 줄 끝을 남겨 두어서 nextLine()이 빈 문자열을 돌려줍니다")
	msgMisreadLeftoverFix = msg.New("read each value with nextInt() or next(), or call nextLine() once more to finish the line.", "값마다 nextInt()나 next()로 읽거나, nextLine()을 한 번 더 호출해 그 줄을 끝내세요.")
)
