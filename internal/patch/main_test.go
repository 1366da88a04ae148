package patch

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/pkg/gen"
)

func TestMain(m *testing.M) {
	proc.KeepIfAsked()
	// The tests share the machine, so a search must end by its budget and not by the clock.
	if err := os.Setenv("BAEM_PATCH_TIME", "20m"); err != nil {
		panic(err)
	}
	m.Run()
}

var toolFor = map[string]string{".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node", ".py": "python3"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// replaced returns a text with some parts replaced, given as old and new.
func replaced(text string, replacements ...string) string {
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(text, pair[0]) {
			panic("no " + pair[0] + " in\n" + text)
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

// builtTask builds a program, and knows nothing yet of what is wrong with it.
func builtTask(t *testing.T, name, code string) Task {
	t.Helper()
	if _, err := exec.LookPath(toolFor[filepath.Ext(name)]); testing.Short() || err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs", toolFor[filepath.Ext(name)])
	}
	builder := must(program.NewBuilder(program.Options{Languages: lang.All(runtime.GOOS)}))
	t.Cleanup(builder.Close)
	task := Task{
		Source:  program.Source{Name: name, Path: filepath.Join(t.TempDir(), name), Content: []byte(code)},
		Plan:    must(judge.Generated(gen.Options{Shape: gen.Mix, Seed: usualSeed}, UsualCases, 0)),
		Builder: builder,
		Judge: func(p *program.Program) *judge.Judge {
			return &judge.Judge{Program: p, Limits: p.Limits, Warm: p.CanRunWarm()}
		},
		Began:    time.Now(),
		Progress: func(msg.Message, int, int) {},
	}
	task.Program = must(builder.Build(t.Context(), task.Source))
	task.Checked = func() (*program.Program, error) { return task.build(t.Context(), task.Source.Content, lang.Checked) }
	return task
}

// failingTask also judges the program and explains its failure, as verify does.
func failingTask(t *testing.T, name, code string) Task {
	t.Helper()
	task := builtTask(t, name, code)
	j := task.Judge(task.Program)
	task.Failure = must(j.Run(t.Context(), task.Plan, judge.Options{})).Failure
	if task.Failure == nil {
		t.Fatalf("it passes:\n%s", code)
	}
	explainer := explain.Explainer{Judge: j, Subject: diagnose.Subject{Language: task.Program.Language, File: task.Program.File}}
	explanation := must(explainer.Explain(t.Context(), *task.Failure))
	task.Example = &explanation.Counterexample.Test
	task.Finding = explanation.Finding
	return task
}
