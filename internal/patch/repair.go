package patch

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// A repair is the user's text after some steps, each made on what the one before left.
// It keeps what every step added and removed. So a place in any of its texts can be
// found in the user's file, and a step can be left out although others came after it.
type repair struct {
	text   string
	pieces []piece
	steps  []*step
}

// A step is a proposal that has been taken.
type step struct {
	proposal
	reasons []placedReason
}

// A placedReason is a reason at a position in the user's text.
type placedReason struct {
	edit.Reason
	position int
	lineText string // as it was when the step was taken
}

// A piece is some text that the repair has, or once had.
type piece struct {
	text               string
	addedBy, removedBy *step // nil for none
}

func newRepair(text string) *repair { return &repair{text: text, pieces: []piece{{text: text}}} }

func repairOf(pieces []piece, steps []*step) *repair {
	var text strings.Builder
	for _, p := range pieces {
		if p.removedBy == nil {
			text.WriteString(p.text)
		}
	}
	return &repair{text.String(), pieces, steps}
}

// then returns the repair with a step for each proposal of a move. The code is that of its text.
func (r *repair) then(code *edit.Code, m move) *repair {
	type stepEdit struct {
		source.Edit
		by *step
	}
	steps := slices.Clone(r.steps)
	var edits []stepEdit
	for _, p := range m {
		next := &step{proposal: p}
		for _, reason := range code.Reasons(p.Candidate) {
			position := r.inOriginal(startOfCode(code.File, reason.Line))
			next.reasons = append(next.reasons, placedReason{reason, position, code.Line(reason.Line)})
		}
		for _, e := range editsOf(p.Changes) {
			edits = append(edits, stepEdit{e, next})
		}
		steps = append(steps, next)
	}
	// The order, and what becomes of edits that overlap, are those of [source.File.Apply].
	slices.SortStableFunc(edits, func(a, b stepEdit) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	var pieces []piece
	rest, done := r.pieces, 0
	for _, e := range edits {
		if e.From < done {
			continue
		}
		var kept, removed []piece
		kept, rest = cut(rest, e.From-done)
		removed, rest = cut(rest, e.To-e.From)
		for i := range removed {
			removed[i].removedBy = cmp.Or(removed[i].removedBy, e.by)
		}
		pieces = append(pieces, kept...)
		pieces = append(pieces, removed...)
		pieces = append(pieces, piece{text: e.Text, addedBy: e.by})
		done = e.To
	}
	return repairOf(append(pieces, rest...), steps)
}

// without returns the repair that has not taken some steps.
func (r *repair) without(isLeftOut func(*step) bool) *repair {
	var pieces []piece
	for _, p := range r.pieces {
		if p.removedBy != nil && isLeftOut(p.removedBy) {
			p.removedBy = nil
		}
		if p.addedBy == nil || !isLeftOut(p.addedBy) {
			pieces = append(pieces, p)
		}
	}
	return repairOf(pieces, slices.DeleteFunc(slices.Clone(r.steps), isLeftOut))
}

// weight is how much speaks against showing the repair.
func (r *repair) weight() int {
	weight := 0
	for _, s := range r.steps {
		weight += s.weight
	}
	return weight
}

// lineOf returns the line of the user's file that a line of the repair's text comes from.
func (r *repair) lineOf(line int, original *source.File) int {
	return original.LineAt(r.inOriginal(startOfCode(source.Parse(r.text, nil), line)))
}

func startOfCode(f *source.File, line int) int { return f.LineStart(line) + len(f.Indent(line)) }

// cut divides pieces after so many bytes that have not been removed. The first part is a copy.
func cut(pieces []piece, length int) (before, after []piece) {
	for i, p := range pieces {
		if p.removedBy != nil {
			continue
		}
		if length <= len(p.text) {
			head, tail := p, p
			head.text, tail.text = p.text[:length], p.text[length:]
			return append(slices.Clone(pieces[:i]), head), append([]piece{tail}, pieces[i+1:]...)
		}
		length -= len(p.text)
	}
	return slices.Clone(pieces), nil
}

// inOriginal returns where in the user's text the byte at a position of the repair's
// text stands, or where it was added.
func (r *repair) inOriginal(position int) int {
	before, _ := cut(r.pieces, position+1)
	original := 0
	for _, p := range before {
		if p.addedBy == nil {
			original += len(p.text)
		}
	}
	return max(original-1, 0)
}

// overwriters returns the steps that have removed what a step added. It returns none
// if some of that is left.
func (r *repair) overwriters(s *step) []*step {
	var later []*step
	for _, p := range r.pieces {
		if p.addedBy != s || strings.TrimSpace(p.text) == "" {
			continue
		}
		if p.removedBy == nil {
			return nil
		}
		later = append(later, p.removedBy)
	}
	return later
}

// redoesAStep reports whether a step overwrites one of its own kind, as when a statement
// is moved twice. One step could have done the same.
func (r *repair) redoesAStep() bool {
	return slices.ContainsFunc(r.steps, func(s *step) bool {
		return slices.ContainsFunc(r.overwriters(s), func(later *step) bool { return later.Rule == s.Rule })
	})
}

// explain gives a patch what its steps say of themselves. The user sees only their own
// file and the patched one, so nothing is said of the texts between.
func (r *repair) explain(p *Patch, original *source.File) {
	for _, s := range r.steps {
		if len(r.overwriters(s)) > 0 {
			continue
		}
		for _, reason := range s.reasons {
			line, words := original.LineAt(reason.position), reason.Words
			if reason.lineText != original.Line(line) && !reason.QuotesOnly(original.Text+"\n"+r.text) {
				words = edit.SomethingAt(original.Line(line))
			}
			isSaid := func(said Reason) bool { return said.Line == line && said.Words.Error() == words.Error() }
			if !slices.ContainsFunc(p.Reasons, isSaid) {
				p.Reasons = append(p.Reasons, Reason{Line: line, Words: words, Tags: s.Tags})
			}
		}
		p.Rules = append(p.Rules, s.Rule)
		p.Tags = append(p.Tags, s.Tags...)
		p.Workaround = p.Workaround || s.Workaround
	}
	slices.SortStableFunc(p.Reasons, func(a, b Reason) int { return cmp.Compare(a.Line, b.Line) })
}
