// Package edit proposes small changes to a program that fails, the most natural
// first, each with what it takes to be wrong. Whether one of them mends the program is
// for the caller to find out.
package edit

import (
	"cmp"
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A rule is one kind of edit.
type rule struct {
	name string // for the scoreboard
	cost int    // how far-fetched it is, from 0 to about 9; an offer may add to it
	find finder
	tags []mistake.Tag // by which a known mistake asks for it to be tried early
}

// A finder offers the candidates of a rule.
type finder func(c *Code, offer offer)

// An offer proposes changes that are made together, and says what is wrong without them.
type offer func(extraCost int, why msg.Message, changes ...Change)

// each makes a finder of a function that looks at one statement.
func each(find func(c *Code, s *source.Statement, offer offer)) finder {
	return func(c *Code, offer offer) {
		for _, s := range c.editable {
			find(c, s, offer)
		}
	}
}

func tags(list ...mistake.Tag) []mistake.Tag { return list }

// table holds every kind of edit, but for the slips of a language. Of two candidates with
// the same cost, the earlier row's is tried first. So mending what is written stands
// above adding to it.
var table = []rule{
	{"remove-prints", -9, removePrints, tags(mistake.Debug)},
	{"other-equals", 1, each(otherEquals), tags(mistake.Compare, mistake.Constant, mistake.SetCell)},
	{"other-method", 1, each(otherMethod), tags(mistake.Method)},
	{"other-comparison", 1, each(otherComparison), tags(mistake.Compare)},
	{"respell", 1, each(respell), tags(mistake.Name)},
	{"other-name", 1, each(otherName), tags(mistake.Name)},
	{"other-constant", 2, each(otherConstant), tags(mistake.Constant)},
	{"other-operator", 2, each(otherOperator), tags(mistake.Constant)},
	{"count-or-number", 2, each(countOrNumber), tags(mistake.Name, mistake.Bound)},
	{"move-start", 2, each(moveStart), tags(mistake.MarkStart, mistake.Constant)},
	{"swap", 2, each(swapNeighbours), tags(mistake.Swap)},
	{"other-branch", 2, each(otherBranch), tags(mistake.Branch, mistake.Stop)},
	{"move", 2, moveStatements, tags(mistake.Order, mistake.Branch)},
	{"drop-one", 2, each(dropOne), tags(mistake.Offset)},
	{"widen-limit", 2, each(widenLimit), tags(mistake.Bound)},
	{"wrap-heading", 2, each(wrapHeading), tags(mistake.Wrap)},
	{"keep-result", 2, each(keepResult), tags(mistake.Result)},
	{"negate-test", 3, each(negateTest), tags(mistake.Compare)},
	{"widen-board", 3, each(widenBoard), tags(mistake.Bound)},
	{"reorder-tests", 3, each(reorderTests), tags(mistake.Order)},
	{"count-from-clock", 2, each(countFromClock), tags(mistake.Name)},
	{"reverse-loop", 2, each(reverseLoop), tags(mistake.Order)},
	{"leave-all-loops", 3, each(leaveAllLoops), tags(mistake.Stop)},
	{"space-before-letter", 1, each(spaceBeforeLetter), tags(mistake.Convert)},
	{"compare-by-value", 1, each(compareByValue), tags(mistake.Wall, mistake.Convert)},
	{"other-brackets", 3, each(otherBrackets), tags(mistake.Convert)},
	{"reorder-table", 4, each(reorderTable), tags(mistake.Constant, mistake.Swap)},
	{"add-one", 4, each(addOne), tags(mistake.Offset)},
	{"delete-statement", 4, each(deleteStatement), tags(mistake.Delete)},

	{"mirror-test", 2, each(mirrorTest), tags(mistake.Wall)},
	{"extend-test", 2, extendTest, tags(mistake.Wall)},
	{"guard-read", 2, each(guardRead), tags(mistake.Guard)},
	{"wait-for-turn", 2, each(waitForTurn), tags(mistake.Guard)},
	{"add-twin", 2, each(addTwin), tags(mistake.Advance, mistake.SetCell, mistake.Initialise)},
	{"mark-start", 2, markStart, tags(mistake.MarkStart)},
	{"add-store", 2, addStore, tags(mistake.SetCell)},
	{"add-read", 2, addRead, tags(mistake.Initialise)},
	{"define-value", 2, defineValue, tags(mistake.Initialise)},
	{"define-in-play", 2, defineInPlay, tags(mistake.Initialise, mistake.Advance)},
	{"keep-parameter", 2, each(keepParameter), tags(mistake.Initialise)},
	{"add-print", 2, addPrint, tags(mistake.Result)},
	{"add-flush", 1, each(addFlush), tags(mistake.Result)},
	{"add-equals", 1, addEquals, tags(mistake.Wall, mistake.Convert)},
	{"add-return", 2, each(addReturn), tags(mistake.Result)},
	{"add-jump", 2, each(addJump), tags(mistake.Stop)},
	{"add-call", 2, addCall, tags(mistake.Advance)},
	{"move-head", 2, moveHead, tags(mistake.Advance)},
	{"mark-head", 2, markHead, tags(mistake.SetCell)},
	{"clear-tail", 2, clearTail, tags(mistake.SetCell)},
	{"add-head", 2, addHead, tags(mistake.SetCell)},
	{"drop-entry", 2, dropEntry, tags(mistake.SetCell, mistake.Advance)},
	{"add-step", 2, addStep, tags(mistake.Advance)},
	{"add-turn", 2, addTurn, tags(mistake.Advance)},
	{"fill-hollow", 2, fillHollow, tags(mistake.Advance)},
	{"copy-statement", 2, each(copyStatement), tags(mistake.SetCell, mistake.Advance, mistake.Branch)},
	{"add-crash-test", 3, addCrashTest, tags(mistake.Wall)},
	{"play-on", 3, playOn, tags(mistake.Bound)},
	{"queue-body", 4, each(queueBody), tags(mistake.Queue)},
	{"declare-global", 3, each(declareGlobal), tags(mistake.Name)},
	{"initialise", 4, each(initialise), tags(mistake.Initialise)},
}

// A Candidate is a version of a program.
type Candidate struct {
	Rule    string // the name of the kind of edit
	Tags    []mistake.Tag
	Hinted  bool // a mistake that has been named asks for it
	Changes []Change
	// Cost is how far-fetched it is: up to [Plain] for what a person would try first.
	Cost int
	// Workaround is set if it adds something that cancels a mistake, and leaves the mistake there.
	Workaround bool
}

// Plain is the highest cost of an edit that is not far-fetched.
const Plain = 4

const (
	// hintDiscount is taken off the cost of the edits that a named mistake suggests. It
	// is small, so that a far-fetched one of those does not pass a plain one of another kind.
	hintDiscount = 2
	// workaroundCost makes a workaround far-fetched, even if a mistake suggests it.
	workaroundCost = Plain + hintDiscount + 1
)

// Candidates returns the most natural edits of a program, in order and each text once.
// Those with the hinted tags come earlier. If the context ends, it returns what it has.
func (c *Code) Candidates(ctx context.Context, hints []mistake.Tag, limit int) []Candidate {
	var all []Candidate
	for _, row := range slices.Concat(table, c.slipRules()) {
		if ctx.Err() != nil {
			break
		}
		hinted := slices.ContainsFunc(row.tags, func(tag mistake.Tag) bool { return slices.Contains(hints, tag) })
		row.find(c, func(extraCost int, why msg.Message, changes ...Change) {
			if candidate, ok := c.candidate(row, why, changes); ok {
				candidate.Hinted = hinted
				candidate.Cost += extraCost - when(hinted, hintDiscount)
				all = append(all, candidate)
			}
			if len(all) > 4*limit {
				all = c.best(all, limit)
			}
		})
	}
	return c.best(all, limit)
}

// candidate reports false if the changes cannot be written.
func (c *Code) candidate(row rule, why msg.Message, changes []Change) (Candidate, bool) {
	if len(changes) == 0 || slices.ContainsFunc(changes, c.isForbidden) {
		return Candidate{}, false
	}
	changes = slices.Clone(changes)
	if changes[0].Reason.IsZero() {
		changes[0].Reason = why
	}
	isWorkaround := slices.ContainsFunc(changes, func(change Change) bool { return change.isWorkaround })
	return Candidate{Rule: row.name, Tags: row.tags, Changes: changes, Cost: row.cost + when(isWorkaround, workaroundCost), Workaround: isWorkaround}, true
}

// isForbidden reports whether a change cannot be written, or is in a part of a huge source that is left alone.
func (c *Code) isForbidden(change Change) bool {
	if len(change.Edits) == 0 {
		return true
	}
	_, isEditable := slices.BinarySearchFunc(c.editable, change.At, byPosition)
	return change.Place == Instead && !isEditable
}

// ForUndefined returns the candidates that may mend undefined behaviour.
func (c *Code) ForUndefined(ctx context.Context, limit int) []Candidate {
	return slices.DeleteFunc(c.Candidates(ctx, tags(mistake.Initialise, mistake.Result), limit), func(candidate Candidate) bool {
		return !is(candidate.Rule, "initialise define-value add-return keep-result widen-limit widen-board guard-read standard-name")
	})
}

// Version returns the text of a candidate.
func (c *Code) Version(candidate Candidate) string { return c.Apply(candidate.edits()...) }

func (candidate Candidate) edits() []source.Edit {
	var edits []source.Edit
	for _, change := range candidate.Changes {
		edits = append(edits, change.Edits...)
	}
	return edits
}

// best returns the cheapest of some candidates, with no two that give the same text.
func (c *Code) best(candidates []Candidate, limit int) []Candidate {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) })
	seen := map[source.Edit]bool{}
	return slices.DeleteFunc(candidates, func(candidate Candidate) bool {
		if len(seen) >= limit {
			return true
		}
		difference := c.difference(candidate)
		if seen[difference] || difference.From == difference.To && difference.Text == "" {
			return true
		}
		seen[difference] = true
		return false
	})
}

// difference returns the one smallest edit that does what a candidate does. Unlike its
// whole text, that takes no longer for a long source.
func (c *Code) difference(candidate Candidate) source.Edit {
	edits := candidate.edits()
	from, to := len(c.Text), 0
	for _, e := range edits {
		from, to = min(from, e.From), max(to, e.To)
	}
	for i := range edits {
		edits[i].From -= from
		edits[i].To -= from
	}
	part := source.File{Text: c.Text[from:to]}
	return c.narrow(source.Edit{From: from, To: to, Text: part.Apply(edits...)})
}

// when returns a cost that applies if a condition holds.
func when(holds bool, cost int) int {
	if holds {
		return cost
	}
	return 0
}

// unless returns a cost that applies when a sign of a likely edit is missing.
func unless(likely bool, cost int) int { return when(!likely, cost) }
