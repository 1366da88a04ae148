package format

// A SyntaxError is a fault in a file, or, in [Entry.Warnings], a doubt about one.
type SyntaxError struct {
	File    string
	Line    int // counted from 1
	Problem Problem
	Args    []any // the values named beside each Problem
}

// Error returns "FILE:LINE: " and an English sentence.
func (e *SyntaxError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the sentence in the form that baem's commands translate.
func (e *SyntaxError) Unwrap() error {
	return msgAtLine.Refuse(e.File, e.Line, wordsOf(e.Problem).With(e.Args...))
}

// A Problem names a kind of fault, so that a program can word it for its users.
// Later releases may add more.
type Problem string

// Faults in the text.
const (
	NoCase       Problem = "no-case"
	ControlByte  Problem = "control-byte"   // the byte
	TokenTooLong Problem = "token-too-long" // the limit in bytes
	TooMuchText  Problem = "too-much-text"  // the limit in bytes
	CaseTooLarge Problem = "case-too-large"
	NotWhole     Problem = "not-whole"     // the token
	DataInLabel  Problem = "data-in-label" // the line
	StrayData    Problem = "stray-data"    // the line
	LongLine     Problem = "long-line"     // the line
)

// Lines that do not match the counts.
const (
	WantAppleCount Problem = "want-apple-count" // the line
	WantApple      Problem = "want-apple"       // the line, its position, K, the line on which the case begins
	WantTurnCount  Problem = "want-turn-count"  // the line, K
	WantTurn       Problem = "want-turn"        // the line, its position, L
	ExtraTurn      Problem = "extra-turn"       // the line
	CutShort       Problem = "cut-short"        // the line on which the case begins
)

// Values that the game or the limits rule out.
const (
	SizeRange       Problem = "size-range"        // N, the least, the most
	AppleCountRange Problem = "apple-count-range" // K, the least, the most
	TurnCountRange  Problem = "turn-count-range"  // L, the least, the most
	SecondRange     Problem = "second-range"      // X, the least, the most
	NumberTooLarge  Problem = "number-too-large"  // the token
	AppleOffBoard   Problem = "apple-off-board"   // row, column, N
	AppleAtZero     Problem = "apple-at-zero"     // row, column
	AppleOnStart    Problem = "apple-on-start"
	SecondNotLater  Problem = "second-not-later" // X, the X before it
	UnknownLetter   Problem = "unknown-letter"   // the letter
)

// Warnings. [ReadStrict] makes errors of the first two.
const (
	LetterR        Problem = "letter-r"
	DuplicateApple Problem = "duplicate-apple" // row, column
	UnclearAnswer  Problem = "unclear-answer"
	UnreadAnswer   Problem = "unread-answer" // the remark that may hold one
)

// Faults that only [ReadStrict] or [ReadTests] find.
const (
	NotExact      Problem = "not-exact" // the line as it is, and as it should be
	NotOneCase    Problem = "not-one-case"
	BadAnswer     Problem = "bad-answer"      // the text
	BadJSON       Problem = "bad-json"        // the decoder's words
	TooFewAnswers Problem = "too-few-answers" // the answer file
	FileTooLarge  Problem = "file-too-large"  // the limit in bytes
)

// Why [Collect] passes over a file that has no fault.
const (
	NotATest    Problem = "not-a-test"
	AnswerAlone Problem = "answer-alone"
)

// AboutAnswer reports whether a warning concerns only a noted answer, and not the case.
func (p Problem) AboutAnswer() bool { return p == UnclearAnswer || p == UnreadAnswer }
