package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// forms are "오류" and then "오류!" in each encoding.
var forms = map[string]string{
	"오류":                       "오류!",
	"\xbf\xc0\xb7\xf9":         "\xbf\xc0\xb7\xf9!",
	"\xef\xbb\xbf오류":           "\xef\xbb\xbf오류!",
	"\xff\xfe\x24\xc6\x58\xb9": "\xff\xfe\x24\xc6\x58\xb9!\x00",
	"\xfe\xff\xc6\x24\xb9\x58": "\xfe\xff\xc6\x24\xb9\x58\x00!",
	"\xff\xfe\x00\x00\x24\xc6\x00\x00\x58\xb9\x00\x00": "\xff\xfe\x00\x00\x24\xc6\x00\x00\x58\xb9\x00\x00!\x00\x00\x00",
}

func TestEachEncodingIsReadAndWrittenBack(t *testing.T) {
	for raw, longer := range forms {
		if got := Decode([]byte(raw)); got != "오류" {
			t.Errorf("Decode(%q) = %q", raw, got)
		}
		if got := Rewrite([]byte(raw), "오류!"); string(got) != longer {
			t.Errorf("Rewrite(%q) = %q", raw, got)
		}
		stream, err := Stream(iotest.OneByteReader(strings.NewReader(raw)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(stream); err != nil || Decode(got) != "오류" {
			t.Errorf("Stream(%q) gave %q, %v", raw, got, err)
		}
	}
}

func TestRewriteKeepsTheBytesThatItCannotRead(t *testing.T) {
	for name, unread := range map[string]string{
		"Latin-1":   "d\xe9j\xe0 vu \xe0",
		"Shift-JIS": "\x95\x5c\x8e\xa6 \x83\x77\x83\x72",
		"mixed":     "뱀 \xb9\xec 사과",
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			file := func(lines ...string) string { return strings.Join(lines, end) }
			before := file("# "+unread, "old # \xff", "say('"+unread+"')", "x = old # \xfe "+unread, "last # \xfd")
			for change, apply := range map[string]func(string) string{
				"edit":   func(s string) string { return strings.ReplaceAll(s, "old", "newer") },
				"insert": func(s string) string { return strings.ReplaceAll(s, "last", "new"+end+"last") },
			} {
				if got := Rewrite([]byte(before), apply(Decode([]byte(before)))); string(got) != apply(before) {
					t.Errorf("%s, %s: got %q, want %q", name, change, got, apply(before))
				}
			}
		}
		before, moved := "a\nb\nsay('"+unread+"')\n", "say('"+unread+"')\na\nb\n"
		if got := Rewrite([]byte(before), Decode([]byte(moved))); string(got) != moved {
			t.Errorf("%s: a line that moves: got %q, want %q", name, got, moved)
		}
	}
}
