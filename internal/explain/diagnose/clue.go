package diagnose

import (
	"maps"
	"slices"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

// code is a program's source, read for clues.
type code struct{ *source.File }

// clues returns what the language and the source show.
func (s Subject) clues() mistake.Clues {
	inPython := s.Language == "python" || s.Language == "pypy"
	inC := s.Language == "c" || s.Language == "cpp"
	inJava, inJavaScript := s.Language == "java", s.Language == "javascript"
	clues := mistake.Clues{
		mistake.InC: inC, mistake.InJava: inJava, mistake.InJavaScript: inJavaScript, mistake.InPython: inPython,
		mistake.Untyped: inPython || inJavaScript,
	}
	if s.File == nil {
		return clues
	}
	c := code{s.File}
	clues[mistake.RepeatsOneRow] = c.Has("[ [ ... ] * ... ] *", "[ [ ... for ... ] ] *", ". fill ( new? Array")
	clues[mistake.ScansSpace] = inC && c.Has(`scanf ( /"(.*%d)?%c.*/`, "getchar (")
	clues[mistake.ComparesStrings] = inJava && c.Has(`==|!= "L"|"D"`, `"L"|"D" ==|!=`)
	clues[mistake.KeepsLineEnd] = inPython && c.Has("readline") && c.Has(`readline|input ( ) . split ( /.\s./ )`)
	clues[mistake.DoubtfulLetters] = c.hasWrongLetter() || clues[mistake.ScansSpace] || clues[mistake.ComparesStrings] || clues[mistake.KeepsLineEnd]
	clues[mistake.GoesNegative] = !inPython && c.goesNegative() // Python's remainder is never negative.
	clues[mistake.NeverWraps] = c.neverWraps()
	clues[mistake.BoardOfHundred] = c.hasBoardOfHundred()
	clues[mistake.ExcludesBothEnds] = c.excludesBothEnds()
	clues[mistake.ContinuesAtWall] = c.continuesAtWall()
	clues[mistake.ReadsTurnUnguarded] = inC && c.readsTurnUnguarded()
	return clues
}

// crashClues returns what a program's crashes show. The file may be nil.
func crashClues(crashes []lang.Crash, file *source.File) mistake.Clues {
	overflows := slices.ContainsFunc(crashes, func(c lang.Crash) bool { return c.StackOverflow })
	clues := mistake.Clues{
		mistake.StackOverflow: overflows, mistake.NoStackOverflow: !overflows,
		mistake.BadIndex: slices.ContainsFunc(crashes, func(c lang.Crash) bool { return c.BadIndex }),
	}
	line := 0
	if placed := slices.IndexFunc(crashes, func(c lang.Crash) bool { return c.Line > 0 }); placed >= 0 {
		line = crashes[placed].Line
	}
	if file != nil {
		clues[mistake.ReadsBoardFirst] = code{file}.readsBoardFirst(line)
		clues[mistake.TestsWallFirst] = code{file}.testsWallFirst(line)
	}
	return clues
}

// names is a set of texts from the source.
type names map[string]bool

// named returns all that $x stands for in some phrases.
func (c code) named(phrases ...source.Phrase) names {
	found := names{}
	for _, phrase := range phrases {
		for match := range c.Find(phrase) {
			found[match.Text("x")] = true
		}
	}
	return found
}

func (n names) and(others names) names {
	maps.DeleteFunc(n, func(name string, _ bool) bool { return !others[name] })
	return n
}

func (n names) without(others names) names {
	maps.DeleteFunc(n, func(name string, _ bool) bool { return others[name] })
	return n
}

func (c code) hasWrongLetter() bool {
	// The r of open(0, 'r') is no turn.
	return c.Has(`/['"][Rrdl]['"]/`) && !c.Has(`/.*open/ (`) || !c.Has(`/['"][LD]['"]|68|76/`)
}

// goesNegative finds (d - 1) % 4, or a name that is counted down and later reduced.
func (c code) goesNegative() bool {
	isMended := c.Has("/(?i).*abs/ ( ... % 4", "/(?i).*abs/ ( ... ) % 4", "< 0 ) {? $_ += 4", "< 0 ) {? $_ = 3", "== - 1 ) {? $_ = 3")
	lowered := c.named("$x --", "-- $x", "$x -= 1", "$x = $x - 1")
	isReduced := len(lowered.and(c.named("$x %|%= 4"))) > 0
	return !isMended && (isReduced || c.Has("- 1 ) )? % 4", "- 1 : 1 ) )? % 4"))
}

// neverWraps finds an index into a table of steps that is raised, and that nothing
// brings back from past its end.
func (c code) neverWraps() bool {
	indexes := names{}
	for table := range c.Find("$table/\\w+/ [ ... ] ... = $steps") {
		if !c.HasIn(table.Hole("steps"), "{|, - 1 ,|}") {
			continue
		}
		for read := range c.Find("$table/\\w+/ [ $index ]") {
			if read.Text("table") == table.Text("table") {
				indexes[read.Text("index")] = true
			}
		}
	}
	raised := c.named("$x ++", "++ $x", "$x += 1|3", "$x = $x + 1|3")
	return len(indexes.and(raised).without(c.named("$x %|%=|&|&=|==|>|>= 3|4"))) > 0
}

// hasBoardOfHundred finds an array of 100 by 100, with the size in place or by a name.
func (c code) hasBoardOfHundred() bool {
	hundreds := c.named(`define $x/\w+/ 100`, "$x = 100 ;|,")
	hundreds["100"] = true
	return len(hundreds.and(c.named("[ $x ] [ $x ]"))) > 0
}

// excludesBothEnds finds a coordinate that must be both above 0 and below N.
func (c code) excludesBothEnds() bool {
	outside := c.named("$x <= 0", "$x < 1").and(c.named("$x >= n|N|size /[^+].*/"))
	inside := c.named("$x > 0", "$x >= 1", "0 < $x", "1 <= $x").and(c.named("$x < n|N|size /[^+].*/"))
	return len(outside) > 0 || len(inside) > 0
}

func (c code) continuesAtWall() bool {
	for _, phrase := range []source.Phrase{"if $test {? continue", "if|elif $test... : continue"} {
		for match := range c.Find(phrase) {
			if c.HasIn(match.Hole("test"), "< 0|1", "<= 0", "0 <= $_ <", "1 <= $_ <=") {
				return true
			}
		}
	}
	return false
}

// readsTurnUnguarded finds a comparison with the next entry of a list, where the code
// moves on through that list and never asks whether an entry is left.
func (c code) readsTurnUnguarded() bool {
	queues := c.named("== $x . front|top (", `$x . front|top ( ) .? /\w+/? ==`, "$x . front|top ( ) [ 0 ] ==")
	queues = queues.and(c.named("$x . /pop.*/")).without(c.named("$x . empty|size ("))
	indexes := c.named(`== /\w+/ [ $x ]`, `/\w+/ [ $x ] .? /\w+/? ==`, `/\w+/ [ $x ] [ 0 ] ==`)
	indexes = indexes.and(c.named("$x ++", "++ $x", "$x += 1")).without(c.named("$x <|<=|>|>=|==|!=", "<|<=|>|>=|==|!= $x"))
	return len(queues) > 0 || len(indexes) > 0
}
