package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A Slip is a mistake that shows in one language's own phrases.
type Slip struct {
	Name    string // of its rule
	Tag     mistake.Tag
	Cost    int
	Phrase  source.Phrase // in the head of a statement
	Instead string        // what replaces the match, or only the part called $it if there is one
	Why     msg.Message   // {0} is the code round the match
}

// mostRepeats is how often a slip may stand in a file, for all to be mended at once.
// A phrase with more matches is too loose for that.
const mostRepeats = 6

// slipRules returns a rule for each slip of the language. Who makes a slip once tends to
// make it again, so each is also mended everywhere.
func (c *Code) slipRules() []rule {
	var rules []rule
	for _, slip := range c.Idioms.Slips {
		rules = append(rules, rule{slip.Name, slip.Cost, func(c *Code, offer offer) {
			changes := c.mendsOf(slip)
			for _, change := range changes {
				offer(0, change.Reason, change)
			}
			if len(changes) <= mostRepeats {
				offer(1, msg.Message{}, changes...)
			}
		}, tags(slip.Tag)})
	}
	return rules
}

// mendsOf returns a change for each place that has a slip.
func (c *Code) mendsOf(slip Slip) []Change {
	var changes []Change
	for _, s := range c.editable {
		if s.Role == source.Simple && len(s.Body) > 0 || c.word(s) == c.Idioms.GlobalWord {
			continue
		}
		for match := range c.FindIn(source.Span(c.unterminated(s)), slip.Phrase) {
			span := Span(match.Span)
			if strings.Contains(string(slip.Phrase), "$it") {
				span = Span(match.Hole("it"))
			}
			// A slip that only reads a value does not apply to what is assigned to.
			isTarget := c.binds[span.First] && strings.Contains(slip.Instead, "$it")
			if span.First == span.End || isTarget {
				continue
			}
			change := c.replace(s, span, strings.ReplaceAll(match.Expand(slip.Instead), "\n", c.newline+c.indent(s)))
			change.Edits[0] = c.narrow(change.Edits[0])
			change.Reason = slip.Why.With(c.around(s, span.First), c.quote(span))
			changes = append(changes, change)
		}
	}
	return slices.DeleteFunc(changes, c.isForbidden)
}

// spaceBeforeLetter keeps scanf from taking the space before a turn's letter for the letter.
func spaceBeforeLetter(c *Code, s *source.Statement, offer offer) {
	if match, found := c.find(c.head(s), `scanf ( $format/"(.*%d)?%c.*/`); found {
		format := c.Tokens[match.Hole("format").First]
		offer(0, msgReadsSpace.With(quote(format.Text)), within(s, at(format.From+strings.Index(format.Text, "%c"), " ")))
	}
}
