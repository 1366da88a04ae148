package sim

// A Cell is a place on the board. Row 1, column 1 is the top left corner.
type Cell struct{ Row, Col int }

var start = Cell{1, 1}

// On reports whether c lies on a board of the given size.
func (c Cell) On(size int) bool {
	return c.Row >= 1 && c.Row <= size && c.Col >= 1 && c.Col <= size
}

// Move returns the cell that lies the given number of steps from c.
func (c Cell) Move(h Heading, steps int) Cell {
	unit := units[h%4]
	return Cell{c.Row + unit.Row*steps, c.Col + unit.Col*steps}
}

// Room returns how many steps fit between c and the wall of a board of the
// given size.
func (c Cell) Room(h Heading, size int) int {
	return [4]int{size - c.Col, size - c.Row, c.Col - 1, c.Row - 1}[h%4]
}

// A Heading is the way the head points on the board.
type Heading uint8

// The headings, clockwise from the one that the snake starts with.
const (
	Right Heading = iota
	Down
	Left
	Up
)

var units = [4]Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

// Turn returns the heading after a quarter turn.
func (h Heading) Turn(side Side) Heading {
	if side == TurnLeft {
		return (h + 3) % 4
	}
	return (h + 1) % 4
}

// String returns "right", "down", "left" or "up".
func (h Heading) String() string {
	return [4]string{"right", "down", "left", "up"}[h%4]
}

// A Side is the way that the snake turns. Its value is the judge's letter.
type Side byte

// The two turns.
const (
	TurnLeft  Side = 'L'
	TurnRight Side = 'D'
)

// Opposite returns the other side.
func (s Side) Opposite() Side {
	if s == TurnLeft {
		return TurnRight
	}
	return TurnLeft
}
