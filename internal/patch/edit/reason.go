package edit

import "github.com/baem-dev/baem/internal/msg"

// A Reason says what is wrong at a line of the text that was read. Its words do not
// name the line.
type Reason struct {
	Line  int
	Words msg.Message
}

// Reasons returns a reason for each thing that a candidate mends.
func (c *Code) Reasons(candidate Candidate) []Reason {
	var reasons []Reason
	for _, change := range candidate.Changes {
		if !change.Reason.IsZero() {
			reasons = append(reasons, Reason{c.LineAt(change.Edits[0].From), change.Reason})
		}
	}
	if len(reasons) == 0 {
		first := candidate.Changes[0]
		return []Reason{{c.LineAt(first.Edits[0].From), msgWrong.With(c.Head(first.At))}}
	}
	return reasons
}

var msgWrong = msg.New("something is wrong at `{0}`", "`{0}` 부분이 잘못되었습니다")
