package yamlfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/files/yamlfile"
)

func TestAValueIsTheTextThatWasTyped(t *testing.T) {
	for _, typed := range []string{"010", "03", "0x10", "1_000", "1e3", "2026.10", "2026-03-02", "12:30", "True", "null", ".inf", "18446744073709551616", `C:\temp\new`} {
		var got map[string]any
		err := yamlfile.DecodePaths("f", fmt.Appendf(nil, "---\na: &v %s\nb: &m {c: [*v]}\nd: {<<: *m}\n---\n# nothing\n", typed), &got)
		if want := fmt.Sprintf("map[a:%[1]s b:map[c:[%[1]s]] d:map[c:[%[1]s]]]", typed); err != nil || fmt.Sprint(got) != want || got["a"] != typed {
			t.Errorf("got %v, %v, want %s", got, err, want)
		}
	}
}

func TestWhatWouldBeLostIsRefusedWithItsLine(t *testing.T) {
	for content, want := range map[string]string{
		"a: 1\n---\nb: 2\n":           "f:2: what follows this ---",
		"a: 1\n---\n---\nb: 2\n":      "f:3: what follows this ---",
		"a:\n  b: \"C:\\temp\\new\"":  `f:2: between double quotes, a \ and the letter after it have become the character '\t'`,
		"a: [x,\n  \"work\\Lab\"]":    "f:2: between double quotes",
		"a: 1\nb: \"C:\\Users\\kim\"": "f is not valid YAML: line 2",
		"a: 1\na: 2":                  "line 2",
	} {
		if err := yamlfile.DecodePaths("f", []byte(content), new(map[string]any)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestNoBreakSpacesFromAWebPageAreSpaces(t *testing.T) {
	var got map[string]any
	err := yamlfile.Decode("f", []byte("a:\n\u00a0\u00a0b:\u00a0[1,\u00a02]\n"), &got)
	if err != nil || fmt.Sprint(got) != "map[a:map[b:[1 2]]]" {
		t.Errorf("got %q, %v", got, err)
	}
}
