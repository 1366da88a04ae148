// Package diagnose goes from a program's answers to the cause of its failure. It
// names a mistake only if a model of it predicts every answer, on cases chosen
// afterwards too. A wrong diagnosis is worse than none.
package diagnose

import (
	"cmp"
	"maps"
	"slices"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Probe runs the program on cases, in order. It may leave out those that would
// cost too much, such as all after the first few hangs.
type Probe func([]sim.Case) ([]Trial, error)

// A Trial is a case and the reply to it.
type Trial struct {
	Case  sim.Case
	Reply Reply
}

// A Subject is what is known of a program beside its replies.
type Subject struct {
	Language string       // "" for a command
	File     *source.File // nil for a command
}

const (
	surveyCases = 100 // run before anything is guessed
	minOutcomes = 3   // a program that does much the same with every case may do so for any reason
)

// A diagnosis is the work on one program.
type diagnosis struct {
	probe     Probe
	err       error        // of the probe; after it, nothing more is run
	file      *source.File // nil for a command
	clues     mistake.Clues
	unused    []sim.Case          // the cases that can still be asked
	aside     func(sim.Case) bool // if set, these cases do not count
	trials    []Trial
	suspected []Cause // the first that were proven, but not certain

	// These follow from the trials.
	seen    []observation // in the order of the trials
	crashes []lang.Crash
	finding Finding
}

// An observation knows when it was made, so that a guess can be tested by later ones.
type observation struct {
	mistake.Observation
	trial int
}

// Find diagnoses a program that failed one trial.
func Find(probe Probe, failed Trial, subject Subject) (Finding, error) {
	d := &diagnosis{probe: probe, file: subject.File, clues: subject.clues()}
	if failed.Case.InContest() {
		d.trials = append(d.trials, failed)
	}
	d.try(openers())
	if d.outcomes() == 1 && len(d.finding.Failures) > 1 {
		return d.explainConstant(), d.err
	}
	d.unused = slices.Clone(candidates())
	d.try(slices.Clone(d.unused[:surveyCases]))
	if d.finding.Cluttered {
		// The probe leaves out the games that debug prints make too loud.
		slices.SortStableFunc(d.unused, func(a, b sim.Case) int { return cmp.Compare(loudness(a), loudness(b)) })
	}
	finding := d.explain(failed.Case)
	return finding, d.err
}

func (d *diagnosis) explain(failed sim.Case) Finding {
	if d.finding.OnlyClutter() {
		return d.explainClutter()
	}
	if len(d.finding.Failures) == 0 {
		return d.unnamed(nil)
	}
	if finding, ok := d.investigate(); ok {
		return finding
	}
	for _, bound := range bounds() {
		if bound.holds(failed) || !slices.ContainsFunc(d.finding.Failures, bound.holds) {
			continue
		}
		d.aside = bound.holds
		d.read()
		finding, ok := d.investigate()
		d.aside = nil
		d.read()
		if ok {
			finding.Except = bound.words
			return finding
		}
	}
	return d.unnamed(d.findCondition())
}

// explainConstant names a program that does the same with every case only if its
// source shows why.
func (d *diagnosis) explainConstant() Finding {
	for _, m := range mistake.All() {
		h := d.suppose(m)
		if m.Constant() && m.Allowed(d.clues) && len(d.seen) >= minOutcomes && !d.refutes(h) {
			return d.named(h)
		}
	}
	return d.unnamed(nil)
}

func (d *diagnosis) explainClutter() Finding {
	f := d.summary()
	f.Named = []Cause{d.causeOf(mistake.Variants(mistake.ExtraOutput)[0])}
	for _, t := range d.trials {
		if t.Reply.Cluttered {
			f.Telling++
		}
	}
	return f
}

// try runs those of the cases that have not been run.
func (d *diagnosis) try(cases []sim.Case) {
	var untried []sim.Case
	for _, c := range cases {
		if c.InContest() && !d.tried(c) && !slices.ContainsFunc(untried, sameAs(c)) {
			untried = append(untried, c)
		}
	}
	if d.err == nil && len(untried) > 0 {
		var trials []Trial
		trials, d.err = d.probe(untried)
		d.trials = append(d.trials, trials...)
	}
	d.unused = slices.DeleteFunc(d.unused, d.tried)
	d.read()
}

func (d *diagnosis) tried(c sim.Case) bool {
	return slices.ContainsFunc(d.trials, func(t Trial) bool { return sameAs(c)(t.Case) })
}

// read turns the trials into observations, by the line that holds the answer.
func (d *diagnosis) read() {
	d.finding = Finding{firstLine: answersOnFirstLine(d.trials)}
	d.crashes = nil
	d.seen = nil
	for i, t := range d.trials {
		if d.aside != nil && d.aside(t.Case) {
			continue
		}
		o := d.finding.observe(t)
		d.seen = append(d.seen, observation{o, i})
		d.finding.Cluttered = d.finding.Cluttered || t.Reply.Cluttered
		if !o.Right() {
			d.finding.Failures = append(d.finding.Failures, t.Case)
		}
		if o.Got.Kind == mistake.Crash {
			d.crashes = append(d.crashes, t.Reply.Crash)
		}
	}
	d.finding.Tried = len(d.seen)
	maps.Copy(d.clues, crashClues(d.crashes, d.file))
}

// outcomes counts the different things that the program has done.
func (d *diagnosis) outcomes() int {
	distinct := map[mistake.Outcome]bool{}
	for _, o := range d.seen {
		distinct[o.Got] = true
	}
	return len(distinct)
}
