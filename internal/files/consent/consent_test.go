package consent_test

import (
	"testing"

	"github.com/baem-dev/baem/internal/files/consent"
)

func TestAnAnswerHoldsForOneContentInOneFolder(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	record := func(path, content string) consent.Record { return consent.For(path, []byte(content)) }
	if err := record("a/baem.yaml", "one").Remember(consent.Yes); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		path, content string
		want          consent.Answer
	}{{"a/baem.yaml", "one", consent.Yes}, {"a/baem.yaml", "two", consent.Unasked}, {"b/baem.yaml", "one", consent.Unasked}} {
		if got := record(test.path, test.content).Recall(); got != test.want {
			t.Errorf("%s with %q: got %q, want %q", test.path, test.content, got, test.want)
		}
	}
}

func TestOnlyAClearWordIsAnAnswer(t *testing.T) {
	for typed, want := range map[string]consent.Answer{"Y\r\n": consent.Yes, "네": consent.Yes, "no": consent.No, "\n": consent.Unasked, "yo": consent.Unasked} {
		if got := consent.Parse(typed); got != want {
			t.Errorf("Parse(%q) = %q, want %q", typed, got, want)
		}
	}
}
