package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// mostRepeats is how often a slip may stand in a file, for all to be mended at once.
// A pattern with more matches is too loose for that.
const mostRepeats = 6

// mendSlips offers the language's own edits that have a tag. Who makes a slip once
// tends to make it again, so each is also mended everywhere.
func (c *Code) mendSlips(tag string, offer offer) {
	for _, slip := range c.Idioms.Slips {
		if !is(tag, slip.Tag) {
			continue
		}
		changes := c.mendsOf(slip)
		for _, change := range changes {
			offer(0, change)
		}
		if len(changes) <= mostRepeats {
			offer(1, changes...)
		}
	}
}

// mendsOf returns a change for each place that has a slip.
func (c *Code) mendsOf(slip Slip) []Change {
	var changes []Change
	for _, s := range c.editable {
		hasFunction := s.Role == source.Simple && len(s.Body) > 0
		isKeywordAlone := s.HeadEnd == s.First+1 && c.names[c.word(s)] == nil
		if hasFunction || isKeywordAlone || c.word(s) == c.Idioms.GlobalWord || !pattern(slip.Within).MatchString(c.Head(s)) {
			continue
		}
		for _, match := range pattern(slip.Pattern).FindAllStringSubmatchIndex(c.Head(s), -1) {
			if change := c.mend(slip, s, match); !c.isForbidden(change) {
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// mend returns a change with no edits if the match is a name that is being assigned to.
func (c *Code) mend(slip Slip, s *source.Statement, match []int) Change {
	expand := func(template string) string {
		return string(pattern(slip.Pattern).ExpandString(nil, template, c.Head(s), match))
	}
	if slip.Then != "" {
		return c.insert(gap{s, Inside}, expand(slip.Then))
	}
	instead := strings.ReplaceAll(expand(slip.Instead), "\n", c.newline+c.indent(s))
	from := c.Tokens[s.First].From
	edit := c.narrow(source.Edit{From: from + match[0], To: from + match[1], Text: instead})
	isBound := func(i int) bool { return c.binds[i] && c.Tokens[i].From == edit.From && c.names[c.At(i)] != nil }
	if slices.ContainsFunc(c.own(s), isBound) {
		return Change{}
	}
	return within(s, edit)
}
