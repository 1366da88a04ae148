package edit

import "github.com/baem-dev/baem/internal/source"

// Idioms are the words and phrases of a language that patching needs, beyond its
// grammar. A field named as a pattern is a regular expression.
type Idioms struct {
	Syntax *source.Syntax

	Keywords     string // those that are not names of variables, with spaces between
	And, Or, Not string
	True, False  string
	ElseIf       string
	Nothing      string // the statement that stands for an empty body, if one is needed
	Exit         string // the statement that ends the program

	Typed        bool              // a declaration begins with a type, and code runs only in functions
	DeclareWords []string          // begin a declaration
	Zeros        map[string]string // the first value of a variable, by its type; "" is any other
	ZeroArray    string            // the first value of an array, where it has none by itself
	GlobalWord   string            // lets a function assign to a global, where assigning makes a local

	Header        source.Phrase   // a statement at the top of a file, such as an import
	Prints, Reads []source.Phrase // a statement that prints, and one that reads the input

	// The rest are templates. $x, $a and $b stand for values, and $list for a collection.

	Print          string
	Choice         string   // $a if $test holds, and otherwise $b
	Number, Letter string   // of the text $x
	Pairs          []string // $a and $b as one value, perhaps of the $class that a list is declared to hold
	ReadCounts     []string // read a line with one number
	ReadLines      []string // read a line with two values
	HasArray       []string // $list has an array with the elements $a and $b
	Equals         string   // the methods, a line each, that let a $class be looked up

	NewQueue string // declares, outside any function, a $list with the cell $a, $b
	Queue    End    // its front; Add puts $a, $b at its back

	Collections []Collection // the last is taken for one whose kind does not show
	Values      []FirstValue
	OtherEnds   []string          // methods that differ in the end that they use, with spaces between
	Siblings    []string          // other methods that are mistaken for each other
	Imports     map[string]string // the line that makes a name known
	Slips       []Slip
	Refused     []Slip // those that the compiler refuses

	Switch Switch
}

// A Collection is a kind of list, set or map, with the templates that it has.
type Collection struct {
	Declared         string // a pattern for its type, or else for its first value
	Adds             []string
	Ends             []End
	At, Put          string // the entry at $x; and what stores $b at $a
	Has              string // with $x, or with a $test of the entry p
	Remove           string
	NotEmpty, Length string
}

// An End is an end of a list.
type End struct{ Peek, Drop, Add string }

// A FirstValue is what a variable that is used in some way may start as. It may have the
// $size of the board, the $count of some lines, the $start of the snake and its own $type.
type FirstValue struct {
	suits func(*name) bool
	Codes []string
}

func isBoard(n *name) bool { return n.indices == 2 && len(n.stores) > 0 }

func isAddedTo(n *name) bool { return len(n.adds) > 0 }

func isStoredIn(n *name) bool { return n.indices == 1 && len(n.stores) > 0 }

func isNotStoredIn(n *name) bool { return len(n.stores) == 0 }

// IdiomsOf returns the idioms of a built-in language, or nil if its programs cannot be patched.
func IdiomsOf(language string) *Idioms {
	return map[string]*Idioms{
		"c": cIdioms, "cpp": cppIdioms, "java": javaIdioms, "javascript": javaScriptIdioms,
		"python": pythonIdioms, "pypy": pythonIdioms,
	}[language]
}
