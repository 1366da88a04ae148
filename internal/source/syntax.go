package source

// A Syntax describes how a language is written. Comments and quotes are enough
// for tokens. Statements need Blocks and the fields after it.
type Syntax struct {
	LineComment    string
	BlockComment   [2]string // what opens one and what closes it
	NestedComments bool
	Quotes         []Quote  // tried in order, so """ goes before "
	QuotePrefixes  []string // words that belong to a quote straight after them, in lower case
	Directives     bool     // a line that begins with # is for a preprocessor
	RegexpLiterals bool     // a slash where a value can begin opens one

	Blocks Blocks
	// OptionalSemicolons lets the end of a line end a statement between braces.
	OptionalSemicolons bool
	// TypesDeclare is set where a type's closing brace is followed by variables and a semicolon.
	TypesDeclare  bool
	ControlWords  []string // begin a statement that governs others: if, while, else
	TypeWords     []string // begin the definition of a type: class, struct
	FunctionWords []string // begin the definition of a function, where a word does
}

// A Quote is one way to write a string or a character.
type Quote struct {
	Open, Close string
	Raw         bool   // a backslash escapes nothing
	Multiline   bool   // without it, an unclosed quote ends with its line
	Character   bool   // holds one character or escape; otherwise Open is a symbol, as in a lifetime
	Embed       string // opens code inside the string, up to the matching closing brace
}

// Blocks is how a language groups statements.
type Blocks int

// The ways to group statements.
const (
	NoBlocks Blocks = iota // statements are not looked for
	Braces
	Indentation
)
