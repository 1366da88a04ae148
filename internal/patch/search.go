package patch

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/program"
)

// A search is the work on one task.
type search struct {
	Task
	prover   *prover
	guard    guard
	idioms   *edit.Idioms
	judge    *judge.Judge // of the user's own file
	deadline time.Time    // no candidate is tried after it

	origin   *repair       // the user's text, with only the steps that get it past the compiler
	tests    []oracle.Test // those that failed a version lately come first
	leads    []*lead
	followed map[string]bool // the texts of all the leads so far
	broken   map[string]bool // the edits that have made some version crash or hang

	proved *repair // the most natural so far
	err    error

	budget    int // of candidates
	tried     int
	costs     map[string]int // tried, by rule
	builds    int            // of single candidates
	runs      int
	diagnoses int
	proofs    int
	timedOut  bool

	mutex sync.Mutex
	built []*program.Program // those that are still open
}

const (
	maxProofs = 8
	// runsPerCandidate bounds the runs that go into comparing partial repairs.
	runsPerCandidate = 2
	// lookFurther is how many candidates are tried after a far-fetched patch is proved.
	lookFurther = 300
	// mostLines is how many lines a patch may change, debug prints and compile errors aside.
	// A longer one is our program, and no longer the user's.
	mostLines = 12
)

func newSearch(task Task) (*search, error) {
	p, err := newProver(task)
	if err != nil {
		return nil, err
	}
	g, err := newGuard(task)
	if err != nil {
		return nil, err
	}
	s := &search{
		Task: task, prover: p, guard: g, idioms: edit.IdiomsOf(task.Program.Language), judge: task.Judge(task.Program),
		origin: newRepair(task.Program.File.Text), tests: slices.Clone(p.known),
		followed: map[string]bool{}, broken: map[string]bool{}, costs: map[string]int{},
	}
	s.budget = s.idioms.Switch.Candidates
	s.deadline = time.Now().Add(task.timeAllowed(s.judge.Jobs))
	// The failures that the diagnosis met are small, so many of them show only one mistake.
	const mostSmallFailures = 40
	for _, c := range task.Finding.Failures[:min(len(task.Finding.Failures), mostSmallFailures)] {
		small, err := oracle.Confirm(c)
		if err != nil {
			return nil, err
		}
		s.tests = append(s.tests, small)
	}
	slices.SortStableFunc(s.tests[1:], func(a, b oracle.Test) int { return cmp.Compare(a.Answer/longGame, b.Answer/longGame) })
	return s, nil
}

// run searches until a natural patch is proved, or the budget or the time is spent.
func (s *search) run(ctx context.Context) error {
	// A build or a proof that is under way at the deadline has a moment to finish.
	const grace = 1500 * time.Millisecond
	timed, cancel := context.WithDeadline(ctx, s.deadline.Add(grace))
	defer cancel()
	defer s.closeAllBut(nil)

	if s.Undefined != nil {
		s.removeUndefined(timed)
	} else {
		s.followLeads(timed)
	}
	if timed.Err() != nil {
		s.timedOut = true
		return ctx.Err()
	}
	return s.err
}

// followLeads gives each turn to the lead that promises most.
func (s *search) followLeads(ctx context.Context) {
	s.startLeads(ctx)
	for len(s.leads) > 0 && !s.isOver() {
		best := slices.MaxFunc(s.leads, func(a, b *lead) int { return cmp.Compare(a.rank(), b.rank()) })
		s.takeTurn(ctx, best)
		// The edits that a mistake asks for come early, so only a far-fetched patch is worth more builds.
		if s.proved != nil && !slices.ContainsFunc(s.proved.steps, (*step).isFarFetched) {
			return
		}
		s.dropLeads()
	}
}

// dropLeads forgets those that promise too little or have nothing left to try. Only a
// few may wait for their first turn, since each keeps a build open.
func (s *search) dropLeads() {
	const mostUnopened, leastRank = 4, -25
	slices.SortStableFunc(s.leads, func(a, b *lead) int { return cmp.Compare(b.rank(), a.rank()) })
	var needed []*program.Program
	s.leads = slices.DeleteFunc(s.leads, func(l *lead) bool {
		if !l.isFirst && l.rank() < leastRank {
			return true
		}
		if l.turns > 0 {
			return len(l.waiting)+len(l.singles) == 0
		}
		if s.proved != nil || len(needed) == mostUnopened {
			return true
		}
		needed = append(needed, l.version.program)
		return false
	})
	s.closeAllBut(needed)
}

func (s *search) isOver() bool {
	isSettled := s.proved != nil && s.proved.weight() == natural*len(s.proved.steps)
	isSpent := s.tried >= s.budget || s.runs >= runsPerCandidate*s.idioms.Switch.Candidates || s.proofs >= maxProofs
	if isSettled || isSpent || s.err != nil {
		return true
	}
	s.timedOut = time.Now().After(s.deadline)
	return s.timedOut
}

// isWanted reports whether a move could give a more natural patch than any so far.
func (s *search) isWanted(from *repair, m move) bool {
	return s.proved == nil || from.weight()+m.weight() < s.proved.weight()
}

func (s *search) isSmall(r *repair) bool {
	tidied := r.without(func(taken *step) bool { return !taken.isDebug() && !slices.Contains(s.origin.steps, taken) })
	return linesChanged(tidied.text, r.text) <= mostLines
}

func (s *search) count(m move) {
	s.tried++
	s.costs[m[len(m)-1].Rule]++
	s.Progress(msgStageSearch, s.tried, s.budget)
}

func (s *search) buildsLeft() int { return s.idioms.Switch.Builds - s.builds }

// fail keeps the first error, which ends the search.
func (s *search) fail(err error) { s.err = cmp.Or(s.err, err) }

// passes reports whether a version passes every test.
func (s *search) passes(ctx context.Context, v version) bool {
	return v.program != nil && s.firstFailure(ctx, v).grade == right && s.err == nil
}

// prove takes a repair that passes every test when it is built in some mode,
// and reports whether it gave a patch.
func (s *search) prove(ctx context.Context, r *repair, mode lang.Mode) bool {
	// A step may seem needless only because no test so far shows what it is for.
	for _, next := range slices.Compact([]*repair{s.leanest(ctx, r, mode), r}) {
		if s.err != nil || !s.isSmall(next) {
			return false
		}
		s.proofs++
		ok, failed, err := s.prover.prove(ctx, next.text, s.origin.text)
		s.fail(err)
		if failed != nil {
			s.tests = slices.Insert(s.tests, 0, *failed)
		}
		if ok {
			s.proved = next
			s.budget = min(s.budget, s.tried+lookFurther)
			return true
		}
	}
	return false
}

// leanest drops each step without which a repair still passes. A step goes together with
// those that overwrote it, since they may only have undone it.
func (s *search) leanest(ctx context.Context, r *repair, mode lang.Mode) *repair {
	for _, needless := range r.steps[len(s.origin.steps):] {
		group := append(r.overwriters(needless), needless)
		shorter := r.without(func(taken *step) bool { return slices.Contains(group, taken) })
		if len(shorter.steps) == len(r.steps) {
			continue // It has gone with an earlier one.
		}
		if shorter.text == s.origin.text || s.followed[shorter.text] {
			continue // It is known to fail.
		}
		v, _, err := s.buildAlone(ctx, shorter.text, mode)
		s.fail(err)
		if s.passes(ctx, v) {
			r = shorter
		}
	}
	return r
}

// buildAlone builds one text, as [search.compile] does.
func (s *search) buildAlone(ctx context.Context, text string, mode lang.Mode) (version, *lang.CompileError, error) {
	if s.guard.doubt(text) != "" {
		return version{}, nil, nil
	}
	if mode == lang.Quick {
		text = weave(edit.Read(text, s.idioms), nil).text.String()
	}
	built, refusal, err := s.compile(ctx, text, mode)
	return version{program: built}, refusal, err
}

// compile returns a program, or the compiler's refusal, or an error that is not the
// text's fault. Any goroutine may call it.
func (s *search) compile(ctx context.Context, text string, mode lang.Mode) (*program.Program, *lang.CompileError, error) {
	built, err := s.build(ctx, []byte(text), mode)
	if refusal, refused := errors.AsType[*lang.CompileError](err); refused {
		return nil, refusal, nil
	}
	if err != nil {
		return nil, nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.built = append(s.built, built)
	return built, nil, nil
}

// closeAllBut also closes the programs that were built ahead, and never tried.
func (s *search) closeAllBut(needed []*program.Program) {
	s.built = slices.DeleteFunc(s.built, func(built *program.Program) bool {
		if slices.Contains(needed, built) {
			return false
		}
		built.Close()
		return true
	})
}
