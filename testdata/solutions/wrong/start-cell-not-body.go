package main

import (
	"bufio"
	"fmt"
	"os"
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
	for fmt.Fscan(in, &count); count > 0; count-- {
		var second int
		var letter string
		fmt.Fscan(in, &second, &letter)
		turns[second] = letter
	}

	head, way := cell{1, 1}, cell{0, 1}
	snake, body := []cell{head}, map[cell]bool{}
	for second := 1; ; second++ {
		head = cell{head.row + way.row, head.col + way.col}
		if head.row < 1 || head.col < 1 || head.row > size || head.col > size || body[head] {
			fmt.Println(second)
			return
		}
		snake, body[head] = append(snake, head), true
		if !apples[head] {
			delete(body, snake[0])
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
