package patch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// A proposal is a candidate, and how much speaks against showing it.
type proposal struct {
	edit.Candidate
	weight int
}

// natural is the weight of a plain edit that the advice would give. It is more than
// is added for not being asked for, so that two edits do not win over one for that.
const natural = 4

// propose weighs a candidate for a program whose mistakes may have been named.
func propose(candidate edit.Candidate, areNamed bool) proposal {
	const unasked, workaround = 3, 20
	p := proposal{candidate, natural + max(candidate.Cost-edit.Plain, 0)}
	if areNamed && !candidate.Hinted && !p.isDebug() {
		p.weight += unasked
	}
	if candidate.Workaround {
		p.weight += workaround
	}
	return p
}

func (p proposal) isFarFetched() bool { return p.Workaround || p.Cost > edit.Plain }

func (p proposal) isDebug() bool { return slices.Contains(p.Tags, mistake.Debug) }

// key is the same for the same edit in any version of the program.
func (p proposal) key(code *edit.Code) string {
	var key strings.Builder
	for _, change := range p.Changes {
		start := code.Tokens[change.At.First].From
		for _, e := range change.Edits {
			fmt.Fprintln(&key, e.From-start, e.To-start, e.Text)
		}
		key.WriteString(code.Text[start:min(start+contextBytes, len(code.Text))])
	}
	return key.String()
}

// contextBytes is how much text tells one statement from another that reads alike.
const contextBytes = 80

// A move is what one version changes: a proposal, or two for the same text.
type move []proposal

func (m move) weight() int {
	weight := 0
	for _, p := range m {
		weight += p.weight
	}
	return weight
}

func (m move) isHinted() bool {
	return !slices.ContainsFunc(m, func(p proposal) bool { return !p.Hinted })
}

func (m move) changes() []edit.Change {
	var changes []edit.Change
	for _, p := range m {
		changes = append(changes, p.Changes...)
	}
	return changes
}

func editsOf(changes []edit.Change) []source.Edit {
	var edits []source.Edit
	for _, change := range changes {
		edits = append(edits, change.Edits...)
	}
	return edits
}

// pairsOf pairs the first proposals, with few of any one rule. Two edits that are both
// needed may each do nothing alone, or do harm.
func pairsOf(proposals []proposal) []move {
	const most, mostOfRule = 22, 4
	var chosen []proposal
	var pairs []move
	ofRule := map[string]int{}
	for _, p := range proposals {
		if len(chosen) == most || ofRule[p.Rule] == mostOfRule || p.isDebug() {
			continue
		}
		for _, earlier := range chosen {
			if !overlap(earlier, p) {
				pairs = append(pairs, move{earlier, p})
			}
		}
		chosen = append(chosen, p)
		ofRule[p.Rule]++
	}
	return pairs
}

// overlap reports whether two proposals change the same text, or text that touches.
func overlap(a, b proposal) bool {
	for _, first := range editsOf(a.Changes) {
		touches := func(second source.Edit) bool { return first.From <= second.To && second.From <= first.To }
		if slices.ContainsFunc(editsOf(b.Changes), touches) {
			return true
		}
	}
	return false
}
