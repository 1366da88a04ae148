package sim

import (
	"slices"
	"sort"
)

// A Path is a finished game in which any second can be looked up in
// logarithmic time. After second s, the body lies on the cells that the head
// entered in the last Length(s) seconds.
type Path struct {
	legs   []leg
	meals  []int64
	result Result
}

// Result returns how the game ends.
func (p *Path) Result() Result { return p.result }

// Head returns the cell that the head enters in the given second, and the
// heading with which it arrives. Seconds before the start count as second 0,
// and seconds after the end as the fatal one.
func (p *Path) Head(second int64) (Cell, Heading) {
	return headAt(p.legs, min(max(second, 0), p.result.Second))
}

// Length returns the snake's length after the given second.
func (p *Path) Length(second int64) int {
	return 1 + countBefore(p.meals, min(second, p.result.Second)+1)
}

// Meals returns the seconds at which the snake eats, in order.
func (p *Path) Meals() []int64 { return slices.Clone(p.meals) }

func headAt(legs []leg, second int64) (Cell, Heading) {
	l := legs[sort.Search(len(legs), func(i int) bool { return legs[i].first > second })-1]
	return l.entry().Move(l.heading, int(second-l.first)), l.heading
}

// countBefore returns how many of the sorted seconds are before the given one.
func countBefore(seconds []int64, second int64) int {
	count, _ := slices.BinarySearch(seconds, second)
	return count
}
