// Baem solves, generates and checks cases of Baekjoon problem 3190, and finds the
// smallest input that breaks a solution.
//
// The runtime need not name its memory for debuggers or watch for a change in the number
// of cores. Both cost time at the start of every command.
//
//go:debug decoratemappings=0
//go:debug updatemaxprocs=0
package main

import (
	"os"

	"github.com/baem-dev/baem/cmd"
)

func main() { os.Exit(cmd.Main()) }
