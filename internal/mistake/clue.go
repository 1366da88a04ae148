package mistake

// A Clue is something that is known of a program beside its answers. Clues tell
// apart faults that give the same ones.
type Clue int

// The clues.
const (
	noClue Clue = iota

	InC // or C++
	InJava
	InJavaScript
	InPython
	Untyped // a text can be compared with a number, without a word from the language

	StackOverflow
	NoStackOverflow
	BadIndex
	ReadsBoardFirst // the line that crashes reads the board before any test of the wall
	TestsWallFirst

	RepeatsOneRow      // as in [[0]*n]*n
	ScansSpace         // %c with no space before it
	ComparesStrings    // with == in Java
	KeepsLineEnd       // readline().split(' ')
	DoubtfulLetters    // any of the usual ways to miss the letter of a turn
	GoesNegative       // (d - 1) % 4, where that can be -1
	NeverWraps         // an index into a table of steps is raised, and never brought back
	BoardOfHundred     // as in board[100][100]
	ExcludesBothEnds   // a coordinate must be both above 0 and below N
	ContinuesAtWall    // the test of the wall is followed by continue
	ReadsTurnUnguarded // the next turn is read, and nothing asks whether one is left
)

// Clues holds those that a program shows.
type Clues map[Clue]bool

func (clues Clues) allow(needed Clue) bool { return needed == noClue || clues[needed] }
