package proc

import (
	"errors"
	"os"
	"strings"
)

// A Sandbox confines a program and all that it starts. The program has no network
// and cannot signal a process outside. Beside the files named here, it can read
// only the system's folders and its toolchain. docs/sandbox.md lists what is not
// stopped.
type Sandbox struct {
	Write []string // folders that it may read and change; the first is its TMPDIR
	Read  []string // files and folders that it may read and run
	Hide  []string // what it must not read even inside a system folder or a toolchain

	// SetsModes lets it change the mode and dates of files, as a linker must. That cannot
	// be kept to its own files, so it is only for tools that run none of a source's code.
	SetsModes bool
}

// toolchainVariables are all that a confined program gets of our environment, which
// may hold secrets. They say where tools are, and which version is wanted.
const toolchainVariables = `PATH HOME LANG LC_ALL LC_CTYPE TZ
	LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH COMPILER_PATH GCC_EXEC_PREFIX
	JAVA_HOME KOTLIN_HOME GOROOT GOTOOLCHAIN RUSTUP_HOME RUSTUP_TOOLCHAIN CARGO_HOME
	PYTHONHOME VIRTUAL_ENV CONDA_PREFIX CONDA_BUILD_SYSROOT PYENV_ROOT PYENV_VERSION RBENV_ROOT RBENV_VERSION
	ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR`

// environment returns the variables that a program in the sandbox starts with.
func (s *Sandbox) environment() []string {
	var entries []string
	for name := range strings.FieldsSeq(toolchainVariables) {
		if value, isSet := os.LookupEnv(name); isSet {
			entries = append(entries, name+"="+value)
		}
	}
	if len(s.Write) > 0 {
		entries = append(entries, "TMPDIR="+s.Write[0])
	}
	return entries
}

// ErrNoSandbox is the error of a Command with a Sandbox, where there is none.
var ErrNoSandbox = errors.New("this system has no sandbox")

// A Gap is something that the sandbox should stop, and that this kernel cannot.
type Gap string

// The gaps.
const (
	// GapTruncate lets a program empty any file of the user's. Version 3 of Landlock closes it.
	GapTruncate Gap = "truncate"
	// GapSignals lets a program signal the user's other processes. Version 6 closes it,
	// but go-landlock uses that only on a kernel which reports a later fix to it.
	GapSignals Gap = "signals"
)
