package sim

type content uint8

const (
	holdsNothing content = iota
	holdsApple
	holdsBody
)

// A grid tells what each cell holds. It is an array for boards of about the
// contest's size, and a map of the cells in use for larger ones.
type grid struct {
	size   int
	dense  []content
	sparse map[Cell]content
}

func newGrid(size int) grid {
	if size <= 256 {
		return grid{size: size, dense: make([]content, size*size)}
	}
	return grid{sparse: map[Cell]content{}}
}

func (g *grid) get(c Cell) content {
	if g.dense == nil {
		return g.sparse[c]
	}
	return g.dense[(c.Row-1)*g.size+c.Col-1]
}

func (g *grid) set(c Cell, what content) {
	switch {
	case g.dense != nil:
		g.dense[(c.Row-1)*g.size+c.Col-1] = what
	case what == holdsNothing:
		delete(g.sparse, c)
	default:
		g.sparse[c] = what
	}
}
