package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules that add a test, or a part of one.

// A condition is a question that a test may lack, asked both ways.
type condition struct {
	yes, no string
	why     msg.Message
	cost    int
}

// mirrorTest asks of the column what a test asks only of the row, or the other way round.
func mirrorTest(c *Code, s *source.Statement, offer offer) {
	for _, term := range c.termsIn(s) {
		if c.word(s) == "for" || len(c.Split(term, comparisons)) == 1 {
			continue
		}
		for _, mirrored := range c.mirrors(term) {
			if c.asks(s, mirrored) {
				break
			}
			for _, join := range c.joinsFor(term) {
				edit := at(c.Tokens[term.End-1].To, c.spaced(join)+mirrored)
				if len(c.heads) > 0 && strings.Contains(mirrored, c.heads[0][0]) && !is(c.At(term.First-1), "! not") {
					edit = at(c.Tokens[term.First].From, mirrored+c.spaced(join))
				}
				offer(0, msgNoTwin.With(c.quote(term)), within(s, edit))
			}
		}
	}
}

func sameCode(a, b string) bool {
	return strings.Join(strings.Fields(a), "") == strings.Join(strings.Fields(b), "")
}

// joinsFor returns the word that joins a term to its neighbour, or both if it has none.
func (c *Code) joinsFor(term Span) []string {
	for _, beside := range []string{c.At(term.End), c.At(term.First - 1)} {
		if is(beside, connectives) {
			return []string{beside}
		}
	}
	return []string{c.Idioms.And, c.Idioms.Or}
}

// walls returns the tests that a cell is off the board: on all sides, on two, and on one.
func (c *Code) walls(at cell) []condition {
	var all []condition
	hasWalls := slices.ContainsFunc(c.editable, func(s *source.Statement) bool { return len(c.cellsComparedIn(s)) > 0 })
	for rank, start := range c.starts() {
		for _, size := range c.sizes[:min(len(c.sizes), 2)] {
			beyond, within := ">=", "<"
			if start[0] == "1" {
				beyond, within = ">", "<="
			}
			var sides []condition
			for _, coordinate := range at {
				sides = append(sides,
					condition{yes: coordinate + c.spaced("<") + start[0], no: coordinate + c.spaced(">=") + start[0]},
					condition{yes: coordinate + c.spaced(beyond) + size, no: coordinate + c.spaced(within) + size})
			}
			why := msgWallUntested.With(quote(at.String()))
			all = append(all, c.either(why, 2*rank+when(hasWalls, 3), sides...))
			all = append(all, c.either(why, 2*rank+2, sides[0], sides[2]), c.either(why, 2*rank+2, sides[1], sides[3]))
			for _, side := range sides {
				all = append(all, c.either(why, 2*rank+2, side))
			}
		}
	}
	return all
}

// either returns the condition that one of some others holds.
func (c *Code) either(why msg.Message, cost int, conditions ...condition) condition {
	var yes, no []string
	for _, one := range conditions {
		yes, no = append(yes, one.yes), append(no, one.no)
	}
	return condition{strings.Join(yes, c.spaced(c.Idioms.Or)), strings.Join(no, c.spaced(c.Idioms.And)), why, cost}
}

// hits returns the tests that a cell is taken.
func (c *Code) hits(at cell) []condition {
	var all []condition
	for _, b := range c.boards {
		why := msgCellUntested.With(quote(at.String()), quote(b.path))
		for _, value := range c.valuesOf(b) {
			same, other := b.cell(at)+c.spaced("==")+value, b.cell(at)+c.spaced("!=")+value
			isAsked := c.Has(source.Phrase(b.word + " [ ... ] [ ... ] ==|!=|===|!== -? " + strings.TrimPrefix(value, "-")))
			switch {
			case value == c.emptyOf(b.name):
				all = append(all, condition{other, same, why, 2})
			case is(value, "true True"):
				all = append(all, condition{b.cell(at), c.Idioms.Not + b.cell(at), why, 0})
			default:
				all = append(all, condition{same, other, why, when(isAsked, 1)})
			}
		}
	}
	for _, l := range c.bodyLists() {
		why := msgCellUntested.With(quote(at.String()), quote(l.path))
		for _, has := range c.lookUps(l, at) {
			lacks := c.Idioms.Not + has
			if strings.Contains(has, " in ") {
				lacks = strings.Replace(has, " in ", " not in ", 1)
			}
			all = append(all, condition{has, lacks, why, when(c.isLookedUp(l), 2)})
		}
	}
	return all
}

// lookUps returns the ways to ask whether a list has a cell.
func (c *Code) lookUps(l list, at cell) []string {
	var asked []string
	if strings.Contains(l.Has, "$test") {
		for _, part := range c.halves(l, "p") {
			test := part[0] + c.spaced("==") + at[0] + c.spaced(c.Idioms.And) + part[1] + c.spaced("==") + at[1]
			asked = append(asked, fill(l.Has, "$list", l.path, "$test", test))
		}
	} else if l.Has != "" {
		for _, key := range unique(append(c.entries(l, at), c.keys(l)...)) {
			if strings.HasPrefix(key, "{") && strings.Contains(l.declaration, "pair") {
				key = "std::make_pair" + at.String()
			}
			asked = append(asked, c.unqualified(l.say(l.Has, key)))
		}
	}
	return asked
}

// idleAnswers returns the flags that are never read, and calls of the tests that are never made.
func (c *Code) idleAnswers() []condition {
	var asked []string
	for _, word := range c.idleValues() {
		if c.names[word].isPlain() && c.isChangedInGame(word) {
			asked = append(asked, word)
		}
	}
	for _, function := range c.idleFunctions() {
		if c.ReturnsValue(function) {
			asked = append(asked, c.callsOf(function)...)
		}
	}
	var all []condition
	for _, yes := range asked {
		name, _, _ := strings.Cut(yes, "(")
		why := msgNeverAsked.With(quote(name))
		all = append(all, condition{yes, c.Idioms.Not + yes, why, 0}, condition{c.Idioms.Not + yes, yes, why, 0})
	}
	return all
}

// extendTest adds a wall, the body or an idle answer to a test that has some of them.
func extendTest(c *Code, offer offer) {
	idle := c.idleAnswers()
	for _, s := range c.editable {
		test, found := c.test(s)
		if !found || !c.inGame[s] || c.word(s) == "for" {
			continue
		}
		cells := append(c.cellsComparedIn(s), c.heads[:min(len(c.heads), 1)]...)
		isAboutCrash := len(c.cellsComparedIn(s)) > 0 || slices.ContainsFunc(c.Chain(s), c.endsGame) || s.Role == source.Simple
		if !isAboutCrash || len(cells) == 0 {
			continue
		}
		// The board may be read only after the walls are tested.
		c.joinConditions(s, test, slices.Concat(idle, c.walls(cells[0])), slices.Concat(idle, c.hits(cells[0])), offer)
	}
}

// joinConditions offers each condition before or after a test. The test is for a crash if
// its terms are joined by "or", and for a free cell if by "and".
func (c *Code) joinConditions(s *source.Statement, test Span, before, after []condition, offer offer) {
	for i, one := range slices.Concat(before, after) {
		for _, join := range c.joinsFor(c.Split(test, connectives)[0]) {
			asked := one.yes
			if is(join, "&& and") {
				asked = one.no
			}
			edit := at(c.Tokens[test.First].From, asked+c.spaced(join))
			if i >= len(before) {
				edit = at(c.Tokens[test.End-1].To, c.spaced(join)+asked)
			}
			if !c.asks(s, asked) && c.knowsCode(gap{s, Inside}, asked) {
				offer(one.cost, one.why, within(s, edit))
			}
		}
	}
}

// addCrashTest ends the game at a wall or at the body, in a statement of its own.
func addCrashTest(c *Code, offer offer) {
	conditions := c.idleAnswers()
	for _, head := range c.heads[:min(len(c.heads), 2)] {
		walls, hits := c.walls(head), c.hits(head)
		// A side or two are more natural in the test of the others.
		walls = slices.DeleteFunc(walls, func(wall condition) bool {
			return strings.Count(wall.yes, c.Idioms.Or+" ") < 3 && strings.Count(wall.yes, "||") < 3
		})
		conditions = slices.Concat(conditions, walls, hits)
		for _, hit := range hits {
			for _, wall := range walls[:min(len(walls), 1)] {
				conditions = append(conditions, c.either(msgCrashUntested.With(quote(head.String())), wall.cost+hit.cost, wall, hit))
			}
		}
	}
	for _, function := range c.playingFunctions() {
		gaps := slices.DeleteFunc(slices.Clone(c.inPlay), func(g gap) bool {
			return functionOf(g.owner()) != function || g.place == otherwise || c.testsLetter(g.owner())
		})
		for rank, ending := range c.endings(function) {
			for _, one := range conditions {
				// A flag is asked about after the ending that sets it, and so needs another.
				isFlag := c.names[strings.TrimPrefix(one.yes, c.Idioms.Not)] != nil
				suits := rank == 0 || len(c.atEnding) == 0
				if isFlag {
					suits = len(ending) == 1
				}
				if suits && one.cost+rank <= 2 {
					c.supply(offer, gaps, lack{why: one.why, cost: one.cost + rank, code: c.conditional(one.yes, ending...)})
				}
			}
		}
	}
}

// playingFunctions returns the functions with a part of the game, and nil for the top of a script.
func (c *Code) playingFunctions() []*source.Statement {
	var functions []*source.Statement
	for _, g := range c.inPlay {
		functions = append(functions, functionOf(g.owner()))
	}
	return unique(functions)
}

// asks reports whether a statement has a term in its test.
func (c *Code) asks(s *source.Statement, term string) bool {
	term = strings.TrimPrefix(term, c.Idioms.Not)
	return slices.ContainsFunc(c.termsIn(s), func(other Span) bool { return sameCode(c.Slice(other), term) })
}
