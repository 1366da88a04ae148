package files

import (
	"strings"
	"testing"
)

func TestNamesAreSafeAndDistinct(t *testing.T) {
	var names Names
	for _, c := range []struct{ wanted, got string }{
		{"김철수.html", "김철수.html"},
		{"kim.html", "kim.html"},
		{"Kim.html", "Kim-2.html"},
		{"kim-2.html", "kim-2-2.html"},
		{"kim.html", "kim-3.html"},
		{"../../up.html", "_.._up.html"},
		{`C:\a?.py`, "C__a_.py"},
		{"..", "_"},
		{"nul.py", "_nul.py"},
		{"com1", "_com1"},
		{"bell\a\u202e.c", "bell__.c"},
		{strings.Repeat("가", 300) + ".py", strings.Repeat("가", 50) + ".py"},
	} {
		if got := names.Take(c.wanted); got != c.got {
			t.Errorf("%q became %q, want %q", c.wanted, got, c.got)
		}
	}
}
