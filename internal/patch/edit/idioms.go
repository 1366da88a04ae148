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

	HeaderPattern string // a statement at the top of a file, such as an import
	PrintPattern  string // a statement that prints
	FilePattern   string // a statement that names a file or starts a process
	DangerPattern string // code that deletes files or runs commands

	Siblings [][]string        // names that are mistaken for each other
	Lengths  []string          // of the list %s
	NotEmpty []string          // the list %s has an element
	Ends     []string          // the first or last element of the list %s
	Drops    []string          // take an element from an end of the list %s
	Imports  map[string]string // the line that makes a name known
	Slips    []Slip

	Switch Switch
}

// A Slip is a mistake that shows in the text of one statement.
type Slip struct {
	Tag     string // its kinds, from the table of edits, with spaces between
	Within  string // if set, a pattern that the statement must have as well
	Pattern string
	Instead string // what replaces the match, with $1 for a group
	Then    string // or a statement to begin the body with
}

// IdiomsOf returns the idioms of a built-in language, or nil if its programs cannot be patched.
func IdiomsOf(language string) *Idioms {
	return map[string]*Idioms{
		"c": cIdioms, "cpp": cppIdioms, "java": javaIdioms, "javascript": javaScriptIdioms,
		"python": pythonIdioms, "pypy": pythonIdioms,
	}[language]
}
