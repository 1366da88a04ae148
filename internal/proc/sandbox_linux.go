package proc

import (
	"os"
	"reflect"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// SandboxAvailable reports whether this system can confine a program.
func SandboxAvailable() bool { return enforces(landlock.V1) && canFilterCalls() }

// SandboxGaps returns what an available sandbox fails to stop on this system.
func SandboxGaps() []Gap {
	var gaps []Gap
	if !enforces(landlock.V3) {
		gaps = append(gaps, GapTruncate)
	}
	if !enforces(landlock.V6) {
		gaps = append(gaps, GapSignals)
	}
	return gaps
}

// enforces reports whether the kernel has all of a version of Landlock.
func enforces(version landlock.Config) bool {
	ruleset, _, err := version.NewRulesetFD()
	if err != nil {
		return false
	}
	_ = syscall.Close(ruleset)
	return true
}

// newRuleset returns Landlock rules that allow these paths and nothing else.
func newRuleset(read, write []string) (*os.File, error) {
	const readFile = ll.AccessFSReadFile | ll.AccessFSExecute
	const readFolder = readFile | ll.AccessFSReadDir
	// Links and pipes are left out. We work in these folders too, and must not be
	// led out of them or made to wait.
	change := landlock.AccessFSSet(readFolder | ll.AccessFSWriteFile | ll.AccessFSTruncate |
		ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSRemoveFile | ll.AccessFSRemoveDir)
	// Asked of an older kernel, this right would make BestEffort drop all the rules.
	if enforces(landlock.V2) {
		change |= ll.AccessFSRefer
	}
	rules := []landlock.Rule{
		landlock.PathAccess(change, write...),
		landlock.RWFiles("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom").IgnoreIfMissing(),
	}
	for _, path := range read {
		info, err := os.Stat(path)
		switch {
		case err != nil: // What we cannot reach needs no rule.
		case info.IsDir():
			rules = append(rules, landlock.PathAccess(readFolder, path))
		default:
			rules = append(rules, landlock.PathAccess(readFile, path))
		}
	}
	ruleset, _, err := landlock.V10.BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return nil, sandboxError("its rules", err)
	}
	if ruleset < 0 {
		return nil, ErrNoSandbox
	}
	return os.NewFile(uintptr(ruleset), "ruleset"), nil
}

// A confiner starts programs in sandboxes. It keeps the last rules, since a
// keeper starts one program many times and making them costs more than a run.
type confiner struct {
	program string
	sandbox Sandbox
	ruleset *os.File // nil before the first start
}

func (c *confiner) start(args []string, attributes *syscall.ProcAttr, s Sandbox) (pid int, err error) {
	if c.ruleset == nil || c.program != args[0] || !reflect.DeepEqual(c.sandbox, s) {
		ruleset, err := newRuleset(s.readable(args[0]), s.Write)
		if err != nil {
			return 0, err
		}
		_ = c.ruleset.Close()
		*c = confiner{args[0], s, ruleset}
	}
	return forkConfined(args, attributes, c.ruleset.Fd(), callFilter(s.SetsModes))
}
