package diagnose

import (
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/source"
)

func TestCluesInTheSource(t *testing.T) {
	const table = "int dx[4] = {0, 1, 0, -1}; "
	for _, test := range []struct {
		clue          mistake.Clue
		language      string
		with, without []string
	}{
		{
			mistake.NeverWraps, "c",
			[]string{table + "d++; x += dx[d];", table + "s.d = s.d + 1 % 4; x += dx[s.d];", table + "d += 3; x += dx[d]; /* d %= 4 */"},
			[]string{table + "d++; x += dx[d % 4];", table + "d = (d + 1) % 4; x += dx[d]; a[i]; i++;", table + "d++; if (d == 4) d = 0; dx[d];", "d++; if (d == 0) x--;"},
		},
		{
			mistake.GoesNegative, "c",
			[]string{"d = (d - 1) % 4;", "d--; d %= 4;", "d = (d + (c == 'L' ? -1 : 1)) % 4;", "d -= 1; x += dx[d % 4];"},
			[]string{"d = (d + 3) % 4; i--;", "d = abs(d - 1) % 4;", "d = (d - 1) % 4; if (d < 0) d += 4;", `puts("(d - 1) % 4");`},
		},
		{mistake.BoardOfHundred, "c", []string{"int a[100][100];", "#define M 100\nint a[M][M];"}, []string{"int a[101][101], b[100];", "int M = 100 + 1, a[M][M];"}},
		{mistake.ScansSpace, "c", []string{`scanf("%d%c", &x, &c);`, `scanf("%c", &c);`}, []string{`scanf("%d %c", &x, &c);`}},
		{
			mistake.ReadsTurnUnguarded, "cpp",
			[]string{"if (q.front().first == t) q.pop();", "if (t == x[i]) i++;", "if (v[i].first == t) ++i;"},
			[]string{"if (!q.empty() && q.front().first == t) q.pop();", "if (i < l && t == x[i]) i++;"},
		},
		{mistake.ContinuesAtWall, "c", []string{"if (x < 0 || x >= n) { continue; }"}, []string{"if (x < 0) break; if (a) continue;"}},
		{mistake.ContinuesAtWall, "python", []string{"if not (0 <= x < n):\n  continue"}, []string{"if x < 0:\n  break\nif a:\n  continue"}},
		{mistake.ExcludesBothEnds, "python", []string{"if x <= 0 or x >= n: pass", "if 0 < x < n: pass"}, []string{"if x <= 0 or x >= n + 1: pass"}},
		{mistake.RepeatsOneRow, "python", []string{"b = [[0] * (n + 1)] * n", "b = [[0 for _ in r]] * n"}, []string{"b = [[0] * n for _ in r]"}},
		{mistake.KeepsLineEnd, "python", []string{"input = sys.stdin.readline\nx, c = input().split(' ')"}, []string{"x, c = input().split(' ')"}},
		{mistake.DoubtfulLetters, "python", []string{"if c == 'R' or c == 'L': pass", "pass"}, []string{"open(0, 'r')\nif c == 'D': pass"}},
	} {
		syntax := map[string]*source.Syntax{"c": lang.CSyntax, "cpp": lang.CSyntax, "python": lang.PythonSyntax}[test.language]
		for want, codes := range map[bool][]string{true: test.with, false: test.without} {
			for _, code := range codes {
				if got := (Subject{test.language, source.Parse(code, syntax)}).clues()[test.clue]; got != want {
					t.Errorf("clue %d in %q: got %v, want %v", test.clue, code, got, want)
				}
			}
		}
	}
}
