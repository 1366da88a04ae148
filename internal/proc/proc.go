// Package proc runs one process at a time under limits, measures it, and leaves
// nothing of it behind. The limits guard against accidents. To guard against a
// program that means harm, give its Command a Sandbox.
package proc

import (
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A Command is a program to start, without a shell.
type Command struct {
	Args  []string // Args[0] is the program's path
	Dir   string
	Env   []string // NAME=value, added to our own environment
	Unset []string // names that are left out of our own environment

	Sandbox *Sandbox // nil leaves the program with the user's permissions
}

// environment returns the variables that the program starts with.
func (c Command) environment() []string {
	dropped := slices.Clone(c.Unset)
	for _, entry := range c.Env {
		dropped = append(dropped, variableName(entry))
	}
	inherited := os.Environ()
	if c.Sandbox != nil {
		inherited = c.Sandbox.environment()
	}
	inherited = slices.DeleteFunc(inherited, func(entry string) bool {
		return slices.ContainsFunc(dropped, func(name string) bool { return sameVariable(name, variableName(entry)) })
	})
	return append(inherited, c.Env...)
}

func variableName(entry string) string {
	name, _, _ := strings.Cut(entry, "=")
	return name
}

func sameVariable(a, b string) bool {
	return a == b || runtime.GOOS == "windows" && strings.EqualFold(a, b)
}

// Limits bound a run. Zero is no limit. Time in which the program waits for a
// core or for the disk counts toward neither of the two limits on time, so a busy
// machine makes a run slower and leaves its result alone.
type Limits struct {
	CPU    time.Duration
	Idle   time.Duration
	Memory int64 // resident bytes
	Output int64 // bytes on stdout

	// Loose limits are checked a tenth as often, which is enough for a compiler.
	Loose bool
}

// A Limit names the one that a run broke.
type Limit string

// The limits.
const (
	CPU       Limit = "cpu"
	Idle      Limit = "idle"
	Memory    Limit = "memory"
	Output    Limit = "output"
	Processes Limit = "processes"
)

// MaxProcesses is how many processes a program may have at once.
const MaxProcesses = 64

// ErrStarved ends a run that has taken many times its limits without breaking
// one. It says nothing about the program.
var ErrStarved = errors.New("the computer is too busy to run it")

// ErrUnmeasured ends a run about which the system tells nothing, so that no limit
// could be kept. It says nothing about the program either.
var ErrUnmeasured = errors.New("the system does not report its time and memory")

// Usage is what a program and its children have used.
type Usage struct {
	CPU    time.Duration
	Wall   time.Duration // from start to end, by the clock
	Idle   time.Duration // the part of Wall in which all its threads slept; 0 without a limit on it
	Memory int64         // peak resident bytes

	processes int
}

// A Result is how a run ended.
type Result struct {
	Usage
	Exit   int
	Signal string // such as "SIGSEGV", if one ended the program
	Broke  Limit
	Stdout []byte `json:"-"`
	Stderr []byte `json:"-"` // its end only
}

// Failed reports whether the program did anything but exit with 0.
func (r Result) Failed() bool { return r.Exit != 0 || r.Signal != "" || r.Broke != "" }
