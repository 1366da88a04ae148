package diagnose

import (
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/judge"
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

	// suspected fit every answer, but so could others. They are named only beside a
	// patch that bears each of them out.
	suspected []Cause
	clues     mistake.Clues
	firstLine bool
	together  bool     // only the causes together play the counterexample as the program does
	feature   *feature // behind the condition
	seen      []facts  // likewise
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
	const mostUsual = 3
	cause := Cause{ID: m.ID, Model: m, What: m.Cause(), Fix: m.ID.Fix()}
	faults := m.UsualFaults(d.clues)
	for _, fault := range faults[:min(len(faults), mostUsual)] {
		cause.Usual = append(cause.Usual, fault.Words)
	}
	return cause
}

func modelsOf(causes []Cause) []mistake.Model {
	var models []mistake.Model
	for _, cause := range causes {
		models = append(models, cause.Model)
	}
	return models
}

// summary returns the finding that the trials give before anything is named.
func (d *diagnosis) summary() Finding {
	f := d.finding
	f.clues = d.clues
	for _, o := range d.seen {
		f.seen = append(f.seen, factsOf(o.Observation))
	}
	return f
}

// named returns the finding of a proven hypothesis.
func (d *diagnosis) named(h hypothesis) Finding {
	f := d.summary()
	for _, m := range h.parts {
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
	f := d.summary()
	f.feature = separating
	f.suspected = d.suspected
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

// HasTheAnswer reports whether a run gave the right number, whatever else it printed.
func (f Finding) HasTheAnswer(a judge.Attempt) bool {
	return f.Answer(TrialOf(a).Reply) == mistake.Prints(a.Test.Answer)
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

// Edits returns the kinds of edit that usually mend the causes, likeliest first.
func (f Finding) Edits() []mistake.Tag {
	var edits []mistake.Tag
	for _, cause := range slices.Concat(f.Named, f.suspected) {
		edits = append(edits, cause.ID.Edits()...)
	}
	return edits
}

// replayed returns the model that plays the counterexample as the program does, or nil.
func (f Finding) replayed(c sim.Case) *mistake.Model {
	if len(f.Named) == 0 || f.together || !mistake.Fits(c) {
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
