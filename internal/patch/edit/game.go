package edit

import (
	"cmp"
	"slices"

	"github.com/baem-dev/baem/internal/source"
)

// A game says which statements play the game, and which prepare it.
type game struct {
	functions map[string]*source.Statement
	loops     []*source.Statement        // the outermost that play; a function that calls itself is one
	inGame    map[*source.Statement]bool // those loops, with all that they hold and call
	firstRead assignment                 // that of N
	readers   []*source.Statement        // the loops that read the apples and the turns
}

func (c *Code) findFunctions() {
	c.functions = map[string]*source.Statement{}
	for s := range c.All() {
		if s.Role != source.Function {
			continue
		}
		name := c.FunctionName(s)
		if s.HeadEnd == s.First && c.Declares(s.Parent) {
			name = c.At(s.Parent.First + 1) // as in "const turn = () => {"
		}
		if c.names[name] != nil {
			c.functions[name] = s
		}
	}
}

// callees returns the functions of the program that the head of a statement calls.
func (c *Code) callees(s *source.Statement) []*source.Statement {
	var called []*source.Statement
	for _, i := range c.values(s) {
		if function := c.functions[c.At(i)]; function != nil && c.At(i+1) == "(" {
			called = append(called, function)
		}
	}
	return called
}

// reach adds to a set a statement, with all that it holds and calls, and returns how many tokens that adds.
func (c *Code) reach(s *source.Statement, set map[*source.Statement]bool) int {
	if set[s] {
		return 0
	}
	set[s] = true
	tokens := min(s.HeadEnd-s.First, longestHead)
	for _, next := range slices.Concat(s.Body, c.callees(s)) {
		tokens += c.reach(next, set)
	}
	return tokens
}

// findGame takes the loop that runs the most code for the game. Another that runs nearly
// as much plays the stretch after the last turn.
func (c *Code) findGame() {
	var loops []*source.Statement
	weights := map[*source.Statement]int{}
	most := 0
	for s := range c.All() {
		if sets := c.assignmentsIn(s); c.firstRead.in == nil && len(sets) > 0 && c.readsInput(s) && c.nameOf(sets[0].target).isPlain() {
			c.firstRead = sets[0]
		}
		if len(loops) < mostStatements && (c.isLoop(s) && c.loopRound(s.Parent) == nil || c.callsItself(s)) {
			loops = append(loops, s)
			weights[s] = c.reach(s, map[*source.Statement]bool{})
			most = max(most, weights[s])
		}
	}
	slices.SortStableFunc(loops, func(a, b *source.Statement) int { return cmp.Compare(weights[b], weights[a]) })
	c.inGame = map[*source.Statement]bool{}
	for _, s := range loops {
		reads := c.readsInput(s) || slices.ContainsFunc(s.Body, c.readsInput)
		plays := weights[s] == most || weights[s] > most/3 && c.word(s) == "while" && !reads
		if plays && !c.inGame[s] {
			c.loops = append(c.loops, s)
			c.reach(s, c.inGame)
		}
		// A loop that has lost its read still has its count.
		if reads || c.isLoop(s) && slices.ContainsFunc(c.mentioned(s), c.isCount) {
			c.readers = append(c.readers, s)
		}
	}
	slices.SortFunc(c.readers, byPosition)
}

func byPosition(a, b *source.Statement) int { return cmp.Compare(a.First, b.First) }

func (c *Code) callsItself(s *source.Statement) bool {
	if s.Role != source.Function || s.HeadEnd == s.First {
		return false
	}
	name := c.FunctionName(s)
	for i := s.HeadEnd; i < s.End; i++ {
		if c.Matches(i, name, "(") && (!c.followsDot(i) || is(c.At(i-2), "self this")) {
			return true
		}
	}
	return false
}

func (c *Code) readsInput(s *source.Statement) bool {
	return s.Role != source.Function && c.has(s, c.Idioms.Reads...)
}

// isReadIn reports whether a variable gets a value from the input.
func (c *Code) isReadIn(word string) bool {
	return slices.ContainsFunc(c.names[word].sets, func(a assignment) bool { return c.readsInput(a.in) })
}

// isCount reports whether a variable is read from the input, and not only as the first number.
func (c *Code) isCount(word string) bool {
	return slices.ContainsFunc(c.names[word].sets, func(a assignment) bool {
		return c.readsInput(a.in) && c.loopRound(a.in) == nil && a != c.firstRead && c.names[word].isPlain()
	})
}

// startsGame reports whether s is a loop of the game, holds one, or calls a function that does.
func (c *Code) startsGame(s *source.Statement) bool {
	if s.Role == source.Function || s.Role == source.Type {
		return false
	}
	reached := map[*source.Statement]bool{}
	c.reach(s, reached)
	return slices.ContainsFunc(c.loops, func(loop *source.Statement) bool { return reached[loop] })
}

// The bounds that keep the time for a huge source near that for a large solution.
const (
	mostStatements = 300
	longestHead    = 300 // tokens; a longer statement is a table of data
)

// findEditable chooses the statements to edit. In a huge source those are the game's,
// then those that share a name with it or use the streams.
func (c *Code) findEditable() {
	gameWords := map[string]bool{}
	for s := range c.All() {
		callsConstructor := c.Idioms.Typed && c.mustBeFirst(s)
		if s.HeadEnd > s.First && s.HeadEnd-s.First <= longestHead && !callsConstructor {
			c.editable = append(c.editable, s)
		}
		for _, word := range c.mentioned(s) {
			gameWords[word] = gameWords[word] || c.inGame[s]
		}
	}
	distances := map[*source.Statement]int{}
	for _, s := range c.editable {
		isNear := c.readsInput(s) || c.prints(s) || slices.ContainsFunc(c.mentioned(s), func(word string) bool { return gameWords[word] })
		isIdle := slices.ContainsFunc(c.assignmentsIn(s), func(a assignment) bool { return c.nameOf(a.target).mentions == 1 })
		depth := 0
		for outer := s; outer != nil; outer = outer.Parent {
			depth++
		}
		const far = 1000
		distances[s] = unless(c.inGame[s], far) + unless(isNear, far) + when(isIdle, 2*far) + depth
	}
	slices.SortStableFunc(c.editable, func(a, b *source.Statement) int { return cmp.Compare(distances[a], distances[b]) })
	c.editable = c.editable[:min(len(c.editable), mostStatements)]
	slices.SortFunc(c.editable, byPosition)
}
