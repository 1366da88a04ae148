package msg

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var slot = regexp.MustCompile(`\{(\d)[}|]`)

func slots(text string) []string {
	var found []string
	for _, match := range slot.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryTextHasBothLanguages(t *testing.T) {
	hangul, words := regexp.MustCompile(`\p{Hangul}`), regexp.MustCompile(`[a-z]{3}`)
	seen := map[string]bool{}
	for _, e := range slices.Concat(topics...) {
		translated := hangul.MatchString(e.ko) || !words.MatchString(e.ko) || strings.HasSuffix(e.id, ".examples")
		switch {
		case seen[e.id]:
			t.Errorf("%s is defined twice", e.id)
		case e.en == "" || e.ko == "" || !translated || hangul.MatchString(e.en):
			t.Errorf("%s lacks a language", e.id)
		case !slices.Equal(slots(e.en), slots(e.ko)) || strings.Count(e.en, "\t") != strings.Count(e.ko, "\t"):
			t.Errorf("%s has different arguments in the two languages", e.id)
		}
		seen[e.id] = true
	}
}

// sources returns the project's code and pages, without tests and this table.
func sources(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	project := os.DirFS("../..")
	for _, pattern := range []string{"cmd/*.go", "pkg/*/*.go", "internal/*/*.go", "internal/*/*.html", "internal/*/*/*.html"} {
		paths, _ := fs.Glob(project, pattern)
		for _, path := range paths {
			if text, _ := fs.ReadFile(project, path); !strings.HasSuffix(path, "_test.go") && !strings.HasPrefix(path, "internal/msg/text_") {
				all.Write(text)
			}
		}
	}
	return all.String()
}

func TestCodeAndTableAgree(t *testing.T) {
	code := sources(t)
	for prefix, expr := range map[string]string{
		"":         `(?:msg\.New|msg\.Refuse|\.T|\bt)[( ]"([\w.+-]*\w)"[,)} ]`,
		"input.":   `Problem = "([\w-]+)"`,
		"request.": `Reason = "([\w-]+)"`,
		"warning.": `Warning = "([\w-]+)"`,
		"verdict.": `Verdict = "(\w+)"`,
		"broke.":   `Limit = "(\w+)"`,
		"shape.":   `\{"([\w-]+)", \d+, .*counts\{`,
	} {
		matches := regexp.MustCompile(expr).FindAllStringSubmatch(code, -1)
		if len(matches) == 0 {
			t.Errorf("nothing matches %s", expr)
		}
		for _, match := range matches {
			if !Has(prefix + match[1]) {
				t.Errorf("%s%s is not in the table", prefix, match[1])
			}
		}
	}
	// These ids are put together from a prefix and a name.
	composed := regexp.MustCompile(`^(help|flag|input|request|warning|verdict|broke|shape|mistake|situation|word|signal|install|game\.ends)\.`)
	for _, e := range slices.Concat(topics...) {
		if id := strings.TrimSuffix(e.id, ".hint"); !composed.MatchString(id) && !strings.Contains(code, `"`+id+`"`) && e.id != "label.hint" {
			t.Errorf("%s is never used", e.id)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	got := English.T("usage.extra", "\x1b[2J{1}\n\u202e\xff한")
	if want := `unexpected argument "\x1b[2J{1}\n\u202e` + "\uFFFD한\""; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFromLocale(t *testing.T) {
	for _, test := range []struct {
		all, lang string
		want      Lang
	}{{"", "ko_KR.UTF-8", Korean}, {"C", "ko_KR.UTF-8", English}, {"ko-KR", "", Korean}, {"", "kok_IN", English}} {
		if got := FromLocale(func(name string) string { return map[string]string{"LC_ALL": test.all, "LANG": test.lang}[name] }); got != test.want {
			t.Errorf("%+v gives %s", test, got)
		}
	}
}

func TestParticlesFollowTheSound(t *testing.T) {
	for want, m := range map[string]Message{
		"5를 출력합니다": New("outcome.number", 5), "10을 출력합니다": New("outcome.number", 10),
		"SIGILL로 끝났습니다: x.": New("exit.signal", "SIGILL", "x"), "3으로 끝났습니다: x.": New("exit.signal", 3, "x"),
		`"뱀"은 방향 전환이 아닙니다`: New("input.unknown-letter", "뱀"),
	} {
		if got := Korean.Say(m); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	unsettled := regexp.MustCompile(`\([를는가이으]\)`)
	for _, e := range slices.Concat(topics...) {
		if text := Korean.T(e.id, 1, 2, 3, 4, 5); unsettled.MatchString(text) {
			t.Errorf("%s reads %s", e.id, text)
		}
	}
}
