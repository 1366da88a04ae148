package source_test

import (
	"slices"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/source"
)

func TestPhrases(t *testing.T) {
	c, python := lang.CSyntax, lang.PythonSyntax
	for _, test := range []struct {
		syntax   *source.Syntax
		text     string
		phrase   source.Phrase
		template string
		want     []string
	}{
		{c, "d%4; // e % 4\nputs(\"f % 4\"); g /* */ %\n4;", "$x % 4", "$x", []string{"d", "g"}},
		{c, "s.body[i].pop(); t->q.shift();", "$list . pop|shift ( )", "$list", []string{"s.body[i]", "t->q"}},
		{c, "a = a - 1; b = a - 1; p.x = p . x - 1;", "$x = $x - 1", "$x", []string{"a", "p.x"}},
		{c, "f(a, g(b, c), d); f(e);", "f ( $first... , $rest... )", "$first|$rest", []string{"a|g(b, c), d"}},
		{c, "a = 1; b;", "$x = ... b", "$x", nil},
		{python, "a = 1\nb\n", "$x = ... b", "$x", nil},
		{python, "if (a, b) in q: pass", "$x in $list", "$x $list", []string{"(a, b) q"}},
		{c, `scanf("%d %c"); scanf("%d%c");`, `scanf ( $format/.*%d%c.*/`, "$format", []string{`"%d%c"`}},
		{c, "if (a) { continue; } if (b) continue;", "if ( $x ) {? continue", "$x", []string{"a", "b"}},
		{c, "a || b ? c / d : e", "$x || $_ ? $_ / $y", "$x $y", []string{"a d"}},
		{c, "a + b + c", "^ $x +", "$x", []string{"a"}},
		{c, "a + b + c", "+ $x $", "$x", []string{"c"}},
	} {
		var got []string
		for match := range source.Parse(test.text, test.syntax).Find(test.phrase) {
			got = append(got, match.Expand(test.template))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%q in %q: got %q, want %q", test.phrase, test.text, got, test.want)
		}
	}
}
