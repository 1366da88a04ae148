package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// This file has the rules that write a missing part of a move.

// markStart does for the first cell what the game does for each cell that the head enters.
func markStart(c *Code, offer offer) {
	for _, s := range c.editable {
		if s.Role != source.Simple || !c.inGame[s] || !c.isAction(s) || c.leaves(s) || c.prints(s) {
			continue
		}
		pairs := slices.DeleteFunc(c.pairs(s), func(p pair) bool { return !slices.Contains(c.cells, cell{c.Slice(p[0]), c.Slice(p[1])}) })
		written := c.effectOf(s).written
		isCall := len(written) == 0 && len(c.callees(s)) > 0
		if !isCall && (len(written) != 1 || c.nameNamed(written[0]).isPlain() || c.drops(s) || c.clears(s)) {
			continue
		}
		l := lack{why: msgStartUnmarked}
		if !isCall {
			l = c.startLack(c.nameNamed(written[0]))
		}
		for rank, start := range c.starts() {
			for _, p := range pairs {
				l.cost, l.code = 2*rank, c.withPair(c.unterminated(s), p, start)
				c.supply(offer, c.beforePlay, l)
			}
		}
		l.cost, l.code = 1, c.Slice(c.unterminated(s))
		c.supply(offer, c.beforePlay, l)
	}
	for _, l := range c.bodyLists() {
		for _, entry := range c.entries(l, c.starts()[0]) {
			missing := c.startLack(l.name)
			missing.cost, missing.code = 1, l.say(l.Adds[0], entry)
			c.supply(offer, c.beforePlay, missing)
		}
	}
	for _, b := range c.boards {
		for _, value := range c.valuesOf(b) {
			c.supply(offer, c.beforePlay, lack{why: msgStartNotIn.With(quote(b.path)), cost: 3, code: c.assign(b.cell(c.starts()[0]), value)})
		}
	}
}

// moveStart puts in the corner a cell that is marked or listed before the game.
func moveStart(c *Code, s *source.Statement, offer offer) {
	for _, p := range c.pairs(s) {
		written := c.effectOf(s).written
		if c.inGame[s] || len(written) != 1 || c.nameNamed(written[0]).isTable || c.nameNamed(written[0]).isPlain() {
			return
		}
		for rank, start := range c.starts() {
			if is(c.Slice(p[0]), "0 1 2") && is(c.Slice(p[1]), "0 1 2") {
				offer(2*rank, msgNotTheStart.With(c.quoteHead(s)), c.replace(s, p[0], start[0]), c.replace(s, p[1], start[1]))
			}
		}
	}
}

// starts returns the cells at which the game may start, the likelier first.
func (c *Code) starts() []cell {
	if c.countsFromZero {
		return []cell{{"0", "0"}, {"1", "1"}}
	}
	return []cell{{"1", "1"}, {"0", "0"}}
}

// startLack says why a board or a list is to get the start cell. To give a list a second
// one only makes up for a tail that leaves too soon.
func (c *Code) startLack(n *name) lack {
	isAdded := slices.ContainsFunc(n.adds, func(use listUse) bool { return !c.inGame[use.in] })
	if isAdded || len(n.adds) > 0 && fits(n.declaration, `.*[(\[{]\s*[(\[{]\s*\w+\s*[,:].*`) {
		return lack{why: msgStartTwice.With(quote(n.word)), isWorkaround: true}
	}
	return lack{why: msgStartNotIn.With(quote(n.word))}
}

func (c *Code) drops(s *source.Statement) bool {
	return slices.ContainsFunc(c.listUsesIn(s), func(use listUse) bool { return !use.adds })
}

func (c *Code) clears(s *source.Statement) bool {
	return slices.ContainsFunc(c.assignmentsIn(s), func(a assignment) bool { return c.Slice(a.value) == c.emptyOf(c.nameOf(a.target)) })
}

// emptyOf returns what a board is filled with at first.
func (c *Code) emptyOf(n *name) string {
	if i := slices.IndexFunc(n.marks, func(mark string) bool { return fits(mark, `(?i)empty|blank|free|nothing`) }); i >= 0 {
		return n.marks[i]
	}
	for _, s := range n.uses {
		match, found := c.find(c.head(s), `[|fill|memset (? $_/\w+/? ,? $sign/-/? $value/\d+|["'].?["']|False|false/ ]|)|for|,`)
		if found && !c.inGame[s] && (c.has(s, "fill|memset") || !c.Idioms.Typed && len(n.sets) > 0 && s == n.sets[0].in) {
			return match.Expand("$sign$value")
		}
	}
	if strings.Contains(n.declaration, "bool") {
		return c.Idioms.False
	}
	return "0"
}

// valuesOf returns what the game may write to a board: not the mark of an apple.
func (c *Code) valuesOf(b board) []string {
	values := unique(append(slices.Clone(b.marks), c.emptyOf(b.name)))
	return slices.DeleteFunc(values, func(value string) bool {
		isTruth := is(value, "true false True False")
		isApple := slices.ContainsFunc(b.stores, func(a assignment) bool { return c.isReader(a.in.Parent) && c.Slice(a.value) == value })
		return isApple || isTruth && c.emptyOf(b.name) != c.Idioms.False && len(b.marks) > 2
	})
}

func (c *Code) isReader(s *source.Statement) bool { return slices.Contains(c.readers, s) }

// writes reports whether the game writes some value to a board.
func (c *Code) writes(b board, meets func(value string) bool) bool {
	return slices.ContainsFunc(b.stores, func(a assignment) bool { return c.inGame[a.in] && meets(c.Slice(a.value)) })
}

// markHead writes to the head's cell: the body's mark, or nothing in the place of an apple.
func markHead(c *Code, offer offer) {
	for _, b := range c.boards {
		values := c.valuesOf(b)
		if !c.writes(b, func(value string) bool { return value != c.emptyOf(b.name) }) && len(b.marks) < 2 {
			values = slices.Concat(values, c.clocks, c.headings)
		}
		hasApples := slices.ContainsFunc(b.stores, func(a assignment) bool { return c.isReader(a.in.Parent) })
		for rank, head := range c.heads {
			for _, value := range values {
				l := lack{why: msgHeadUnmarked.With(quote(head.String()), quote(b.path)), code: c.assign(b.cell(head), value)}
				l.cost = min(rank, 2) + unless(!c.writes(b, func(other string) bool { return other == value }), 1)
				if value == c.emptyOf(b.name) {
					l.why = msgAppleStays.With(quote(b.path))
				}
				if hasApples || value != c.emptyOf(b.name) {
					c.supply(offer, c.inPlay, l)
				}
			}
		}
	}
}

// clearTail frees the tail's cell on the board. If the tail is never taken from its list, it does that too.
func clearTail(c *Code, offer offer) {
	for _, b := range c.boards {
		empty := c.emptyOf(b.name)
		if !c.writes(b, func(value string) bool { return value != empty }) {
			continue // The body is not on this board.
		}
		why := msgTailStays.With(quote(b.path))
		cost := unless(!c.writes(b, func(value string) bool { return value == empty }), 3)
		for _, tail := range unique(slices.Concat(c.tails(), c.cells[len(c.heads):])) {
			c.supply(offer, c.inPlay, lack{why: why, cost: cost, code: c.assign(b.cell(tail), empty)})
		}
		for _, l := range c.bodyLists() {
			if !c.changesInGame(l.drops) {
				c.freeTail(b, l, offer)
			}
		}
	}
}

func (c *Code) freeTail(b board, l list, offer offer) {
	empty, why := c.emptyOf(b.name), msgTailStays.With(quote(l.path))
	for _, end := range c.tailEnds(l) {
		for _, tail := range c.cellsAt(l, end.Drop) {
			if c.twins[l.word] != "" {
				c.supply(offer, c.inPlay, lack{why: why, code: c.assign(b.cell(tail), empty)})
			}
		}
		for _, tail := range c.cellsAt(l, end.Peek) {
			both := []string{c.assign(b.cell(tail), empty), l.say(end.Drop, "")}
			c.supply(offer, c.inPlay, lack{why: why, code: strings.Join(both, "\n")})
			for _, head := range c.heads[:min(len(c.heads), 1)] {
				c.supply(offer, c.inPlay, lack{why: why, cost: 1, code: c.conditional(b.cell(head)+c.spaced("==")+empty, both...)})
			}
		}
	}
}

func (c *Code) changesInGame(uses []listUse) bool {
	return slices.ContainsFunc(uses, func(use listUse) bool { return c.inGame[use.in] })
}

// addHead puts the head's cell into a list of the body.
func addHead(c *Code, offer offer) {
	for _, l := range c.bodyLists() {
		if c.changesInGame(l.adds) {
			continue // One branch may lack what another has. That is for copyStatement.
		}
		for _, add := range l.Adds {
			for rank, key := range c.keys(l) {
				c.supply(offer, c.inPlay, lack{why: msgHeadNotAdded.With(quote(l.path)), cost: min(rank, 2), code: l.say(add, key)})
			}
		}
	}
}

// dropEntry takes the tail from the body, an eaten apple from the apples, or a used turn from the turns.
func dropEntry(c *Code, offer offer) {
	for _, l := range c.lists {
		isTurns := slices.ContainsFunc(c.turnLists(), func(turns list) bool { return turns.name == l.name }) && !c.isLookedUp(l)
		missing := lack{why: msgNothingTaken.With(quote(l.path)), cost: when(c.changesInGame(l.drops), 4)}
		if l.filledBy == nil || isTurns {
			for _, end := range c.tailEnds(l) {
				missing.code = l.say(end.Drop, "")
				c.supply(offer, c.inPlay, missing)
			}
		}
		if l.Remove == "" || isTurns || c.changesInGame(l.drops) || l.filledBy == nil && len(l.Ends) > 0 {
			continue
		}
		for _, key := range c.keysToRemove(l) {
			missing.code = l.say(l.Remove, key)
			c.supply(offer, c.inPlay, missing)
		}
	}
}

// isLookedUp reports whether the game searches a list for a cell.
func (c *Code) isLookedUp(l list) bool {
	return slices.ContainsFunc(l.uses, func(s *source.Statement) bool {
		return c.inGame[s] && slices.ContainsFunc(c.heads, func(head cell) bool {
			return slices.Contains(c.mentioned(s), head[0]) || slices.Contains(c.mentioned(s), wholeOf(head))
		})
	})
}

// keysToRemove returns the head's cell or its place for the apples, and the tail's cell for a set of the body.
func (c *Code) keysToRemove(l list) []string {
	var keys []string
	for _, s := range l.uses {
		if match, found := c.find(c.head(s), source.Phrase(l.word+" [ $index ]")); found && c.inGame[s] {
			keys = append(keys, match.Text("index"))
		} else if sets := c.assignmentsIn(s); len(sets) == 1 && c.inGame[s] {
			keys = append(keys, c.Slice(sets[0].target))
		}
	}
	if l.filledBy != nil {
		return append(keys, c.keys(l)...)
	}
	for _, other := range c.bodyLists() {
		for _, end := range c.tailEnds(other) {
			keys = append(keys, other.say(end.Drop, ""), other.say(end.Peek, ""))
		}
	}
	for _, tail := range c.tails() {
		keys = append(keys, c.entries(l, tail)...)
	}
	return keys
}

// moveHead finds "nx = x + ..." and adds the "x = nx" that makes the move.
func moveHead(c *Code, offer offer) {
	for _, head := range c.heads {
		from := cell{c.originOf(head[0]), c.originOf(head[1])}
		if from[0] == "" || from[1] == "" {
			continue
		}
		row, column := c.assign(from[0], head[0]), c.assign(from[1], head[1])
		codes := []string{row + "\n" + column}
		if c.Syntax.Blocks == source.Indentation {
			codes[0] = c.assign(from[0]+", "+from[1], head[0]+", "+head[1])
		}
		if whole := wholeOf(from); whole != "" {
			for _, value := range c.keys(list{name: &name{}}) {
				codes = append(codes, c.assign(whole, value))
			}
		}
		moves := share(c.effectOfAll(c.loops).written, c.effectOfCode(row).written)
		for _, code := range codes {
			c.supply(offer, c.inPlay, lack{why: msgHeadStays.With(quote(from.String())), cost: when(moves, 3), code: code})
		}
	}
}

func (c *Code) effectOfCode(code string) effect {
	piece := c.study(code)
	return piece.effectOfAll(piece.Statements)
}

// originOf returns what the game works a coordinate out from, as x for nx, or "".
func (c *Code) originOf(coordinate string) string {
	for _, s := range c.editable {
		for _, a := range c.assignmentsIn(s) {
			if !c.inGame[s] || a.operator != "=" {
				continue
			}
			values := []Span{a.value}
			if target := c.Slice(a.target); strings.HasPrefix(coordinate, target+".") || strings.HasPrefix(coordinate, target+"[") {
				values = c.Split(c.Inside(c.Tokens[a.value.End-1].Partner), ",")
			} else if target != coordinate {
				continue
			}
			isColumn := slices.ContainsFunc(c.heads, func(head cell) bool { return head[1] == coordinate })
			if len(values) == 2 && isColumn {
				values = values[1:]
			}
			for _, value := range values {
				for _, term := range c.Split(value, "+") {
					isStep := slices.ContainsFunc(c.headings, func(heading string) bool { return strings.Contains(c.Slice(term), "["+heading+"]") })
					if !isStep && c.isOperand(term) && !strings.Contains(c.Slice(term), "(") && c.Slice(term) != coordinate {
						return c.Slice(term)
					}
				}
			}
		}
	}
	return ""
}

// queueBody is for a game that keeps no list of the body, and guesses which cell the
// tail leaves. It keeps the cells in a queue, and drops the guess.
func queueBody(c *Code, s *source.Statement, offer offer) {
	pairs := slices.DeleteFunc(c.pairs(s), func(p pair) bool { return c.At(p[1].First-1) != "[" })
	isQueued := slices.ContainsFunc(c.bodyLists(), func(l list) bool { return c.changesInGame(l.drops) })
	if !c.inGame[s] || isQueued || len(c.heads) == 0 || len(pairs) == 0 || !c.clears(s) || s.Parent == nil || !c.isBranch(s.Parent) {
		return
	}
	tail, head, start := pairs[0], c.heads[0], c.starts()[0]
	if (cell{c.Slice(tail[0]), c.Slice(tail[1])}) == head {
		return
	}
	queue := "path"
	for c.names[queue] != nil {
		queue = "my_" + queue
	}
	top := s
	for top.Parent != nil && top.Parent.Role != source.Type {
		top = top.Parent
	}
	oldest := fill(c.Idioms.Queue.Peek, "$list", queue)
	changes := []Change{
		c.replaceWith(s, c.withPair(c.unterminated(s), tail, cell{oldest + "[0]", oldest + "[1]"}), fill(c.Idioms.Queue.Drop, "$list", queue)),
		c.insert(c.gapBefore(c.Chain(s.Parent)[0]), fill(c.Idioms.Queue.Add, "$list", queue, "$a", head[0], "$b", head[1])),
		within(top, at(c.Tokens[top.First].From, c.terminated(fill(c.Idioms.NewQueue, "$list", queue, "$a", start[0], "$b", start[1]))+c.newline+c.indent(top))),
	}
	why := msgTailGuessed.With(c.quote(c.operandTo(tail[1].End + 1)))
	for _, other := range s.Parent.Body {
		if other != s && c.isAction(other) && share(c.effectOf(other).written, []string{c.holder(tail[0]), c.holder(tail[1])}) {
			changes = append(changes, c.remove(other))
		}
	}
	offer(0, why, changes...)
}
