package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A Reason says what is wrong at a line of the text that was read. Its words do not
// name the line.
type Reason struct {
	Line  int
	Words msg.Message
}

// QuotesOnly reports whether a text has all the code that a reason quotes.
func (r Reason) QuotesOnly(text string) bool {
	text = strings.Join(strings.Fields(text), " ")
	for i, part := range strings.Split(r.Words.Error(), "`") {
		isQuoted := i%2 == 1
		if isQuoted && !strings.Contains(text, strings.TrimSuffix(part, "...")) {
			return false
		}
	}
	return true
}

// SomethingAt is the reason for a line of which nothing more exact is known.
func SomethingAt(line string) msg.Message { return msgSomethingAt.With(quote(line)) }

var msgSomethingAt = msg.New("{0} does not do all that is needed here", "{0} 부분이 여기서 필요한 일을 다 하지 못합니다")

// Reasons returns a reason for each thing that a candidate mends.
func (c *Code) Reasons(candidate Candidate) []Reason {
	var reasons []Reason
	for _, change := range candidate.Changes {
		if !change.Reason.IsZero() {
			reasons = append(reasons, Reason{c.lineOf(change), change.Reason})
		}
	}
	return reasons
}

// lineOf returns the line that a change alters, or after which it adds something.
func (c *Code) lineOf(change Change) int {
	if change.Place == Instead {
		return c.LineAt(max(change.Edits[0].From, c.Tokens[change.At.First].From))
	}
	return c.Tokens[gap{change.At, change.Place}.token()-1].Line
}

// quote marks code in a sentence. It puts it on one line, and shortens it if it is long.
func quote(code string) string {
	const longest = 48
	letters := []rune(strings.Join(strings.Fields(code), " "))
	if len(letters) > longest {
		letters = append(letters[:longest-3], []rune("...")...)
	}
	return "`" + string(letters) + "`"
}

func (c *Code) quote(span Span) string { return quote(c.Slice(span)) }

func (c *Code) quoteHead(s *source.Statement) string {
	return quote(strings.TrimRight(c.Head(s), ";: "))
}

// around returns the part of a statement that a reader needs to find a token: its term
// of a test, its assignment if there are several, or else the whole head.
func (c *Code) around(s *source.Statement, i int) string {
	parts := c.termsIn(s)
	if s.Role != source.Simple || c.Syntax.Blocks == source.Braces {
		parts = append(parts, c.Split(c.head(s), ", ; :")...)
	}
	for _, part := range parts {
		if part.First <= i && i < part.End && part.End > part.First+1 {
			return c.quote(part)
		}
	}
	return c.quoteHead(s)
}

// assignmentAt returns the assignment whose value has a token.
func (c *Code) assignmentAt(s *source.Statement, i int) (assignment, bool) {
	sets := c.assignmentsIn(s)
	if k := slices.IndexFunc(sets, func(a assignment) bool { return a.value.First <= i && i < a.value.End }); k >= 0 {
		return sets[k], true
	}
	return assignment{}, false
}

// isWall reports whether a token is in a test that compares the head's row or column by size.
func (c *Code) isWall(s *source.Statement, i int) bool {
	return c.inGame[s] && s.Role != source.Simple && c.word(s) != "for" && slices.ContainsFunc(c.termsIn(s), func(term Span) bool {
		sides := c.Split(term, "< <= > >=")
		return term.First <= i && i < term.End && len(sides) > 1 && slices.ContainsFunc(sides, c.isCoordinate)
	})
}

// whyValue says what is wrong with a number, a letter or a sign, from what it is a part of.
func (c *Code) whyValue(s *source.Statement, i int, otherwise msg.Message) msg.Message {
	a, isAssigned := c.assignmentAt(s, i)
	target := c.Slice(a.target)
	switch {
	case c.isWall(s, i):
		return msgWallMisplaced.With(c.around(s, i))
	case !isAssigned || c.At(i-1) == "[" && c.At(i+1) == "]":
	case c.nameOf(a.target).isTable && c.isWhole(a.target):
		return msgTableWrong.With(quote(target))
	case a.operator == "=" && !c.inGame[s] && c.loopRound(s) == nil && c.nameOf(a.target).isPlain() && a.value.End-a.value.First <= 2:
		return msgStartsWrong.With(quote(target))
	case c.inGame[s] && slices.Contains(c.headings, target) && (c.has(s, "%") || c.testsLetter(s.Parent)):
		return msgHeadingWrong.With(c.around(s, i))
	case a.value.End-a.value.First <= 2 && slices.ContainsFunc(c.boards, func(b board) bool { return b.name == c.nameOf(a.target) }):
		return msgMarkWrong.With(c.around(s, i))
	}
	return otherwise
}

// whyName says what is wrong with a name in whose place another belongs.
func (c *Code) whyName(s *source.Statement, i int, other string) msg.Message {
	word, place := c.At(i), c.around(s, i)
	for _, p := range c.pairs(s) {
		if c.At(p[1].First-1) == "[" && p[0].First <= i && i < p[1].End {
			place = c.quote(c.operandTo(p[1].End + 1))
		}
	}
	switch {
	case c.twins[word] != other:
		return msgNameWrong.With(place, quote(word))
	case c.rows[word] && !c.rows[other]:
		return msgRowForColumn.With(place)
	case c.rows[other] && !c.rows[word]:
		return msgColumnForRow.With(place)
	}
	return msgNameWrong.With(place, quote(word))
}
