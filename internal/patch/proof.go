package patch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/program"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/pkg/gen"
)

// FreshCases is how many cases a patch must pass that the search never saw.
const FreshCases = 400

// UsualCases is how many cases verify runs by default. A patch must pass them,
// whichever were asked for.
const UsualCases = 200

const usualSeed = 1

// searchCases is how many of them the search runs. The proof hands it any other that matters.
const searchCases = 80

// A prover has the last word on a patch.
type prover struct {
	Task
	content []byte        // of the user's file
	sample  oracle.Test   // the first official one
	known   []oracle.Test // what the search runs: the failures and the first of the usual cases
	beyond  []oracle.Test // the failures, and the usual cases if the plan has others
	seed    uint64        // of the last fresh cases
}

func newProver(task Task) (*prover, error) {
	content, err := task.original()
	if err != nil {
		return nil, err
	}
	// The seed is fixed, so that a search can be repeated, and is one that nobody types.
	p := &prover{Task: task, content: content, seed: 0x9e3779b97f4a7c15}
	planned, err := p.Plan.First(UsualCases).All()
	if err != nil {
		return nil, err
	}
	usual, err := generated(usualSeed, UsualCases)
	if err != nil {
		return nil, err
	}
	p.sample = usual[0]
	var failed []oracle.Test
	if p.Example != nil {
		failed = []oracle.Test{*p.Example, p.Failure.Test}
	}
	if p.Undefined != nil && p.Undefined.Test != nil {
		failed = []oracle.Test{*p.Undefined.Test}
	}
	isUsual := slices.EqualFunc(planned, usual, func(a, b oracle.Test) bool { return bytes.Equal(a.Input, b.Input) })
	if !isUsual {
		p.beyond = usual
	}
	p.known = slices.Concat(failed, usual[:searchCases])
	p.beyond = slices.Concat(failed, p.beyond)
	return p, nil
}

func generated(seed uint64, count int) ([]oracle.Test, error) {
	plan, err := judge.Generated(gen.Options{Shape: gen.Mix, Seed: seed}, count, 0)
	if err != nil {
		return nil, err
	}
	return plan.All()
}

// patchTo returns the patch that turns the solution into a text.
func (p *prover) patchTo(code string) *Patch { return new(NewPatch(p.fileName(), p.content, code)) }

// prove builds and judges a patched file as the user would.
func (p *prover) prove(ctx context.Context, code, origin string) (ok bool, failed *oracle.Test, err error) {
	p.Progress(msgStageProve, 0, 1)
	content := p.patchTo(code).Content
	checked, closeChecked := p.startChecked(ctx, content)
	defer closeChecked()

	built, err := p.build(ctx, content, lang.Ordinary)
	if _, refused := errors.AsType[*lang.CompileError](err); refused {
		return false, nil, nil
	}
	if err != nil {
		return false, nil, err
	}
	defer built.Close()
	// A fresh case that refutes a patch joins the search, so each proof has new ones.
	p.seed++
	fresh, err := generated(p.seed, judge.SuiteSize()+FreshCases)
	if err != nil {
		return false, nil, err
	}
	plan := p.Plan.Then(slices.Concat(p.beyond, fresh[judge.SuiteSize():]))
	outcome, err := p.Judge(built).Run(ctx, plan, judge.Options{
		Progress: func(done, total int) { p.Progress(msgStageProve, done, total) },
	})
	switch {
	case err != nil:
		return false, nil, err
	case outcome.Failure != nil:
		return false, &outcome.Failure.Test, nil
	case outcome.Varies != nil || outcome.Unrepeated != nil:
		return false, nil, nil
	}
	before := checkedText{source.Parse(origin, nil), p.Checked}
	switch origin {
	case p.Program.File.Text:
	case code:
		return true, nil, nil // The patch only lets it compile, so any finding is an old one.
	default:
		var closeOrigin func()
		before.build, closeOrigin = p.startChecked(ctx, p.patchTo(origin).Content)
		defer closeOrigin()
	}
	ok, err = p.bringsNoFinding(ctx, before, checkedText{source.Parse(code, nil), checked})
	return ok, nil, err
}

// A checkedText is a text of the solution, and its checked build.
type checkedText struct {
	*source.File
	build func() (*program.Program, error)
}

// startChecked begins a checked build in the background. One function waits for it,
// and the other ends and removes it.
func (p *prover) startChecked(ctx context.Context, content []byte) (wait func() (*program.Program, error), end func()) {
	ctx, cancel := context.WithCancel(ctx)
	wait = sync.OnceValues(func() (*program.Program, error) { return p.build(ctx, content, lang.Checked) })
	go func() { _, _ = wait() }()
	return wait, func() {
		cancel()
		if built, err := wait(); err == nil {
			built.Close()
		}
	}
}

// mostFindings bounds the cost of a program that has the same fault on every input.
// To find the line of one takes as long as twenty runs.
const mostFindings = 6

// bringsNoFinding reports whether the checked build of a patched file finds nothing
// that is the patch's doing.
func (p *prover) bringsNoFinding(ctx context.Context, before, patched checkedText) (bool, error) {
	built, err := patched.build()
	if err != nil {
		return true, ctx.Err() // There is no checked build to ask.
	}
	isOld := map[string]bool{} // by the text of a line
	findings := 0
	for a, err := range p.Judge(built).FreshSweep(ctx, judge.Given(p.forChecking()), 0) {
		if err != nil {
			return false, err
		}
		if p.Undefined != nil && a.Verdict != judge.Accepted {
			return false, nil // A patch that is only there to remove a finding may leave none.
		}
		if !a.Run.Crash.Undefined {
			continue
		}
		line := strings.TrimSpace(patched.Line(a.Run.Crash.Line))
		isOld[line] = isOld[line] || p.hadFinding(ctx, a.Test, line, before, patched)
		findings++
		if findings == mostFindings {
			break
		}
	}
	// The user's file may go wrong before it gets to a line, so one input that shows it is enough.
	return !slices.Contains(slices.Collect(maps.Values(isOld)), false), ctx.Err()
}

// forChecking returns the failures and the suite, the largest cases first, since that
// is where an array ends.
func (p *prover) forChecking() []oracle.Test {
	const failuresFirst = 2
	tests := slices.Clone(p.known[:failuresFirst+judge.SuiteSize()])
	slices.SortStableFunc(tests, func(a, b oracle.Test) int { return cmp.Or(b.Case.Size-a.Case.Size, cmp.Compare(b.Answer, a.Answer)) })
	return tests
}

// hadFinding reports whether the file had a finding before it was patched. It stops at
// that line too, or has that line and stops before it at one that the patch has mended.
func (p *prover) hadFinding(ctx context.Context, t oracle.Test, line string, before, patched checkedText) bool {
	built, err := before.build()
	if err != nil || line == "" {
		return false
	}
	a, err := p.Judge(built).Fresh(ctx, t, 0)
	if err != nil || !a.Run.Crash.Undefined {
		return false
	}
	earlier := strings.TrimSpace(before.Line(a.Run.Crash.Line))
	return earlier == line || !strings.Contains(patched.Text, earlier) && strings.Contains(before.Text, line)
}
