package patch

import (
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch/edit"
	"github.com/baem-dev/baem/internal/source"
)

// stepTo replaces a text, for a reason that is the new text.
func stepTo(r *repair, old, text string) *repair {
	code := edit.Read(r.text, edit.IdiomsOf("python"))
	from := strings.Index(r.text, old)
	change := edit.Change{
		At: code.Statements[0], Reason: msg.New(text, text),
		Edits: []source.Edit{{From: from, To: from + len(old), Text: text}},
	}
	return r.then(code, move{{edit.Candidate{Changes: []edit.Change{change}}, 1}})
}

func TestReasonsKeepTheLinesOfTheUsersFile(t *testing.T) {
	const original = "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n"
	r := stepTo(newRepair(original), "a = 1", "x\ny\nz")
	r = stepTo(r, "b = 2\nc = 3\n", "w\n")
	r = stepTo(r, "5", "6")
	r = stepTo(r, "d", "f")
	if want := "x\ny\nz\nw\nf = 4\ne = 6\n"; r.text != want {
		t.Fatalf("got %q, want %q", r.text, want)
	}
	var p Patch
	r.explain(&p, source.Parse(original, nil))
	var lines []int
	for _, reason := range p.Reasons {
		lines = append(lines, reason.Line)
	}
	if want := []int{1, 2, 4, 5}; !slices.Equal(lines, want) {
		t.Errorf("the reasons are at lines %v, want %v", lines, want)
	}
}

func TestAnyStepCanBeLeftOut(t *testing.T) {
	r := stepTo(stepTo(stepTo(newRepair("a = 1\nb = 2\n"), "2", "3 + 4"), "a = 1\n", ""), "b", "c")
	for i, want := range []string{"c = 2\n", "a = 1\nc = 3 + 4\n", "b = 3 + 4\n"} {
		if got := r.without(func(s *step) bool { return s == r.steps[i] }); got.text != want || len(got.steps) != 2 {
			t.Errorf("without step %d: %q in %d steps, want %q", i+1, got.text, len(got.steps), want)
		}
	}
}

func TestNoReasonSpeaksOfATextBetweenTheTwo(t *testing.T) {
	const original = "a = 1\nb = 2\n"
	overwritten := stepTo(stepTo(newRepair(original), "1", "7"), "a = 7", "a = 8")
	if later := overwritten.overwriters(overwritten.steps[0]); !slices.Equal(later, overwritten.steps[1:]) {
		t.Errorf("%d steps overwrite the first", len(later))
	}
	if !overwritten.redoesAStep() || stepTo(stepTo(newRepair(original), "1", "7"), "2", "8").redoesAStep() {
		t.Error("a step is redone only by one that overwrites it")
	}
	for quoted, want := range map[string]string{
		"`a = 1` is wrong": "`a = 1` is wrong",
		"`a = 7` is wrong": edit.SomethingAt("a = 1").Error(),
	} {
		overwritten.steps[1].reasons[0].Words = msg.New(quoted, quoted)
		var p Patch
		overwritten.explain(&p, source.Parse(original, nil))
		if len(p.Reasons) != 1 || p.Reasons[0].Words.Error() != want {
			t.Errorf("got %v, want only %s", p.Reasons, want)
		}
	}
}
