package explain

import (
	"slices"

	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
)

// A Story is the one account of a failure. Its parts agree with each other, with the
// counterexample and with the patch, so a view shows all of it and decides nothing.
type Story struct {
	Causes []Cause // the one behind the counterexample first; none if nothing is known
	// Mends are the reasons of the patch that no cause accounts for.
	Mends []Mend

	// Evidence says on how many cases the causes were tested. Where there is neither
	// cause nor patch, it says which cases fail, if something sets them apart.
	Evidence msg.Message
	Asides   []msg.Message // what else is wrong

	OnlyOutput bool           // every game is right, and only the way the answer is given is wrong
	InGame     bool           // a picture of the game can help
	Drawing    *mistake.Model // plays the counterexample as the program does; may be nil
	Replay     []string       // the flags with which replay does so
}

// A Cause is something that the program does wrong.
type Cause struct {
	ID    mistake.ID // "" if it is not in the catalogue
	What  msg.Message
	Usual []msg.Message // what may lie behind it in the code
	Fix   msg.Message   // zero if the patch mends it in another way, or an earlier cause has said it
}

// A Mend is what a patch finds wrong at one line.
type Mend struct {
	Line  int
	Words msg.Message
	Tags  []mistake.Tag // of the edit
}

// A Repair is what a story needs to know of a proved patch.
type Repair struct {
	Mends      []Mend
	Workaround bool
}

// Mistakes returns the ids of the causes that have one.
func (s Story) Mistakes() []mistake.ID {
	var ids []mistake.ID
	for _, cause := range s.Causes {
		if cause.ID != "" {
			ids = append(ids, cause.ID)
		}
	}
	return ids
}

// Summary returns a sentence for each thing that is wrong. With a patch there is at least one.
func (s Story) Summary() []msg.Message {
	var sentences []msg.Message
	for _, cause := range s.Causes {
		sentences = append(sentences, cause.What)
	}
	for _, mend := range s.Mends {
		sentences = append(sentences, msgMendAt.With(mend.Line, mend.Words))
	}
	return sentences
}

// Tell returns the story of a failure. The counterexample, the symptom and the repair
// may each be nil.
func Tell(finding diagnose.Finding, shown *Counterexample, symptom *Symptom, repair *Repair) Story {
	s := Story{Evidence: finding.Condition, OnlyOutput: finding.OnlyClutter()}
	if repair != nil {
		finding = finding.BorneOutBy(repair.tags(), repair.Workaround)
		if len(finding.Named) > len(repair.Mends) {
			finding.Named = nil // One fault has played like several mistakes.
		}
		s.Evidence = msg.Message{}
	}
	for _, named := range finding.Named {
		// Two mistakes can make up for each other's details, such as which direction is wrong.
		// The patch's reasons have the true ones.
		if repair != nil && len(finding.Named) > 1 {
			named.What = named.ID.Cause()
		}
		s.add(Cause{ID: named.ID, What: named.What, Usual: named.Usual, Fix: named.Fix})
	}
	// The count leaves out the cases that were set aside, and beside a patch nothing says so.
	if len(finding.Named) > 0 && finding.Telling > 0 && (repair == nil || finding.Except.IsZero()) {
		s.Evidence = msgMatched.With(finding.Tried, finding.Telling)
	}
	s.InGame = !s.OnlyOutput
	if symptom != nil {
		s.addSymptom(*symptom, repair)
	}
	if repair != nil {
		s.Mends = repair.beyond(s.Mistakes())
	}
	if shown == nil {
		return s
	}
	s.Drawing = finding.Drawing(shown.Test.Case)
	s.Replay = finding.ReplayFlags(shown.Test.Case)
	if !finding.Except.IsZero() && repair == nil {
		s.Asides = append(s.Asides, msgExcept.With(finding.Except))
	}
	if finding.AnswersAmongText() && !finding.OnlyClutter() {
		s.Asides = append(s.Asides, msgCluttered)
	}
	return s
}

func (s *Story) add(cause Cause) {
	if slices.ContainsFunc(s.Causes, func(earlier Cause) bool { return earlier.Fix.Same(cause.Fix) }) {
		cause.Fix = msg.Message{}
	}
	s.Causes = append(s.Causes, cause)
}

// addSymptom leaves out its advice beside a patch, since that advice is only a guess.
func (s *Story) addSymptom(symptom Symptom, repair *Repair) {
	cause := Cause{What: symptom.What, Fix: symptom.Fix}
	if repair != nil {
		cause.Fix = msg.Message{}
	}
	s.add(cause)
	s.InGame = symptom.InGame
	s.OnlyOutput = symptom.GameIsRight
	if len(s.Mistakes()) == 0 {
		s.Evidence = msg.Message{}
	}
}

func (r Repair) tags() []mistake.Tag {
	var tags []mistake.Tag
	for _, mend := range r.Mends {
		tags = append(tags, mend.Tags...)
	}
	return tags
}

// beyond returns the mends that the named mistakes do not account for. Those foresee
// every answer, so if no mend is of a kind that they ask for, the patch is still theirs.
func (r Repair) beyond(named []mistake.ID) []Mend {
	others := slices.DeleteFunc(slices.Clone(r.Mends), func(mend Mend) bool {
		return slices.ContainsFunc(named, func(id mistake.ID) bool { return id.MendedBy(mend.Tags) })
	})
	if len(named) > 0 && len(others) == len(r.Mends) {
		return nil
	}
	return others
}
