package class

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/baem-dev/baem/internal/lazy"
)

// A clue is a way in which a path points to a student. Clues add up as bits, and the
// greater sum outranks the lesser.
type clue int

const (
	byNumber clue = 1 << iota // that may be there for another reason: a short id, or a platform's own
	byName
	byID // or by address
)

// evidence holds the clues to each student, by their place on the roster.
type evidence map[int]clue

func (e evidence) with(more evidence) evidence {
	sum := evidence{}
	maps.Copy(sum, e)
	for student, found := range more {
		sum[student] = min(sum[student]|found, byID)
	}
	return sum
}

// best returns the students whom nobody outranks.
func (e evidence) best() []int {
	var most clue
	for _, found := range e {
		most = max(most, found)
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(e)), func(student int) bool { return e[student] < most })
}

// as returns the evidence with another clue in place of each.
func (e evidence) as(other clue) evidence {
	changed := evidence{}
	for student := range e {
		changed[student] = other
	}
	return changed
}

var (
	// A piece is a number or a word. A capital begins a word, as in AnnLee.
	piece = lazy.Regexp(`\d+|\p{Lu}?[\p{Ll}\pM]+|\p{Lu}+|[\p{Lo}\p{Lm}\pM]+`)
	// Korean needs no space between a name and the words round it, as in 김민수과제.
	gluedName = lazy.Regexp(`^((?:` + koreanWords + `)*)(\p{Hangul}{2,}?)((?:` + koreanWords + `)*)$`)
	hangul    = lazy.Regexp(`^\p{Hangul}+$`)
	number    = lazy.Regexp(`^\d+$`)
)

func piecesOf(name string) []string {
	var pieces []string
	for _, found := range piece().FindAllString(norm.NFKC.String(name), -1) {
		if parts := gluedName().FindStringSubmatch(found); parts != nil {
			pieces = append(pieces, slices.DeleteFunc(parts[1:], func(part string) bool { return part == "" })...)
		} else {
			pieces = append(pieces, strings.ToLower(found))
		}
	}
	return pieces
}

// join spells some pieces in one way, whatever stood between them. Numbers stay apart,
// so that a date is no id, and lose their leading zeros, as they do in a spreadsheet.
func join(pieces []string) string {
	var key strings.Builder
	for _, p := range pieces {
		if number().MatchString(p) {
			p = "#" + strings.TrimLeft(p, "0")
		}
		key.WriteString(p)
	}
	return key.String()
}

func keyOf(name string) string { return join(piecesOf(name)) }

// learn notes the ways in which a student may be spelt in a path.
func (r *Roster) learn(student int, p person) {
	add := func(keys map[string]evidence, spelling string, found clue) {
		// Every sol.py would be the work of a student called Sol.
		if key := keyOf(spelling); key != "" && !isGeneric(spelling) {
			keys[key] = keys[key].with(evidence{student: found})
		}
	}
	for _, id := range slices.Concat(p.ids, p.addresses) {
		add(r.keys, id, byID)
		add(r.keys, strings.Join(piecesOf(id), ""), byID) // 2026-1001 is also written 20261001
		if login, _, isAddress := strings.Cut(id, "@"); isAddress {
			add(r.logins, login, byName)
		} else if words := strings.Fields(id); len(words) == 2 && !number().MatchString(words[0]) {
			add(r.keys, words[1], byID) // Moodle's "Participant 5113"
		}
	}
	for _, name := range p.names {
		for _, spelling := range spellings(name) {
			add(r.keys, spelling, byName)
		}
	}
}

// spellings returns a name with the family name first and last, and the same for
// another name that follows it in brackets.
func spellings(name string) []string {
	var all []string
	for _, other := range inBrackets().FindAllStringSubmatch(name, -1) {
		all = append(all, spellings(other[1])...)
	}
	words := strings.Fields(strings.ReplaceAll(inBrackets().ReplaceAllString(name, " "), ",", " "))
	if len(words) == 1 && hangul().MatchString(words[0]) && len([]rune(words[0])) > 2 {
		letters := []rune(words[0])
		words = []string{string(letters[:1]), string(letters[1:])}
	}
	for i := range words {
		all = append(all, strings.Join(slices.Concat(words[i:], words[:i]), " "))
	}
	return all
}

var (
	// One or two digits are an id only at the start of a name, since hw_3 has them too.
	tinyNumber, leadingNumber = lazy.Regexp(`^#\d{0,2}$`), lazy.Regexp(`^\d+($|[^\pL\d])`)
	// Three or four after a letter are a course's code, as in CS101.
	shortNumber, courseCode = lazy.Regexp(`^#\d{3,4}$`), lazy.Regexp(`[A-Za-z](\d+)`)
)

// find returns what one name in a path says. Of the keys that begin at a piece only
// the longest counts, and none inside that: "Ann Lee" is not the student with the id "lee".
func (r *Roster) find(name string) evidence {
	const mostPieces = 16
	found := r.logins[keyOf(stem(name))].with(r.logins[keyOf(name)])
	pieces := piecesOf(name)
	covered := 0
	for from := range pieces {
		for to := min(len(pieces), from+mostPieces); to > max(from, covered); to-- {
			key := join(pieces[from:to])
			isCode := func(match []string) bool { return match[1] == pieces[from] }
			switch {
			case r.keys[key] == nil:
			case tinyNumber().MatchString(key):
				if from == 0 && leadingNumber().MatchString(name) {
					found = found.with(r.keys[key].as(byNumber))
				}
			case shortNumber().MatchString(key) && slices.ContainsFunc(courseCode().FindAllStringSubmatch(name, -1), isCode):
			default:
				found = found.with(r.keys[key])
				covered = to
			}
		}
	}
	return found
}

// findSubmitter returns the students whom a platform's name for somebody fits.
func (r *Roster) findSubmitter(s submission) evidence {
	found := r.keys[keyOf(s.id)].as(byNumber)
	for _, name := range append([]string{s.student}, s.also...) {
		found = found.with(r.find(name))
	}
	return found
}
