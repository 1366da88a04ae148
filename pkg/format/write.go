package format

import (
	"strconv"

	"github.com/baem-dev/baem/pkg/sim"
)

// Append appends c to text in the judge's exact layout.
func Append(text []byte, c sim.Case) []byte {
	text = appendNumber(text, int64(c.Size), '\n')
	text = appendNumber(text, int64(len(c.Apples)), '\n')
	for _, apple := range c.Apples {
		text = appendNumber(text, int64(apple.Row), ' ')
		text = appendNumber(text, int64(apple.Col), '\n')
	}
	text = appendNumber(text, int64(len(c.Turns)), '\n')
	for _, turn := range c.Turns {
		text = append(appendNumber(text, turn.Second, ' '), byte(turn.Side), '\n')
	}
	return text
}

// Text returns c in the judge's exact layout.
func Text(c sim.Case) string { return string(Append(nil, c)) }

func appendNumber(text []byte, number int64, after byte) []byte {
	return append(strconv.AppendInt(text, number, 10), after)
}
