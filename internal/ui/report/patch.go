package report

import (
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/verify"
)

// patchPassages shows the patch, or says in one line that there is none.
func (r Report) patchPassages(result verify.Result) []passage {
	patching := result.Patching
	found := patching.Patch
	if !patching.WhyNone.IsZero() {
		return []passage{{Text: r.Lang.Say(patching.WhyNone)}}
	}
	if found == nil {
		return nil
	}
	var quoted []string
	for _, line := range found.Excerpt {
		quoted = append(quoted, string(line.Kind)+line.Text)
	}
	var numbers []string
	for _, line := range found.Lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	sentence, where := msgPatchFound, msgPatchLines
	if patching.Cases == 1 {
		sentence = msgPatchFoundForOne
	}
	if len(numbers) == 1 {
		where = msgPatchLine
	}
	return []passage{{
		Text:  r.Lang.T(sentence, patching.Cases, patch.FreshCases, found.Name, where.With(strings.Join(numbers, ", "))),
		Quote: msg.CleanLines(strings.Join(quoted, "\n")),
	}}
}

// patchJSON is the "patch" of a solution.
type patchJSON struct {
	Diff  string `json:"diff"`
	Lines []int  `json:"lines"`
}

// patchData returns nil if there is no patch.
func patchData(result verify.Result) *patchJSON {
	patch := result.Patching.Patch
	if patch == nil {
		return nil
	}
	return &patchJSON{Diff: patch.TextDiff, Lines: patch.Lines}
}
