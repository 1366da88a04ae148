package edit

import (
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rule that plays on after the last turn.

// pastLastSecond is later than any game ends: the last turn is at second 10,000 at
// most, and the wall is at most 100 cells on.
const pastLastSecond = "10101"

// playOn lets the game go on after its last turn, in whichever way its loop allows.
func playOn(c *Code, offer offer) {
	for _, loop := range c.loops {
		if !c.isLoop(loop) {
			continue
		}
		why := msgStopsAtLastTurn.With(c.quoteHead(loop))
		longer := c.oneMoreRound(loop)
		if inPlace := c.lastTurnInPlace(loop); len(inPlace) > 0 {
			offer(0, why, append(longer, inPlace...)...)
		}
		// If the program adds such a turn already, it is more natural to make that one later.
		cost := when(slices.ContainsFunc(c.turnLists(), func(l list) bool { return len(l.adds) > 1 }), 3)
		for _, last := range c.lastTurns() {
			offer(cost, why, slices.Concat(longer, last)...)
		}
		if test, found := c.test(loop); found && c.word(loop) == "while" {
			offer(1, why, append([]Change{c.replace(loop, test, c.Idioms.True)}, c.guardsUnder(loop)...)...)
		}
	}
}

// guardsUnder guards each test in a loop that reads a turn.
func (c *Code) guardsUnder(loop *source.Statement) []Change {
	var changes []Change
	for _, s := range loop.Body {
		if test, found := c.test(s); found {
			if guards := c.guards(s, test); len(guards) > 0 && guards[0].cost == 0 {
				changes = append(changes, c.guarded(s, test, guards[0]))
			}
		}
	}
	return changes
}

// oneMoreRound makes a loop that counts the turns run once more.
func (c *Code) oneMoreRound(loop *source.Statement) []Change {
	if match, found := c.find(c.head(loop), "range ( ... ) : $"); found {
		return []Change{within(loop, at(c.Tokens[match.End-3].To, c.spaced("+")+"1"))}
	}
	if match, found := c.find(c.head(loop), "$less/</"); found {
		return []Change{c.replace(loop, Span(match.Span), "<=")}
	}
	if match, found := c.find(c.head(loop), "$count -- >? 0? )"); found {
		return []Change{c.replace(loop, Span{match.First, match.End - 1}, match.Text("count")+"--"+c.spaced(">=")+"0")}
	}
	return nil
}

// lastTurns returns the ways to add a turn that never comes after those that are read.
func (c *Code) lastTurns() [][]Change {
	lists := c.turnLists()
	if len(lists) == 0 || len(c.counts) == 0 {
		return nil
	}
	after := gap{lists[0].filledBy, After}
	for _, s := range lists[0].uses {
		if s.Parent == after.at.Parent && s.First > after.at.First && c.has(s, "sort|sorted") {
			after.at = s
		}
	}
	var ways [][]Change
	for _, turn := range []cell{{pastLastSecond, "'D'"}, {pastLastSecond, `"D"`}, {`"` + pastLastSecond + `"`, `"D"`}} {
		var lines []string
		var wider []Change
		for i, l := range lists {
			entry := turn[min(i, 1)]
			if c.holdsPairs(l) || len(lists) == 1 {
				entry = append(c.entries(l, turn), "")[0]
			}
			count := c.counts[len(c.counts)-1]
			if len(l.adds) == 0 && len(l.stores) > 0 {
				lines = append(lines, c.assign(l.say(l.At, count), entry))
				wider = append(wider, c.widened(l.name, count)...)
			} else if len(l.Adds) > 0 {
				lines = append(lines, l.say(l.Adds[0], entry))
			}
		}
		if len(lines) > 0 {
			ways = append(ways, append([]Change{c.insert(after, lines...)}, wider...))
		}
	}
	return ways
}

// widened makes room for one more entry in an array that has so many.
func (c *Code) widened(n *name, count string) []Change {
	for _, a := range n.sets {
		if match, found := c.find(Span{a.target.First, a.in.HeadEnd}, source.Phrase("[ "+count+"|100 ]")); found {
			return []Change{within(a.in, at(c.Tokens[match.End-2].To, c.spaced("+")+"1"))}
		}
	}
	return nil
}

// lastTurnInPlace is for a loop that reads each turn as it plays. In one more round, it reads nothing.
func (c *Code) lastTurnInPlace(loop *source.Statement) []Change {
	isLeft := ""
	if match, found := c.find(c.head(loop), "$i in range ( $count... ) :"); found {
		isLeft = match.Text("i") + c.spaced("<") + match.Text("count")
	} else if match, found := c.find(c.head(loop), "; $test... ;"); found {
		isLeft = match.Text("test")
	} else if match, found := c.find(c.head(loop), "$count --"); found {
		isLeft = match.Text("count") + c.spaced(">=") + "0"
	}
	var changes []Change
	last := []string{pastLastSecond, "'D'"}
	for _, s := range loop.Body {
		sets := c.assignmentsIn(s)
		if !c.readsInput(s) || len(sets) == 0 || isLeft == "" {
			continue
		}
		if sets[0].operator == fromInput {
			changes = append(changes, c.replaceWith(s, c.assign(c.Slice(sets[0].target), last[0]), c.conditional(isLeft, c.Head(s))))
			last = last[len(last)-1:]
			continue
		}
		instead := last[0]
		switch {
		case c.has(s, "StringTokenizer"):
			instead = `new StringTokenizer("` + pastLastSecond + ` D")`
		case c.has(s, "split") && c.Idioms.Typed:
			instead = `new String[] {"` + pastLastSecond + `", "D"}`
		case c.has(s, "split"):
			instead = `["` + pastLastSecond + `", "D"]`
		case c.has(s, "nextToken"):
			continue
		case c.has(s, "String"):
			instead = `"D"`
		}
		last = last[len(last)-1:]
		changes = append(changes, c.replace(s, sets[0].value, fill(c.Idioms.Choice, "$test", isLeft, "$a", c.Slice(sets[0].value), "$b", instead)))
	}
	return changes
}
