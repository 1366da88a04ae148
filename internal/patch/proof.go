package verify

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/pkg/gen"
)

// FreshCases is how many cases a patch must pass that the search never saw.
const FreshCases = 400

// A patch must pass the cases that verify runs by default, whichever were asked for.
const (
	usualCases = 200
	usualSeed  = 1
)

// searchCases is how many of them the search runs. The proof hands it any other that matters.
const searchCases = 80

// A prover has the last word on a patch.
type prover struct {
	*session
	original []byte
	own      judge.Plan    // what verify runs
	known    []oracle.Test // what the search runs: the failures and the first of the usual cases
	beyond   []oracle.Test // the failures, and the usual cases if the plan has others
	seed     uint64        // of the last fresh cases
}

func (s *session) newProver() (*prover, error) {
	// The seed is fixed, so that a search can be repeated, and is one that nobody types.
	p := &prover{session: s, original: s.work.Content, own: s.Plan, seed: 0x9e3779b97f4a7c15}
	var err error
	if p.original == nil {
		p.original, err = os.ReadFile(s.work.Path)
	}
	if err != nil {
		return nil, files.CannotRead.With(s.work.Path, err)
	}
	if s.Plan.Duration != 0 {
		p.own = s.Plan.First(max(s.result.Cases, usualCases))
	}
	planned, err := p.own.First(usualCases).All()
	if err != nil {
		return nil, err
	}
	usual, err := generated(usualSeed, usualCases)
	if err != nil {
		return nil, err
	}
	var failed []oracle.Test
	if s.result.Counterexample != nil {
		failed = []oracle.Test{s.result.Counterexample.Test, s.result.Failure.Test}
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

// prove builds and judges a patched file as the user would.
func (p *prover) prove(ctx context.Context, code, origin string) (ok bool, failed *oracle.Test, err error) {
	p.progress(msgStageProve, 0, 1)
	content := p.patchTo(code).Content
	checked := p.newCheckedBuild(ctx, content)
	defer checked.close()
	checked.start()

	built, err := p.buildCopy(ctx, content, lang.Ordinary)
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
	plan := p.own.Then(slices.Concat(p.beyond, fresh[judge.SuiteSize():]))
	outcome, err := p.judgeOf(built).Run(ctx, plan, judge.Options{
		Progress: func(done, total int) { p.progress(msgStageProve, done, total) },
	})
	switch {
	case err != nil:
		return false, nil, err
	case outcome.Failure != nil:
		return false, &outcome.Failure.Test, nil
	case outcome.Varies != nil || outcome.Unrepeated != nil:
		return false, nil, nil
	}
	before := checkedText{source.Parse(origin, nil), p.checked}
	switch origin {
	case p.program.File.Text:
	case code:
		return true, nil, nil // The patch only lets it compile, so any finding is an old one.
	default:
		before.build = p.newCheckedBuild(ctx, p.patchTo(origin).Content)
		defer before.build.close()
	}
	ok, err = p.bringsNoFinding(ctx, before, checkedText{source.Parse(code, nil), checked})
	return ok, nil, err
}

// A checkedText is a text of the solution, and its checked build.
type checkedText struct {
	*source.File
	build *checkedBuild
}

// mostFindings bounds the cost of a program that has the same fault on every input.
// To find the line of one takes as long as twenty runs.
const mostFindings = 6

// bringsNoFinding reports whether the checked build of a patched file finds nothing
// that is the patch's doing.
func (p *prover) bringsNoFinding(ctx context.Context, before, patched checkedText) (bool, error) {
	built, err := patched.build.wait()
	if err != nil {
		return true, ctx.Err() // There is no checked build to ask.
	}
	isOld := map[string]bool{} // by the text of a line
	findings := 0
	for a, err := range p.judgeOf(built).FreshSweep(ctx, judge.Given(p.forChecking()), 0) {
		if err != nil {
			return false, err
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
	built, err := before.build.wait()
	if err != nil || line == "" {
		return false
	}
	a, err := p.judgeOf(built).Fresh(ctx, t, 0)
	if err != nil || !a.Run.Crash.Undefined {
		return false
	}
	earlier := strings.TrimSpace(before.Line(a.Run.Crash.Line))
	return earlier == line || !strings.Contains(patched.Text, earlier) && strings.Contains(before.Text, line)
}
