package report

import (
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/verify"
)

// patchPassages shows the patch, or says in one line that there is none.
func (r Report) patchPassages(result verify.Result) []passage {
	patching := result.Patching
	patch := patching.Patch
	if !patching.WhyNone.IsZero() {
		return []passage{{Text: r.Lang.Say(patching.WhyNone)}}
	}
	if patch == nil {
		return nil
	}
	var numbers []string
	for _, line := range patch.Lines {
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
		Text:  r.Lang.T(sentence, patching.Cases, verify.FreshCases, patch.Name, where.With(strings.Join(numbers, ", "))),
		Quote: msg.CleanLines(strings.Join(patch.Excerpt, "\n")),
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
