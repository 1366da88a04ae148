package report

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/film"
	"github.com/baem-dev/baem/internal/ui/render"
	"github.com/baem-dev/baem/internal/verify"
)

// tellCause words the story of the counterexample, and chooses the second to draw.
func (r Report) tellCause(a *account, story explain.Story) {
	say := r.Lang.Say
	if a.Crash != nil {
		// The checked build stops at the first fault, which may come before the crash.
		label := msgLabelCrash
		switch {
		case a.Fault() != nil:
			label = render.LabelCause
		case a.Crash == a.Undefined:
			label = msgLabelFirstFault
		}
		a.Cause = append(a.Cause, r.place(label, a.Result, a.Crash))
	}
	a.Cause = append(a.Cause, r.causes(story, a.Patching.Patch != nil)...)
	if show, err := film.NewShow(a.Counterexample.Test.Case, story.Drawing); err == nil && story.InGame {
		r.tellGame(a, story, show)
	}
	for _, aside := range story.Asides {
		a.Cause = append(a.Cause, passage{Label: say(msgLabelAlso), Text: say(aside)})
	}
	if a.LastLineHelps && a.Patching.Patch == nil {
		a.Cause = append(a.Cause, passage{Text: say(msgVerifyLastLine), AboutFlags: true, extra: advice})
	}
}

func (r Report) tellGame(a *account, story explain.Story, show film.Show) {
	var parting []msg.Message
	a.Show = &show
	a.Moment, parting = show.Films[0].Parting(a.Counterexample.Got)
	if show.Split >= 0 {
		a.Moment = show.Split
	}
	if a.Mistakes != "" {
		return
	}
	a.Parting = r.join(parting, " ")
	if a.IsUnexplained() {
		r.tellUnknown(a, story)
	}
	if !r.isToCome(a.Result) && a.Fault() == nil {
		a.Cause = append(a.Cause, passage{Text: a.Parting, extra: evidence})
	}
}

// causes gives each thing that is wrong, with what lies behind it and its fix.
func (r Report) causes(story explain.Story, isPatched bool) []passage {
	say := r.Lang.Say
	var passages []passage
	for i, cause := range story.Causes {
		what := passage{Label: say(msgLabelAlso), Text: say(cause.What), detailExtra: evidence}
		if i == 0 {
			what.Label = say(render.LabelCause)
			what.Detail = say(story.Evidence)
		}
		passages = append(passages, what)
		if len(cause.Usual) > 0 {
			passages = append(passages, passage{Label: say(msgLabelUsual), Text: r.join(cause.Usual, "; ") + ".", extra: usualCauses})
		}
		fix := passage{Label: say(render.LabelFix), Text: say(cause.Fix)}
		if isPatched || i > 0 {
			fix.extra = advice
		}
		if fix.Text != "" {
			passages = append(passages, fix)
		}
	}
	return passages
}

// summarise gives the ids, the causes and the fixes of a story, each on one line.
func (r Report) summarise(a *account, story explain.Story) {
	var ids []string
	for _, id := range story.Mistakes() {
		ids = append(ids, string(id))
	}
	var fixes []msg.Message
	for _, cause := range story.Causes {
		if !cause.Fix.IsZero() {
			fixes = append(fixes, cause.Fix)
		}
	}
	also := " " + r.Lang.Say(msgLabelAlso) + " "
	a.Mistakes = strings.Join(ids, " ")
	a.Summary = r.join(story.Summary(), also)
	if fault := a.Fault(); fault != nil {
		a.Summary = r.Lang.T(msgVerifyFaultAt, fault.Line, r.what(fault))
	}
	a.Brief = a.Summary
	a.Fix = r.join(fixes, also)
	a.Advice = a.Fix
}

// tellUnknown says what is true of a failure that has neither a cause nor a patch.
func (r Report) tellUnknown(a *account, story explain.Story) {
	say := r.Lang.Say
	cause := passage{Label: say(render.LabelCause), Text: say(msgVerifyUnknown), Detail: say(story.Evidence), detailExtra: advice}
	a.Brief = cause.Detail
	a.Advice = a.Parting
	switch {
	case a.Undefined != nil && a.Undefined.Line > 0:
		a.Brief = r.Lang.T(msgVerifyUndefinedAt, a.Undefined.Line, r.what(a.Undefined))
	case a.Crash != nil && a.Crash.Line > 0:
		a.Brief = r.Lang.T(msgVerifyCrashesAt, a.Crash.Line, r.what(a.Crash))
	}
	if r.isToCome(a.Result) {
		return
	}
	switch {
	case a.Crash != nil && a.Crash.Line > 0:
		cause.Text = say(msgVerifySeeLine)
	case len(a.DebugLines) > 0:
		a.Printed[0].extra = 0 // They are all that there is to go on.
	}
	a.Cause = append(a.Cause, cause)
}

// isToCome reports whether a patch may yet change the story.
func (r Report) isToCome(result verify.Result) bool { return result.Stage < verify.Done && !r.Partial }

// warnings words each warning. The compiler's have their lines.
func (r Report) warnings(result verify.Result) []passage {
	label := r.Lang.Say(LabelWarning)
	var passages []passage
	for _, s := range result.Suspicions {
		if fault := result.Crash; fault != nil && fault == result.Undefined && fault.Line == s.Line {
			continue // The checked build has found the same.
		}
		text := r.at(result, s.Line, r.Lang.Say(s.Words))
		passages = append(passages, passage{Label: label, Text: text, Quote: quote(s.Text), quoteExtra: sourceLines})
	}
	for _, warning := range result.Warnings {
		if !result.IsSuspicion(warning) {
			passages = append(passages, passage{Label: label, Text: r.Lang.Say(warning.Words)})
		}
	}
	return passages
}

// notes gives the line and the input behind the warnings that have them.
func (r Report) notes(result verify.Result) []passage {
	var passages []passage
	showInput := func(intro msg.Message, t oracle.Test) {
		p := inputPassage(r.Lang.T(intro, describeCase(t.Case), t.Answer), t)
		if c := result.Counterexample; c != nil {
			if slices.Equal(t.Input, c.Test.Input) {
				return
			}
			p.extra = evidence
		}
		passages = append(passages, p)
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
	p := passage{Label: r.Lang.Say(label), Text: r.what(place), quoteExtra: sourceLines}
	if place.Line > 0 {
		p.Text = r.at(result, place.Line, p.Text)
		p.Quote = quote(place.Text)
	}
	return p
}

// what says what happens at a place, in the tool's words if there are no plainer ones.
func (r Report) what(place *verify.Place) string {
	if !place.Meaning.IsZero() {
		return r.Lang.Say(place.Meaning)
	}
	return strings.Join(quote(place.Summary), " ")
}

// at puts a place before a text, in the form that editors turn into a link.
func (r Report) at(result verify.Result, line int, text string) string {
	return strings.TrimSpace(r.Lang.T(msgVerifyPlace, result.Name, line, text))
}

func (r Report) join(messages []msg.Message, separator string) string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = r.Lang.Say(m)
	}
	return strings.Join(texts, separator)
}
