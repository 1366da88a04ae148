package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// expandPatterns does what Windows shells leave to the program. A file that is
// really named like a pattern stays itself.
func expandPatterns(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		if _, err := os.Lstat(arg); err == nil || !strings.ContainsAny(arg, "*?") {
			paths = append(paths, arg)
			continue
		}
		matches, _ := filepath.Glob(globOf(arg)) // A malformed pattern matches nothing.
		if len(matches) == 0 {
			return nil, msgClassNoSolutions.Refuse(arg)
		}
		paths = append(paths, matches...)
	}
	// An archive that is named twice would be unpacked and graded twice.
	seen := map[string]bool{}
	return slices.DeleteFunc(paths, func(path string) bool {
		again := seen[absolute(path)]
		seen[absolute(path)] = true
		return again
	}), nil
}

// globOf makes a pattern behave as on Windows: a bracket is only a bracket, as in
// "[BOJ]*.py", and a name with a wildcard matches in either case.
func globOf(pattern string) string {
	parts := strings.Split(filepath.ToSlash(pattern), "/")
	for i, part := range parts {
		wild := strings.ContainsAny(part, "*?")
		var glob strings.Builder
		for _, letter := range part {
			lower, upper := unicode.ToLower(letter), unicode.ToUpper(letter)
			switch {
			case letter == '[':
				glob.WriteString("[[]")
			case wild && lower != upper:
				glob.WriteString("[" + string(lower) + string(upper) + "]")
			default:
				glob.WriteRune(letter)
			}
		}
		parts[i] = glob.String()
	}
	return filepath.FromSlash(strings.Join(parts, "/"))
}
