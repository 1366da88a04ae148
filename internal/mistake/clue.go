package mistake

import (
	"regexp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

// Evidence is what is known of a program beside its answers. It tells apart
// faults that give the same ones.
type Evidence struct {
	Crashes []lang.Crash

	language string
	tokens   []source.Token
	code     string // the tokens, with a space only between two words
}

// NewEvidence reads a program's source, which is nil for a command.
func NewEvidence(language string, file *source.File) Evidence {
	e := Evidence{language: language}
	if file == nil {
		return e
	}
	e.tokens = file.Tokens
	var code strings.Builder
	for i, token := range e.tokens {
		if i > 0 && token.Kind != source.Symbol && e.tokens[i-1].Kind != source.Symbol {
			code.WriteByte(' ')
		}
		code.WriteString(token.Text)
	}
	e.code = code.String()
	return e
}

// A clue is something that evidence may show.
type clue func(Evidence) bool

func anyOf(clues ...clue) clue {
	return func(e Evidence) bool { return slices.ContainsFunc(clues, func(c clue) bool { return c(e) }) }
}

func python(e Evidence) bool     { return e.language == "python" || e.language == "pypy" }
func java(e Evidence) bool       { return e.language == "java" }
func javascript(e Evidence) bool { return e.language == "javascript" }
func cFamily(e Evidence) bool    { return e.language == "c" || e.language == "cpp" }

func stackOverflow(e Evidence) bool {
	return slices.ContainsFunc(e.Crashes, func(c lang.Crash) bool { return c.StackOverflow })
}

func badIndex(e Evidence) bool {
	return slices.ContainsFunc(e.Crashes, func(c lang.Crash) bool { return c.BadIndex })
}

var (
	repeatedRow   = lazy.Regexp(`\[\[[^\[\]]+\]\*[^\[\]]+\]\*|\[\[[^\[\]]+ for [^\[\]]+\]\]\*|\.fill\((new )?Array\b`)
	letterR       = lazy.Regexp(`['"][Rrdl]['"]`)
	letterLOrD    = lazy.Regexp(`['"][LD]['"]|\b(68|76)\b`)
	sameString    = lazy.Regexp(`[=!]="[LD]"|"[LD]"[=!]=`)
	bareChar      = lazy.Regexp(`scanf\("[^"]*%d%c|scanf\("%c|getchar\(`)
	keptLineEnd   = lazy.Regexp(`(readline|input)\(\)\.split\(['"] ['"]\)`)
	tableOfSteps  = lazy.Regexp(`[{,]-1[,}]`)
	remainder     = lazy.Regexp(`(\w*)%=?4\b`)
	negativeStep  = lazy.Regexp(`-1(:1)?\)+%4\b`)
	signMended    = lazy.Regexp(`(?i)abs\([^;]*%4|<0\)\{?\w+(\+=4|=3)|==-1\)\{?\w+=3`)
	outsideAtZero = lazy.Regexp(`\b(\w+)(?:<=0|<1)\b`)
	insideFromOne = lazy.Regexp(`\b(\w+)(?:>0|>=1)\b|\b(?:0<|1<=)(\w+)`)
	wallContinue  = lazy.Regexp(`(<0|<1|<=0|0<=\w+<\w+|1<=\w+<=\w+)\b[^;:{}]*[):]\{?continue\b`)
)

func repeatsOneRow(e Evidence) bool { return repeatedRow().MatchString(e.code) }

func scansSpace(e Evidence) bool { return cFamily(e) && bareChar().MatchString(e.code) }

func comparesStrings(e Evidence) bool { return java(e) && sameString().MatchString(e.code) }

func keepsLineEnd(e Evidence) bool {
	return python(e) && strings.Contains(e.code, "readline") && keptLineEnd().MatchString(e.code)
}

// doubtfulLetters finds the usual ways to miss the letter of a turn.
func doubtfulLetters(e Evidence) bool {
	wrongLetter := letterR().MatchString(e.code) && !strings.Contains(e.code, "open(") || e.code != "" && !letterLOrD().MatchString(e.code)
	return wrongLetter || scansSpace(e) || comparesStrings(e) || keepsLineEnd(e)
}

// goesNegative finds (d - 1) % 4, or a name that is counted down and later reduced.
// Python's remainder is never negative.
func goesNegative(e Evidence) bool {
	if python(e) || signMended().MatchString(e.code) {
		return false
	}
	for _, reduced := range remainder().FindAllStringSubmatch(e.code, -1) {
		if reduced[1] != "" && e.has(`\bNAME(--|-=1\b|=NAME-1\b)|--NAME\b`, reduced[1]) {
			return true
		}
	}
	return negativeStep().MatchString(e.code)
}

// indexesUnwrapped finds C or C++ that has a table of steps, and does not take the
// remainder where it reads it.
func indexesUnwrapped(e Evidence) bool {
	return cFamily(e) && tableOfSteps().MatchString(e.code) && !strings.Contains(e.code, "%4]")
}

// bothEndsExcluded finds a coordinate that must be both above 0 and below N.
func bothEndsExcluded(e Evidence) bool {
	const side = `([nN]|size)($|[^\w+])`
	for _, test := range outsideAtZero().FindAllStringSubmatch(e.code, -1) {
		if e.has(`\bNAME>=`+side, test[1]) {
			return true
		}
	}
	for _, test := range insideFromOne().FindAllStringSubmatch(e.code, -1) {
		if e.has(`\bNAME<`+side, test[1]+test[2]) {
			return true
		}
	}
	return false
}

func continuesAtWall(e Evidence) bool { return wallContinue().MatchString(e.code) }

// has looks for a pattern in which NAME stands for a name from the code.
func (e Evidence) has(pattern, name string) bool {
	return regexp.MustCompile(strings.ReplaceAll(pattern, "NAME", name)).MatchString(e.code)
}

var nextTurn = lazy.Regexp(`==(\w+)(?:\[(\w+)\]|\.front\(\)|\.top\(\))|\b(\w+)(?:\[(\w+)\]|\.front\(\)|\.top\(\))(?:\.\w+|\[0\])?==`)

// unguardedTurn finds a comparison with the next entry of a list, where the code
// moves on through that list and never asks whether an entry is left.
func unguardedTurn(e Evidence) bool {
	if !cFamily(e) {
		return false
	}
	for _, read := range nextTurn().FindAllStringSubmatch(e.code, -1) {
		list, index := read[1]+read[3], read[2]+read[4]
		if index == "" && e.has(`\bNAME\.pop`, list) && !e.has(`\bNAME\.(empty|size)\(`, list) {
			return true
		}
		if index != "" && e.has(`\bNAME(\+\+|\+=1)|\+\+NAME\b`, index) && !e.has(`\bNAME([<>]|[!=]=)|([<>]=?|[!=]=)NAME\b`, index) {
			return true
		}
	}
	return false
}
