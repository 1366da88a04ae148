package report

import (
	"slices"
	"strconv"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/internal/testset"
	"github.com/baem-dev/baem/internal/ui/tty"
)

// CheckedBy says how far the references vouch for the expected answers.
func CheckedBy(cases, tooLarge int) msg.Message {
	switch tooLarge {
	case 0:
		return msgConfirmedAll
	case cases:
		return msgConfirmedNone
	}
	return msgConfirmedSome.With(tooLarge)
}

// Core is the outcome of holding baem's solver against the references.
type Core struct{ judge.Coverage }

// Text words it.
func (c Core) Text(lang msg.Lang) []string {
	lines := []string{lang.T(msgSelfAgree, c.Cases-c.TooLarge)}
	if c.TooLarge > 0 {
		lines = append(lines, lang.T(msgSelfTooLarge, c.TooLarge))
	}
	return append(lines, lang.T(msgSelfOnly))
}

// Data returns it for JSON.
func (c Core) Data() any {
	return struct {
		Cases      int `json:"cases"`
		Situations int `json:"situations"`
		checkedJSON
	}{c.Cases, len(c.Situations), checked(c.Coverage)}
}

// OneCase is the answers to a single case, side by side.
type OneCase struct{ testset.Audit }

// saved returns the answer that came with the case, or 0.
func (o OneCase) saved() int64 {
	switch {
	case len(o.Disputes) > 0:
		return o.Disputes[0].Saved
	case o.Unanswered > 0:
		return 0
	}
	return o.Tests[0].Answer
}

// Text words it.
func (o OneCase) Text(lang msg.Lang) []string {
	test := o.Tests[0]
	names := []string{"baem"}
	answers := []string{strconv.FormatInt(test.Answer, 10)}
	for i, algorithm := range oracle.All() {
		answer := "-"
		if second, ran := test.References[algorithm.Name]; ran {
			answer = strconv.FormatInt(second, 10)
		}
		names = append(names, lang.T(msgCaseReference, i+1))
		answers = append(answers, answer)
	}
	conclusion := lang.T(msgCaseNoAnswer)
	if saved := o.saved(); saved != 0 {
		names = append(names, lang.T(msgCaseGiven))
		answers = append(answers, strconv.FormatInt(saved, 10))
		conclusion = lang.T(msgCaseRight)
		if saved != test.Answer {
			conclusion = lang.T(msgCaseWrong, saved, test.Answer)
		}
	}
	lines := append([]string{conclusion}, tty.Table([][]string{names, answers}, "")...)
	if o.Unanswered == 0 || o.TooLarge > 0 {
		lines = append(lines, lang.Say(CheckedBy(1, o.TooLarge)))
	}
	return lines
}

// Data returns it for JSON.
func (o OneCase) Data() any {
	return struct {
		Expected   int64            `json:"expected"`
		References map[string]int64 `json:"references"`
		Given      int64            `json:"given,omitempty"`
		OK         bool             `json:"ok"`
		checkedJSON
	}{o.Tests[0].Answer, o.Tests[0].References, o.saved(), len(o.Disputes) == 0, checked(o.Coverage)}
}

// Saved is the audit of a set of saved cases.
type Saved struct{ testset.Audit }

// Text words it.
func (s Saved) Text(lang msg.Lang) []string {
	var lines []string
	if s.Unanswered == s.Cases {
		lines = append(lines, lang.T(msgAuditNoAnswers))
	}
	wrong := len(s.Disputes)
	lines = append(lines, lang.T(msgAuditSummary, s.Cases, s.Cases-wrong-s.Unanswered, wrong, s.Unanswered))
	for _, d := range s.Disputes {
		lines = append(lines, "  "+lang.T(Disputed, d.Name, d.Saved, d.Expected))
	}
	var duplicates [][]string
	for _, pair := range s.Duplicates {
		duplicates = append(duplicates, []string{lang.T(msgAuditRepeat, pair[0], pair[1])})
	}
	lines = slices.Concat(lines, shortList(lang, msgAuditRepeats, duplicates, 10), s.gaps(lang))
	if s.Unanswered < s.Cases {
		lines = append(lines, lang.Say(CheckedBy(s.Cases, s.TooLarge)))
	}
	return lines
}

// gaps says what the cases would let through.
func (s Saved) gaps(lang msg.Lang) []string {
	var mistakes, situations [][]string
	for _, id := range s.Unexposed() {
		mistakes = append(mistakes, []string{string(id), lang.Say(id.Cause())})
	}
	for _, id := range s.Situations.Missing() {
		situations = append(situations, []string{lang.Say(id.Describe())})
	}
	lines := shortList(lang, msgAuditMistakes, mistakes, len(mistakes))
	if len(mistakes) == 0 {
		lines = append(lines, lang.T(msgAuditCatchAll))
	}
	lines = append(lines, shortList(lang, msgAuditNever, situations, 5)...)
	if len(mistakes)+len(situations) > 0 {
		lines = append(lines, lang.T(msgAuditAdvice))
	}
	return lines
}

// shortList shows a person the first rows under a title, if there are any. JSON has them all.
func shortList(lang msg.Lang, title msg.Message, rows [][]string, most int) []string {
	if len(rows) == 0 {
		return nil
	}
	if more := len(rows) - most; more > 0 {
		rows = append(rows[:most], []string{lang.T(msgAuditMore, more)})
	}
	return append([]string{lang.T(title)}, tty.Indent(tty.Table(rows, ""))...)
}

// Data returns it for JSON.
func (s Saved) Data() any {
	return struct {
		Cases      int               `json:"cases"`
		Wrong      []testset.Dispute `json:"wrong"`
		Unanswered int               `json:"unanswered"`
		Mistakes   []mistake.ID      `json:"mistakes_not_exposed"`
		Situations []situation.ID    `json:"situations_not_met"`
		Duplicates [][2]string       `json:"duplicates"`
		PassedOver []string          `json:"passed_over"`
		checkedJSON
	}{
		s.Cases, append([]testset.Dispute{}, s.Disputes...), s.Unanswered, s.Unexposed(), s.Situations.Missing(),
		append([][2]string{}, s.Duplicates...), append([]string{}, s.PassedOver...), checked(s.Coverage),
	}
}
