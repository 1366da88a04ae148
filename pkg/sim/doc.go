// Package sim plays the snake game of Baekjoon problem 3190.
//
// A snake of length 1 starts at row 1, column 1 of a square board, heading
// right. Each second:
//
//  1. The head moves one cell.
//  2. If that cell is off the board or part of the body, the game ends. The
//     tail has not moved yet, so its cell is deadly too.
//  3. If the cell holds an apple, the apple is gone and the tail stays.
//     Otherwise the tail moves up.
//  4. If a turn is listed for this second, the snake turns.
//
// [Solve] tells how a [Case] ends, at a cost that depends on the number of
// apples and turns and never on the board or the length of the game. [Trace]
// does the same work and keeps the [Path], so that any second can be looked up.
// A [Game] advances one second at a time and can be steered as it goes.
package sim
