package msg

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Korean text writes both forms of a particle that follows an argument, as in
// {0}을(를). The form depends on how the argument ends when it is read aloud.
var particles = []struct{ written, afterConsonant, afterVowel string }{
	{"을(를)", "을", "를"}, {"은(는)", "은", "는"}, {"이(가)", "이", "가"}, {"(이)", "이", ""}, {"(으)", "으", ""},
}

// withParticle settles a particle at the start of rest, which follows value.
func withParticle(value, rest string) string {
	after, quoted := strings.CutPrefix(rest, `"`)
	for _, p := range particles {
		if tail, ok := strings.CutPrefix(after, p.written); ok {
			form := p.afterVowel
			if sound := finalConsonant(value); sound != 0 && (sound != 'l' || p.written != "(으)") {
				form = p.afterConsonant
			}
			if quoted {
				form = `"` + form
			}
			return form + tail
		}
	}
	return rest
}

// finalConsonant returns 0 for a vowel, 'l' for ㄹ, and 'n' for any other consonant.
func finalConsonant(word string) rune {
	const finals, rieul = 28, 8 // of a Hangul syllable
	word = strings.TrimRightFunc(strings.ToLower(word), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	last, _ := utf8.DecodeLastRuneInString(word)
	hangul := last >= '가' && last <= '힣'
	switch {
	case hangul && (last-'가')%finals == rieul, strings.ContainsRune("178l", last):
		return 'l'
	case hangul && (last-'가')%finals != 0, strings.ContainsRune("036mn", last):
		return 'n'
	}
	return 0
}
