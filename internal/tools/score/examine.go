package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"runtime"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/internal/verify"
	"github.com/baem-dev/baem/pkg/gen"
)

// examineArg makes the tool verify one file. Each has a process to itself, so that its
// CPU time can be told from that of the others.
const examineArg = "__examine"

// An examination is what verify made of one program.
type examination struct {
	Verdict judge.Verdict
	Named   []string
	Told    []string // the cause, in words
	// Foreseen are new cases, each with the answer that the named mistakes would give.
	Foreseen []oracle.Test

	Mended     string // the patched text, or ""
	Diff       string
	Reasons    []string
	Workaround bool
	Rules      []string       // of the edits in the patch
	Costs      map[string]int // the candidates that were tried, by rule
}

func newBuilder(o program.Options) (*program.Builder, error) {
	o.Languages = lang.All(runtime.GOOS)
	// Both outside programs and mutants are code that nobody has vouched for.
	o.Sandbox = proc.SandboxAvailable()
	return program.NewBuilder(o)
}

// examine does what "baem verify --jobs 1" does, and writes the examination as JSON.
func examine(ctx context.Context, path string, out io.Writer) error {
	const usualCases, usualSeed = 200, 1
	plan, err := judge.Generated(gen.Options{Shape: gen.Mix, Seed: usualSeed}, usualCases, 0)
	if err != nil {
		return err
	}
	builder, err := newBuilder(program.Options{})
	if err != nil {
		return err
	}
	defer builder.Close()
	v := verify.Verifier{
		Builder: builder, Plan: plan, Jobs: 1, Warm: true, Fix: true,
		Progress: func(msg.Message, int, int) {}, Update: func(int, verify.Result) {},
	}
	results, err := v.Run(ctx, []class.Work{{Source: program.Source{Name: filepath.Base(path), Path: path}}})
	if err != nil {
		return err
	}
	e, err := examinationOf(results[0])
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(e)
}

func examinationOf(r verify.Result) (e examination, err error) {
	e.Verdict = r.Verdict
	e.Costs = r.Patching.Costs
	story := r.Story()
	finding := r.Finding
	for _, id := range story.Mistakes() {
		e.Named = append(e.Named, string(id))
	}
	for _, sentence := range story.Summary() {
		e.Told = append(e.Told, "Cause: "+msg.English.Say(sentence))
	}
	if patch := r.Patching.Patch; patch != nil {
		e.Mended = text.Decode(patch.Content)
		e.Diff = patch.TextDiff
		e.Workaround = patch.Workaround
		e.Rules = patch.Rules
		// A patch can bear out mistakes that the answers alone left in doubt.
		finding = finding.BorneOutBy(patch.Tags, patch.Workaround)
		for _, reason := range patch.Reasons {
			e.Reasons = append(e.Reasons, fmt.Sprintf("Line %d: %s", reason.Line, msg.English.Say(reason.Words)))
		}
	}
	// A story that tells only some of the mistakes makes no claim about every answer.
	if len(e.Named) == 0 || len(e.Named) < len(finding.Named) {
		return e, nil
	}
	e.Foreseen, err = foresee(finding)
	return e, err
}

// foresee returns what a finding claims of cases that it was not drawn from. It makes
// no claim if it sets some cases aside, or if the program prints more than its answer.
func foresee(f diagnose.Finding) ([]oracle.Test, error) {
	if f.Cluttered || !f.Except.IsZero() {
		return nil, nil
	}
	var models []mistake.Model
	for _, cause := range f.Named {
		models = append(models, cause.Model)
	}
	tests, err := unseenTests(80)
	var foreseen []oracle.Test
	for _, t := range tests {
		if outcome := mistake.Together(models...).Predict(t.Case); outcome.Kind == mistake.Number {
			t.Answer = outcome.Number
			foreseen = append(foreseen, t)
		}
	}
	return foreseen, err
}

// unseenTests returns cases from a seed that baem uses for nothing else.
func unseenTests(count int) ([]oracle.Test, error) {
	const seed = 31903190
	plan, err := judge.Generated(gen.Options{Shape: gen.Mix, Seed: seed}, judge.SuiteSize()+count, 0)
	if err != nil {
		return nil, err
	}
	tests, err := plan.All()
	if err != nil {
		return nil, err
	}
	return tests[judge.SuiteSize():], nil
}
