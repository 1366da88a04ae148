package msg

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

// declared returns the texts that the project declares, which Go cannot list at run time.
func declared(t *testing.T) []wording {
	t.Helper()
	var all []wording
	for _, folder := range []string{"../../cmd", "../../internal", "../../pkg"} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				all = append(all, declaredIn(t, path)...)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(all) < 400 {
		t.Fatalf("only %d texts were found", len(all))
	}
	return all
}

func declaredIn(t *testing.T, path string) []wording {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var all []wording
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) != 2 {
			continue
		}
		callee := types.ExprString(call.Fun)
		makesText := callee == "msg.New" || callee == "New" && file.Name.Name == "msg" || strings.HasSuffix(callee, ".WithHint")
		text := wording{literal(call.Args[0]), literal(call.Args[1])}
		// A hint that several messages share is given by constants.
		if makesText && text != (wording{}) {
			all = append(all, text)
		}
	}
	return all
}

func literal(expression ast.Expr) string {
	var joined string
	for node := range ast.Preorder(expression) {
		if part, ok := node.(*ast.BasicLit); ok {
			value, _ := strconv.Unquote(part.Value)
			joined += value
		}
	}
	return joined
}

func TestEveryTextHasBothLanguages(t *testing.T) {
	hangul, words := regexp.MustCompile(`\p{Hangul}`), regexp.MustCompile(`[a-z]{3}`)
	for _, e := range declared(t) {
		isExample := strings.HasPrefix(e.en, "baem ") && !strings.HasSuffix(e.en, ".")
		translated := hangul.MatchString(e.ko) || !words.MatchString(e.ko) || isExample
		switch {
		case e.en == "" || e.ko == "" || !translated || hangul.MatchString(e.en):
			t.Errorf("%q lacks a language", e.en)
		case !slices.Equal(slots(e.en), slots(e.ko)) || strings.Count(e.en, "\t") != strings.Count(e.ko, "\t"):
			t.Errorf("%q has different arguments in the two languages", e.en)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	got := English.T(New(`unexpected argument "{0}"`, ""), "\x1b[2J{1}\n\u202e\xff한")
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
		"5를 출력합니다": New("", "{0}을(를) 출력합니다").With(5), "10을 출력합니다": New("", "{0}을(를) 출력합니다").With(10),
		"SIGILL로": New("", "{0}(으)로").With("SIGILL"), "3으로": New("", "{0}(으)로").With(3),
		`"뱀"은 방향 전환이 아닙니다`: New("", `"{0}"은(는) 방향 전환이 아닙니다`).With("뱀"),
	} {
		if got := Korean.Say(m); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	unsettled := regexp.MustCompile(`\([를는가이으]\)`)
	for _, e := range declared(t) {
		if text := Korean.T(Message{text: e}, 1, 2, 3, 4, 5); unsettled.MatchString(text) {
			t.Errorf("%s reads %s", e.en, text)
		}
	}
}
