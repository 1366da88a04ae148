package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules for the turns: when one is due, and what it does.

// nextTurns returns the code that may read a half of the next turn: 0 for its second, 1 for its letter.
func (c *Code) nextTurns(half int) []string {
	var texts []string
	for _, l := range c.turnLists() {
		var entries []string
		for _, index := range c.turnIndices() {
			if l.At != "" {
				entries = append(entries, l.say(l.At, index))
			}
		}
		if len(l.Ends) > 0 {
			entries = append(entries, l.say(l.Ends[0].Peek, ""))
		}
		for _, entry := range entries {
			if c.holdsPairs(l) {
				texts = append(texts, c.halves(l, entry)[0][half])
			} else {
				texts = append(texts, entry)
			}
		}
		for _, clock := range c.clocks {
			if half == 1 && !c.holdsPairs(l) && l.At != "" {
				texts = append(texts, l.say(l.At, clock))
			}
		}
	}
	return texts
}

// holdsPairs reports whether a list keeps the second and the letter of a turn in one entry.
func (c *Code) holdsPairs(l list) bool {
	isAlone := !slices.ContainsFunc(c.turnLists(), func(other list) bool { return other.name != l.name })
	return isAlone && len(l.Ends) > 0 && len(l.stores) == 0 || l.indices == 2 || c.classOf(l) != "" || strings.Contains(l.declaration, "pair")
}

// turnIndices returns the variables that the game counts up, other than the clock.
func (c *Code) turnIndices() []string {
	return slices.DeleteFunc(c.variables(), func(word string) bool {
		counts := slices.ContainsFunc(c.names[word].sets, func(a assignment) bool {
			return c.inGame[a.in] && c.isStep(a) && a.in.Role == source.Simple
		})
		return !counts || len(c.clocks) > 0 && word == c.clocks[0] || c.twins[word] != "" || slices.Contains(c.headings, word)
	})
}

// guards returns the tests that a list has the entry which a test reads.
func (c *Code) guards(s *source.Statement, test Span) []condition {
	var all []condition
	for _, l := range c.lists {
		why := msgNoneLeft.With(quote(l.path))
		match, found := c.find(test, source.Phrase(l.word+` .? get|at? [|( $index/[A-Za-z_]\w*/ ]|)`))
		switch {
		case found:
			index := match.Text("index")
			counts := slices.Clone(c.counts)
			slices.Reverse(counts)
			if l.Length != "" {
				counts = slices.Insert(counts, min(len(counts), 1), l.say(l.Length, ""))
			}
			for rank, count := range counts {
				all = append(all, condition{yes: index + c.spaced("<") + count, why: why, cost: rank})
			}
			if len(l.Ends) == 0 && l.Has != "" {
				all = append(all, condition{yes: l.say(l.Has, index), why: why})
			}
		case l.NotEmpty != "" && c.HasIn(source.Span(test), source.Phrase(l.word+" [|.")):
			all = append(all, condition{yes: l.say(l.NotEmpty, ""), why: why, cost: unless(l.filledBy != nil, 3)})
		}
	}
	return slices.DeleteFunc(all, func(guard condition) bool {
		return c.asks(s, guard.yes) || !c.knowsCode(gap{s, Inside}, guard.yes)
	})
}

func (c *Code) guarded(s *source.Statement, test Span, guard condition) Change {
	return within(s, at(c.Tokens[test.First].From, guard.yes+c.spaced(c.Idioms.And)))
}

// guardRead makes sure that there is a turn left before a test reads it.
func guardRead(c *Code, s *source.Statement, offer offer) {
	if test, found := c.test(s); found && c.inGame[s] {
		for _, guard := range c.guards(s, test) {
			offer(guard.cost, guard.why, c.guarded(s, test, guard))
		}
	}
}

// waitForTurn makes a branch that turns ask whether the turn is due.
func waitForTurn(c *Code, s *source.Statement, offer offer) {
	test, found := c.test(s)
	e := c.effectOf(s)
	usesTurns := slices.ContainsFunc(c.turnLists(), func(l list) bool { return slices.Contains(e.words, l.word) })
	if !found || !c.inGame[s] || !c.isBranch(s) || !usesTurns || share(c.mentioned(s), c.clocks[:min(len(c.clocks), 1)]) {
		return
	}
	for _, clock := range c.clocks {
		for _, second := range c.nextTurns(0) {
			for cost, number := range []string{second, fill(c.Idioms.Number, "$x", second)} {
				due := clock + c.spaced("==") + number
				if c.knowsCode(gap{s, Inside}, due) {
					offer(cost, msgNotDue.With(c.quoteHead(s)), within(s, at(c.Tokens[test.End-1].To, c.spaced(c.Idioms.And)+due)))
				}
			}
		}
	}
}

func (c *Code) turned(heading, quarters string) string {
	return "(" + heading + c.spaced("+") + quarters + ")" + c.spaced("%") + "4"
}

// addTurn changes the heading where a turn is due, or for the letter that is left out.
func addTurn(c *Code, offer offer) {
	for _, heading := range c.headings {
		why := msgNoTurn.With(quote(heading))
		branches := slices.DeleteFunc(slices.Clone(c.inPlay), func(g gap) bool { return !c.testsLetter(g.owner()) || !c.isEnd(g) })
		for _, quarters := range []string{"1", "3"} {
			turn := c.assign(heading, c.turned(heading, quarters))
			for _, g := range branches {
				isIdle := g.place == otherwise || !share(c.effectOfAll(g.owner().Body).written, c.effectOfCode(turn).written)
				c.supply(offer, []gap{g}, lack{why: why, cost: unless(isIdle, 9), code: turn})
			}
		}
		if !slices.ContainsFunc(c.editable, func(s *source.Statement) bool { return c.inGame[s] && c.has(s, turnLetter) }) {
			c.supplyWholeTurn(heading, offer)
		}
	}
}

// supplyWholeTurn is for a game that never looks at a letter. It may or may not ask whether a turn is due.
func (c *Code) supplyWholeTurn(heading string, offer offer) {
	var turns []string
	for _, function := range c.idleFunctions() {
		for _, call := range c.callsOf(function) {
			turns = append(turns, c.assign(heading, call), call)
		}
	}
	for _, letter := range slices.Concat(c.nextTurns(1), c.idleValues()) {
		for _, quarters := range [][2]string{{"1", "3"}, {"3", "1"}} {
			isRight := letter + c.spaced("==") + "'D'"
			if slices.ContainsFunc(c.turnLists(), func(l list) bool { return strings.Contains(l.declaration, "String") }) {
				isRight = letter + `.equals("D")`
			}
			choice := fill(c.Idioms.Choice, "$test", isRight, "$a", quarters[0], "$b", quarters[1])
			turns = append(turns, c.assign(heading, c.turned(heading, "("+choice+")")))
		}
	}
	why := msgNoTurn.With(quote(heading))
	for _, turn := range turns {
		c.supply(offer, c.inPlay, lack{why: why, code: turn})
		for _, l := range c.turnLists() {
			isKeptBySecond := len(l.Ends) == 0 && l.Has != ""
			if isKeptBySecond && len(c.clocks) > 0 && strings.Contains(turn, l.path) {
				c.supply(offer, c.inPlay, lack{why: why, cost: 1, code: c.conditional(l.say(l.Has, c.clocks[0]), turn)})
			}
		}
	}
}

// idleValues returns the variables that are given a value and never read.
func (c *Code) idleValues() []string {
	idle := slices.DeleteFunc(c.variables(), func(word string) bool {
		n := c.names[word]
		return n.mentions > max(len(n.sets), 1) || !c.isSet(word)
	})
	const most = 8
	return idle[:min(len(idle), most)]
}

// wrapHeading keeps a heading between 0 and 3.
func wrapHeading(c *Code, s *source.Statement, offer offer) {
	for _, a := range c.assignmentsIn(s) {
		heading := c.Slice(a.target)
		if !slices.Contains(c.headings, heading) || !c.inGame[s] || c.Tokens[a.target.First].Kind != source.Word {
			continue
		}
		why := msgUnwrapped.With(c.quoteHead(s), quote(heading))
		gaps := slices.Concat(c.gapsBeside(s)[:min(len(c.gapsBeside(s)), 1)], c.gapsAfterBlocksOf(s))
		for _, wrap := range []string{
			heading + c.spaced("%=") + "4",
			c.conditional(heading+c.spaced("<")+"0", c.assign(heading, "3")),
			c.conditional(heading+c.spaced(">")+"3", c.assign(heading, "0")),
		} {
			if a.operator != "=" || !c.has(s, "% 4") && c.has(s, "+|-") {
				c.supply(offer, gaps, lack{why: why, cost: 1, code: wrap})
			}
		}
	}
	for _, sum := range c.sums(s) {
		match, found := c.find(sum, `^ (? $heading $sign/[-+]/ $step )? %? 4? $`)
		if !found || !is(c.At(sum.First-1), "= return ? : else") || !c.inGame[s] || c.isCoordinate(Span(match.Hole("heading"))) {
			continue
		}
		wrapped := "(" + match.Text("heading") + c.spaced(match.Text("sign")) + match.Text("step") + ")" + c.spaced("%") + "4"
		if match.Expand("$sign$step") == "-1" && c.Syntax.Blocks == source.Braces {
			wrapped = c.turned(match.Text("heading"), "3")
		}
		isHeading := slices.Contains(c.headings, match.Text("heading")) || c.has(s, "% 4")
		offer(unless(isHeading, 4), msgUnwrapped.With(c.quote(sum), quote(match.Text("heading"))), c.replace(s, sum, wrapped))
	}
}

// gapsAfterBlocksOf returns the gaps after the branches that hold a statement.
func (c *Code) gapsAfterBlocksOf(s *source.Statement) []gap {
	var gaps []gap
	for outer := s.Parent; outer != nil && c.isBranch(outer); outer = outer.Parent {
		chain := c.Chain(outer)
		gaps = append(gaps, gap{chain[len(chain)-1], After})
	}
	return gaps
}

// countFromClock makes a loop that takes the X of a turn for a number of moves run until the clock shows X.
func countFromClock(c *Code, s *source.Statement, offer offer) {
	if !c.isLoop(s) || !c.inGame[s] || c.loopRound(s.Parent) == nil {
		return
	}
	for _, clock := range c.clocks {
		why := msgCountsMoves.With(c.quoteHead(s))
		for _, form := range []struct {
			phrase  source.Phrase
			instead string
		}{
			{"range ( $it )", clock + ", $it"},
			{"range ( $it/0|1/ ,", "$clock"},
			{"= $it/0|1/ ;", "$clock"},
			{"while (? $it... )|: $", clock + c.spaced("<") + c.firstVariable(s)},
		} {
			if match, found := c.find(c.head(s), form.phrase); found && !slices.Contains(c.mentioned(s), clock) {
				start := clock
				if match.Text("it") == "1" {
					start += c.spaced("+") + "1"
				}
				offer(0, why, c.replace(s, Span(match.Hole("it")), match.Expand(fill(form.instead, "$clock", start))))
			}
		}
	}
}

func (c *Code) firstVariable(s *source.Statement) string { return append(c.mentioned(s), "")[0] }

// otherLetter returns 'D' for 'L', and the other way round. For any other token it returns "".
func otherLetter(token string) string {
	if !fits(token, `["'][LD]["']`) {
		return ""
	}
	return strings.NewReplacer("L", "D", "D", "L").Replace(token)
}
