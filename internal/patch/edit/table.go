// Package edit proposes small changes to a program that fails, the most natural
// first. Whether one of them mends it is for the caller to find out.
package edit

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

// A rule is one kind of edit. Its function is called for each statement that may be
// edited, and offers candidates.
type rule struct {
	name string // for the scoreboard
	tag  string // by which a known mistake asks for it to be tried early
	cost int    // how far-fetched it is, from 0 to about 9; an offer may add to it
	find func(c *Code, s *source.Statement, offer offer)
}

// An offer proposes changes that are made together.
type offer func(extraCost int, changes ...Change)

// table holds every kind of edit. A mistake in one language's own phrases is a
// [Slip] instead, and has the cost of the first row with its tag.
var table = []rule{
	{"remove-prints", Debug, -9, removePrints},
	{"mark-start", "mark-start", 0, markStart},
	{"alias", "alias", 1, nil},
	{"sibling-method", "method", 1, siblingMethod},
	{"other-comparison", "compare", 1, otherComparison},
	{"negate-test", "compare", 3, negateTest},
	{"widen-limit", "bound", 2, widenLimit},
	{"other-constant", "constant", 2, otherConstant},
	{"other-operator", "constant", 2, otherOperator},
	{"reorder-table", "constant", 4, reorderTable},
	{"negate", "constant", 4, negate},
	{"widen-board", "bound", 3, widenBoard},
	{"add-last-turn", "bound", 3, addLastTurn},
	{"swap-neighbours", "swap", 2, swapNeighbours},
	{"drop-one", "offset", 2, dropOne},
	{"add-one", "offset", 4, addOne},
	{"wrap-heading", "wrap", 2, wrapHeading},
	{"convert", "convert", 3, nil},
	{"guard-read", "guard", 2, guardRead},
	{"mirror-test", "wall", 2, mirrorTest},
	{"add-wall-test", "wall", 3, addWallTest},
	{"other-branch", "branch", 3, otherBranch},
	{"add-else", "branch", 3, addElse},
	{"respell", "name", 1, respell},
	{"other-name", "name", 3, otherName},
	{"count-from-clock", "name", 3, countFromClock},
	{"keep-result", "result", 2, keepResult},
	{"declare-global", "name", 3, declareGlobal},
	{"import-missing", "name", 3, importMissing},
	{"rename-shadow", "name", 3, renameShadow},
	{"set-cell", "set-cell", 3, setCell},
	{"advance", "advance", 3, advance},
	{"catch-up", "advance", 4, catchUp},
	{"add-jump", "stop", 3, addJump},
	{"add-return", "result", 2, addReturn},
	{"delete-statement", "delete", 4, deleteStatement},
	{"delete-test", "delete", 4, deleteTest},
	{"reorder-tests", "order", 4, reorderTests},
	{"move-statement", "order", 5, moveStatement},
	{"copy-statement", "advance", 6, copyStatement},
	{"initialise", "initialise", 4, initialise},
}

// Debug is the tag of the edits that take out debug prints. They come before all others.
const Debug = "debug"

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

// hintDiscount is taken off the cost of the edits that a named mistake suggests. It
// is small, so that a far-fetched one of those does not pass a plain one of another kind.
const hintDiscount = 2

// Candidates returns what the table makes of a program, the most natural first and
// each text once. Edits with the hinted tags come earlier.
func (c *Code) Candidates(ctx context.Context, hints []mistake.Tag, limit int) []Candidate {
	var all []Candidate
	for _, row := range table {
		if slices.Contains(hints, row.tag) {
			row.cost -= hintDiscount
		}
		offer := func(extraCost int, changes ...Change) {
			if len(changes) > 0 && !slices.ContainsFunc(changes, c.isForbidden) {
				all = append(all, Candidate{Rule: row.name, Tags: []mistake.Tag{row.tag}, Hinted: slices.Contains(hints, row.tag), Changes: changes, Cost: row.cost + extraCost})
			}
		}
		for _, s := range c.editable {
			if row.find != nil && ctx.Err() == nil {
				row.find(c, s, offer)
			}
		}
		c.mendSlips(row.tag, offer)
	}
	slices.SortStableFunc(all, func(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) })
	all = c.distinct(all)
	return all[:min(len(all), limit)]
}

// ForUndefined returns the candidates that may mend undefined behaviour.
func (c *Code) ForUndefined(ctx context.Context, limit int) []Candidate {
	all := c.Candidates(ctx, []mistake.Tag{"initialise", "result"}, limit)
	return slices.DeleteFunc(all, func(candidate Candidate) bool { return !is(string(candidate.Tags[0]), "initialise result bound guard") })
}

// Version returns the text of a candidate.
func (c *Code) Version(candidate Candidate) string {
	var edits []source.Edit
	for _, change := range candidate.Changes {
		edits = append(edits, change.Edits...)
	}
	return c.Apply(edits...)
}

func (c *Code) distinct(candidates []Candidate) []Candidate {
	seed := maphash.MakeSeed()
	seen := map[uint64]bool{maphash.String(seed, c.Text): true}
	return slices.DeleteFunc(candidates, func(candidate Candidate) bool {
		hash := maphash.String(seed, c.Version(candidate))
		repeated := seen[hash]
		seen[hash] = true
		return repeated
	})
}
