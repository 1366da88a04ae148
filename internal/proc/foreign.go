package proc

import (
	"fmt"
	"strings"
	"time"
)

// What macOS and Windows report is read here, where tests on any system reach it.

// parsePS sums lines of resident KiB and CPU time as minutes:seconds.
func parsePS(table string) Usage {
	var sum Usage
	for line := range strings.Lines(table) {
		var kib, minutes int64
		var seconds float64
		if _, err := fmt.Sscanf(strings.TrimSpace(line), "%d %d:%f", &kib, &minutes, &seconds); err == nil {
			sum.Memory += kib << 10
			sum.CPU += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
			sum.processes++
		}
	}
	return sum
}

// StackOverflow is the Signal of a Windows program that runs out of stack.
const StackOverflow = "STACK_OVERFLOW"

// exceptionName returns the signal that corresponds to a Windows exit code, or "".
func exceptionName(code uint32) string {
	switch code {
	case 0xC0000005:
		return "SIGSEGV"
	case 0xC0000094:
		return "SIGFPE"
	case 0xC000001D:
		return "SIGILL"
	case 0xC0000374, 0xC0000409:
		return "SIGABRT"
	case 0xC00000FD:
		return StackOverflow
	}
	return ""
}
