package report_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch"
	"github.com/baem-dev/baem/internal/ui/tty"
	"github.com/baem-dev/baem/internal/verify"
)

// mended is a failure with a patch from one text to another, and a reason for each line of it.
func mended(t *testing.T, turns int, before, after string) verify.Result {
	t.Helper()
	result := lapsFailure(t, 2, turns, "4")
	found := patch.NewPatch("sol.py", []byte(before), after)
	for _, line := range found.Lines {
		found.Reasons = append(found.Reasons, patch.Reason{Line: line, Words: msg.Plain.With("the row is used where the column belongs")})
	}
	result.Patching = patch.Outcome{Patch: &found, Cases: 200}
	return result
}

func TestAPatchIsItsOwnCauseAndShowsWhatChanges(t *testing.T) {
	text := tty.Text(onTerminal(msg.English, mended(t, 1, "\t판[r][r] = '\x1b'\n", "\t판[r][c] = '\x1b'\n")))
	for _, want := range []string{
		"\nCause: sol.py:1: the row is used where the column belongs.\n",
		"\n  +\t판[r][c] = '\\x1b'\n   \t      ^\n",
	} {
		if !strings.Contains(text, want) || strings.Contains(text, "unknown") || strings.Contains(text, "Try this") {
			t.Errorf("want %q in\n%s", want, text)
		}
	}
}

func TestAWorkaroundIsCalledOne(t *testing.T) {
	for _, is := range []bool{false, true} {
		result := mended(t, 1, "x += 0\n", "x += 0\nx = 0\n")
		result.Patching.Patch.Workaround = is
		if text := tty.Text(onTerminal(msg.English, result)); strings.Contains(text, "\nWorkaround: ") != is {
			t.Error(text)
		}
	}
}

func TestAPatchOfThreePlacesFoldsTheInputAndKeepsAllElse(t *testing.T) {
	var before, after strings.Builder
	for place := range 3 {
		fmt.Fprintf(&before, "a%d[r][r]\nb\nc\nd\ne\n", place)
		fmt.Fprintf(&after, "a%d[r][c]\nb\nc\nd\ne\n", place)
	}
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		lines := onTerminal(lang, mended(t, 9, before.String(), after.String()))
		text := tty.Text(lines)
		if len(lines) > 22 || !strings.HasPrefix(text, "WA ") || !strings.Contains(text, "\n2 / 0 / 9 / 1 D / ") || strings.Count(text, "\n  +a") != 3 {
			t.Error(text)
		}
	}
}

func TestWithNeitherCauseNorPatchTheNextStepIsGiven(t *testing.T) {
	for stdout, isGiven := range map[string]bool{"4": true, "at 1\nat 2\n4": false} {
		text := tty.Text(onTerminal(msg.English, lapsFailure(t, 2, 3, stdout)))
		if strings.Contains(text, "Try this: print the head and the tail") != isGiven || strings.Contains(text, "True snake") == isGiven {
			t.Error(text)
		}
	}
}
