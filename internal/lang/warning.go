package lang

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
)

// A Warning is something to know about a solution that leaves its verdict alone.
type Warning struct {
	ID    string // in JSON and in tables
	Words msg.Message
}

// The warnings that any language may give.
var (
	inputFile   = Warning{"input-file", msgWarningInputFile}
	outputFile  = Warning{"output-file", msgWarningOutputFile}
	siblingFile = Warning{"sibling-file", msgWarningSiblingFile}
)

func (j *Job) warn(w Warning) {
	if !slices.ContainsFunc(j.Warnings, w.sameKind) {
		j.Warnings = append(j.Warnings, w)
	}
}

func (j *Job) withdraw(w Warning) { j.Warnings = slices.DeleteFunc(j.Warnings, w.sameKind) }

func (j *Job) warnOfNeighbours() {
	if len(j.Neighbours) > 0 {
		j.warn(siblingFile)
	}
}

func (w Warning) sameKind(other Warning) bool { return w.ID == other.ID }
