//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// downloaded returns a folder with a solution and a settings file.
func downloaded(t *testing.T, settings string) string {
	t.Helper()
	folder := filepath.Dir(write(t, "baem.yaml", settings))
	if err := os.WriteFile(filepath.Join(folder, "sol.sh"), []byte("exec baem solve\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

// terminalIn returns a terminal in a folder, and a way to type a line and wait for a text.
func terminalIn(t *testing.T, folder string) (terminal, func(line, want string)) {
	t.Helper()
	term := newTerminal(t)
	term.press("ready 0", "unset CI; cd '"+folder+"'; echo ready $?", "Enter")
	return term, func(line, want string) {
		t.Helper()
		term.press("cleared 0", "clear; echo cleared $?", "Enter")
		term.press(want, line+"; echo exit $?", "Enter")
	}
}

func TestAFoldersCommandsNeedConsentOnATerminal(t *testing.T) {
	t.Parallel()
	settings := func(mark string) string {
		return "verify: {cases: 1}\nlanguages: {shell: {extensions: [sh], compile: [touch, '" + mark + "'], run: [sh, '{source}']}}\n"
	}
	mark := filepath.Join(t.TempDir(), "ran")
	folder := downloaded(t, settings(mark))
	term, enter := terminalIn(t, folder)

	// A command that runs nothing has nothing to ask.
	enter("baem generate --seed 1 >/dev/null", "exit 0")
	enter("baem verify sol.sh </dev/null", "[y/n]")
	term.press("going on without languages.shell.compile", "n", "Enter")
	enter("baem verify sol.sh", "to be asked again")
	if exists(mark) {
		t.Fatal("the command ran against the answer")
	}

	// Other content is another question.
	if err := os.WriteFile(filepath.Join(folder, "baem.yaml"), []byte(settings(mark)+"# edited\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	enter("baem verify sol.sh", "[y/n]")
	term.press("exit 0", "y", "Enter")
	enter("baem verify sol.sh", "exit 0")
	if !exists(mark) {
		t.Error("the command did not run")
	}
}

func TestWritingElsewhereAndDroppingTheSandboxNeedConsent(t *testing.T) {
	t.Parallel()
	elsewhere := t.TempDir()
	for _, setting := range []string{"report: [a.csv, link/a.csv]", "save: " + elsewhere, "feedback: ../pages", "sandbox: false", "no-sandbox: true"} {
		folder := downloaded(t, "verify: {cases: 1, "+setting+"}")
		if err := os.Symlink(elsewhere, filepath.Join(folder, "link")); err != nil {
			t.Fatal(err)
		}
		term, enter := terminalIn(t, folder)
		enter("baem verify -- baem solve", "[y/n]")
		term.press("exit 0", "n", "Enter")
		if written, _ := os.ReadDir(elsewhere); len(written) > 0 || exists(folder, "../pages") {
			t.Errorf("%s wrote %v", setting, written)
		}
	}

	folder := downloaded(t, "verify: {cases: 1, report: a.csv, save: "+elsewhere+"}")
	_, enter := terminalIn(t, folder)
	enter("baem verify --save mine -- baem solve", "exit 0")
	if !exists(folder, "a.csv") {
		t.Error("a report inside the folder was not written")
	}
}

func TestAFoldersCommandRunsInAScriptOnlyIfItWasAgreedTo(t *testing.T) {
	t.Parallel()
	mark := filepath.Join(t.TempDir(), "ran")
	folder := downloaded(t, "verify: {cases: 1}\nlanguages: {shell: {extensions: [sh], compile: [touch, '"+mark+"'], run: [sh, '{source}']}}")
	script := exec.Command(baem, "verify", "sol.sh")
	script.Dir = folder
	out, _ := script.CombinedOutput()
	if exists(mark) || !strings.Contains(string(out), "add --config baem.yaml\nnote: going on without languages.shell.compile, languages.shell.run\n") {
		t.Fatalf("ran: %t\n%s", exists(mark), out)
	}

	term, enter := terminalIn(t, folder)
	enter("baem verify sol.sh", "[y/n]")
	term.press("exit 0", "y", "Enter")
	enter("rm '"+mark+"'; baem verify sol.sh >log 2>&1", "exit 0")
	if !exists(mark) {
		t.Error("the answer did not hold for a script")
	}
}
