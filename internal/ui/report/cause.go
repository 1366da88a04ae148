package report

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/verify"
)

// tellCause says what is known of why the counterexample fails, and chooses the picture.
func (r Report) tellCause(a *account) {
	say, finding, c := r.Lang.Say, a.Finding, a.Counterexample
	if a.Crash != nil {
		// The checked build stops at the first fault, which may come before the crash.
		label := msgLabelCrash
		if a.Crash == a.Undefined {
			label = msgLabelFirstFault
		}
		a.Cause = append(a.Cause, r.place(label, a.Result, a.Crash))
	}
	if len(finding.Named) > 0 {
		a.Cause = append(a.Cause, r.mistakes(finding)...)
		a.Mistakes, a.Brief, a.Advice = r.summarise(finding)
	}

	if symptom := a.Symptom; symptom != nil {
		a.Brief, a.Advice = say(symptom.What), say(symptom.Fix)
		a.Cause = append(a.Cause, passage{Label: say(render.LabelCause), Text: a.Brief}, passage{Label: say(render.LabelFix), Text: a.Advice})
		if !symptom.InGame {
			return
		}
	}

	model := finding.Drawing(c.Test.Case)
	show, err := film.NewShow(c.Test.Case, model)
	if err != nil || finding.OnlyClutter() && len(finding.Named) > 0 {
		return
	}
	var parting []msg.Message
	a.Show = &show
	a.Moment, parting = show.Films[0].Parting(c.Got)
	if show.Split >= 0 {
		a.Moment = show.Split
	}
	if len(finding.Named) == 0 {
		a.Parting = r.join(parting, " ")
		if a.Symptom == nil {
			r.tellUnknown(a)
		}
		a.Cause = append(a.Cause, passage{Text: a.Parting})
	}
	if !finding.Except.IsZero() {
		a.Cause = append(a.Cause, passage{Label: say(msgLabelAlso), Text: r.Lang.T(msgVerifyExcept, finding.Except)})
	}
	answersAmongText := c.Got.Kind == mistake.Number || len(finding.Named) > 0 || len(finding.Failures) < finding.Tried
	if finding.Cluttered && !finding.OnlyClutter() && answersAmongText {
		a.Cause = append(a.Cause, passage{Label: say(msgLabelAlso), Text: say(msgVerifyCluttered)})
	}
}

func (r Report) mistakes(finding diagnose.Finding) []passage {
	say := r.Lang.Say
	var passages []passage
	for i, cause := range finding.Named {
		what := passage{Label: say(msgLabelAlso), Text: say(cause.What)}
		if i == 0 {
			what.Label = say(render.LabelCause)
			what.Detail = r.Lang.T(msgVerifyMatched, finding.Tried, finding.Telling)
		}
		passages = append(passages, what)
		if len(cause.Usual) > 0 {
			passages = append(passages, passage{Label: say(msgLabelUsual), Text: r.join(cause.Usual, "; ") + "."})
		}
		fix := passage{Label: say(render.LabelFix), Text: say(cause.Fix)}
		if !slices.ContainsFunc(passages, func(earlier passage) bool { return earlier.Text == fix.Text }) {
			passages = append(passages, fix)
		}
	}
	return passages
}

// summarise gives the ids, the causes and the fixes of the named mistakes, each on one line.
func (r Report) summarise(finding diagnose.Finding) (ids, causes, fixes string) {
	var allIDs, allCauses, allFixes []string
	for _, cause := range finding.Named {
		allIDs = append(allIDs, string(cause.ID))
		allCauses = append(allCauses, r.Lang.Say(cause.What))
		allFixes = append(allFixes, r.Lang.Say(cause.Fix))
	}
	also := " " + r.Lang.Say(msgLabelAlso) + " "
	return strings.Join(allIDs, " "), strings.Join(allCauses, also), strings.Join(slices.Compact(allFixes), also)
}

// tellUnknown says what is true of a failure that has no name.
func (r Report) tellUnknown(a *account) {
	say := r.Lang.Say
	a.Advice = a.Parting
	cause := passage{Label: say(render.LabelCause), Text: say(msgVerifyUnknown)}
	if condition := a.Finding.Condition; !condition.IsZero() {
		cause.Detail = say(condition)
		a.Brief = cause.Detail
	}
	switch {
	case a.Undefined != nil && a.Undefined.Line > 0:
		a.Brief = r.Lang.T(msgVerifyUndefinedAt, a.Undefined.Line, a.Undefined.Summary)
	case a.Crash != nil && a.Crash.Line > 0:
		a.Brief = r.Lang.T(msgVerifyCrashesAt, a.Crash.Line, a.Crash.Summary)
	}
	if a.Crash != nil && a.Crash.Line > 0 {
		cause.Text = say(msgVerifySeeLine)
	}
	a.Cause = append(a.Cause, cause)
}

// notes gives the line and the input behind the warnings that have them.
func (r Report) notes(result verify.Result) []passage {
	var passages []passage
	showInput := func(intro msg.Message, t oracle.Test) {
		if result.Counterexample != nil && slices.Equal(t.Input, result.Counterexample.Test.Input) {
			return
		}
		passages = append(passages, inputPassage(r.Lang.T(intro, describeCase(t.Case), t.Answer), t))
	}
	if place := result.Undefined; place != nil && place != result.Crash {
		if place.Line > 0 || place.Summary != "" {
			passages = append(passages, r.place(msgLabelUndefined, result, place))
		}
		showInput(msgVerifyUndefinedInput, place.Test)
	}
	if result.Varies != nil {
		showInput(msgVerifyVariesInput, *result.Varies)
	}
	if result.Unrepeated != nil {
		showInput(msgVerifyUnrepeatedInput, *result.Unrepeated)
	}
	return passages
}

// place points at a line of the user's file.
func (r Report) place(label msg.Message, result verify.Result, place *verify.Place) passage {
	p := passage{Label: r.Lang.Say(label), Text: strings.Join(quote(place.Summary), " ")}
	if place.Line > 0 {
		p.Text = r.Lang.T(msgVerifyPlace, filepath.Base(result.Name), place.Line, p.Text)
		p.Quote = quote(place.Text)
	}
	return p
}

func (r Report) join(messages []msg.Message, separator string) string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = r.Lang.Say(m)
	}
	return strings.Join(texts, separator)
}
