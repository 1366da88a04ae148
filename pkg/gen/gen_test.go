package gen_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "3190"), flag.Set("rapid.checks", "3000"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

func generator(t testing.TB, o gen.Options) *gen.Generator {
	t.Helper()
	g, err := gen.New(o)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func drawRange(t *rapid.T, name string, least, most int) *gen.Range {
	if rapid.Bool().Draw(t, "free "+name) {
		return nil
	}
	low := rapid.IntRange(least, most).Draw(t, name)
	return &gen.Range{Min: low, Max: rapid.IntRange(low, most).Draw(t, "most "+name)}
}

func TestCasesHonourAnyOptions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := gen.Options{Shape: rapid.SampledFrom(gen.Shapes()).Draw(t, "shape"), Seed: rapid.Uint64().Draw(t, "seed")}
		contest := rapid.IntRange(0, 3).Draw(t, "kind") > 0
		if contest {
			o.Size, o.Apples, o.Turns = drawRange(t, "N", 2, 100), drawRange(t, "K", 0, 100), drawRange(t, "L", 1, 100)
		} else {
			o.Size, o.Apples, o.Turns = drawRange(t, "N", 1, sim.MaxSize), drawRange(t, "K", 0, 3000), drawRange(t, "L", 0, 3000)
		}
		g, err := gen.New(o)
		if refusal, ok := errors.AsType[*gen.RequestError](err); ok {
			if o.Shape == gen.Mix && refusal.Reason != gen.TooManyApples {
				t.Fatalf("the mix refuses: %v", err)
			}
			return
		}
		for i := range 3 {
			c := g.Case(i)
			if err := c.Validate(); err != nil {
				t.Fatal(err)
			}
			text := format.Text(c.Case)
			if entry, err := format.NewReader(strings.NewReader(text), "case").Read(); err != nil || len(entry.Warnings) > 0 {
				t.Fatalf("%v %v\n%s", err, entry.Warnings, text)
			}
			if _, err := format.ReadStrict(strings.NewReader(text), "case"); contest && err != nil {
				t.Fatalf("%v\n%s", err, text)
			}
			for i, count := range []int{c.Size, len(c.Apples), len(c.Turns)} {
				if r := []*gen.Range{o.Size, o.Apples, o.Turns}[i]; r != nil && (count < r.Min || count > r.Max) {
					t.Fatalf("%s gives %c=%d, outside %v", c.Shape, "NKL"[i], count, *r)
				}
			}
		}
	})
}

func TestImpossibleRequests(t *testing.T) {
	only := func(n int) *gen.Range { return &gen.Range{Min: n, Max: n} }
	for want, o := range map[gen.Reason]gen.Options{
		gen.UnknownShape:  {Shape: "square"},
		gen.BadRange:      {Size: only(0)},
		gen.TooManyApples: {Size: only(2), Apples: only(4)},
		gen.NeedsMore:     {Shape: "tail-chase", Apples: only(0)},
		gen.NoFit:         {Shape: "full-board", Apples: only(20)},
	} {
		_, err := gen.New(o)
		if refusal, ok := errors.AsType[*gen.RequestError](err); !ok || refusal.Reason != want {
			t.Errorf("%+v gives %v, want %s", o, err, want)
		}
	}
}

// A named shape must keep its bytes for good, so a line of the file may be added
// but never changed.
func TestNamedShapesKeepTheirBytes(t *testing.T) {
	pinned, err := os.ReadFile("../../testdata/shape-hashes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range gen.Shapes()[1:] {
		hash := sha256.New()
		for _, o := range []gen.Options{
			{Seed: 1},
			{Seed: 2, Size: &gen.Range{Min: 5, Max: 40}, Apples: &gen.Range{Min: 3, Max: 60}, Turns: &gen.Range{Min: 8, Max: 30}},
			{Seed: 3, Size: &gen.Range{Min: 2, Max: sim.MaxSize}, Apples: &gen.Range{Max: 500}, Turns: &gen.Range{Max: 500}},
		} {
			o.Shape = shape
			g := generator(t, o)
			for i := range 50 {
				hash.Write(format.Append(nil, g.Case(i).Case))
			}
		}
		if line := fmt.Sprintf("%x %s\n", hash.Sum(nil), shape); !strings.Contains(string(pinned), line) {
			t.Errorf("not pinned: %s", line)
		}
	}
}

func BenchmarkMix(b *testing.B) {
	g := generator(b, gen.Options{})
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		g.Case(i)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "cases/s")
}
