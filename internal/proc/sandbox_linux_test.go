package proc

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"testing"

	"github.com/baem-dev/baem/internal/files"
)

func needSandbox(t *testing.T) {
	t.Helper()
	if SandboxAvailable() && len(SandboxGaps()) == 0 {
		return
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("the sandbox is missing or has gaps: %v", SandboxGaps())
	}
	t.Skip("the sandbox is missing or has gaps")
}

// makeFile makes a file that can be run, and the folders above it.
func makeFile(t *testing.T, text string, path ...string) string {
	t.Helper()
	name := filepath.Join(path...)
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
	return name
}

func listen(t *testing.T, network, address string) string {
	t.Helper()
	listener, err := net.Listen(network, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String()
}

func TestSandbox(t *testing.T) {
	needSandbox(t)
	outside := t.TempDir()
	shared := makeFile(t, "text", t.TempDir(), "shared")
	secret := makeFile(t, "text", outside, "secret")
	loopback := listen(t, "tcp", "127.0.0.1:0")
	packets, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = packets.Close() })
	us := strconv.Itoa(os.Getpid())

	for _, test := range []struct {
		action, target string
		allowed        bool
	}{
		{"write", "own", true},
		{"write", "/dev/null", true},
		{"write to TMPDIR", "", true},
		{"read", "/dev/stdin", true},
		{"read", "/proc/self/maps", true},
		{"read", shared, true},
		{"write", shared, false},
		{"read", secret, false},
		{"read", "/proc/self/root" + secret, false},
		{"read", "/proc/" + us + "/root" + secret, false},
		{"read", "/proc/" + us + "/environ", false},
		{"list", outside, false},
		{"list", "..", false},
		{"write", filepath.Join(outside, "new"), false},
		{"truncate", secret, false},
		{"chmod", secret, false},
		{"chown", secret, false},
		{"set dates", secret, false},
		{"symlink", secret, false},
		{"hard link", secret, false},
		{"remove", secret, false},
		{"tcp", loopback, false},
		{"multipath", loopback, false},
		{"udp", packets.LocalAddr().String(), false},
		{"unix", listen(t, "unix", filepath.Join(outside, "socket")), false},
		{"signal", us, false},
		{"signal", "its keeper", false},
	} {
		dir := t.TempDir()
		box := newBox(t, dir)
		free := actor(t, "try")
		free.Dir = dir
		free.Env = []string{"ACTION=" + test.action, "TARGET=" + test.target}
		confined := free
		confined.Sandbox = &Sandbox{Write: []string{dir}, Read: []string{shared, "/no/such/folder"}}

		got := string(mustRun(t, box, confined, "", Limits{}).Stdout)
		if got == "" || (got == "done") != test.allowed {
			t.Errorf("%s %s in the sandbox: %q", test.action, test.target, got)
		}
		if test.allowed {
			continue
		}
		if got := string(mustRun(t, box, free, "", Limits{}).Stdout); got != "done" {
			t.Errorf("%s %s fails without the sandbox too: %q", test.action, test.target, got)
		}
	}
}

func TestAToolchainUnderTheHomeWorks(t *testing.T) {
	needSandbox(t)
	for _, prefix := range []string{"tools/v1", ".local", "."} {
		home := t.TempDir()
		t.Setenv("HOME", home)
		library := makeFile(t, "library ", home, prefix, "lib", "data")
		secrets := []string{
			makeFile(t, "secret ", home, prefix, "notes"),
			makeFile(t, "secret ", home, ".local", "share", "keys"),
			makeFile(t, "secret ", home, prefix, "lib", "class", "sol.py"),
		}
		tool := makeFile(t, fmt.Sprintf("#!/bin/sh\ncat %s %s\n", library, strings.Join(secrets, " ")), home, prefix, "bin", "tool")
		dir := t.TempDir()
		c := Command{Args: []string{tool}, Dir: dir}
		box := newBox(t, dir)
		if got := string(mustRun(t, box, c, "", Limits{}).Stdout); got != "library secret secret secret " {
			t.Errorf("in ~/%s, without the sandbox: %q", prefix, got)
		}
		c.Sandbox = &Sandbox{Write: []string{dir}, Hide: []string{filepath.Dir(secrets[2])}}
		if got := string(mustRun(t, box, c, "", Limits{}).Stdout); got != "library " {
			t.Errorf("in ~/%s: %q", prefix, got)
		}
	}
}

func TestAVenvOpensNoMoreOfItsFolder(t *testing.T) {
	needSandbox(t)
	course, base := t.TempDir(), t.TempDir()
	makeFile(t, "home = "+base+"/bin\n", course, "pyvenv.cfg")
	paths := []string{
		makeFile(t, "library ", base, "lib", "python3.11", "os.py"),
		makeFile(t, "package ", course, "lib", "python3.11", "site-packages", "numpy.py"),
		makeFile(t, "secret ", course, "marks.csv"),
		makeFile(t, "secret ", course, "src", "answer.py"),
		makeFile(t, "secret ", course, "lib", "answer.py"),
		makeFile(t, "secret ", course, "bin", "upload-marks"),
	}
	python := makeFile(t, "#!/bin/sh\ncat "+strings.Join(paths, " "), course, "bin", "python3")
	dir := t.TempDir()
	c := Command{Args: []string{python}, Dir: dir, Sandbox: &Sandbox{Write: []string{dir}}}
	if got := string(mustRun(t, newBox(t, dir), c, "", Limits{}).Stdout); got != "library package " {
		t.Errorf("it read %q", got)
	}
}

func TestOnlyTheToolchainsVariablesEnterTheSandbox(t *testing.T) {
	needSandbox(t)
	t.Setenv("LMS_TOKEN", "secret")
	t.Setenv("PYENV_VERSION", "3.11")
	dir := t.TempDir()
	c := Command{Args: []string{"/usr/bin/env"}, Env: []string{"GIVEN=1"}, Sandbox: &Sandbox{Write: []string{dir}}}
	got := string(mustRun(t, newBox(t, dir), c, "", Limits{}).Stdout)
	for entry, wanted := range map[string]bool{"secret": false, "PYENV_VERSION=3.11": true, "GIVEN=1": true, "TMPDIR=" + dir: true} {
		if strings.Contains(got, entry) != wanted {
			t.Errorf("%q is there: %v\n%s", entry, !wanted, got)
		}
	}
}

// One box serves both, so this also shows that rules are not kept for another sandbox.
func TestOnlyAToolThatMaySetModesCan(t *testing.T) {
	needSandbox(t)
	box := newBox(t, t.TempDir())
	for _, may := range []bool{true, false} {
		dir := t.TempDir()
		own := makeFile(t, "", dir, "own")
		c := Command{Args: []string{"/bin/sh", "-c", "cat own && echo read && chmod 600 own"}, Dir: dir}
		c.Sandbox = &Sandbox{Write: []string{dir}, SetsModes: may}
		result := mustRun(t, box, c, "", Limits{})
		info, err := os.Stat(own)
		if err != nil || string(result.Stdout) != "read\n" || (info.Mode().Perm() == 0o600) != may {
			t.Errorf("may %v: %v, %v, %+v", may, info.Mode(), err, result)
		}
	}
}

func TestALinkBesideAHiddenFolderDoesNotExposeIt(t *testing.T) {
	dir := files.Resolve(t.TempDir())
	open := makeFile(t, "", dir, "open")
	hidden := filepath.Dir(makeFile(t, "", dir, "class", "sol.py"))
	if err := os.Symlink(hidden, filepath.Join(dir, "link")); err != nil {
		t.Fatal(err)
	}
	if got := without(dir, []string{hidden}); !slices.Equal(got, []string{open}) {
		t.Errorf("readable: %q", got)
	}
}

func TestAProgramThatCannotStartInTheSandboxIsAnError(t *testing.T) {
	needSandbox(t)
	dir := t.TempDir()
	c := Command{Args: []string{filepath.Join(dir, "missing")}, Sandbox: &Sandbox{Write: []string{dir}}}
	if _, err := newBox(t, dir).Run(t.Context(), c, nil, Limits{}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
