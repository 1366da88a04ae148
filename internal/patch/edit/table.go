// Package edit proposes small changes to a program that fails, the most natural
// first. Whether one of them mends it is for the caller to find out.
package edit

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// A rule is one kind of edit. Its function is called for each statement that may be
// edited, and offers candidates.
type rule struct {
	tag  string // by which a known mistake asks for it to be tried early
	cost int    // how far-fetched it is, from 0 to about 9; an offer may add to it
	find func(c *Code, s *source.Statement, offer offer)
}

// An offer proposes changes that are made together.
type offer func(extraCost int, changes ...Change)

// table holds every kind of edit. A mistake in one language's own phrases is a
// [source.Slip] instead, and has the cost of the first row with its tag.
var table = []rule{
	{Debug, -9, removePrints},
	{"mark-start", 0, markStart},
	{"alias", 1, nil},
	{"method", 1, siblingMethod},
	{"compare", 1, otherComparison},
	{"compare", 3, negateTest},
	{"bound", 2, widenLimit},
	{"constant", 2, otherConstant},
	{"constant", 2, otherOperator},
	{"constant", 4, reorderTable},
	{"constant", 4, negate},
	{"bound", 3, widenBoard},
	{"bound", 3, addLastTurn},
	{"swap", 2, swapNeighbours},
	{"offset", 2, dropOne},
	{"offset", 4, addOne},
	{"wrap", 2, wrapHeading},
	{"convert", 3, nil},
	{"guard", 2, guardRead},
	{"wall", 2, mirrorTest},
	{"wall", 3, addWallTest},
	{"branch", 3, otherBranch},
	{"branch", 3, addElse},
	{"name", 1, respell},
	{"name", 3, otherName},
	{"name", 3, countFromClock},
	{"result", 2, keepResult},
	{"name", 3, declareGlobal},
	{"name", 3, importMissing},
	{"name", 3, renameShadow},
	{"set-cell", 3, setCell},
	{"advance", 3, advance},
	{"advance", 4, catchUp},
	{"stop", 3, addJump},
	{"result", 2, addReturn},
	{"delete", 4, deleteStatement},
	{"delete", 4, deleteTest},
	{"order", 4, reorderTests},
	{"order", 5, moveStatement},
	{"advance", 6, copyStatement},
	{"initialise", 4, initialise},
}

// Debug is the tag of the edits that take out debug prints. They come before all others.
const Debug = "debug"

// A Candidate is a version of a program.
type Candidate struct {
	Tag     string
	Changes []Change
	cost    int
}

// hintDiscount is taken off the cost of the edits that a named mistake suggests. It
// is small, so that a far-fetched one of those does not pass a plain one of another kind.
const hintDiscount = 2

// Candidates returns what the table makes of a program, the most natural first and
// each text once. Edits with the hinted tags come earlier.
func (c *Code) Candidates(hints []string) []Candidate {
	var all []Candidate
	for _, row := range table {
		if slices.Contains(hints, row.tag) {
			row.cost -= hintDiscount
		}
		offer := func(extraCost int, changes ...Change) {
			if len(changes) > 0 && !slices.ContainsFunc(changes, c.isForbidden) {
				all = append(all, Candidate{Tag: row.tag, Changes: changes, cost: row.cost + extraCost})
			}
		}
		for _, s := range c.editable {
			if row.find != nil {
				row.find(c, s, offer)
			}
		}
		c.mendSlips(row.tag, offer)
	}
	slices.SortStableFunc(all, func(a, b Candidate) int { return cmp.Compare(a.cost, b.cost) })
	return c.distinct(all)
}

// ForUndefined returns the candidates that may mend undefined behaviour.
func (c *Code) ForUndefined() []Candidate {
	all := c.Candidates([]string{"initialise", "result"})
	return slices.DeleteFunc(all, func(candidate Candidate) bool { return !is(candidate.Tag, "initialise result bound guard") })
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
