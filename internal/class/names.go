package class

import (
	"path"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
)

// The words by which a name tells that it is no person's.
const (
	sectionWords = `(re)?submissions?|submitted|working|files|students|class|section|period|hw|homework|assignments?|lab|late|` +
		`(mon|tues|wednes|thurs|fri)day|(.요일|오전|오후|학년|지각|과제|재?제출[물함]?|[a-z]?분?반)+`
	helperWords = `helpers?|utils?|common|libs?|include`
	usualWords  = `my|sol|solutions?|main|snake|baem|boj|baekjoon|3190|prog|program|code|src|source|project|problem|statement|` +
		`reports?|index|screenshots?|tests?|cases?|data|testdata|testcases|samples?|examples?|in|inputs?|out|outputs?|answers?|expected|results?|` +
		`feedback|docs?|images?|build|bin|obj|target|dist|debug|release|(뱀|백준|과제|문제|풀이|설명|보고서|테스트|예제|입력|출력|정답|결과|피드백)+`
	draftWords = `v|ver|version|try|attempt|draft|first|second|third|last|latest|final|old|new|fix|fixed|copy|backup|temp|tmp|untitled|` +
		`practice|wrong|right|correct|good|bad|game|zip|(` + koreanWords + `)+`
	koreanWords = `뱀|백준|과제|숙제|실습|문제|풀이|코드|소스|게임|보고서|재?제출[용본]?|지각|수정본?|최종본?|진짜|복?사본|연습|초안|임시|버전|주?차|번`
)

var (
	wordOrNumber = lazy.Regexp(`[\pL\pM]+|\d{3,}`)
	wordOrDigits = lazy.Regexp(`[\pL\pM]+|\d+`)
	draftWord    = lazy.Regexp(`(?i)^(` + draftWords + `)$`)
	lateWord     = lazy.Regexp(`(?i)(^|\PL)late($|\PL)|지각`)
	// studentNumber has the text before the number, the number, and the text after it.
	studentNumber = lazy.Regexp(`^((?:.*?\D)??)(\d{5,12})(\D.*|)$`)
	sectionWord   = lazy.Regexp(`(?i)^(` + sectionWords + `)$`)
	helperWord    = lazy.Regexp(`(?i)^(` + helperWords + `)$`)
	genericWord   = lazy.Regexp(`(?i)^(` + sectionWords + `|` + helperWords + `|` + usualWords + `)$`)
	noteWord      = lazy.Regexp(`(?i)^(readme|notes?|memo|todo|licen[cs]e|changelog|rubric|roster|syllabus|instructions?|requirements|` +
		`makefile|cmake.*|dockerfile)$|메모|공지|안내|명단|채점`)
	shortEnding = lazy.Regexp(`\.[A-Za-z+]{1,4}$`)
)

// madeOf reports whether a name has words, and only of one kind. A short number, as
// in hw3, counts for nothing, but a long one may be a student's.
func madeOf(name string, isOfKind func(string) bool) bool {
	words := wordOrNumber().FindAllString(name, -1)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !isOfKind(word) })
}

func isGeneric(name string) bool { return madeOf(name, genericWord().MatchString) }
func isSection(name string) bool { return madeOf(name, sectionWord().MatchString) }
func isHelper(name string) bool  { return madeOf(name, helperWord().MatchString) }

// isNote reports whether any word of a name says that the file is about the work.
func isNote(name string) bool {
	return slices.ContainsFunc(wordOrNumber().FindAllString(name, -1), noteWord().MatchString)
}

// hasOwnWord reports whether a name has a word that may be a person's.
func hasOwnWord(name string) bool {
	isOwn := func(word string) bool { return !genericWord().MatchString(word) && !noteWord().MatchString(word) }
	return slices.ContainsFunc(wordOrNumber().FindAllString(name, -1), isOwn)
}

func saysLate(name string) bool { return lateWord().MatchString(name) }

// ownWords returns the words of a name that may tell one person from another, leaving out
// those of its folder. A short number goes with them, as in group1, or may stand alone.
func ownWords(name, folder string) string {
	known := wordOrNumber().FindAllString(strings.ToLower(folder), -1)
	all := wordOrDigits().FindAllString(strings.ToLower(name), -1)
	own := slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		return genericWord().MatchString(word) || draftWord().MatchString(word) || slices.Contains(known, word)
	})
	words := strings.Join(own, " ")
	if len(own) < len(all) && !wordOrNumber().MatchString(words) {
		return ""
	}
	return words
}

// numberIn returns the student number in a name, and the person's name beside it: the
// words before the number, or else the first one after it.
func numberIn(name string) (id, person string) {
	parts := studentNumber().FindStringSubmatch(name)
	if parts == nil {
		return "", ""
	}
	if before := wordOrNumber().FindAllString(ownWords(parts[1], ""), -1); len(before) > 0 {
		return parts[2], strings.Join(before, "_")
	}
	return parts[2], wordOrNumber().FindString(ownWords(parts[3], ""))
}

func ending(name string) string { return strings.ToLower(path.Ext(name)) }

// stem drops the ending of a name, and both endings of sol.py.txt or work.tar.gz.
func stem(name string) string {
	short := strings.TrimSuffix(name, path.Ext(name))
	if ending(short) == ".tar" || endsIn(name, ".txt .bak") && shortEnding().MatchString(short) {
		return strings.TrimSuffix(short, path.Ext(short))
	}
	return short
}
