package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// An ID names a mistake in reports and on the command line.
type ID string

func (id ID) entry() entry {
	for _, e := range catalogue {
		if e.id == id {
			return *e
		}
	}
	return entry{}
}

// Cause says what a program with the mistake does.
func (id ID) Cause() msg.Message { return id.entry().cause }

// Fix says how it is usually mended.
func (id ID) Fix() msg.Message { return id.entry().fix }

// Edits returns the kinds of edit that usually mend it, likeliest first.
func (id ID) Edits() []Tag { return slices.Concat(id.entry().edits, id.entry().otherEdits) }

// MendedBy reports whether one of some kinds of edit usually mends it.
func (id ID) MendedBy(tags []Tag) bool { return overlap(id.Edits(), tags) }

// FixedBy reports whether one of some kinds of edit does what [ID.Fix] says.
func (id ID) FixedBy(tags []Tag) bool { return overlap(id.entry().edits, tags) }

// OfCode reports whether its cause says how the code is written, and not just how it plays.
func (id ID) OfCode() bool { return id.entry().ofCode }

func overlap(some, others []Tag) bool {
	return slices.ContainsFunc(some, func(tag Tag) bool { return slices.Contains(others, tag) })
}

// A Model is one variant of a mistake.
type Model struct {
	Player
	ID      ID
	Variant int // counted from 1
	// Vague marks a model that says only which cases may fail, and not how.
	Vague bool
	form  form
}

func newModel(id ID, variant int, f form) Model {
	m := Model{ID: id, Variant: variant, Vague: f.vague, form: f}
	m.Player = Together(m)
	return m
}

// Cause says what this variant does.
func (m Model) Cause() msg.Message {
	if m.form.says.IsZero() {
		return m.ID.Cause()
	}
	return m.form.says
}

// A Fault is something in a program's code that makes it behave like a model.
type Fault struct {
	Words msg.Message
	Edit  Tag // a patch of this kind bears it out; "" if no kind says so much
}

// UsualFaults returns those that the clues leave possible, the likeliest first.
func (m Model) UsualFaults(clues Clues) []Fault {
	var faults []Fault
	for _, h := range m.form.hints {
		if clues.allow(h.fits) {
			faults = append(faults, Fault{h.words, h.edit})
		}
	}
	return faults
}

// Allowed reports whether the clues have what the model needs beside answers.
func (m Model) Allowed(clues Clues) bool { return clues.allow(m.form.needs) }

// NeedsPatch reports whether a model that fits a program's answers is still only a guess.
func (m Model) NeedsPatch(clues Clues) bool {
	return m.Vague && m.form.cure == nil && !clues[m.form.shownBy]
}

// Constant reports whether the model does the same with every case.
func (m Model) Constant() bool { return m.form.constant }

// Share returns the percentage of the cases exposed by a vague model that must fail.
func (m Model) Share() int { return m.form.share }

// Cure returns a case with the same game that a vague model does not fail.
func (m Model) Cure(c sim.Case) (sim.Case, bool) { return changed(c, m.form.cure) }

// Recast returns a case that goes for the model as c goes for a right program.
func (m Model) Recast(c sim.Case) (sim.Case, bool) { return changed(c, m.form.recast) }

func changed(c sim.Case, change func(sim.Case) sim.Case) (sim.Case, bool) {
	if change == nil {
		return c, false
	}
	return change(c), true
}

// IDs returns the id of each mistake.
func IDs() []string {
	var ids []string
	for _, e := range catalogue {
		ids = append(ids, string(e.id))
	}
	return ids
}

// Variants returns the variants of one mistake, or nothing for an unknown id.
func Variants(id ID) []Model {
	var models []Model
	for i, f := range id.entry().forms() {
		models = append(models, newModel(id, i+1, f))
	}
	return models
}

// Usual returns the usual form of each mistake.
func Usual() []Model {
	var models []Model
	for _, e := range catalogue {
		models = append(models, newModel(e.id, 1, e.forms()[0]))
	}
	return models
}

// All returns every variant of every mistake. Of two that give the same answers,
// the earlier is the one to name.
func All() []Model {
	var models []Model
	for _, e := range catalogue {
		models = append(models, Variants(e.id)...)
	}
	return models
}

// Showing returns the first variant of a mistake that fails a case, or else the usual one.
func Showing(id ID, c sim.Case) Model {
	variants := Variants(id)
	result, err := sim.Solve(c)
	if err != nil || !Fits(c) {
		return variants[0]
	}
	exposed := slices.IndexFunc(variants, func(m Model) bool { return m.Exposed(c, result.Second) })
	return variants[max(exposed, 0)]
}
