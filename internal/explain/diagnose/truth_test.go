package diagnose_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func playing(models ...mistake.Model) program {
	player := mistake.Together(models...)
	return func(c sim.Case) diagnose.Reply {
		outcome := player.Predict(c)
		if outcome.Kind == mistake.Anything {
			outcome.Kind = mistake.Crash
		}
		return diagnose.Reply{First: outcome, Last: outcome}
	}
}

func variant(id mistake.ID, number int) mistake.Model { return mistake.Variants(id)[number-1] }

func inC(code string) diagnose.Subject {
	return diagnose.Subject{Language: "c", File: source.Parse(code, lang.CSyntax)}
}

func (r result) beside(tags ...mistake.Tag) result {
	return result{Finding: r.BorneOutBy(tags, false)}
}

func TestAFittedNumberIsTriedApartFromWhatGrowsWithIt(t *testing.T) {
	t.Parallel()
	// In the suite, only long games have a long snake, and only the largest board has the longest.
	for name, fails := range map[string]func(sim.Case, sim.Result) bool{
		"many meals":            func(_ sim.Case, r sim.Result) bool { return r.Length > 100 },
		"meals in a long game":  func(_ sim.Case, r sim.Result) bool { return r.Length > 1 && r.Second > 900 },
		"long on a large board": func(c sim.Case, r sim.Result) bool { return c.Size > 40 && r.Second > 900 },
	} {
		if got := find(t, program(right).but(diagnose.Crashed(lang.Crash{}), fails), diagnose.Subject{}); got.ids() != "" {
			t.Errorf("a crash with %s is named %q", name, got.ids())
		}
	}
}

func TestAFormThatAllowsAnyAnswerNeedsAClueOrAPatch(t *testing.T) {
	t.Parallel()
	const id, table = "direction-not-wrapped", "int dx[] = {0, 1, 0, -1}; x += dx[d];"
	vague := variant(id, 34)
	p := func(c sim.Case) diagnose.Reply {
		if vague.Predict(c).Kind == mistake.Anything {
			return printed(int64(-c.Size))
		}
		return right(c)
	}
	if got := find(t, p, inC(table+"d++;")); got.ids() != id || got.beside(mistake.Name).ids() != "" {
		t.Errorf("with the clue it is named %q, and beside another kind of patch %q", got.ids(), got.beside(mistake.Name).ids())
	}
	got := find(t, p, inC(table+"d = (d + 1) % 4;"))
	if got.ids() != "" || got.beside(mistake.Constant).ids() != "" || got.beside(mistake.Wrap).ids() != id {
		t.Errorf("without the clue it is named %q, and beside its own patch %q", got.ids(), got.beside(mistake.Wrap).ids())
	}
	if !slices.Contains(got.Edits(), mistake.Wrap) {
		t.Errorf("the search is asked for %v", got.Edits())
	}
}

func TestAPartThatIsInDoubtTakesTheOthersWithIt(t *testing.T) {
	t.Parallel()
	// This snake never eats, so "never turns" cannot be told from "turns only on an apple".
	got := find(t, playing(variant("turns-ignored", 1), variant("apples-zero-based", 2)), diagnose.Subject{})
	if got.ids() != "" || got.Telling != 0 {
		t.Errorf("named %q, for %d failures", got.ids(), got.Telling)
	}
	if ids := got.beside(mistake.Offset).ids(); ids != "" {
		t.Errorf("beside a patch for one part it is named %q", ids)
	}
}

func TestTheCauseOfTheInputShownLeads(t *testing.T) {
	t.Parallel()
	tail, apple := variant("tail-moves-first", 2), variant("apple-not-removed", 1)
	p := playing(tail, apple)
	got := find(t, p, diagnose.Subject{})
	if got.ids() != "apple-not-removed tail-moves-first" {
		t.Fatalf("named %q", got.ids())
	}
	for _, c := range gen.Suite() {
		if p(c.Case) == right(c.Case) {
			continue
		}
		settled := got
		settled.Settle(diagnose.Trial{Case: c.Case, Reply: p(c.Case)})
		if len(settled.Named) != 2 {
			t.Fatalf("%v is left with %q", c.Case, settled.ids())
		}
		lead, other := settled.Named[0].Model, settled.Named[1].Model
		if playing(other)(c.Case) == p(c.Case) && playing(lead)(c.Case) != p(c.Case) {
			t.Errorf("%s leads on %v, which fails because of %s", lead.ID, c.Case, other.ID)
		}
	}

	// Neither makes a program wrong on an input without apples.
	got.Settle(diagnose.Trial{Case: sim.Case{Size: 2}, Reply: printed(7)})
	if got.ids() != "" || got.Evidence.IsZero() {
		t.Errorf("an input without apples is put down to %q: %v", got.ids(), got.Evidence)
	}
}

func TestRefit(t *testing.T) {
	t.Parallel()
	got := find(t, program(oneTooMany).on(transpose), diagnose.Subject{})
	for want, version := range map[string]program{
		"[] true":                  right,
		"[answer-off-by-one] true": oneTooMany,
		"[apples-transposed] true": program(right).on(transpose),
		"[last-turn-lost] true":    program(right).on(dropLastTurn),
		"[] false":                 func(c sim.Case) diagnose.Reply { return printed(int64(7 * c.Size)) },
	} {
		var trials []diagnose.Trial
		for _, c := range gen.Suite()[:25] {
			trials = append(trials, diagnose.Trial{Case: c.Case, Reply: version(c.Case)})
		}
		if ids, fits := got.Refit(trials); fmt.Sprint(ids, fits) != want {
			t.Errorf("got %v %v, want %s", ids, fits, want)
		}
	}
}
