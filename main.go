// Baem solves, generates and checks cases of Baekjoon problem 3190, and finds the
// smallest input that breaks a solution.
package main

import (
	"os"

	"github.com/baem-dev/baem/cmd"
)

func main() { os.Exit(cmd.Main()) }
