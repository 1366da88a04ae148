package program

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
)

const suspiciousC = `#include <stdio.h>
int half(int a) { if (a) return 1; }
int main() {
  int n = 0, t, d;
  scanf("%d", n);
  scanf("%d", &n);
  t++;
  if (n == 3) d = getchar();
  printf("%d %d", t, d);
  if (n = 2) puts("a");
  n == 4;
  if (n > 3); { puts("b"); }
  int unused = n > 1 && n < 3 || n == 7;
}
`

func TestOnlyWarningsThatMeanABugAreRead(t *testing.T) {
	want := []string{
		"2 missing-return false", "5 scanf-address true", "7 unset-variable true", "unset-variable false",
		"10 assignment-in-test true", "11 no-effect true", "12 empty-body true",
	}
	for _, name := range []string{"sol.c", "sol.cpp"} {
		for _, compiler := range []string{"gcc", "clang"} {
			t.Run(name+" "+compiler, func(t *testing.T) {
				if compiler == "clang" {
					useClang(t)
				}
				p := build(t, newBuilder(t, Options{}), lang.Ordinary, name, suspiciousC)
				var got []string
				for _, s := range p.Suspicions {
					got = append(got, fmt.Sprint(s.Line, " ", s.ID, " ", s.Certain))
				}
				if !slices.EqualFunc(got, want, strings.HasSuffix) || !strings.Contains(p.Suspicions[2].Words.Error(), "`t`") {
					t.Errorf("got %q, want %q", got, want)
				}
			})
		}
	}
}

// useClang puts Clang on PATH under the names of GCC, as macOS does.
func useClang(t *testing.T) {
	t.Helper()
	need(t, "clang")
	if runtime.GOOS == "windows" {
		t.Skip("needs links")
	}
	clang, err := exec.LookPath("clang")
	must(t, err)
	dir := t.TempDir()
	must(t, os.Symlink(clang, filepath.Join(dir, "gcc")))
	must(t, os.Symlink(clang, filepath.Join(dir, "g++")))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func TestWarningsDoNotBuryACompileError(t *testing.T) {
	_, err := tryBuild(t, newBuilder(t, Options{}), lang.Ordinary, "sol.c", suspiciousC+"int late() { return missing; }\n")
	if err == nil || !strings.Contains(err.Error(), "sol.c:15") || strings.Contains(err.Error(), "warning") {
		t.Error(err)
	}
}

const undefinedCPP = `#include <cstdio>
#include <queue>
#include <vector>
int board[4][5];
int side(int n) { if (n == 0) return 1; }
int main() {
  int n; scanf("%d", &n);
  std::queue<int> q; std::vector<int> v(2);
  int *heap = new int[2];
  if (n == 1) return q.front();
  if (n == 2) return v[n];
  if (n == 3) return board[n - 4][0];
  if (n == 4) return board[0][n + 2];
  if (n == 5) return side(n);
  if (n == 6) return n * 2147483647;
  if (n == 7) return 1 / (n - 7);
  if (n == 8) { delete[] heap; return heap[0]; }
}
`

func TestFindingsAreSaidInPlainWords(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("MinGW has no sanitizer library, and so no words for most of these")
	}
	p := build(t, newBuilder(t, Options{}), lang.Checked, "sol.cpp", undefinedCPP)
	for i, want := range []string{
		"`front()` is called when the container is empty", "outside the vector", "index -1 lies before", "index 6 lies past the end of an array of size 5",
		"without a return", "6 * 2147483647 is too large", "divided by zero", "removed or freed",
	} {
		crash := run(t, p, Request{Input: fmt.Appendln(nil, i+1)}).Crash
		if got := msg.English.Say(crash.Meaning()); !strings.Contains(got, want) {
			t.Errorf("%q means %q, want %q", crash.Summary, got, want)
		}
	}
}
