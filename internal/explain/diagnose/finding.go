package diagnose

import (
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Finding is what the trials show.
type Finding struct {
	Named     []Cause     // up to three, or none if unknown
	Tried     int         // cases
	Telling   int         // of those, the failures that the causes account for
	Except    msg.Message // the cases that were not counted, since they fail in another way
	Condition msg.Message // without a name: what parts the failures from the passes, if anything does
	Evidence  msg.Message // without a name: the condition, or else how often the program fails
	Failures  []sim.Case  // those with a wrong answer, whatever else was printed
	Cluttered bool        // the program prints more than the answer

	firstLine   bool
	unexplained bool     // no cause alone plays the counterexample as the program does
	feature     *feature // behind the condition
	seen        []facts  // likewise
}

// A Cause is a mistake that the program makes, in words that suit its language.
type Cause struct {
	ID    mistake.ID
	Model mistake.Model
	What  msg.Message   // what the program does
	Fix   msg.Message   // how that is mended
	Usual []msg.Message // the faults that behave like this
}

func (d *diagnosis) causeOf(m mistake.Model) Cause {
	return Cause{ID: m.ID, Model: m, What: m.Cause(), Fix: m.ID.Fix(), Usual: m.UsualFaults(d.evidence)}
}

// named returns the finding of a proven hypothesis, of which some parts are told.
func (d *diagnosis) named(h hypothesis, told []mistake.Model) Finding {
	f := d.finding
	for _, m := range told {
		f.Named = append(f.Named, d.causeOf(m))
	}
	vague := slices.ContainsFunc(h.parts, func(m mistake.Model) bool { return m.Vague })
	for _, o := range d.seen {
		if !o.Right() && (vague || f.foresees(h.Predict(o.Case), o.Got)) {
			f.Telling++
		}
	}
	return f
}

func (d *diagnosis) unnamed(separating *feature) Finding {
	f := d.finding
	f.feature = separating
	for _, o := range d.seen {
		f.seen = append(f.seen, factsOf(o.Observation))
	}
	f.word()
	return f
}

// Answer returns a reply's answer, from the line where this program puts it.
func (f Finding) Answer(r Reply) mistake.Outcome {
	if f.firstLine {
		return r.First
	}
	return r.Last
}

func (f Finding) observe(t Trial) mistake.Observation {
	return mistake.Observation{Case: t.Case, Answer: answerOf(t.Case), Got: f.Answer(t.Reply)}
}

// OnlyClutter reports whether every answer is right, and the fault is the other
// text that is printed with it.
func (f Finding) OnlyClutter() bool { return f.Cluttered && len(f.Failures) == 0 }

// AnswersAmongText reports whether a number among the program's other text can be
// taken for its answer: such numbers have been right, or a mistake foresees them.
func (f Finding) AnswersAmongText() bool {
	return f.Cluttered && (len(f.Failures) < f.Tried || len(f.Named) > 0)
}

// BorneOutBy returns what is left of a finding beside a patch with some kinds of edit.
func (f Finding) BorneOutBy(tags []mistake.Tag, isWorkaround bool) Finding {
	f.Named = slices.Clone(f.Named)
	for i, cause := range f.Named {
		f.Named[i].Usual = nil
		if !isWorkaround && !cause.ID.MendedBy(tags) {
			f.Named[i].Fix = msg.Message{}
		}
	}
	return f
}

// Edits returns the kinds of edit that usually mend the causes, likeliest first.
func (f Finding) Edits() []string {
	var edits []string
	for _, cause := range f.Named {
		edits = append(edits, cause.ID.Edits()...)
	}
	return edits
}

// Settle makes a finding agree with the counterexample that is shown beside it.
func (f *Finding) Settle(t Trial) {
	switch {
	case !mistake.Fits(t.Case) || f.OnlyClutter():
	case len(f.Named) > 0:
		f.leadWithCauseOf(f.observe(t))
	case t.Case.InContest():
		f.count(factsOf(f.observe(t)))
	}
}

// leadWithCauseOf puts first the cause that accounts for an observation.
func (f *Finding) leadWithCauseOf(o mistake.Observation) {
	accounts := func(m mistake.Model) bool { return f.allows(m.Predict(o.Case), o.Got) }
	for i, cause := range f.Named {
		// A fitted limit is unsure of the very edge, which is where shrinking ends.
		models := append([]mistake.Model{cause.Model}, cause.Model.Fit(nil, []mistake.Observation{o})...)
		if found := slices.IndexFunc(models, accounts); found >= 0 {
			cause.Model = models[found]
			f.Named = slices.Concat([]Cause{cause}, f.Named[:i], f.Named[i+1:])
			return
		}
	}
	f.unexplained = true
}

// replayed returns the model that plays the counterexample as the program does, or nil.
func (f Finding) replayed(c sim.Case) *mistake.Model {
	if len(f.Named) == 0 || f.unexplained || !mistake.Fits(c) {
		return nil
	}
	return &f.Named[0].Model
}

// Drawing returns the model that plays the counterexample as the program does, or
// nil if no model can tell how that game goes.
func (f Finding) Drawing(c sim.Case) *mistake.Model {
	model := f.replayed(c)
	if model == nil || f.OnlyClutter() || model.Predict(c).Kind == mistake.Anything {
		return nil
	}
	return model
}

// ReplayFlags returns the flags with which replay plays the counterexample as the
// program does, or none.
func (f Finding) ReplayFlags(c sim.Case) []string {
	model := f.replayed(c)
	if model == nil {
		return nil
	}
	flags := []string{"--mistake", string(model.ID)}
	played, usual := model.Trace(c), mistake.Showing(model.ID, c).Trace(c)
	if played.Outcome == usual.Outcome && slices.Equal(played.Steps, usual.Steps) {
		return flags
	}
	flags = append(flags, "--variant", strconv.Itoa(model.Variant))
	limit, _ := model.Limit(c)
	if listed, _ := mistake.Variants(model.ID)[model.Variant-1].Limit(c); limit != listed {
		flags = append(flags, "--limit", strconv.FormatInt(max(limit, 0), 10))
	}
	return flags
}
