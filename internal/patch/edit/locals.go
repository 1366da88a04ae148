package edit

import "github.com/baem-dev/baem/internal/source"

// Bound returns the names that a statement of Python binds, outside its body. Each is a
// local variable of the whole function, even where the statement is never run.
func (c *Code) Bound(s *source.Statement) []string {
	head := c.unterminated(s)
	var words []string
	switch c.word(s) {
	case "def", "class":
		return []string{c.At(s.First + 1)}
	case "for":
		if parts := c.Split(head, "for in"); len(parts) > 0 {
			words = c.targetsIn(parts[0])
		}
	case "del", "import", "from":
		if parts := c.Split(head, "del import"); len(parts) > 0 {
			words = c.targetsIn(parts[len(parts)-1])
		}
	default:
		for _, side := range c.Split(head, assignments+" /= //= **= &= |= ^= <<= >>=") {
			if side.End < head.End {
				words = append(words, c.targetsIn(side)...)
			}
		}
	}
	for i := head.First; i < head.End; i++ {
		if c.At(i-1) == "as" || c.At(i+1) == ":=" {
			words = append(words, c.At(i))
		}
	}
	return words
}

// targetsIn returns the plain names in what is assigned to, as in `a, (b, *c), d[e]`.
func (c *Code) targetsIn(span Span) []string {
	var words []string
	for _, target := range c.Split(span, ", *") {
		isAlone := target.End == target.First+1 || c.At(target.First+1) == ":"
		switch {
		case is(c.At(target.First), "( [") && c.Next(target.First) == target.End:
			words = append(words, c.targetsIn(c.Inside(target.First))...)
		case isAlone && c.Tokens[target.First].Kind == source.Word:
			words = append(words, c.At(target.First))
		}
	}
	return words
}
