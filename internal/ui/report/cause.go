package report

import (
	"path/filepath"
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
func (r Report) tellCause(a *account) {
	say, story, c := r.Lang.Say, a.Story(), a.Counterexample
	if a.Crash != nil {
		// The checked build stops at the first fault, which may come before the crash.
		label := msgLabelCrash
		if a.Crash == a.Undefined {
			label = msgLabelFirstFault
		}
		a.Cause = append(a.Cause, r.place(label, a.Result, a.Crash))
	}
	a.Cause = append(a.Cause, r.causes(story)...)
	a.Mistakes, a.Brief, a.Advice = r.summarise(story)
	show, err := film.NewShow(c.Test.Case, story.Drawing)
	if err != nil || !story.InGame {
		return
	}
	var parting []msg.Message
	a.Show = &show
	a.Moment, parting = show.Films[0].Parting(c.Got)
	if show.Split >= 0 {
		a.Moment = show.Split
	}
	if a.Mistakes == "" {
		a.Parting = r.join(parting, " ")
		if len(story.Summary()) == 0 {
			r.tellUnknown(a)
		}
		a.Cause = append(a.Cause, passage{Text: a.Parting})
	}
	for _, aside := range story.Asides {
		a.Cause = append(a.Cause, passage{Label: say(msgLabelAlso), Text: say(aside)})
	}
}

// causes gives each thing that is wrong, with what lies behind it and its fix.
func (r Report) causes(story explain.Story) []passage {
	say := r.Lang.Say
	var passages []passage
	for i, sentence := range story.Summary() {
		what := passage{Label: say(msgLabelAlso), Text: say(sentence)}
		if i == 0 {
			what.Label = say(render.LabelCause)
			what.Detail = say(story.Evidence)
		}
		passages = append(passages, what)
		if i >= len(story.Causes) {
			continue
		}
		cause := story.Causes[i]
		if len(cause.Usual) > 0 {
			passages = append(passages, passage{Label: say(msgLabelUsual), Text: r.join(cause.Usual, "; ") + "."})
		}
		if !cause.Fix.IsZero() {
			passages = append(passages, passage{Label: say(render.LabelFix), Text: say(cause.Fix)})
		}
	}
	return passages
}

// summarise gives the ids, the causes and the fixes of a story, each on one line.
func (r Report) summarise(story explain.Story) (ids, causes, fixes string) {
	var allIDs []string
	for _, id := range story.Mistakes() {
		allIDs = append(allIDs, string(id))
	}
	var allFixes []msg.Message
	for _, cause := range story.Causes {
		if !cause.Fix.IsZero() {
			allFixes = append(allFixes, cause.Fix)
		}
	}
	also := " " + r.Lang.Say(msgLabelAlso) + " "
	return strings.Join(allIDs, " "), r.join(story.Summary(), also), r.join(allFixes, also)
}

// tellUnknown says what is true of a failure that has no name.
func (r Report) tellUnknown(a *account) {
	say := r.Lang.Say
	a.Advice = a.Parting
	cause := passage{Label: say(render.LabelCause), Text: say(msgVerifyUnknown)}
	if condition := a.Story().Evidence; !condition.IsZero() {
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
