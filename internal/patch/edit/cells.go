package edit

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// setCell writes to a cell that a statement has just tested, named or taken from a
// list, or adds that cell to a list.
func setCell(c *Code, s *source.Statement, offer offer) {
	if !c.Runs(s) || c.loopRound(s) == nil && s.Enclosing(source.Function) == nil {
		return
	}
	for _, g := range c.gapsBeside(s) {
		offerAtGap := func(extraCost int, code string) {
			if c.knows(g, code) {
				offer(extraCost, c.insert(g, code))
			}
		}
		for rank, cell := range c.cellsOf(s) {
			for _, b := range c.boards {
				isTested := g.place == Inside && strings.Contains(c.Head(s), b.name)
				for _, value := range b.values {
					offerAtGap(min(rank, 2)+unless(isTested || c.takes(s), 2), b.cell(cell)+c.spaced("=")+value)
				}
			}
			for _, push := range c.pushes(cell) {
				offerAtGap(min(rank, 2)+unless(c.takes(s) || s.Role == source.Simple, 2)+2, push)
			}
		}
	}
}

// pushes returns the file's statements that add a cell to a list, each with this cell instead.
func (c *Code) pushes(cell [2]string) []string {
	var pushes []string
	for _, s := range c.editable {
		if !c.isPush(s) {
			continue
		}
		for _, p := range c.pairs(s) {
			if areKin(c.Slice(p[0]), c.Slice(p[1])) {
				pushes = append(pushes, c.withPair(s, p, cell[0], cell[1]))
			}
		}
	}
	return pushes
}

func (c *Code) isPush(s *source.Statement) bool {
	return s.Role == source.Simple && pattern(`^[\w.>-]+\.(push|add|append|offer|insert|unshift|emplace)`).MatchString(c.Head(s))
}

// takes reports whether a statement reads or drops an end of a list.
func (c *Code) takes(s *source.Statement) bool {
	return s.Role == source.Simple && pattern(`\.(pop|poll|shift|remove|erase|front|back|peek)`).MatchString(c.Head(s))
}

// gapsBeside returns the gaps before and after a statement, and at the start of each of its branches.
func (c *Code) gapsBeside(s *source.Statement) []gap {
	chain := c.Chain(s)
	return slices.DeleteFunc(slices.Clone(c.gaps), func(g gap) bool {
		if slices.Contains(chain, g.at) {
			return g.at.First < s.First
		}
		return c.after(g) != s || !c.takes(s)
	})
}

// cellsOf returns the rows and columns that a statement brings to mind.
func (c *Code) cellsOf(s *source.Statement) [][2]string {
	var cells [][2]string
	for _, p := range c.pairs(s) {
		if c.isVariable(p[0].First) && c.isVariable(p[1].First) {
			cells = append(cells, [2]string{c.Slice(p[0]), c.Slice(p[1])})
		}
	}
	target := c.target(s)
	siblings := c.Siblings(s)
	if i := slices.Index(siblings, s); i > 0 && target != "" {
		// Two values that are set one after the other.
		if before := c.target(siblings[i-1]); before != "" && areKin(before, target) {
			cells = append(cells, [2]string{before, target})
		}
	}
	if !c.takes(s) {
		return unique(cells)
	}
	var holders []string
	if target != "" {
		holders = []string{target}
	} else if list := pattern(`^([\w.]+)\.\w+\(`).FindStringSubmatch(c.Head(s)); list != nil {
		holders = phrases(c.Idioms.Ends, list[1])
	}
	for _, holder := range holders {
		for _, parts := range c.partsOfCells() {
			cells = append(cells, [2]string{holder + parts[0], holder + parts[1]})
		}
	}
	for _, cell := range cells {
		cells = append(cells, [2]string{cell[1], cell[0]})
	}
	return unique(cells)
}

func (c *Code) isVariable(i int) bool {
	n := c.names[c.At(i)]
	return n != nil && !n.called && !n.isType
}

// target returns the one variable that a statement sets, or "".
func (c *Code) target(s *source.Statement) string {
	sides := c.Split(c.unterminated(s), assignments)
	if s.Role != source.Simple || len(sides) != 2 || c.names[c.At(sides[0].End-1)] == nil || len(c.Split(sides[0], ",")) > 1 {
		return ""
	}
	if c.Declares(s) {
		return c.At(sides[0].End - 1)
	}
	return c.Slice(sides[0])
}

// partsOfCells returns the ways in which the file may take a row and a column out of one value.
func (c *Code) partsOfCells() [][2]string {
	var parts [][2]string
	for _, fields := range [][2]string{{"first", "second"}, {"x", "y"}, {"r", "c"}, {"row", "col"}, {"i", "j"}} {
		isPair := fields[0] == "first" && c.count("pair") > 0
		if isPair || c.count("."+fields[0]) > 0 && c.names[fields[1]] != nil || c.count("Point") > 0 && fields[0] == "x" {
			parts = append(parts, [2]string{"." + fields[0], "." + fields[1]})
		}
	}
	if !c.Idioms.Typed || c.count("<int[]>") > 0 {
		parts = append(parts, [2]string{"[0]", "[1]"})
	}
	return parts
}
