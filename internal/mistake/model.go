package mistake

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// An ID names a mistake in reports and on the command line.
type ID string

func (id ID) entry() entry {
	for _, e := range catalogue() {
		if e.id == id {
			return e
		}
	}
	return entry{}
}

// Cause says what a program with the mistake does.
func (id ID) Cause() msg.Message { return id.entry().cause }

// Fix says how it is usually mended.
func (id ID) Fix() msg.Message { return id.entry().fix }

// Edits returns the kinds of edit that usually mend it, likeliest first.
func (id ID) Edits() []Tag { return id.entry().edits }

// MendedBy reports whether one of the kinds of edit usually mends the mistake.
func (id ID) MendedBy(tags []Tag) bool {
	return slices.ContainsFunc(id.Edits(), func(tag Tag) bool { return slices.Contains(tags, tag) })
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

// UsualFaults returns the faults that behave like the model, and that the
// evidence leaves possible.
func (m Model) UsualFaults(e Evidence) []msg.Message {
	const most = 3
	var faults []msg.Message
	for _, h := range m.form.hints {
		if len(faults) < most && (h.fits == nil || h.fits(e)) {
			faults = append(faults, h.words)
		}
	}
	return faults
}

// Allowed reports whether the evidence has what the model needs beside answers.
func (m Model) Allowed(e Evidence) bool { return m.form.needs == nil || m.form.needs(e) }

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
	for _, e := range catalogue() {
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
	for _, e := range catalogue() {
		models = append(models, newModel(e.id, 1, e.forms()[0]))
	}
	return models
}

// All returns every variant of every mistake. Of two that give the same answers,
// the earlier is the one to name.
func All() []Model {
	var models []Model
	for _, e := range catalogue() {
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
