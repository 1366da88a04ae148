package lang

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// usesHashOrder reports whether Python code may see a hash, or the order of a set.
// Most solutions have a set, but give it a name and only ask what is in it.
func usesHashOrder(file *source.File) bool {
	if file.Has("hash (") {
		return true
	}
	for i := range file.Tokens {
		if !beginsSet(file, i) || isSearched(file, i) {
			continue
		}
		isNamed := i >= 2 && file.At(i-1) == "=" && (file.Tokens[i-2].StartsLine || file.At(i-3) == ".")
		if !isNamed || !isOnlySearched(file, file.At(i-2)) {
			return true
		}
	}
	return false
}

func beginsSet(file *source.File, index int) bool {
	switch file.At(index) {
	case "set", "frozenset":
		return file.At(index+1) != "[" // That would be an annotation.
	case "keys", "items":
		return slices.Contains([]string{"-", "&", "|", "^"}, file.At(index+3))
	case "{":
		end := file.Tokens[index].Partner
		for i := index + 1; i < end; i = file.Next(i) {
			if file.At(i) == ":" {
				return false
			}
		}
		return end > index+1
	}
	return false
}

// isSearched reports whether a token follows the "in" of a test, and not of a loop.
func isSearched(file *source.File, index int) bool {
	if file.Matches(index-2, "self", ".") {
		index -= 2
	}
	if file.At(index-1) != "in" {
		return false
	}
	for i := index - 2; i >= 0 && file.At(i) != "for"; i-- {
		if file.Tokens[i].StartsLine || file.At(i) == "if" {
			return true
		}
	}
	return false
}

func isOnlySearched(file *source.File, name string) bool {
	isParameter := false
	isArgument := false
	for i, token := range file.Tokens {
		if token.Text != name || file.At(i+1) == "=" || isSearched(file, i) {
			continue
		}
		isChanged := file.At(i+1) == "." && slices.Contains([]string{"add", "remove", "discard"}, file.At(i+2))
		switch call := callAround(file, i); {
		case isChanged || file.At(call) == "len":
		case file.At(call-1) == "def":
			isParameter = true
		case defines(file, file.At(call)) && file.At(i+1) != ".":
			isArgument = true
		default:
			return false
		}
	}
	// A function that takes the set under the same name has been looked at too.
	return isParameter || !isArgument
}

// callAround returns the index of the token before the innermost bracket around a token, or -1.
func callAround(file *source.File, index int) int {
	for i := index - 1; i >= 0; i-- {
		if file.Tokens[i].Partner > index {
			return i - 1
		}
	}
	return -1
}

func defines(file *source.File, function string) bool {
	for definition := range file.Find(`def $name/.+/`) {
		if definition.Text("name") == function {
			return true
		}
	}
	return false
}
