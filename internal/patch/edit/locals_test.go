package edit

import (
	"strings"
	"testing"
)

func TestBoundFindsEveryWayToMakeANameLocal(t *testing.T) {
	for statement, want := range map[string]string{
		"a = b":                     "a",
		"a = b = c":                 "a b",
		"a, (b, *c), [d] = e":       "a b c d",
		"a[i], b.c, d = e":          "d",
		"a: list[int] = b":          "a",
		"a //= b":                   "a",
		"a ^= b;":                   "a",
		"f(a, b=c)":                 "",
		"a == b":                    "",
		"for a, (b, c) in d: e = f": "a b c",
		"a = [b for b in c]":        "a",
		"while (a := b()): pass":    "a",
		"if a: b = c":               "",
		"with open(a) as b: pass":   "b",
		"del a, b[c]":               "a",
		"import a, b as c":          "a c",
		"from a import b":           "b",
		"def a(b=c): d = e":         "a",
		"for":                       "",
		"del":                       "",
	} {
		c := Read(statement, IdiomsOf("python"))
		if got := strings.Join(c.Bound(c.Statements[0]), " "); got != want {
			t.Errorf("%s binds %q, want %q", statement, got, want)
		}
	}
}
