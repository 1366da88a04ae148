// Package harmless tells whether a program can reach nothing but its streams and its
// scratch folder. Without a sandbox, that is what makes broken copies of it safe to run.
//
// No list of dangerous words can be complete. So every name must be the program's own,
// or known to be harmless. This guards against accidents, and not against an author who
// hides something: their own program has run by then.
package harmless

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

// A vocabulary is what is known of the names in a language. Its lists have spaces
// between their words.
type vocabulary struct {
	// doubted returns a test for the tokens that are neither the program's own nor harmless.
	doubted func(files []File) func(f File, index int) bool
	// guarded are names of the library that stop a program even if it defines them too.
	guarded string
	// exits are the members by which a harmless value leads to the rest of the library.
	exits string
	// uses are the phrases in which any name is harmless, except in what $rest stands for.
	uses []source.Phrase
}

var vocabularies = map[string]vocabulary{
	"c": native, "cpp": native, "java": java, "javascript": javaScript, "python": python, "pypy": python,
}

// A File is one of a program's files, with its data files redirected.
type File struct {
	*source.File
	Name string // without its folder
}

// scratchFile matches a string that names a stream, or a file in the folder where the program runs.
const scratchFile = `/r?["']([\w.$-]+|/dev/std(in|out|err))["']/`

var outsidePath = lazy.Regexp(`^(/[^/\s]+/|[A-Za-z]:[\\/]|\.\.[\\/]|~/|\\\\\\\\\w)`)

// Doubt returns the first name that is not known to be harmless, or "" if there is none.
// The language is one that can be patched.
func Doubt(language string, files []File) string {
	v := vocabularies[language]
	files = withEmbeddedCode(files)
	isDoubted := v.doubted(files)
	for _, f := range files {
		excused := v.excused(f)
		for i, token := range f.Tokens {
			switch {
			case excused[i]:
			case token.Text == "##" || token.Directive && f.Matches(i, "#", "#"):
				return "##" // A macro could paste any name together.
			case token.Kind != source.Word:
			case isMember(f, i) && has(v.exits, token.Text), !isMember(f, i) && has(v.guarded, token.Text), isDoubted(f, i):
				return token.Text
			}
		}
	}
	return firstOutsidePath(files)
}

// firstOutsidePath is for the functions that only read, which may be given any value.
func firstOutsidePath(files []File) string {
	for _, f := range files {
		for _, token := range f.Tokens {
			if token.Kind == source.String && outsidePath().MatchString(token.Content()) && !strings.HasPrefix(token.Content(), "/dev/std") {
				return token.Content()
			}
		}
	}
	return ""
}

// excused returns the tokens that stand in a harmless use.
func (v vocabulary) excused(f File) map[int]bool {
	excused := map[int]bool{}
	for _, use := range v.uses {
		for match := range f.Find(use) {
			rest := match.Hole("rest")
			for i := match.First; i < match.End; i++ {
				excused[i] = excused[i] || i < rest.First || i >= rest.End
			}
		}
	}
	return excused
}

// withEmbeddedCode adds the code inside strings, such as f"{x}" and `${x}`, as more files.
func withEmbeddedCode(files []File) []File {
	files = slices.Clone(files)
	for i := 0; i < len(files); i++ {
		for _, token := range files[i].Tokens {
			for _, code := range embeddedIn(token) {
				files = append(files, File{File: source.Parse(code, files[i].Syntax)})
			}
		}
	}
	return files
}

var formatted = lazy.Regexp(`^(?i:r?fr?)["']`)

func embeddedIn(token source.Token) []string {
	opener := "${"
	switch {
	case token.Kind != source.String:
		return nil
	case formatted().MatchString(token.Text):
		opener = "{"
	case token.Text[0] != '`':
		return nil
	}
	var codes []string
	_, rest, found := strings.Cut(token.Content(), opener)
	for found {
		end := closingBrace(rest)
		codes = append(codes, rest[:end])
		_, rest, found = strings.Cut(rest[end:], opener)
	}
	return codes
}

// closingBrace returns where a brace closes that was opened before a text, or the text's end.
func closingBrace(text string) int {
	depth := 1
	for i, letter := range text {
		switch letter {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(text)
}

func isMember(f File, index int) bool {
	// In Java an arrow begins a function's body, and in C it leads to a member.
	return has(". ?.", f.At(index-1)) || f.At(index-1) == "->" && f.Syntax.Directives
}

// has reports whether a word is in a list.
func has(list, word string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}
