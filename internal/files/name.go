package files

import (
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxLetters keeps a name under 255 bytes, whatever its letters.
const maxLetters = 50

// Names hands out the names of the files in one folder. The zero value is ready to use.
type Names struct {
	taken map[string]int // in lower case, with the last number that was added to it
}

// Take returns a name like the wanted one that any system accepts, that leads
// nowhere else, and that differs from all before it in more than its case.
func (n *Names) Take(wanted string) string {
	if n.taken == nil {
		n.taken = map[string]int{}
	}
	stem, ending := portable(wanted)
	name := stem + ending
	first := strings.ToLower(name)
	for n.taken[strings.ToLower(name)] > 0 {
		n.taken[first]++
		name = stem + "-" + strconv.Itoa(n.taken[first]) + ending
	}
	n.taken[strings.ToLower(name)] = 1
	return name
}

// portable follows the rules of Windows, which are the strictest.
func portable(name string) (stem, ending string) {
	name = strings.Trim(strings.Map(allowed, name), ". ")
	ending = path.Ext(name)
	if len(ending) > 10 {
		ending = ""
	}
	letters := []rune(strings.TrimSuffix(name, ending))
	stem = strings.TrimRight(string(letters[:min(len(letters), maxLetters)]), ". ")

	device, _, _ := strings.Cut(strings.ToUpper(stem), ".")
	devices := []string{"", "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}
	isPort := len(device) == 4 && slices.Contains([]string{"COM", "LPT"}, device[:3]) && unicode.IsDigit(rune(device[3]))
	if isPort || slices.Contains(devices, strings.TrimSpace(device)) {
		stem = "_" + stem
	}
	return stem, ending
}

// allowed replaces a character that some system refuses in a name.
func allowed(r rune) rune {
	if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
		return '_'
	}
	return r
}

// Relative makes any name, such as a path or a command, into a path that stays inside a folder.
func Relative(name string) string {
	var parts []string
	for _, part := range strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		if strings.Trim(part, ".") != "" {
			parts = append(parts, shorten(strings.Map(allowed, part)))
		}
	}
	return filepath.Join(parts...)
}

// Fit returns a file's name as it is, unless it is too long for a disk.
func Fit(name string) string {
	if len(name) > 255 {
		return shorten(name) + path.Ext(name)
	}
	return name
}

// shorten puts a hash in place of the end of a long name, so that long names stay apart.
func shorten(name string) string {
	const mostLetters = 60
	letters := []rune(name)
	if len(letters) <= mostLetters {
		return name
	}
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s-%x", string(letters[:maxLetters]), hash[:4])
}
