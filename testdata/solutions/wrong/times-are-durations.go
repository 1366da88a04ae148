package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

type cell struct{ row, col int }

func main() {
	in := bufio.NewReader(os.Stdin)
	var size, count int
	apples, turns := map[cell]bool{}, map[int]string{}
	for fmt.Fscan(in, &size, &count); count > 0; count-- {
		var apple cell
		fmt.Fscan(in, &apple.row, &apple.col)
		apples[apple] = true
	}
	clock := 0
	for fmt.Fscan(in, &count); count > 0; count-- {
		var second int
		var letter string
		fmt.Fscan(in, &second, &letter)
		clock += second
		turns[clock] = letter
	}

	head, way := cell{1, 1}, cell{0, 1}
	snake := []cell{head}
	for second := 1; ; second++ {
		head = cell{head.row + way.row, head.col + way.col}
		if head.row < 1 || head.col < 1 || head.row > size || head.col > size || slices.Contains(snake, head) {
			fmt.Println(second)
			return
		}
		if snake = append(snake, head); !apples[head] {
			snake = snake[1:]
		}
		delete(apples, head)
		switch turns[second] {
		case "D":
			way = cell{way.col, -way.row}
		case "L":
			way = cell{-way.col, way.row}
		}
	}
}
