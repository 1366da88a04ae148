package format

import (
	"math/bits"

	"github.com/baem-dev/baem/pkg/sim"
)

// withoutRepeats removes each apple that is listed again, in place. It returns
// the first such apple and its position, which is -1 if there is none.
//
// A map would cost as much as all the rest of reading a million apples, so this
// is a table of positions with linear probing.
func withoutRepeats(apples []sim.Cell) (distinct []sim.Cell, at int, repeated sim.Cell) {
	width := bits.Len(uint(len(apples))) + 1
	table := make([]int32, 1<<width)
	distinct, at = apples[:0], -1
	for i, apple := range apples {
		hash := (uint64(apple.Row)<<32 | uint64(apple.Col)) * 0x9E3779B97F4A7C15
		slot := int((hash ^ hash>>32) * 0x9E3779B97F4A7C15 >> (64 - width))
		for table[slot] != 0 && distinct[table[slot]-1] != apple {
			slot = (slot + 1) & (len(table) - 1)
		}
		if table[slot] == 0 {
			distinct = append(distinct, apple)
			table[slot] = int32(len(distinct))
		} else if at < 0 {
			at, repeated = i, apple
		}
	}
	return distinct, at, repeated
}
