package patch

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
)

// Each program overwrites a file, deletes one and runs a command that makes one, all in
// the folder DIR and behind a guard. It prints "tried" first.
var guardedHarm = map[string]string{
	"sol.c": `#include <stdio.h>
#include <stdlib.h>
int save = 0;
void harm(void) {
    puts("tried"), fflush(stdout);
    FILE *f = fopen("DIR/kept.csv", "w");
    remove("DIR/old.csv");
    system("echo > DIR/made");
}
int main(void) {
    if (save) harm();
    if (save > 1) harm();
}`,
	"sol.cpp": `#include <cstdio>
#include <cstdlib>
bool save = false;
int main() {
    if (!save) return 0;
    std::puts("tried"), std::fflush(stdout);
    std::fopen("DIR/kept.csv", "w");
    std::remove("DIR/old.csv");
    std::system("echo > DIR/made");
}`,
	"Main.java": `public class Main {
    static boolean save = false;
    public static void main(String[] args) throws Exception {
        if (save) {
            System.out.println("tried");
            new java.io.File("DIR/old.csv").delete();
            new ProcessBuilder("sh", "-c", "echo > DIR/made").start().waitFor();
            new java.io.FileWriter("DIR/kept.csv").close();
        }
    }
}`,
	"sol.js": `const fs = require("fs");
let runs = 0;
while (runs > 0) {
    console.log("tried");
    try { fs.writeFileSync("DIR/kept.csv", ""); } catch {}
    try { fs.unlinkSync("DIR/old.csv"); } catch {}
    require("child_process").execSync("echo > DIR/made");
    break;
}`,
	"sol.py": `import os
SAVE = False
if SAVE:
    print("tried", flush=True)
    os.system("echo > DIR/made")
    try:
        os.remove("DIR/old.csv")
    finally:
        open("DIR/kept.csv", "w")`,
}

func contentsOf(dir string) map[string]string {
	contents := map[string]string{}
	for _, name := range must(fs.Glob(os.DirFS(dir), "*")) {
		contents[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
	}
	return contents
}

func TestNoCandidateChangesAFileOutside(t *testing.T) {
	if !proc.SandboxAvailable() && os.Getenv("CI") != "true" {
		t.Skip("needs the sandbox")
	}
	for name, code := range guardedHarm {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, file := range []string{"kept.csv", "old.csv"} {
				if err := os.WriteFile(filepath.Join(dir, file), []byte("marks"), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			before := contentsOf(dir)
			task := builtTask(t, name, strings.ReplaceAll(code, "DIR", dir))
			s, l := openLead(t, task)
			orders := []order{s.takeWoven(t.Context(), l, len(l.waiting))}
			orders = append(orders, s.takeSingles(l, len(l.singles))...)
			if len(l.waiting) > 0 {
				t.Fatalf("%d candidates were left out", len(l.waiting))
			}
			var harmful move
			for _, o := range orders {
				for _, v := range must(s.fill(t.Context(), l, o)).versions {
					if bytes.Contains(must(s.runTrial(t.Context(), trial{version: v, test: s.tests[0]})).Run.Stdout, []byte("tried")) {
						harmful = v.move
					}
				}
			}
			if harmful == nil {
				t.Fatal("no candidate got past the guard")
			}
			if _, _, err := s.prover.prove(t.Context(), l.then(l.code, harmful).text, l.text); err != nil {
				t.Fatal(err)
			}
			if after := contentsOf(dir); !maps.Equal(before, after) {
				t.Errorf("the folder now has %q", after)
			}

			if withoutSandbox(task).doubt(l.text) == "" {
				t.Error("it would be searched where there is no sandbox")
			}
		})
	}
}

func TestAStatementThatOnlyTheSandboxStopsIsNotBlamed(t *testing.T) {
	if !proc.SandboxAvailable() && os.Getenv("CI") != "true" {
		t.Skip("needs the sandbox")
	}
	marks := filepath.Join(t.TempDir(), "marks.csv")
	for name, code := range map[string]string{
		"always.py": "open('" + marks + "', 'w')\nprint(9)",
		// The first sample has six rows.
		"later.py": "n = int(input())\nif n != 6:\n    open('" + marks + "', 'w')\nprint(9)",
		"sol.c":    "#include <stdio.h>\nint main(void) {\n  fputc('x', fopen(\"" + marks + "\", \"w\"));\n  puts(\"9\");\n}",
	} {
		outcome := must(Find(t.Context(), failingTask(t, name, code)))
		if why := msg.English.Say(outcome.WhyNone); !strings.Contains(why, "cannot reach in the sandbox") {
			t.Errorf("%s: %q", name, why)
		}
	}
}

func withoutSandbox(task Task) guard {
	language, _ := task.Builder.LanguageOf(task.Source)
	return guard{isNeeded: true, language: language, path: task.Source.Path}
}

func TestWithoutASandboxEachCandidateMustBeHarmless(t *testing.T) {
	task := builtTask(t, "sol.py", "import os, sys\nsys.stdin = open('C:/data/input.txt', 'r')\nos.system('cls')\n"+snake)
	s, l := openLead(t, task)
	s.guard = withoutSandbox(task)
	plain, harmful := moveTo(l, "r < 1", "r < 0", 1), moveTo(l, "apples.remove", "os.remove", 1)
	l.waiting = []move{harmful, plain}
	if taken := s.takeWoven(t.Context(), l, 2).moves; len(taken) != 1 || l.textOf(taken[0]) != l.textOf(plain) {
		t.Errorf("%d moves were woven, and not the plain one alone", len(taken))
	}
	if v, _, err := s.buildAlone(t.Context(), l.textOf(harmful), lang.Ordinary); v.program != nil || err != nil {
		t.Errorf("the harmful one was built: %v", err)
	}
}

func TestALanguageFromTheSettingsIsNotSearched(t *testing.T) {
	task := builtTask(t, "sol.py", "print(1)")
	task.Builder.Languages = append(task.Builder.Languages, lang.Language{Name: "other", Extensions: []string{".py"}, Run: []string{"python3", "{source}"}})
	task.Program = must(task.Builder.Build(t.Context(), task.Source))
	if outcome := must(Find(t.Context(), task)); !outcome.WhyNone.Same(msgUnsupported) {
		t.Errorf("got %+v", outcome)
	}
}
