package diagnose

import (
	"cmp"
	"iter"
	"slices"

	"github.com/baem-dev/baem/internal/mistake"
)

// There are too many pairs and triples to try them all. So the search ranks the
// hypotheses that explain part of the observations, and adds a mistake to the best.
const (
	singleBases = 60 // single mistakes that are tried with a second
	pairRoots   = 5  // of those, the ones that are tried with a second and a third
	pairBases   = 12 // for each root
	fittedBases = 6  // the bases to which a limit is fitted as well

	rankedOn  = 40 // short games
	shortGame = 60 // by its cost
	// searchWork is counted in seconds played, so a result does not depend on the machine.
	searchWork = 12_000_000
)

// A search looks for the simplest hypotheses that explain every observation.
type search struct {
	*diagnosis
	exact, vague []mistake.Model
	byCost       []mistake.Observation
	work         int64
}

func cost(o mistake.Observation) int64 {
	const setUp, cellsPerSecond = 10, 200
	return setUp + o.Answer + int64(o.Case.Size*o.Case.Size/cellsPerSecond)
}

func (d *diagnosis) suspects() []hypothesis {
	s := &search{diagnosis: d}
	for _, m := range mistake.All() {
		switch {
		case !m.Allowed(d.clues):
		case m.Vague:
			s.vague = append(s.vague, m)
		default:
			s.exact = append(s.exact, m)
		}
	}
	for _, o := range d.seen {
		s.byCost = append(s.byCost, o.Observation)
	}
	slices.SortStableFunc(s.byCost, func(a, b mistake.Observation) int { return cmp.Compare(cost(a), cost(b)) })
	return s.simplest()
}

func (s *search) simplest() []hypothesis {
	right := []hypothesis{s.suppose()}
	found := s.complete(right, s.exact)
	// With cases set aside there is a further fault already, and so no room for guesses.
	if len(found) > 0 || s.aside != nil {
		return found
	}
	if s.crashesInOnePlace() {
		return s.complete(right, s.vague)
	}
	singles := s.best(right[0], singleBases)
	if found := s.complete(singles, s.exact); len(found) > 0 {
		return found
	}
	if found := s.complete(right, s.vague); len(found) > 0 {
		return found
	}
	roots := singles[:min(pairRoots, len(singles))]
	for _, root := range roots {
		if found := s.complete(s.best(root, pairBases), s.exact); len(found) > 0 {
			return found
		}
	}
	return s.complete(roots, s.vague)
}

// complete returns the hypotheses that explain everything, among those made of a
// base and one more of the models.
func (s *search) complete(bases []hypothesis, models []mistake.Model) []hypothesis {
	var found []hypothesis
	for rank, base := range bases {
		if s.work > searchWork {
			break
		}
		// A wrong addition nearly always fails on the first of these.
		unexplained := slices.DeleteFunc(slices.Clone(s.byCost), func(o mistake.Observation) bool { return s.allows(base, o) })
		additions := slices.Clone(models)
		for _, m := range models {
			if rank < fittedBases {
				additions = append(additions, m.Fit(base.parts, unexplained)...)
			}
		}
		for h := range s.extensions(base, additions) {
			if s.allowsAll(h, unexplained) && s.allowsAll(h, s.byCost) && s.failsOftenEnough(h, len(base.parts)) {
				found = append(found, h)
			}
		}
	}
	return found
}

// best returns the extensions of a base that foresee most of the short games. Of
// those that do the same with all of them, it keeps one.
func (s *search) best(base hypothesis, count int) []hypothesis {
	type ranked struct {
		hypothesis
		score int
	}
	short := s.shortGames()
	var list []ranked
	known := map[[rankedOn]mistake.Outcome]bool{}
	for h := range s.extensions(base, s.exact) {
		if s.work > searchWork {
			break
		}
		var outcomes [rankedOn]mistake.Outcome
		score := 0
		for i, o := range short {
			outcomes[i] = s.predict(h, o)
			if s.finding.foresees(outcomes[i], o.Got) {
				score++
			}
		}
		if !known[outcomes] {
			known[outcomes] = true
			list = append(list, ranked{h, score})
		}
	}
	slices.SortStableFunc(list, func(a, b ranked) int { return b.score - a.score })
	var best []hypothesis
	for _, r := range list[:min(count, len(list))] {
		best = append(best, r.hypothesis)
	}
	return best
}

// shortGames takes them in the order of the trials, which has the most varied first.
func (s *search) shortGames() []mistake.Observation {
	var short []mistake.Observation
	for _, o := range s.seen {
		if cost(o.Observation) <= shortGame && len(short) < rankedOn {
			short = append(short, o.Observation)
		}
	}
	return short
}

// extensions yields the base with each model of a mistake that it does not have yet.
func (s *search) extensions(base hypothesis, models []mistake.Model) iter.Seq[hypothesis] {
	return func(yield func(hypothesis) bool) {
		for _, m := range models {
			has := slices.ContainsFunc(base.parts, func(part mistake.Model) bool { return part.ID == m.ID })
			if !has && !yield(s.suppose(append(slices.Clip(base.parts), m)...)) {
				return
			}
		}
	}
}

func (s *search) predict(h hypothesis, o mistake.Observation) mistake.Outcome {
	s.work += cost(o)
	return h.Predict(o.Case)
}

func (s *search) allows(h hypothesis, o mistake.Observation) bool {
	predicted := s.predict(h, o)
	// Under debug prints, "no answer" matches any number. With that, some combination would match any program.
	if len(h.parts) > 1 && predicted.Kind == mistake.Nothing {
		return predicted == o.Got
	}
	return s.finding.allows(predicted, o.Got)
}

func (s *search) allowsAll(h hypothesis, seen []mistake.Observation) bool {
	return !slices.ContainsFunc(seen, func(o mistake.Observation) bool { return !s.allows(h, o) })
}
