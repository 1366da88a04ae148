//go:build !windows

package tty

import "os"

// EndOfInput is what a person types to end stdin.
const EndOfInput = "Ctrl-D"

func enableEscapes(*os.File) bool { return true }
