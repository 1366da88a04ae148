package patch

import (
	"cmp"
	"context"
	"slices"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
)

// A lead is a repair that still fails, and from which the search can go on.
type lead struct {
	*repair
	version  version  // runs it, until its first turn is over
	promise  int      // how much its steps have mended, less their price
	onSample []result // the tests on which its versions are compared with it
	turns    int
	isFirst  bool // it is the program itself, as soon as that compiles

	// These are set in its first turn.
	code    *edit.Code
	finding diagnose.Finding
	mode    lang.Mode // in which its failure shows
	target  result    // a version must do better on this test
	waiting []move
	singles []move // those that need a build of their own
	spare   []move // those that made no difference on the target
	reaimed bool
	sampled bool
}

const (
	// Most patches are among the first few candidates, and a small batch is built sooner.
	firstBatch = 250
	// A later turn has two batches, so that one is built while the other is tried.
	laterBatch = 350
)

// rank orders leads. Much promise brings a first turn at once, but counts for less when
// that has found nothing, so that a lead which only looks good cannot take every turn.
func (l *lead) rank() int {
	const afterFirstTurn, perLaterTurn, ofOneMistake = 15, 25, 25
	switch {
	case l.turns == 0:
		return l.promise
	case l.isFirst && l.turns == 1 && len(l.finding.Named) == 1 && !l.finding.Cluttered:
		// One mistake explains every answer, so a lead that mends only some is likely a decoy.
		return ofOneMistake
	case l.isFirst && !l.reaimed:
		// Most programs have one mistake, so every single edit goes before a doubtful lead.
		return -afterFirstTurn
	}
	return l.faded() - afterFirstTurn - perLaterTurn*(l.turns-1)
}

// faded returns what is left of a promise that has not been kept.
func (l *lead) faded() int { return min(l.promise, l.promise/2) }

func (l *lead) textOf(m move) string { return l.code.Apply(editsOf(m.changes())...) }

// startLeads makes the first lead, of the program as soon as it compiles.
func (s *search) startLeads(ctx context.Context) {
	if s.Refusal == nil {
		s.leads = []*lead{{repair: s.origin, isFirst: true, finding: s.Finding}}
		return
	}
	if !s.getPastCompiler(ctx) || s.isOver() {
		return
	}
	v, _, err := s.buildAlone(ctx, s.origin.text, lang.Quick)
	s.fail(err)
	s.leads = []*lead{{repair: s.origin, isFirst: true, version: v}}
}

// takeTurn tries the next moves of a lead.
func (s *search) takeTurn(ctx context.Context, l *lead) {
	l.turns++
	if l.turns == 1 {
		s.open(ctx, l)
		return
	}
	// A build of its own costs as much as a whole batch may, so most such moves wait.
	singles := s.takeSingles(l, s.idioms.Switch.Builds/4)
	first := s.takeWoven(ctx, l, min(laterBatch, s.budget-s.tried))
	second := s.takeWoven(ctx, l, min(laterBatch, s.budget-s.tried-len(first.moves)))
	s.tryAll(ctx, l, slices.Concat([]order{first}, singles, []order{second}))
	if len(l.waiting) == 0 && !l.reaimed {
		l.aimElsewhere()
	}
}

// open is the first turn of a lead.
func (s *search) open(ctx context.Context, l *lead) {
	l.code = edit.Read(l.text, s.idioms)
	l.mode = lang.Quick
	if l.version.program != nil {
		s.diagnose(ctx, l)
	}
	l.waiting = s.movesOf(l, l.code.Candidates(ctx, l.finding.Edits(), s.budget))
	if s.isOver() {
		return
	}
	size := firstBatch
	if prints := slices.IndexFunc(l.waiting, func(m move) bool { return !m[0].isDebug() }); prints > 0 && l.finding.Cluttered {
		size = prints // Debug prints hide every other mistake.
	}
	all := slices.Clone(l.waiting)
	first, err := s.fill(ctx, l, s.takeWoven(ctx, l, size))
	s.fail(err)
	switch {
	case first.program == nil:
		s.goSingly(ctx, l, all)
	case !s.aim(ctx, l, version{program: first.program}):
		// It fails only in the ordinary build, which takes undefined behaviour.
		s.goSingly(ctx, l, s.movesOf(l, l.code.ForUndefined(ctx, s.budget)))
	default:
		l.addPairs(all, s.try(ctx, l, first))
		asked := slices.IndexFunc(l.singles, func(m move) bool { return !m.isHinted() })
		if asked < 0 {
			asked = len(l.singles)
		}
		s.tryAll(ctx, l, s.takeSingles(l, min(asked, s.idioms.Switch.Builds/4)))
	}
}

// movesOf puts last the candidates that have broken an earlier lead, as most would again.
func (s *search) movesOf(l *lead, candidates []edit.Candidate) []move {
	var moves, doubtful []move
	for _, candidate := range candidates {
		p := propose(candidate, len(l.finding.Named) > 0)
		if !p.Hinted && s.broken[p.key(l.code)] {
			doubtful = append(doubtful, move{p})
		} else {
			moves = append(moves, move{p})
		}
	}
	return append(moves, doubtful...)
}

// addPairs pairs the moves that the named mistakes ask for, and those that have changed
// the answer. With several mistakes named they come next, and otherwise after a turn.
func (l *lead) addPairs(all, telling []move) {
	var proposals []proposal
	for _, m := range all {
		if m.isHinted() {
			proposals = append(proposals, m[0])
		}
	}
	for _, m := range telling {
		if !m.isHinted() {
			proposals = append(proposals, m[0])
		}
	}
	place := min(2*laterBatch, len(l.waiting))
	if len(l.finding.Named) > 1 {
		place = 0
	}
	l.waiting = slices.Insert(l.waiting, place, pairsOf(proposals)...)
}

// goSingly gives each move of a lead an ordinary build of its own.
func (s *search) goSingly(ctx context.Context, l *lead, moves []move) {
	l.waiting, l.singles = nil, nil
	if s.isOver() {
		return
	}
	l.mode = lang.Ordinary
	base, refusal, err := s.buildAlone(ctx, l.text, l.mode)
	s.fail(err)
	if refusal != nil && len(l.steps) == 0 {
		s.fail(msgNotInSandbox)
	}
	if s.aim(ctx, l, base) {
		l.singles = moves
		s.tryAll(ctx, l, s.takeSingles(l, s.buildsLeft()))
	}
}

// aim finds a test that a lead fails, and reports whether there is one.
func (s *search) aim(ctx context.Context, l *lead, base version) bool {
	if base.program == nil || s.isOver() {
		return false
	}
	l.version = base
	if len(l.steps) == 0 {
		s.fail(s.checkSandboxFits(ctx, base))
	} else {
		// The smallest failure is the likeliest to need only one more edit.
		slices.SortStableFunc(s.tests, func(a, b oracle.Test) int { return cmp.Compare(sizeOf(a), sizeOf(b)) })
	}
	l.target = s.firstFailure(ctx, base)
	if l.target.wasDenied() {
		s.fail(msgNotInSandbox)
	}
	return l.target.grade != right && s.err == nil
}

func sizeOf(t oracle.Test) int { return len(t.Input) + int(t.Answer) }

// aimElsewhere gives the spare moves a second target, since the first may show a mistake
// that no edit mends alone.
func (l *lead) aimElsewhere() {
	l.reaimed = true
	others := l.otherFailures()
	if len(others) > 0 {
		l.target = others[len(others)/2]
		l.waiting = l.spare
	}
}

// tryAll builds the next orders while it tries the last.
func (s *search) tryAll(ctx context.Context, l *lead, orders []order) {
	orders = slices.DeleteFunc(orders, func(o order) bool { return len(o.moves) == 0 })
	if s.isOver() {
		return
	}
	fill := func(ctx context.Context, o order) (batch, error) {
		return s.fill(ctx, l, o)
	}
	for b, err := range inorder.Map(ctx, s.judge.Jobs, slices.Values(orders), fill) {
		s.fail(err)
		s.try(ctx, l, b)
		if s.isOver() {
			return
		}
	}
}

// try runs a batch on the target. A version that passes every test is proved, and those
// that only do better may become leads. It returns the moves that changed the answer.
func (s *search) try(ctx context.Context, l *lead, b batch) (telling []move) {
	var helpful []result
	trials := func(yield func(trial) bool) {
		for _, v := range b.versions {
			if s.isWanted(l.repair, v.move) && !yield(trial{version: v, test: l.target.Test, cpu: s.clockFor(l.target)}) {
				return
			}
		}
	}
	for r := range s.results(ctx, trials) {
		m := r.version.move
		if !s.isWanted(l.repair, m) {
			continue // It was run ahead.
		}
		s.count(m)
		switch {
		case r.grade == right && s.passes(ctx, r.version) && s.prove(ctx, l.then(l.code, m), l.mode):
		case r.grade > l.target.grade || l.rivalFor(r) != nil:
			helpful = append(helpful, r)
			telling = append(telling, m)
		case r.outcome == l.target.outcome:
			l.spare = append(l.spare, m)
		case r.hasAnswer():
			telling = append(telling, m)
		case l.target.hasAnswer() && len(m) == 1:
			s.broken[m[0].key(l.code)] = true
		}
		if s.isOver() {
			return nil
		}
	}
	if s.proved == nil {
		s.keepBest(ctx, l, helpful)
	}
	return telling
}
