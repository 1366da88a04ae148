package patch

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
)

// openLead returns the program of a task as a lead, with all its moves waiting.
func openLead(t *testing.T, task Task) (*search, *lead) {
	t.Helper()
	s := must(newSearch(task))
	l := &lead{repair: s.origin, code: edit.Read(s.origin.text, s.idioms), mode: lang.Quick}
	l.waiting = s.movesOf(l, l.code.Candidates(t.Context(), nil, s.budget))
	return s, l
}

func TestAWovenVersionBehavesAsItsCandidate(t *testing.T) {
	compareWovenWithAlone(t, map[string]int{".c": 8, ".cpp": 3, ".java": 3, ".js": 4, ".py": 10})
}

// In Python an option that is never chosen can still make a name local, and so break every version.
func TestOptionsThatAreNotChosenChangeNothing(t *testing.T) {
	checkUnchosenOptions(t, "testdata/stretches.py")
}

func TestABatchOutlivesOptionsThatMakeTheProgramsOwnLinesErrors(t *testing.T) {
	checkUnchosenOptions(t, "testdata/FinalFields.java")
}

// checkUnchosenOptions weaves all the candidates of right solutions, which must stay right.
func checkUnchosenOptions(t *testing.T, pattern string) {
	paths := must(filepath.Glob(pattern))
	if len(paths) == 0 {
		t.Fatal("nothing matches", pattern)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			s, l := openLead(t, builtTask(t, filepath.Base(path), string(must(os.ReadFile(path)))))
			defer s.closeAllBut(nil)
			for len(l.waiting) > 0 {
				b := must(s.fill(t.Context(), l, s.takeWoven(t.Context(), l, laterBatch)))
				if b.program == nil {
					t.Fatal("the woven program does not compile")
				}
				for r := range s.results(t.Context(), trialsOf(version{program: b.program}, s.tests[:3])) {
					if r.grade != right {
						t.Fatalf("it prints %q and %q for\n%s", r.Run.Stdout, r.Run.Stderr, r.Test.Input)
					}
				}
			}
		})
	}
}

// compareWovenWithAlone also builds some versions by themselves, so many for each file ending.
func compareWovenWithAlone(t *testing.T, counts map[string]int) {
	for _, path := range must(filepath.Glob("testdata/woven/*")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			s, l := openLead(t, builtTask(t, filepath.Base(path), string(must(os.ReadFile(path)))))
			random := rand.New(rand.NewPCG(1, 2))
			random.Shuffle(len(l.waiting), func(i, j int) { l.waiting[i], l.waiting[j] = l.waiting[j], l.waiting[i] })
			// Moves with several changes are the hardest to weave, so half of them are such.
			var proposals []proposal
			for _, m := range l.waiting {
				proposals = append(proposals, m[0])
			}
			count := counts[filepath.Ext(path)]
			l.waiting = slices.Concat(pairsOf(proposals), l.waiting)
			b := must(s.fill(t.Context(), l, s.takeWoven(t.Context(), l, 500)))
			if len(b.versions) < 250 {
				t.Fatalf("only %d versions were woven", len(b.versions))
			}
			random.Shuffle(len(b.versions), func(i, j int) { b.versions[i], b.versions[j] = b.versions[j], b.versions[i] })

			// These programs print all their variables, so nearly every edit shows.
			sample := s.tests[:3]
			behaviourOf := func(v version) (outputs []string) {
				for r := range s.results(t.Context(), trialsOf(v, sample)) {
					if r.Run.Failed() {
						r.Run.Stdout = []byte("failed")
					}
					outputs = append(outputs, string(r.Run.Stdout))
				}
				return outputs
			}
			behaviours := map[string]bool{}
			for _, v := range append(b.versions[:min(count, len(b.versions))], version{program: b.program}) {
				text := l.then(l.code, v.move).text
				if strings.Count(text, "return") < strings.Count(l.text, "return") {
					continue // In C and C++, what it then does is undefined.
				}
				alone, refusal, err := s.buildAlone(t.Context(), text, lang.Quick)
				if err != nil {
					t.Fatal(err)
				}
				if refusal != nil {
					continue // It is refused when it is proved.
				}
				woven, want := behaviourOf(v), behaviourOf(alone)
				if !slices.Equal(woven, want) {
					t.Errorf("version %d gives %q, and alone %q:\n%s", v.number, woven, want, NewPatch("", []byte(l.text), text).TextDiff)
				}
				behaviours[fmt.Sprint(want)] = true
				alone.program.Close()
			}
			if len(behaviours) < 2 {
				t.Error("no version differs from the program")
			}
		})
	}
}
